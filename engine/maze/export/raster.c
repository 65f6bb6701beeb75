// Paints a maze with smooth, round-ended strokes.
#include "maze/export/writer.h"
#include "maze/shapes/vector.h"

enum {
    PAPER = 0xffffff,
    MARGIN = 1, // in corridor widths
    LARGEST_SCALE = 32,
    SMALLEST_SCALE = 2,
    GOOD_SIDE = 2048, // above this many pixels, prefer smaller cells, down to...
    GOOD_SCALE = 8,
};

bool mw_raster_size(MwRaster *raster, const MwMaze *maze, int32_t longest, MwError *error)
{
    MwBounds bounds = mw_maze_bounds(maze);
    MwPoint size = mw_along(mw_minus(bounds.high, bounds.low), (MwPoint){2, 2}, MARGIN);
    double side = fmax(size.x, size.y);
    int32_t scale = LARGEST_SCALE;
    while (side * scale > longest || (side * scale > GOOD_SIDE && scale > GOOD_SCALE))
        scale /= 2;
    if (scale < SMALLEST_SCALE)
        return mw_fail(error, "this maze does not fit a picture of %d pixels; export it as SVG",
                       longest);
    *raster = (MwRaster){.scale = scale};
    raster->width = (int32_t)ceil(size.x * scale);
    raster->height = (int32_t)ceil(size.y * scale);
    return true;
}

typedef struct Brush {
    const MwRaster *raster;
    MwPoint origin; // the pixel at which the maze's origin lies
    double radius;  // in pixels
    uint32_t colour;
} Brush;

static void blend(uint32_t *pixel, uint32_t colour, double coverage)
{
    uint32_t share = (uint32_t)(fmin(coverage, 1) * 256);
    uint32_t red_blue = (colour & 0xff00ff) * share + (*pixel & 0xff00ff) * (256 - share);
    uint32_t green = (colour & 0xff00) * share + (*pixel & 0xff00) * (256 - share);
    *pixel = 0xff000000 | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

// The margin keeps every stroke on the paper.
static void paint_segment(const Brush *brush, MwPoint from, MwPoint to)
{
    const MwRaster *raster = brush->raster;
    MwPoint a = mw_along(brush->origin, from, raster->scale);
    MwPoint b = mw_along(brush->origin, to, raster->scale);
    MwPoint span = mw_minus(b, a);
    double inverse = 1 / (mw_dot(span, span) + MW_ROUNDING);
    double reach = brush->radius + 0.5;
    int32_t left = (int32_t)ceil(fmin(a.x, b.x) - reach);
    int32_t right = (int32_t)(fmax(a.x, b.x) + reach);
    int32_t bottom = (int32_t)(fmax(a.y, b.y) + reach);
    for (int32_t y = (int32_t)ceil(fmin(a.y, b.y) - reach); y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            MwPoint offset = mw_minus((MwPoint){x, y}, a);
            double share = mw_dot(offset, span) * inverse;
            share = share < 0 ? 0 : (share > 1 ? 1 : share);
            double coverage = reach - mw_length(mw_along(offset, span, -share));
            if (coverage > 0)
                blend(&raster->pixels[(size_t)y * raster->stride + (size_t)x], brush->colour,
                      coverage);
        }
    }
}

static void paint_curve(MwCurve curve, void *brush)
{
    int pieces = mw_curve_pieces(curve);
    for (int i = 0; i < pieces; i++)
        paint_segment(brush, mw_curve_point(curve, i, pieces),
                      mw_curve_point(curve, i + 1, pieces));
}

static Brush *dip(Brush *brush, uint32_t colour, double width)
{
    brush->colour = colour;
    brush->radius = fmax(width * brush->raster->scale, 1) / 2;
    return brush;
}

void mw_raster_paint(const MwRaster *raster, const MwMaze *maze, const MwDrawing *drawing)
{
    for (size_t y = 0; y < (size_t)raster->height; y++) {
        for (size_t x = 0; x < (size_t)raster->width; x++)
            raster->pixels[y * raster->stride + x] = 0xff000000 | PAPER;
    }

    // A wall of one pixel is sharp on a pixel's centre, and one of an even width between two.
    double nudge = MW_WALL_WIDTH * raster->scale > 1 ? -0.5 : 0;
    MwBounds bounds = mw_maze_bounds(maze);
    MwPoint inset = mw_minus((MwPoint){MARGIN, MARGIN}, bounds.low);
    Brush brush = {.raster = raster,
                   .origin = mw_along((MwPoint){nudge, nudge}, inset, raster->scale)};
    mw_maze_visit_walls(maze, bounds, paint_curve, dip(&brush, MW_WALL_COLOUR, MW_WALL_WIDTH));

    MwCells route = drawing->route;
    if (drawing->solved)
        mw_maze_visit_path(maze, route.items, route.count, paint_curve,
                           dip(&brush, MW_ROUTE_COLOUR, MW_ROUTE_WIDTH));
    mw_visit_marks(maze, paint_curve, dip(&brush, MW_PASSAGE_COLOUR, MW_PASSAGE_WIDTH));
    if (route.count) {
        MwPoint start = mw_maze_position(maze, route.items[0]);
        MwPoint goal = mw_maze_position(maze, route.items[route.count - 1]);
        paint_segment(dip(&brush, MW_START_COLOUR, 2 * MW_MARK_RADIUS), start, start);
        paint_segment(dip(&brush, MW_GOAL_COLOUR, 2 * MW_MARK_RADIUS), goal, goal);
        paint_segment(dip(&brush, PAPER, MW_MARK_RADIUS), goal, goal);
    }
}
