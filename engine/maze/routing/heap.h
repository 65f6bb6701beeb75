// A binary heap of cells for Dijkstra's algorithm and A*. Private to the library.
#ifndef MW_MAZE_HEAP_H
#define MW_MAZE_HEAP_H

#include <stddef.h>
#include <stdint.h>

typedef struct MwHeapEntry {
    double key;
    int32_t item;
} MwHeapEntry;

// The owner supplies enough entries.
typedef struct MwHeap {
    MwHeapEntry *entries;
    size_t count;
} MwHeap;

static inline void mw_heap_push(MwHeap *heap, double key, int32_t item)
{
    size_t hole = heap->count++;
    for (; hole && heap->entries[(hole - 1) / 2].key > key; hole = (hole - 1) / 2)
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
    heap->entries[hole] = (MwHeapEntry){key, item};
}

// Removes an entry with the least key.
static inline MwHeapEntry mw_heap_pop(MwHeap *heap)
{
    MwHeapEntry *entries = heap->entries;
    MwHeapEntry least = entries[0];
    MwHeapEntry last = entries[--heap->count];
    size_t hole = 0;
    for (size_t child = 1; child < heap->count; child = 2 * hole + 1) {
        child += entries[child + 1].key < entries[child].key;
        if (entries[child].key >= last.key)
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return least;
}

#endif
