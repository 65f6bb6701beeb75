// Working memory. Private to the library.
#ifndef MW_MAZE_MEMORY_H
#define MW_MAZE_MEMORY_H

#include "base/error.h"

#include <stdint.h>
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

// Starts to load an array's item into the cache. The index may lie outside the array.
static inline void mw_prefetch(const void *array, int64_t index, size_t size)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave its array
    __builtin_prefetch((const void *)((uintptr_t)array + (uintptr_t)index * size));
}

// Prefetches for the cell a few steps on in the same direction. Each row of a large maze is far
// from the last in memory, so without this a walk waits at every step up or down.
static inline void mw_look_ahead(const void *array, size_t size, int32_t from, int32_t to)
{
    mw_prefetch(array, to + 3 * (int64_t)(to - from), size);
}

#endif
