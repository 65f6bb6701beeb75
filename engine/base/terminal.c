#include "base/terminal.h"

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

enum {
    LONGEST_SPELLING = 4 // of a character, or of an escaped byte
};

// The length of the character that starts `text`, or 0 if it may not be shown.
static size_t harmless_length(const unsigned char *text, size_t size)
{
    if (text[0] < 0x80)
        return (text[0] >= ' ' && text[0] != 0x7f) || text[0] == '\n' || text[0] == '\t';

    size_t length = text[0] >= 0xf0 ? 4 : text[0] >= 0xe0 ? 3 : 2;
    if (text[0] < 0xc0 || text[0] > 0xf4 || length > size)
        return 0;
    uint32_t code = text[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    // Below these lie the C1 controls, and long forms of shorter characters.
    static const uint32_t least[] = {[2] = 0xa0, [3] = 0x800, [4] = 0x10000};
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

size_t mw_terminal_spell(char *out, size_t room, const char *text, size_t size)
{
    static const char digits[] = "0123456789abcdef";
    const unsigned char *bytes = (const unsigned char *)text;
    size_t taken = 0;
    size_t used = 0;
    while (taken < size && used + LONGEST_SPELLING < room) {
        size_t length = harmless_length(bytes + taken, size - taken);
        if (length) {
            memcpy(out + used, text + taken, length);
            used += length;
            taken += length;
        } else {
            out[used++] = '\\';
            out[used++] = 'x';
            out[used++] = digits[bytes[taken] >> 4];
            out[used++] = digits[bytes[taken++] & 15];
        }
    }
    out[used] = '\0';
    return taken;
}

bool mw_terminal_write(FILE *stream, const char *text, size_t size)
{
    char spelt[4096];
    for (size_t done = 0; done < size;) {
        done += mw_terminal_spell(spelt, sizeof spelt, text + done, size - done);
        if (fputs(spelt, stream) == EOF)
            return false;
    }
    return true;
}

void mw_terminal_complain(const char *format, ...)
{
    char words[2 * sizeof(MwError)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);

    fputs("mazewright: ", stderr);
    mw_terminal_write(stderr, words, strlen(words));
    fputc('\n', stderr);
}
