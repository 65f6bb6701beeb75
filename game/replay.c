// The replay command: a window for watching, or no window at all for --verify.
#include "commands.h"

int run_replay(const Arguments *arguments)
{
    return find_argument(arguments, "verify") ? run_script_command(arguments)
                                              : run_window(arguments, "watch");
}
