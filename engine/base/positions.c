#include "base/positions.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 256
#define MOST (SIZE_MAX > UINT32_MAX ? (size_t)1 << 31 : (size_t)1 << 26)

// The slot that holds this hash, or else the empty one that would.
static uint32_t *find_slot(const MwPositions *table, const uint32_t hash[4])
{
    for (size_t at = hash[0];; at++) {
        uint32_t *slot = &table->slots[at & (table->slot_count - 1)];
        if (!*slot || memcmp(table->all[*slot].hash, hash, sizeof table->all->hash) == 0)
            return slot;
    }
}

// Makes room for one more, with at least half of the slots left empty.
static bool make_room(MwPositions *table)
{
    if (table->count + 1 >= table->capacity) {
        size_t capacity = table->capacity ? table->capacity + table->capacity / 4 : FIRST_CAPACITY;
        MwPosition *all = capacity <= MOST ? realloc(table->all, capacity * sizeof *all) : NULL;
        if (!all)
            return false;
        table->all = all;
        table->capacity = (uint32_t)capacity;
    }
    if (table->count < table->slot_count / 2)
        return true;

    size_t slot_count = table->slot_count ? table->slot_count * 2 : FIRST_CAPACITY;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    for (uint32_t number = 1; number <= table->count; number++)
        *find_slot(table, table->all[number].hash) = number;
    return true;
}

MwMeeting mw_positions_meet(MwPositions *table, MwPosition met, uint32_t *number)
{
    if (!make_room(table))
        return MW_MET_NO_MEMORY;
    uint32_t *slot = find_slot(table, met.hash);
    bool is_first = !*slot;
    if (is_first)
        *slot = ++table->count;
    *number = *slot;
    if (!is_first && table->all[*slot].way.length <= met.way.length)
        return MW_MET_AGAIN;
    table->all[*slot] = met;
    return is_first ? MW_MET_FIRST : MW_MET_SOONER;
}

void mw_positions_clear(MwPositions *table)
{
    free(table->all);
    free(table->slots);
    *table = (MwPositions){0};
}
