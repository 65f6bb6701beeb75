#include "spelling.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_LENGTH = 24
};

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

// How many letters must be inserted, removed, changed or swapped with the next.
static size_t distance(const char *a, size_t rows, const char *b, size_t columns)
{
    size_t edits[MAX_LENGTH + 1][MAX_LENGTH + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = edits[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]);
                best = least(best, least(edits[i - 1][j], edits[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

Guess begin_guess(const char *word, size_t length)
{
    return (Guess){.word = word, .length = length, .distance = length < 5 ? 2 : 3};
}

void consider(Guess *guess, const char *name)
{
    size_t length = strlen(name);
    if (guess->length > MAX_LENGTH || length > MAX_LENGTH)
        return;
    size_t edits = distance(guess->word, guess->length, name, length);
    bool shares_start = strncmp(guess->word, name, least(guess->length, length)) == 0;
    if (shares_start && guess->length >= 3)
        edits = least(edits, 1);
    if (edits < guess->distance) {
        guess->distance = edits;
        guess->nearest = name;
    }
}

void add_hint(MwError *error, const char *prefix, const Guess *guess)
{
    if (guess->nearest)
        mw_error_set(error, "%s (did you mean \"%s%s\"?)", error->message, prefix, guess->nearest);
}
