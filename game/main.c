#include "arguments.h"
#include "help.h"

#include "base/terminal.h"
#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>

static int answer(Arguments *arguments, char *const *words)
{
    MwError error;
    switch (parse_arguments(arguments, words, &error)) {
    case REQUEST_RUN:
        return arguments->command->run(arguments);
    case REQUEST_HELP:
        print_help(arguments->command);
        return STATUS_DONE;
    case REQUEST_VERSION:
        puts("mazewright " MW_VERSION);
        return STATUS_DONE;
    default:
        mw_terminal_complain("%s\nTry \"mazewright %s%s--help\".", error.message,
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
