// The positions that a search has met, and the shortest way found to each. A position is known by
// 128 bits of hash: among a billion, the odds that two share them are under 1 in 10^20.
#ifndef MW_BASE_POSITIONS_H
#define MW_BASE_POSITIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct MwWay {
    uint32_t parent; // the number of the position before; 0 for none
    uint32_t move;
    uint32_t length;
    uint32_t state[2]; // the searcher's own note of where it leads
} MwWay;

typedef struct MwPosition {
    uint32_t hash[4];
    MwWay way;
} MwPosition;

// All zeros is an empty table.
typedef struct MwPositions {
    MwPosition *all; // numbered from 1, as they were met
    uint32_t count;
    uint32_t capacity;
    uint32_t *slots; // numbers, by hash
    size_t slot_count;
} MwPositions;

typedef enum MwMeeting {
    MW_MET_FIRST,
    MW_MET_SOONER, // by a shorter way, which is now the one kept
    MW_MET_AGAIN,
    MW_MET_NO_MEMORY,
} MwMeeting;

// Notes a way to a position, and stores the position's number.
MwMeeting mw_positions_meet(MwPositions *table, MwPosition met, uint32_t *number);

// Frees its memory, and leaves it empty.
void mw_positions_clear(MwPositions *table);

#endif
