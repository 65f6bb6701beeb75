// Reading the command line.
#ifndef MW_GAME_ARGUMENTS_H
#define MW_GAME_ARGUMENTS_H

#include "commands.h"

typedef enum Request {
    REQUEST_RUN,
    REQUEST_HELP, // for `command`, or for the program if that is NULL
    REQUEST_VERSION,
    REQUEST_INVALID,
} Request;

// `words` is the command line after the program's name, and ends with NULL. `arguments->fields`
// must have room for a field per word; they point into the words.
Request parse_arguments(Arguments *arguments, char *const *words, MwError *error);

#endif
