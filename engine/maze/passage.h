// Passages that are more than a gap in a wall: one-way sides, the seams of a wrapped maze, and
// portals. Two cells have at most one passage between them, so a new one replaces the old.
#ifndef MW_MAZE_PASSAGE_H
#define MW_MAZE_PASSAGE_H

#include "maze/geometry.h"

enum {
    MW_MAX_PORTALS = 4096,
    MW_MAX_PORTALS_AT_CELL = 200, // of which one can lead out in each direction
    MW_MAX_WAYS = MW_MAX_SIDES + MW_MAX_PORTALS_AT_CELL,
};

// Which way a passage can be taken, as seen from one of its cells.
typedef enum MwFlow {
    MW_OUTWARD = 1,
    MW_INWARD = 2,
    MW_BOTH_WAYS = MW_OUTWARD | MW_INWARD,
} MwFlow;

// Stores the cells that a cell's passages lead to (MW_OUTWARD), or come from (MW_INWARD), or both,
// and returns how many. Those beyond its sides come first, clockwise; then those beyond portals.
int mw_maze_ways(const MwMaze *maze, MwCell cell, MwFlow flow, MwCell ways[MW_MAX_WAYS]);

// mw_maze_passages for all of a cell's passages, portals too.
int mw_maze_higher_ways(const MwMaze *maze, MwCell cell, MwCell higher[MW_MAX_WAYS]);

typedef enum MwPassageKind {
    MW_SIDE,
    MW_SEAM, // a side on a wrapped edge
    MW_PORTAL,
} MwPassageKind;

typedef struct MwPassage {
    MwPassageKind kind;
    MwDirection direction; // that takes it
    double length;
    MwPoint offset; // at which its far cell is drawn by one who walks it
} MwPassage;

// Describes the way from one cell to another; false if no passage leads so.
bool mw_maze_passage(const MwMaze *maze, MwCell from, MwCell to, MwPassage *passage);

// mw_maze_link, for a passage that cannot be taken back.
bool mw_maze_link_one_way(MwMaze *maze, MwCell from, MwCell to);

// "none", "cylinder" and "torus", by MwWrap; ends with NULL.
extern const char *const mw_wrap_names[];

// Makes the cells on opposite edges adjacent; a change leaves every wall standing. It fails for hex
// and polar mazes, and for sizes at which the edges would not fit together.
bool mw_maze_wrap(MwMaze *maze, MwWrap wrap, MwError *error);

// How far apart the copies of a wrapped maze would lie, across and down; 0 where it does not wrap.
MwPoint mw_maze_period(const MwMaze *maze);

// Brings a point that has gone over a wrapped edge back to where its cell is drawn.
MwPoint mw_maze_fold(const MwMaze *maze, MwPoint point);

// From one cell's centre to another's, the short way round.
MwPoint mw_maze_offset(const MwMaze *maze, MwCell from, MwCell to);

// As a portal's direction, asks for one that is not in use: into a wall, if there is one.
#define MW_SPARE_DIRECTION MW_DIRECTION_COUNT

typedef struct MwPortal {
    MwCell from, to;
    MwFlow flow;
    MwDirection direction, back; // that take it from `from`, and from `to`
    double length;               // from 0.001 to 1000. A search counts it as one step all the same.
    MwPoint offset;              // of `to` from `from`; if zero, a step in its direction
} MwPortal;

// A portal that goes both ways, in spare directions, and is 1 long.
MwPortal mw_default_portal(MwCell from, MwCell to);

// Joins any two floor cells. mw_maze_unlink parts them again.
bool mw_maze_add_portal(MwMaze *maze, MwPortal portal, MwError *error);

// The portal between two cells, as seen from the first, or NULL. It lasts until the next edit.
const MwPortal *mw_maze_portal(const MwMaze *maze, MwCell from, MwCell to);

// Of a portal's two entries in `maze->portals`, whether this is the one by which to list it.
static inline bool mw_portal_is_first(const MwPortal *portal)
{
    return portal->flow == MW_BOTH_WAYS ? portal->from < portal->to : portal->flow == MW_OUTWARD;
}

// A maze from mw_maze_init never allocates. This moves its portals, two entries each, into more of
// the caller's memory.
void mw_maze_lend(MwMaze *maze, MwPortal *entries, int32_t capacity);

#endif
