#include "base/pairs.h"

#include <stdbool.h>
#include <stdlib.h>

#define FIRST_SLOTS 256
#define MOST_SLOTS (SIZE_MAX > UINT32_MAX ? (size_t)1 << 31 : (size_t)1 << 26)

// The slot that holds this pair, or else the empty one that would.
static uint32_t *find_slot(const MwPairs *pairs, uint32_t left, uint32_t right)
{
    uint64_t hash = (left * UINT64_C(0xbf58476d1ce4e5b9) + right) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t at = (size_t)(hash >> 33);; at++) {
        uint32_t *slot = &pairs->slots[at & (pairs->slot_count - 1)];
        if (!*slot || (pairs->all[*slot].left == left && pairs->all[*slot].right == right))
            return slot;
    }
}

// Makes room for one more, with at least half of the slots left empty.
static bool make_room(MwPairs *pairs)
{
    if (pairs->count + 1 < pairs->slot_count / 2)
        return true;
    if (pairs->slot_count == MOST_SLOTS)
        return false;
    size_t slot_count = pairs->slot_count ? pairs->slot_count * 2 : FIRST_SLOTS;
    MwPair *all = realloc(pairs->all, slot_count / 2 * sizeof *all);
    if (!all)
        return false;
    pairs->all = all;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(pairs->slots);
    pairs->slots = slots;
    pairs->slot_count = slot_count;
    for (uint32_t number = 1; number <= pairs->count; number++)
        *find_slot(pairs, all[number].left, all[number].right) = number;
    return true;
}

uint32_t mw_pairs_add(MwPairs *pairs, uint32_t left, uint32_t right)
{
    if (!make_room(pairs))
        return 0;
    uint32_t *slot = find_slot(pairs, left, right);
    if (!*slot) {
        *slot = ++pairs->count;
        pairs->all[*slot] = (MwPair){.left = left, .right = right};
    }
    return *slot;
}

void mw_pairs_clear(MwPairs *pairs)
{
    free(pairs->all);
    free(pairs->slots);
    *pairs = (MwPairs){0};
}
