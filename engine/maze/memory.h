// Working memory. Private to the library.
#ifndef MW_MAZE_MEMORY_H
#define MW_MAZE_MEMORY_H

#include "base/error.h"

#include <stdlib.h>

// An array of zeros to be released with free(), or NULL with an error.
static inline void *mw_array(size_t count, size_t size, MwError *error)
{
    void *array = calloc(count ? count : 1, size);
    if (!array)
        mw_error_set(error, "out of memory; try a smaller maze");
    return array;
}

#endif
