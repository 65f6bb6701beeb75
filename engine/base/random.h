// Random streams (SplitMix64). A stream's whole state is one integer, so a run stores it as plain
// data, and any value is a good seed.
#ifndef MW_BASE_RANDOM_H
#define MW_BASE_RANDOM_H

#include <stdint.h>

typedef struct MwRandom {
    uint64_t state;
} MwRandom;

// The bits that a stream gives in this state.
static inline uint64_t mw_random_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

// The next 64 bits.
static inline uint64_t mw_random_next(MwRandom *random)
{
    return mw_random_scramble(random->state += UINT64_C(0x9e3779b97f4a7c15));
}

// A number from 0 to `bound` - 1, each equally likely. `bound` is at least 1.
static inline uint32_t mw_random_below(MwRandom *random, uint32_t bound)
{
    for (;;) {
        uint64_t scaled = (mw_random_next(random) >> 32) * bound;
        uint32_t fraction = (uint32_t)scaled;
        // Rejecting the lowest 2^32 mod bound fractions removes the bias; the first test spares
        // nearly every call the division.
        if (fraction >= bound || fraction >= (0U - bound) % bound)
            return (uint32_t)(scaled >> 32);
    }
}

// A number in [0, 1).
static inline double mw_random_unit(MwRandom *random)
{
    return (double)(mw_random_next(random) >> 11) * 0x1p-53;
}

#endif
