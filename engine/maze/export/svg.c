#include "maze/export/writer.h"
#include "maze/shapes/vector.h"

// In millimetres.
enum {
    SHORT_SIDE = 210,
    LONG_SIDE = 297,
    MARGIN = 15,
};

// Readers refuse an attribute of many megabytes, so a long drawing is split among paths.
enum {
    CURVES_PER_PATH = 1000,
};

typedef struct Pen {
    MwWriter *writer;
    MwPoint at;
    int curves;
} Pen;

static void draw(MwCurve curve, void *context)
{
    Pen *pen = context;
    if (pen->curves == CURVES_PER_PATH) {
        mw_write(pen->writer, "\"/>\n<path d=\"");
        pen->curves = 0;
    }
    if (!pen->curves++ || pen->at.x != curve.a.x || pen->at.y != curve.a.y)
        mw_write(pen->writer, "M%f %f", curve.a.x, curve.a.y);
    if (curve.radius == 0)
        mw_write(pen->writer, "L");
    else
        mw_write(pen->writer, "A%f %f 0 0 %d ", curve.radius, curve.radius,
                 mw_cross(curve.a, curve.b) > 0);
    mw_write(pen->writer, "%f %f", curve.b.x, curve.b.y);
    pen->at = curve.b;
}

static Pen begin_lines(MwWriter *writer, const char *name, unsigned colour, double width)
{
    mw_write(writer,
             "<g id=\"%s\" fill=\"none\" stroke=\"#%x\" stroke-width=\"%f\" "
             "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<path d=\"",
             name, colour, width);
    return (Pen){.writer = writer};
}

static void end_lines(MwWriter *writer)
{
    mw_write(writer, "\"/>\n</g>\n");
}

// Centres the maze on a page that is turned to suit it, and draws in the maze's own units.
static void begin_page(MwWriter *writer, MwBounds bounds)
{
    MwPoint size = mw_minus(bounds.high, bounds.low);
    MwPoint page =
        size.x > size.y * 1.2 ? (MwPoint){LONG_SIDE, SHORT_SIDE} : (MwPoint){SHORT_SIDE, LONG_SIDE};
    double units = fmax(size.x / (page.x - 2 * MARGIN), size.y / (page.y - 2 * MARGIN));
    MwPoint view = mw_scaled(page, units);
    MwPoint corner = mw_along(bounds.low, mw_minus(size, view), 0.5);
    mw_write(writer,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%fmm\" height=\"%fmm\" "
             "viewBox=\"%f %f %f %f\">\n",
             page.x, page.y, corner.x, corner.y, view.x, view.y);
    mw_write(writer, "<rect x=\"%f\" y=\"%f\" width=\"%f\" height=\"%f\" fill=\"#fff\"/>\n",
             corner.x, corner.y, view.x, view.y);
}

static MwBounds with_room_for_seams(const MwMaze *maze)
{
    MwBounds bounds = mw_maze_bounds(maze);
    MwPoint room = {maze->wrap ? 0.5 : 0, maze->wrap == MW_TORUS ? 0.5 : 0};
    return (MwBounds){mw_minus(bounds.low, room), mw_along(bounds.high, room, 1)};
}

// A disc and a ring, which can be told apart when printed in black.
static void mark_ends(MwWriter *writer, MwPoint start, MwPoint goal)
{
    mw_write(writer, "<circle id=\"start\" cx=\"%f\" cy=\"%f\" r=\"%f\" fill=\"#%x\"/>\n", start.x,
             start.y, MW_MARK_RADIUS, MW_START_COLOUR);
    mw_write(writer,
             "<circle id=\"goal\" cx=\"%f\" cy=\"%f\" r=\"%f\" fill=\"#fff\" stroke=\"#%x\" "
             "stroke-width=\"%f\"/>\n",
             goal.x, goal.y, MW_MARK_RADIUS * 0.75, MW_GOAL_COLOUR, MW_MARK_RADIUS * 0.5);
}

size_t mw_export_svg(const MwMaze *maze, const MwDrawing *drawing, char *text, size_t capacity)
{
    MwWriter writer = {.capacity = capacity};
    writer.text = text;
    begin_page(&writer, with_room_for_seams(maze));
    Pen pen = begin_lines(&writer, "walls", MW_WALL_COLOUR, MW_WALL_WIDTH);
    mw_maze_visit_walls(maze, mw_maze_bounds(maze), draw, &pen);
    end_lines(&writer);

    MwCells route = drawing->route;
    if (drawing->solved) {
        pen = begin_lines(&writer, "solution", MW_ROUTE_COLOUR, MW_ROUTE_WIDTH);
        mw_maze_visit_path(maze, route.items, route.count, draw, &pen);
        end_lines(&writer);
    }
    if (maze->wrap || !mw_maze_is_plain(maze)) {
        pen = begin_lines(&writer, "passages", MW_PASSAGE_COLOUR, MW_PASSAGE_WIDTH);
        mw_visit_marks(maze, draw, &pen);
        end_lines(&writer);
    }
    if (route.count)
        mark_ends(&writer, mw_maze_position(maze, route.items[0]),
                  mw_maze_position(maze, route.items[route.count - 1]));
    mw_write(&writer, "</svg>\n");
    return writer.length;
}
