#include "base/spelling.h"

#include <string.h>

enum {
    LONGEST = 64,  // anything longer is no typing slip, and would be slow to compare
    CUT_SHORT = 1, // as a cost: the start of a name is nearer to it than any slip is
    SLIP = 2,
};

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

// Gives the length of the copy. The locale must have no say in it.
static size_t copy_lower(char lower[LONGEST + 1], const char *text, size_t length)
{
    length = least(length, LONGEST);
    for (size_t i = 0; i < length; i++)
        lower[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    lower[length] = '\0';
    return length;
}

// How many letters must be inserted, removed, changed or swapped with the next.
static size_t slips(const char *a, size_t rows, const char *b)
{
    size_t columns = strlen(b);
    unsigned char edits[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = (size_t)edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
                best = least(best, least(edits[i - 1][j], edits[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, (size_t)edits[i - 2][j - 2] + 1);
            edits[i][j] = (unsigned char)best;
        }
    }
    return edits[rows][columns];
}

void mw_guess_consider(MwGuess *guess, const char *name)
{
    char word[LONGEST + 1], plain[LONGEST + 1];
    size_t length = copy_lower(word, guess->word, guess->length);
    size_t common = least(length, copy_lower(plain, name, strlen(name)));
    const char *colon = strrchr(plain, ':');
    size_t cost = SLIP * slips(word, length, plain);
    if (colon)
        cost = least(cost, SLIP * slips(word, length, colon + 1));
    if (memcmp(word, plain, common) == 0 &&
        (guess->loose ? length >= 3 : common == length && length >= 4))
        cost = least(cost, common == length ? CUT_SHORT : SLIP);

    // Up to half the letters of a short word may be wrong, and a third of a long one.
    if (guess->length > LONGEST || cost > length || cost > SLIP * (length < 6 ? 2 : length / 3))
        return;
    if (!guess->nearest || cost < guess->cost ||
        (cost == guess->cost && strcmp(name, guess->nearest) < 0)) {
        guess->nearest = name;
        guess->cost = cost;
    }
}

void mw_guess_hint(const MwGuess *guess, const char *prefix, MwError *error)
{
    if (guess->nearest)
        mw_error_set(error, "%s (did you mean \"%s%s\"?)", error->message, prefix, guess->nearest);
}
