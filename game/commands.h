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

typedef enum OptionType {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_LIST,    // text that may be given many times
    OPTION_CHOICE,  // one of the words in `value`, as in "json|txt"
    OPTION_INTEGER, // from `min` to `max`
    OPTION_PAIR,    // WxH, each from `min` to `max`
} OptionType;

typedef struct Option {
    const char *name; // without dashes; NULL ends a list
    OptionType type;
    const char *value; // what the help calls it
    const char *help;
    int64_t min, max;
    const char *field; // what scripts call it, if not `name`
    char letter;       // the short form, if there is one
    bool required;
} Option;

// A command line that has been checked against the table in commands.c.
typedef struct Arguments {
    const char *program;
    const struct Command *command;
    MwField *fields; // options by name, without dashes; "target" is the positional argument
    size_t field_count;
} Arguments;

enum {
    MAX_OPTION_LISTS = 4
};

typedef struct Command {
    const char *name;   // NULL ends the table
    const char *target; // the positional argument, if any; in [brackets] if it is optional
    const char *help;
    int (*run)(const Arguments *arguments);
    const Option *options[MAX_OPTION_LISTS]; // besides the common ones
} Command;

// The first is the one that runs when none is named.
extern const Command commands[];
extern const Option common_options[];

// The option at `index` among a command's own and then the common ones; NULL past the last.
const Option *option_at(const Command *command, size_t index);

// The option of that name, or NULL if it was not given.
const MwField *find_argument(const Arguments *arguments, const char *name);

// The option's text, or `fallback` if it was not given.
const char *argument_text(const Arguments *arguments, const char *name, const char *fallback);

// Each command returns the exit status. This one runs scripts/commands/NAME.lua.
int run_script_command(const Arguments *arguments);
int run_play(const Arguments *arguments);
int run_edit(const Arguments *arguments);
int run_replay(const Arguments *arguments);
int run_maze(const Arguments *arguments);
int run_path(const Arguments *arguments);

#endif
