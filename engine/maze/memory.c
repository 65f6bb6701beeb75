#include "maze/memory.h"

#include <stdint.h>

enum {
    CACHE_LINE = 64,
};

typedef struct MwBlock {
    struct MwBlock *older;
    char bytes[];
} MwBlock;

void *mw_array(size_t count, size_t size, MwError *error)
{
    void *array = calloc(count ? count : 1, size);
    if (!array)
        mw_error_set(error, "out of memory; try a smaller maze");
    return array;
}

void *mw_pool_array(MwPool *pool, size_t count, size_t size, MwError *error)
{
    size_t padded = count + (sizeof(MwBlock) + CACHE_LINE) / size + 1;
    MwBlock *block = mw_array(padded, size, error);
    if (!block)
        return NULL;
    block->older = pool->newest;
    pool->newest = block;
    pool->bytes += padded * size;
    return block->bytes + (0 - (uintptr_t)block->bytes) % CACHE_LINE;
}

void mw_pool_empty(MwPool *pool)
{
    while (pool->newest) {
        MwBlock *block = pool->newest;
        pool->newest = block->older;
        free(block);
    }
    pool->bytes = 0;
}
