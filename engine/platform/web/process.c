// A page can start no process.
#include "platform/process.h"

int mw_process_cores(void)
{
    return 1;
}

bool mw_process_start(MwProcess *process, char *const arguments[], MwError *error)
{
    (void)process;
    return mw_fail(error, "cannot start %s: a browser runs no programs", arguments[0]);
}

size_t mw_process_wait_any(MwProcess *const processes[], size_t count)
{
    (void)processes;
    (void)count;
    return 0;
}

size_t mw_process_read(MwProcess *process, char *bytes, size_t size)
{
    (void)process;
    (void)bytes;
    (void)size;
    return 0;
}

void mw_process_close(MwProcess *process)
{
    (void)process;
}
