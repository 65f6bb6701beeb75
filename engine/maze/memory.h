// Working memory. Private to the library.
#ifndef MW_MAZE_MEMORY_H
#define MW_MAZE_MEMORY_H

#include "base/error.h"

#include <stdlib.h>

// An array of zeros to be released with free(), or NULL with an error.
void *mw_array(size_t count, size_t size, MwError *error);

// Arrays that are released together. It starts as zeros.
typedef struct MwPool {
    struct MwBlock *newest;
    size_t bytes;
} MwPool;

// An array of zeros that starts on a cache line, or NULL with an error.
void *mw_pool_array(MwPool *pool, size_t count, size_t size, MwError *error);
void mw_pool_empty(MwPool *pool);

#endif
