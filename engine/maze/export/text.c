// Plots a maze on a grid of characters.
#include "maze/export.h"
#include "maze/shapes/lattice.h"
#include "maze/shapes/vector.h"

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
    size_t column = (size_t)((point.x - canvas->origin.x) * canvas->scale.x + 0.5 + MW_ROUNDING);
    size_t row = (size_t)((point.y - canvas->origin.y) * canvas->scale.y + 0.5 + MW_ROUNDING);
    return &canvas->text[row * (canvas->columns + 1) + column];
}

// Takes steps of at most a character along the line's longer direction, so that it has no gaps.
static void plot(MwCurve curve, void *context)
{
    const Canvas *canvas = context;
    MwPoint span = mw_minus(curve.b, curve.a);
    double length = fmax(fabs(span.x) * canvas->scale.x, fabs(span.y) * canvas->scale.y);
    int pieces = (int)ceil(curve.radius == 0 ? length : 2 * length);
    for (int i = 0; i <= pieces; i++) {
        char *character = character_at(canvas, mw_curve_point(curve, i, pieces));
        if (*character != '#')
            *character = canvas->ink;
    }
}

static bool is_drawn_in_tiles(const MwMaze *maze)
{
    return maze->layout.shape == MW_TILES && mw_is_flat_grid(maze);
}

// Squares need one character for a cell and one for a wall. Slanting walls need more, and twice as
// many across as down, because characters are tall.
static Canvas canvas_for(const MwMaze *maze)
{
    MwBounds bounds = mw_maze_bounds(maze);
    Canvas canvas = {.scale = mw_is_flat_grid(maze) ? (MwPoint){2, 2} : (MwPoint){8, 4}};
    if (is_drawn_in_tiles(maze)) {
        canvas.scale = (MwPoint){1, 1};
        bounds = (MwBounds){mw_maze_position(maze, 0), mw_maze_position(maze, maze->cells - 1)};
    }
    canvas.origin = bounds.low;
    canvas.columns = (size_t)((bounds.high.x - bounds.low.x) * canvas.scale.x + 1.51);
    canvas.rows = (size_t)((bounds.high.y - bounds.low.y) * canvas.scale.y + 1.51);
    return canvas;
}

static void plot_walls(const MwMaze *maze, Canvas *canvas)
{
    canvas->ink = '#';
    if (!is_drawn_in_tiles(maze)) {
        mw_maze_visit_walls(maze, mw_maze_bounds(maze), plot, canvas);
        return;
    }
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        if (!mw_maze_is_floor(maze, cell))
            *character_at(canvas, mw_maze_position(maze, cell)) = '#';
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
    if (route.count) {
        *character_at(&canvas, mw_maze_position(maze, route.items[route.count - 1])) = 'E';
        *character_at(&canvas, mw_maze_position(maze, route.items[0])) = 'S';
    }
    return length;
}
