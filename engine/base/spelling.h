// Finding the name that a mistyped word was meant to be.
#ifndef MW_BASE_SPELLING_H
#define MW_BASE_SPELLING_H

#include "base/error.h"

#include <stddef.h>

// Give the first three fields, and then have it consider each name.
typedef struct MwGuess {
    const char *word;
    size_t length;
    bool loose;          // the same start is near too, as among a few names that people shorten
    const char *nearest; // NULL while no name is near enough
    size_t cost;
} MwGuess;

// Case does not count, and a name also matches by its part after "mod:". The order of the names
// makes no difference.
void mw_guess_consider(MwGuess *guess, const char *name);

// Appends ' (did you mean "PREFIXname"?)' to the error, if there is such a name.
void mw_guess_hint(const MwGuess *guess, const char *prefix, MwError *error);

#endif
