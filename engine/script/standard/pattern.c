#include "script/standard/pattern.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum {
    MAX_DEPTH = 200
};

// A piece of the pattern that matches one character: "a", ".", "%d" or "[...]".
typedef struct Item {
    const char *start, *end;
} Item;

// Whether "%" and `letter` matches `c`.
static bool escape_matches(unsigned char letter, unsigned char c)
{
    static int (*const classes[])(int) = {
        ['a' - 'a'] = isalpha, ['c' - 'a'] = iscntrl,  ['d' - 'a'] = isdigit, ['g' - 'a'] = isgraph,
        ['l' - 'a'] = islower, ['p' - 'a'] = ispunct,  ['s' - 'a'] = isspace, ['u' - 'a'] = isupper,
        ['w' - 'a'] = isalnum, ['x' - 'a'] = isxdigit, ['z' - 'a'] = NULL,
    };
    int lower = letter | ('a' - 'A');
    if (lower < 'a' || lower > 'z' || (!classes[lower - 'a'] && lower != 'z'))
        return letter == c;
    bool member = lower == 'z' ? c == '\0' : classes[lower - 'a'](c) != 0;
    return member == (letter == lower);
}

static bool set_matches(Item set, unsigned char c)
{
    const unsigned char *at = (const unsigned char *)set.start + 1;
    const unsigned char *closing = (const unsigned char *)set.end - 1;
    bool inverted = *at == '^';
    for (at += inverted; at < closing; at++) {
        bool found = *at == c;
        if (*at == '%') {
            found = escape_matches(*++at, c);
        } else if (at[1] == '-' && at + 2 < closing) {
            found = at[0] <= c && c <= at[2];
            at += 2;
        }
        if (found)
            return !inverted;
    }
    return inverted;
}

static bool item_matches(const MwMatch *match, Item item, const char *at)
{
    if (at >= match->subject_end)
        return false;
    switch (*item.start) {
    case '.':
        return true;
    case '%':
        return escape_matches((unsigned char)item.start[1], (unsigned char)*at);
    case '[':
        mw_script_poll(match->L); // a set can be of any length
        return set_matches(item, (unsigned char)*at);
    default:
        return *item.start == *at;
    }
}

static Item read_item(const MwMatch *match, const char *start)
{
    const char *end = start + 1;
    if (*start == '%') {
        if (end++ == match->pattern_end)
            luaL_error(match->L, "malformed pattern (ends with '%%')");
    } else if (*start == '[') {
        end += *end == '^';
        // The first character is a member even if it is "]".
        do {
            if (end >= match->pattern_end)
                luaL_error(match->L, "malformed pattern (missing ']')");
            end += *end == '%' && end + 1 < match->pattern_end ? 2 : 1;
        } while (*end != ']');
        end++;
    }
    return (Item){start, end};
}

static const char *match_rest(MwMatch *match, const char *at, const char *pattern);

// Like match_rest, for an attempt that may have to be taken back.
static const char *attempt(MwMatch *match, const char *at, const char *pattern)
{
    if (++match->depth > MAX_DEPTH)
        luaL_error(match->L, "pattern too complex");
    const char *end = match_rest(match, at, pattern);
    match->depth--;
    return end;
}

static const char *match_longest(MwMatch *match, const char *at, Item item)
{
    size_t count = 0;
    while (item_matches(match, item, at + count))
        count++;
    for (;; count--) {
        const char *end = attempt(match, at + count, item.end + 1);
        if (end || count == 0)
            return end;
    }
}

static const char *match_shortest(MwMatch *match, const char *at, Item item)
{
    for (;; at++) {
        const char *end = attempt(match, at, item.end + 1);
        if (end || !item_matches(match, item, at))
            return end;
    }
}

static const char *open_capture(MwMatch *match, const char *at, const char *pattern)
{
    if (match->count == MW_MAX_CAPTURES)
        luaL_error(match->L, "too many captures");
    bool is_position = pattern[1] == ')';
    match->captures[match->count++] =
        (MwCapture){is_position ? MW_CAPTURE_POSITION : MW_CAPTURE_OPEN, at, at};
    const char *end = attempt(match, at, pattern + 1 + is_position);
    if (!end)
        match->count--;
    return end;
}

static const char *close_capture(MwMatch *match, const char *at, const char *pattern)
{
    for (int i = match->count - 1; i >= 0; i--) {
        MwCapture *capture = &match->captures[i];
        if (capture->kind != MW_CAPTURE_OPEN)
            continue;
        capture->kind = MW_CAPTURE_TEXT;
        capture->end = at;
        const char *end = attempt(match, at, pattern + 1);
        if (!end)
            capture->kind = MW_CAPTURE_OPEN;
        return end;
    }
    luaL_error(match->L, "invalid pattern capture");
    return NULL;
}

// Each of the next three matches one "%" construct, moves `*pattern` past it, and returns where the
// subject goes on, or NULL.

static const char *match_balanced(const MwMatch *match, const char *at, const char **pattern)
{
    if (match->pattern_end - *pattern < 4)
        luaL_error(match->L, "malformed pattern (missing arguments to '%%b')");
    char opening = (*pattern)[2];
    char closing = (*pattern)[3];
    *pattern += 4;
    if (at >= match->subject_end || *at != opening)
        return NULL;
    for (size_t open = 1; ++at < match->subject_end;) {
        if (*at != closing)
            open += *at == opening;
        else if (--open == 0)
            return at + 1;
    }
    return NULL;
}

static const char *match_frontier(const MwMatch *match, const char *at, const char **pattern)
{
    if ((*pattern)[2] != '[')
        luaL_error(match->L, "missing '[' after '%%f' in pattern");
    Item set = read_item(match, *pattern + 2);
    *pattern = set.end;
    unsigned char before = at == match->subject ? 0 : (unsigned char)at[-1];
    return !set_matches(set, before) && set_matches(set, (unsigned char)*at) ? at : NULL;
}

static const char *match_earlier(const MwMatch *match, const char *at, const char **pattern)
{
    int index = (*pattern)[1] - '1';
    *pattern += 2;
    if (index < 0 || index >= match->count || match->captures[index].kind == MW_CAPTURE_OPEN) {
        luaL_error(match->L, "invalid capture index %%%d in pattern", index + 1);
        return NULL;
    }
    const MwCapture *capture = &match->captures[index];
    ptrdiff_t size = capture->end - capture->start;
    bool same = capture->kind == MW_CAPTURE_TEXT && size <= match->subject_end - at &&
                memcmp(capture->start, at, (size_t)size) == 0;
    return same ? at + size : NULL;
}

// Matches an item and any "?", "*", "+" or "-" after it, moving `*pattern` as those above do. One
// that has to try the rest of the pattern moves it to the end.
static const char *match_item(MwMatch *match, const char *at, const char **pattern)
{
    Item item = read_item(match, *pattern);
    char repeat = *item.end;
    bool optional = repeat == '?' || repeat == '*' || repeat == '-';
    *pattern = item.end + optional;
    if (!item_matches(match, item, at))
        return optional ? at : NULL;
    if (!optional && repeat != '+')
        return at + 1;

    const char *end = NULL;
    if (repeat == '?') {
        end = attempt(match, at + 1, *pattern);
        if (!end)
            return at;
    } else if (repeat == '-') {
        end = match_shortest(match, at, item);
    } else {
        end = match_longest(match, at + (repeat == '+'), item);
    }
    *pattern = match->pattern_end;
    return end;
}

static const char *match_rest(MwMatch *match, const char *at, const char *pattern)
{
    while (at && pattern < match->pattern_end) {
        mw_script_poll(match->L);
        if (*pattern == '(')
            return open_capture(match, at, pattern);
        if (*pattern == ')')
            return close_capture(match, at, pattern);
        if (*pattern == '$' && pattern + 1 == match->pattern_end)
            return at == match->subject_end ? at : NULL;

        int escaped = *pattern == '%' ? pattern[1] : 0;
        if (escaped == 'b')
            at = match_balanced(match, at, &pattern);
        else if (escaped == 'f')
            at = match_frontier(match, at, &pattern);
        else if (escaped >= '0' && escaped <= '9')
            at = match_earlier(match, at, &pattern);
        else
            at = match_item(match, at, &pattern);
    }
    return at;
}

const char *mw_pattern_match(MwMatch *match, const char *at)
{
    match->count = 0;
    match->depth = 0;
    return attempt(match, at, match->pattern);
}
