// A maze as text, for a program, a terminal or a printer, and as pixels.
#ifndef MW_MAZE_EXPORT_H
#define MW_MAZE_EXPORT_H

#include "maze/search.h"

typedef struct MwDrawing {
    MwCells route; // a path, whose ends are marked as start and goal; it may be empty
    bool solved;   // whether the rest of it is shown too
} MwDrawing;

// Each stores its text, with no NUL, if `capacity` is enough, and returns its length in any case.
typedef size_t MwExporter(const MwMaze *maze, const MwDrawing *drawing, char *text,
                          size_t capacity);

// One line in the level format, with cells counted from 1.
MwExporter mw_export_json;

// '#' for walls, 'S' and 'E' for the route's ends and '.' between them: a hand-made level. Arrows
// are one-way sides, and the ends of the first nine portals have a digit; those of any more, '*'.
MwExporter mw_export_text;

// An A4 page. Here and in pixels, an arrow is a one-way side, dots lead off the edge at a seam, and
// a dotted line joins the ends of a portal.
MwExporter mw_export_svg;

// Rows of 0xAARRGGBB pixels.
typedef struct MwRaster {
    int32_t width, height;
    int32_t scale; // pixels to a corridor
    uint32_t *pixels;
    size_t stride; // pixels from one row to the next
} MwRaster;

// Chooses a good size with at most `longest` pixels each way; fails if the maze needs more. The
// caller then supplies the pixels and the stride, and has them painted.
bool mw_raster_size(MwRaster *raster, const MwMaze *maze, int32_t longest, MwError *error);
void mw_raster_paint(const MwRaster *raster, const MwMaze *maze, const MwDrawing *drawing);

#endif
