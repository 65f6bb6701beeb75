#ifndef MW_GAME_HELP_H
#define MW_GAME_HELP_H

#include "commands.h"

// Describes a command on standard output, or the whole program if `command` is NULL.
void print_help(const Command *command);

#endif
