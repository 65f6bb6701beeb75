// Child processes whose output is read through a pipe, for spreading work over the cores.
#ifndef MW_PLATFORM_PROCESS_H
#define MW_PLATFORM_PROCESS_H

#include "base/error.h"

#include <stddef.h>

enum {
    MW_MOST_PROCESSES = 256
};

// All zero when there is no child.
typedef struct MwProcess {
    long id;
    int output;
} MwProcess;

// How many processors are online; at least 1.
int mw_process_cores(void);

// Starts the program `arguments[0]`; the list ends with NULL. Its standard error is discarded.
bool mw_process_start(MwProcess *process, char *const arguments[], MwError *error);

// Waits until one of the processes has output or has ended, and gives its index.
size_t mw_process_wait_any(MwProcess *const processes[], size_t count);

// Reads some of the output. Gives 0 at its end.
size_t mw_process_read(MwProcess *process, char *bytes, size_t size);

// Ends the child if it still runs, and frees what it held.
void mw_process_close(MwProcess *process);

#endif
