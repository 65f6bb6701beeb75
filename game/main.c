#include "arguments.h"
#include "help.h"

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
        fprintf(stderr, "mazewright: %s\nTry \"mazewright %s%s--help\".\n", error.message,
                arguments->command ? arguments->command->name : "", arguments->command ? " " : "");
        return STATUS_USAGE;
    }
}

int main(int argc, char **argv)
{
    Arguments arguments = {.program = argv[0], .fields = calloc((size_t)argc + 1, sizeof(MwField))};
    if (!arguments.fields) {
        perror("mazewright");
        return STATUS_BAD_CONTENT;
    }
    int status = answer(&arguments, argv + (argc > 0));
    free(arguments.fields);

    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_DONE) {
        fputs("mazewright: the output could not be written in full; is the disk full?\n", stderr);
        return STATUS_BAD_CONTENT;
    }
    return status;
}
