// What the exporters share. Private to the library.
#ifndef MW_MAZE_WRITER_H
#define MW_MAZE_WRITER_H

#include "maze/export.h"
#include "maze/passage.h"

// The look of a drawing. Lengths are in corridor widths, and colours 0xRRGGBB.
#define MW_WALL_WIDTH 0.125
#define MW_ROUTE_WIDTH 0.25
#define MW_PASSAGE_WIDTH 0.1
#define MW_MARK_RADIUS 0.3

enum {
    MW_WALL_COLOUR = 0x000000,
    MW_ROUTE_COLOUR = 0xe08a00,
    MW_PASSAGE_COLOUR = 0x2f5fd0,
    MW_START_COLOUR = 0x1a7f37,
    MW_GOAL_COLOUR = 0xc62828,
};

// Visits the strokes that mark one-way sides, seams and portals. None strays a corridor from the
// maze.
void mw_visit_marks(const MwMaze *maze, MwCurveVisitor *visit, void *context);

// The unit vector out of a cell through one of its sides.
MwPoint mw_side_normal(MwCurve side);

// Text that is counted in full, and stored as far as there is room.
typedef struct MwWriter {
    char *text;
    size_t capacity, length;
} MwWriter;

// Like printf, whatever the locale, for "%s", "%d" (an int), "%x" (a colour) and "%f" (a double, to
// the nearest thousandth).
void mw_write(MwWriter *writer, const char *format, ...) MW_PRINTF(2, 3);

#endif
