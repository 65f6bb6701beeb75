// Recursive division: split a chamber in two, leave one door between the halves, and repeat.
#include "maze/carving/carve.h"

typedef struct Chamber {
    MwCell corner;
    int32_t width, height;
} Chamber;

// Cuts a chamber across its longer side, shrinking it to one part and returning the other.
static Chamber split(MwMaze *maze, Chamber *chamber, MwRandom *random)
{
    int32_t stride = maze->layout.width;
    Chamber other = *chamber;
    bool upright = other.width == other.height ? mw_pick(random, 2) : other.width > other.height;
    if (upright) {
        chamber->width = 1 + (int32_t)mw_pick(random, (size_t)other.width - 1);
        other.width -= chamber->width;
        other.corner += chamber->width;
        MwCell door = other.corner + stride * (int32_t)mw_pick(random, (size_t)other.height);
        mw_carve(maze, door, MW_WEST, door - 1);
    } else {
        chamber->height = 1 + (int32_t)mw_pick(random, (size_t)other.height - 1);
        other.height -= chamber->height;
        other.corner += stride * chamber->height;
        MwCell door = other.corner + (int32_t)mw_pick(random, (size_t)other.width);
        mw_carve(maze, door, MW_NORTH, door - stride);
    }
    return other;
}

bool mw_carve_division(MwMaze *maze, MwRandom *random, MwError *error)
{
    (void)error;
    // The larger part waits while the smaller is finished, so each is at most half the one before.
    Chamber waiting[32] = {{0, maze->layout.width, maze->layout.height}};
    for (int count = 1; count;) {
        Chamber chamber = waiting[--count];
        while (chamber.width * chamber.height > 1) {
            Chamber other = split(maze, &chamber, random);
            bool smaller = chamber.width * chamber.height <= other.width * other.height;
            waiting[count++] = smaller ? other : chamber;
            chamber = smaller ? chamber : other;
        }
    }
    return true;
}
