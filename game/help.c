#include "help.h"

#include <stdio.h>

enum {
    COLUMN = 28
};

// Ends a row of which `width` characters have been printed.
static void finish_row(int width, const char *help)
{
    if (width > COLUMN - 2) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", COLUMN - width, "", help);
}

static void print_option(const Option *option)
{
    int width = printf("  ");
    if (option->letter)
        width += printf("-%c, ", option->letter);
    width += printf("--%s", option->name);
    if (option->value)
        width += printf(" %s", option->value);
    finish_row(width, option->help);
}

static void print_options(const Command *command)
{
    const Option *option = NULL;
    for (size_t i = 0; (option = option_at(command, i)); i++) {
        if (option == common_options)
            puts("\nOptions of every command:");
        else if (i == 0)
            printf("\nOptions of %s:\n", command->name);
        print_option(option);
    }
    finish_row(printf("  -h, --help"), "Show the help of the program, or of a command");
    finish_row(printf("  --version"), "Show the version");
}

static void print_overview(const char *name)
{
    printf("Usage: %s [COMMAND] [OPTIONS]\n\n"
           "Maze games whose rules are Lua files. With no command, it opens the menu.\n\n"
           "Commands:\n",
           name);
    for (const Command *command = commands; command->name; command++) {
        finish_row(printf("  %s %s", command->name, command->target ? command->target : ""),
                   command->help);
    }
    print_options(&commands[0]);
    printf("\n\"%s COMMAND --help\" lists the options of a command.\n"
           "Exit status: 0 done, 1 bad content or a failed check, 2 wrong usage.\n",
           name);
}

void print_help(const char *name, const Command *command)
{
    if (!command) {
        print_overview(name);
        return;
    }
    printf("Usage: %s %s%s%s [OPTIONS]\n\n%s.\n", name, command->name, command->target ? " " : "",
           command->target ? command->target : "", command->help);
    print_options(command);
}
