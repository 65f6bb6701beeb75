// Plots a maze on a grid of characters.
#include "maze/export/writer.h"
#include "maze/shapes/vector.h"
#include "maze/ways.h"

#include <string.h>

typedef struct Canvas {
    char *text;
    MwPoint origin;
    MwPoint scale; // characters to a corridor
    size_t columns, rows;
    char ink;
} Canvas;

static char *character_at(const Canvas *canvas, MwPoint point)
{
    double x = (point.x - canvas->origin.x) * canvas->scale.x + 0.5 + MW_ROUNDING;
    double y = (point.y - canvas->origin.y) * canvas->scale.y + 0.5 + MW_ROUNDING;
    // A route into a seam may reach half a tile beyond the last.
    size_t column = (size_t)x - ((size_t)x == canvas->columns);
    size_t row = (size_t)y - ((size_t)y == canvas->rows);
    return &canvas->text[row * (canvas->columns + 1) + column];
}

// Takes steps of at most a character along the line's longer direction, so that it has no gaps.
static int count_pieces(const Canvas *canvas, MwCurve curve)
{
    MwPoint span = mw_minus(curve.b, curve.a);
    double length = fmax(fabs(span.x) * canvas->scale.x, fabs(span.y) * canvas->scale.y);
    return (int)ceil(curve.radius == 0 ? length : 2 * length);
}

static void plot(MwCurve curve, void *context)
{
    const Canvas *canvas = context;
    int pieces = count_pieces(canvas, curve);
    for (int i = 0; i <= pieces; i++) {
        char *character = character_at(canvas, mw_curve_point(curve, i, pieces));
        if (*character != '#')
            *character = canvas->ink;
    }
}

static bool has_square_cells(const MwMaze *maze)
{
    return mw_flat_lattice(maze->layout) == &mw_square_lattice;
}

static bool is_drawn_in_tiles(const MwMaze *maze)
{
    return maze->layout.shape == MW_TILES && has_square_cells(maze);
}

// Squares need one character for a cell and one for a wall. Slanting walls need more, and twice as
// many across as down, because characters are tall.
static Canvas canvas_for(const MwMaze *maze)
{
    MwBounds bounds = mw_maze_bounds(maze);
    Canvas canvas = {.scale = has_square_cells(maze) ? (MwPoint){2, 2} : (MwPoint){8, 4}};
    if (is_drawn_in_tiles(maze)) {
        canvas.scale = (MwPoint){1, 1};
        bounds = (MwBounds){mw_maze_position(maze, 0), mw_maze_position(maze, maze->cells - 1)};
    }
    canvas.origin = bounds.low;
    canvas.columns = (size_t)((bounds.high.x - bounds.low.x) * canvas.scale.x + 1.51);
    canvas.rows = (size_t)((bounds.high.y - bounds.low.y) * canvas.scale.y + 1.51);
    return canvas;
}

// Frames a wrapped maze of squares with a post at each corner, so that a seam is a plain gap.
static void plot_posts(const MwMaze *maze, const Canvas *canvas)
{
    for (int32_t y = 0; y <= maze->layout.height; y++) {
        int32_t step = y % maze->layout.height ? maze->layout.width : 1;
        for (int32_t x = 0; x <= maze->layout.width; x += step)
            *character_at(canvas, (MwPoint){x, y}) = '#';
    }
}

static void plot_walls(const MwMaze *maze, Canvas *canvas)
{
    canvas->ink = '#';
    if (!is_drawn_in_tiles(maze)) {
        mw_maze_visit_walls(maze, mw_maze_bounds(maze), plot, canvas);
        if (maze->wrap && has_square_cells(maze))
            plot_posts(maze, canvas);
        return;
    }
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (!mw_maze_is_floor(maze, cell))
            *character_at(canvas, mw_maze_position(maze, cell)) = '#';
    }
}

// A one-way side is a wall with an arrow through it. Between tiles there is room for neither, so
// the arrow is on the tile that it leads out of.
static void plot_one_way(const MwMaze *maze, Canvas *canvas, MwCell cell, MwCurve side)
{
    MwPoint at = mw_maze_position(maze, cell);
    if (!is_drawn_in_tiles(maze)) {
        int pieces = count_pieces(canvas, side);
        at = mw_curve_point(side, pieces / 2, pieces);
        plot(side, canvas);
    }
    MwPoint out = mw_side_normal(side);
    bool across = fabs(out.x) * canvas->scale.y > fabs(out.y) * canvas->scale.x;
    *character_at(canvas, at) = across ? "<>"[out.x > 0] : "^v"[out.y > 0];
}

static void plot_passages(const MwMaze *maze, Canvas *canvas)
{
    canvas->ink = '#';
    for (MwCell cell = 0; maze->one_ways && cell < maze->cells; cell++) {
        MwCell around[MW_MAX_SIDES];
        MwCurve sides[MW_MAX_SIDES];
        int count = mw_maze_neighbours(maze, cell, around);
        mw_maze_outline(maze, cell, sides);
        for (int side = 0; side < count; side++) {
            if (mw_side_flow(maze, cell, side, around[side]) == MW_OUTWARD)
                plot_one_way(maze, canvas, cell, sides[side]);
        }
    }

    const char *label = "123456789*";
    for (int32_t i = 0; i < maze->portal_entries; i++) {
        const MwPortal *portal = &maze->portals[i];
        if (mw_portal_is_first(portal)) {
            *character_at(canvas, mw_maze_position(maze, portal->from)) = *label;
            *character_at(canvas, mw_maze_position(maze, portal->to)) = *label;
            label += *label != '*';
        }
    }
}

// A corridor that goes all the way round would be a blank line, which a reader passes over.
static void dot_blank_rows(const Canvas *canvas)
{
    for (size_t row = 0; row < canvas->rows; row++) {
        char *line = &canvas->text[row * (canvas->columns + 1)];
        size_t spaces = 0;
        while (line[spaces] == ' ')
            spaces++;
        if (spaces == canvas->columns)
            line[0] = line[spaces - 1] = '.';
    }
}

size_t mw_export_text(const MwMaze *maze, const MwDrawing *drawing, char *text, size_t capacity)
{
    Canvas canvas = canvas_for(maze);
    size_t length = (canvas.columns + 1) * canvas.rows;
    if (length > capacity)
        return length;
    canvas.text = memset(text, ' ', length);
    for (size_t end = canvas.columns; end < length; end += canvas.columns + 1)
        text[end] = '\n';
    plot_walls(maze, &canvas);

    MwCells route = drawing->route;
    canvas.ink = '.';
    if (drawing->solved)
        mw_maze_visit_path(maze, route.items, route.count, plot, &canvas);
    plot_passages(maze, &canvas);
    if (route.count) {
        *character_at(&canvas, mw_maze_position(maze, route.items[route.count - 1])) = 'E';
        *character_at(&canvas, mw_maze_position(maze, route.items[0])) = 'S';
    }
    if (maze->wrap && has_square_cells(maze))
        dot_blank_rows(&canvas);
    return length;
}
