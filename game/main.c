#include "arguments.h"
#include "help.h"

#include "base/terminal.h"
#include "platform/system.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Replaces `name` with the executable's, if that is one plain word: an export has its game's id.
static void name_program(char *name, size_t size, const char *path)
{
    const char *file = path ? path : "";
    for (const char *at = file; *at; at++) {
        if (*at == '/' || *at == '\\')
            file = at + 1;
    }
    size_t length = 0;
    while (isalnum((unsigned char)file[length]) || file[length] == '_' || file[length] == '-')
        length++;
    if (length > 0 && (!file[length] || strcmp(file + length, ".exe") == 0))
        snprintf(name, size, "%.*s", (int)length, file);
}

static int answer(Arguments *arguments, char *const *words)
{
    MwError error;
    char name[128] = "mazewright";
    name_program(name, sizeof name, arguments->program);
    switch (parse_arguments(arguments, words, &error)) {
    case REQUEST_RUN:
        return arguments->command->run(arguments);
    case REQUEST_HELP:
        print_help(name, arguments->command);
        return STATUS_DONE;
    case REQUEST_VERSION:
        puts("mazewright " MW_VERSION);
        return STATUS_DONE;
    default:
        mw_terminal_complain("%s\nTry \"%s %s%s--help\".", error.message, name,
                             arguments->command ? arguments->command->name : "",
                             arguments->command ? " " : "");
        return STATUS_USAGE;
    }
}

int main(int argc, char **argv)
{
    argv = mw_platform_start(argv);
    for (argc = 0; argv[argc];)
        argc++;
    Arguments arguments = {.program = argv[0], .fields = calloc((size_t)argc + 1, sizeof(MwField))};
    if (!arguments.fields) {
        mw_terminal_complain("there is not enough memory to start");
        return STATUS_BAD_CONTENT;
    }
    int status = answer(&arguments, argv + (argc > 0));
    free(arguments.fields);

    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_DONE) {
        mw_terminal_complain("the output could not be written in full; is the disk full, or the "
                             "size of files limited?");
        return STATUS_BAD_CONTENT;
    }
    return status;
}
