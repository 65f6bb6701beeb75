// Counting and finding bits, which processors have instructions for. Private to the library.
#ifndef MW_MAZE_BITS_H
#define MW_MAZE_BITS_H

#include <stdint.h>

static inline int mw_bit_count(unsigned bits)
{
    return __builtin_popcount(bits);
}

// Both take a set that is not empty.
static inline int mw_lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int mw_highest_bit(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

#endif
