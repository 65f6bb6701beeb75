// Gives each pair of numbers a number of its own, from 1. Lists and trees that are built of pairs
// then share whatever parts they have in common.
#ifndef MW_BASE_PAIRS_H
#define MW_BASE_PAIRS_H

#include <stddef.h>
#include <stdint.h>

typedef struct MwPair {
    uint32_t left, right;
    uint32_t note; // the user's; 0 at first
} MwPair;

// All zeros is an empty table.
typedef struct MwPairs {
    MwPair *all; // by number
    uint32_t count;
    uint32_t *slots; // numbers, by hash
    size_t slot_count;
} MwPairs;

// The pair's number, old or new; 0 if memory ran out.
uint32_t mw_pairs_add(MwPairs *pairs, uint32_t left, uint32_t right);

// Frees its memory, and leaves it empty.
void mw_pairs_clear(MwPairs *pairs);

#endif
