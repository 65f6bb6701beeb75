// The commands of the executable.
#ifndef MW_GAME_COMMANDS_H
#define MW_GAME_COMMANDS_H

#include "script/host.h"

// Exit statuses.
enum {
    STATUS_DONE = 0,
    STATUS_BAD_CONTENT = 1,
    STATUS_USAGE = 2,
};

// A command line that has been checked against the table in commands.c.
typedef struct Arguments {
    const struct Command *command;
    MwField *fields; // options by name, without dashes; "target" is the positional argument
    size_t field_count;
} Arguments;

// The option of that name, or NULL if it was not given.
const MwField *find_argument(const Arguments *arguments, const char *name);

// The option's text, or `fallback` if it was not given.
const char *argument_text(const Arguments *arguments, const char *name, const char *fallback);

// A host on the game's files, as --data names them.
typedef struct Engine {
    MwServices services;
    MwHost *host;
} Engine;

// Says why on standard error if it fails. `engine` must stay in place until it is closed.
bool open_engine(Engine *engine, const Arguments *arguments);

// Frees the host and the files. A command that opens devices frees the host first (setting it to
// NULL), then the devices, and then calls this.
void close_engine(Engine *engine);

// Calls mw_host_call, and prints a failure on standard error.
bool call_script(Engine *engine, const MwCall *call, int *result);

// Each command returns the exit status. This one runs scripts/core/commands/NAME.lua.
int run_script_command(const Arguments *arguments);

#endif
