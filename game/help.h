#ifndef MW_GAME_HELP_H
#define MW_GAME_HELP_H

#include "commands.h"

// Describes a command on standard output, or the whole program if `command` is NULL. `name` is
// what the program is called.
void print_help(const char *name, const Command *command);

#endif
