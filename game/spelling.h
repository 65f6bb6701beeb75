// Finding the name that a mistyped word was meant to be.
#ifndef MW_GAME_SPELLING_H
#define MW_GAME_SPELLING_H

#include "base/error.h"

#include <stddef.h>

typedef struct Guess {
    const char *word;
    size_t length;
    const char *nearest; // NULL while no name is near enough
    size_t distance;
} Guess;

Guess begin_guess(const char *word, size_t length);
void consider(Guess *guess, const char *name);

// Appends ' (did you mean "PREFIXname"?)' to the error, if there is such a name.
void add_hint(MwError *error, const char *prefix, const Guess *guess);

#endif
