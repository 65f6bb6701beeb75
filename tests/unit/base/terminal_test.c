#include "base/random.h"
#include "base/terminal.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static void expect_spelling(const char *text, const char *expected)
{
    char spelt[128];
    assert_int_equal(mw_terminal_spell(spelt, sizeof spelt, text, strlen(text)), strlen(text));
    assert_string_equal(spelt, expected);
}

static void words_pass(void **state)
{
    (void)state;
    const char *words = "a\tb\n~ \xc2\xa0 Stra\xc3\x9f \xe8\xbf\xb7 \xf4\x8f\xbf\xbf \\x1b";
    expect_spelling(words, words);
}

static void controls_and_broken_text_are_spelt_out(void **state)
{
    (void)state;
    expect_spelling("\033[2J\r\a\b\x7f", "\\x1b[2J\\x0d\\x07\\x08\\x7f");
    expect_spelling("\xc2\x9b \x9b", "\\xc2\\x9b \\x9b");
    expect_spelling("\xc0\x9b \xe0\x80\x9b", "\\xc0\\x9b \\xe0\\x80\\x9b");
    expect_spelling("\xed\xa0\x80 \xf4\x90\x80\x80", "\\xed\\xa0\\x80 \\xf4\\x90\\x80\\x80");
    expect_spelling("\xe8\033\xb7 \xe8\xbf", "\\xe8\\x1b\\xb7 \\xe8\\xbf");
}

static void pieces_make_the_whole(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int trial = 0; trial < 2000; trial++) {
        static const char bytes[] = "a\0\033\xc3\x9f\xe8\xbf\xf0";
        char text[24];
        for (size_t i = 0; i < sizeof text; i++)
            text[i] = bytes[mw_random_below(&random, sizeof bytes - 1)];

        char whole[128];
        char joined[128] = "";
        mw_terminal_spell(whole, sizeof whole, text, sizeof text);
        for (size_t done = 0; done < sizeof text;) {
            size_t room = 5 + mw_random_below(&random, 6);
            char *end = joined + strlen(joined);
            done += mw_terminal_spell(end, room, text + done, sizeof text - done);
            assert_true(strlen(end) < room);
        }
        assert_string_equal(joined, whole);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_pass),
        cmocka_unit_test(controls_and_broken_text_are_spelt_out),
        cmocka_unit_test(pieces_make_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
