// Sight and light both follow rays from cell to cell, out through whichever side comes first.
#include "maze/vision.h"

#include "base/maths.h"
#include "maze/shapes/lattice.h"
#include "maze/shapes/vector.h"
#include "maze/ways.h"

#include <stdlib.h>

// How far to the side of a corner a ray passes, to find what lies just beyond it.
#define GRAZE 1e-6

enum {
    FAN_RAYS = 96,                // how finely the rim of a light is cut
    SIGHT_ROUND_SMALL_MAZES = 64, // sight goes once round a wrapped maze, or this far if it is more
};

// How far a ray goes before it leaves a cell by one of its sides; infinity if it does not.
static double distance_out(MwCurve side, MwPoint start, MwPoint heading)
{
    if (side.radius != 0) {
        double enters;
        double leaves;
        if (!mw_line_meets_circle(start, heading, (MwPoint){0, 0}, side.radius, &enters, &leaves))
            return INFINITY;
        // Sides run clockwise round their cell, so a clockwise arc is the cell's outer edge.
        double distance = mw_cross(side.a, side.b) > 0 ? leaves : enters;
        return mw_arc_spans(side, mw_along(start, heading, distance)) ? distance : INFINITY;
    }

    double a_aside = mw_cross(heading, mw_minus(side.a, start));
    if (a_aside > 0)
        return INFINITY;
    double b_aside = mw_cross(heading, mw_minus(side.b, start));
    if (b_aside <= 0)
        return INFINITY;
    MwPoint crossing = mw_along(side.a, mw_minus(side.b, side.a), a_aside / (a_aside - b_aside));
    return mw_dot(heading, mw_minus(crossing, start));
}

// The cell that rays start in, whose outline they all need.
typedef struct Origin {
    MwCell cell;
    int count;
    MwCurve sides[MW_MAX_SIDES];
} Origin;

static void set_origin(Origin *origin, const MwMaze *maze, MwCell cell)
{
    origin->cell = cell;
    origin->count = mw_maze_outline(maze, cell, origin->sides);
}

// How far a ray gets from a point in a cell before a wall stops it, up to `reach`.
static double cast(const MwMaze *maze, const Origin *origin, MwPoint start, MwPoint heading,
                   double reach)
{
    MwCell cell = origin->cell;
    int count = origin->count;
    const MwCurve *sides = origin->sides;
    MwCurve later_sides[MW_MAX_SIDES];
    double travelled = 0;
    // Rounding could hand a ray round and round the cells that meet at a corner.
    for (int stalls = 0; stalls <= MW_MAX_SIDES;) {
        int way_out = -1;
        double nearest = INFINITY;
        for (int side = 0; side < count; side++) {
            double distance = distance_out(sides[side], start, heading);
            if (distance < nearest && distance > travelled - MW_ROUNDING) {
                nearest = distance;
                way_out = side;
            }
        }
        if (way_out < 0)
            break;
        if (nearest >= reach)
            return reach;

        stalls = nearest > travelled ? 0 : stalls + 1;
        travelled = nearest > travelled ? nearest : travelled;
        if (!(maze->open[cell] >> way_out & 1))
            break;
        MwCell around[MW_MAX_SIDES];
        mw_maze_neighbours(maze, cell, around);
        if (MW_RARELY(maze->wrap))
            start = mw_along(start, mw_seam_jump(maze, cell, around[way_out]), 1);
        cell = around[way_out];
        count = mw_maze_outline(maze, cell, later_sides);
        sides = later_sides;
    }
    return travelled;
}

// Lines between centres often pass exactly through corners, so try just to either side.
static bool is_clear(const MwMaze *maze, MwCell cell, MwPoint from, MwPoint to)
{
    double length = mw_length(mw_minus(to, from));
    MwPoint heading = mw_scaled(mw_minus(to, from), 1 / length);
    MwPoint aside = {-heading.y, heading.x};
    Origin origin;
    set_origin(&origin, maze, cell);
    return cast(maze, &origin, mw_along(from, aside, GRAZE), heading, length) >= length ||
           cast(maze, &origin, mw_along(from, aside, -GRAZE), heading, length) >= length;
}

typedef struct Sight {
    const MwMaze *maze;
    MwCell viewer;
    MwPoint eye;
    double radius;
    MwPortals portals; // the viewer's, to cells that have not been looked at yet
    MwCell *seen;
    size_t count, capacity;
} Sight;

static inline bool is_in_view(const Sight *sight, MwCell from, MwPoint eye, MwPoint target)
{
    return mw_length(mw_minus(target, eye)) <= sight->radius + MW_ROUNDING &&
           is_clear(sight->maze, from, eye, target);
}

// A line over squares only ever nears its end. So if the only way that does so meets a wall, no ray
// need be cast; in a maze that settles most cells.
static bool is_round_a_corner(const MwMaze *maze, MwCell cell, MwCell viewer)
{
    int32_t width = maze->layout.width;
    int32_t across = viewer % width - cell % width;
    int32_t down = viewer / width - cell / width;
    for (;;) {
        bool sideways = across && maze->open[cell] >> (across > 0 ? MW_EAST : MW_WEST) & 1;
        bool upright = down && maze->open[cell] >> (down > 0 ? MW_SOUTH : MW_NORTH) & 1;
        if (sideways == upright)
            return !sideways && cell != viewer;
        int32_t *left = sideways ? &across : &down;
        int32_t step = *left > 0 ? 1 : -1;
        *left -= step;
        cell += sideways ? step : step * width;
    }
}

static bool sees(const Sight *sight, MwCell cell)
{
    const MwMaze *maze = sight->maze;
    if (maze->one_ways ? !mw_maze_is_floor(maze, cell) : !maze->open[cell])
        return false;
    if (mw_is_flat_grid(maze) && !maze->one_ways && is_round_a_corner(maze, cell, sight->viewer))
        return false;
    // Always looking from the lower cell makes even the rounding symmetric.
    bool back = cell < sight->viewer && !maze->one_ways;
    MwPoint centre = mw_maze_position(maze, cell);
    MwCell from = back ? cell : sight->viewer;
    MwPoint eye = back ? centre : sight->eye;
    MwPoint target = back ? sight->eye : centre;
    if (!maze->wrap)
        return is_in_view(sight, from, eye, target);

    MwBounds box = mw_box_around(eye, sight->radius + MW_ROUNDING);
    MwCopies copies = mw_copies_in(maze, (MwBounds){target, target}, box);
    for (MwPoint shift; mw_next_copy(&copies, &shift);) {
        if (is_in_view(sight, from, eye, mw_along(target, shift, 1)))
            return true;
    }
    return false;
}

static void add_seen(Sight *sight, MwCell cell)
{
    if (sight->count < sight->capacity)
        sight->seen[sight->count] = cell;
    sight->count++;
}

// Lists the cells up to `last` that are seen through portals, and says whether that one is.
static bool look_through_portals(Sight *sight, MwCell last)
{
    bool listed = false;
    for (; sight->portals.count && sight->portals.items->to <= last; sight->portals.count--) {
        const MwPortal *portal = sight->portals.items++;
        if (portal->flow & MW_OUTWARD && portal->length <= sight->radius) {
            add_seen(sight, portal->to);
            listed = portal->to == last;
        }
    }
    return listed;
}

static void look_at(MwCell cell, void *context)
{
    Sight *sight = context;
    if (!look_through_portals(sight, cell) && (cell == sight->viewer || sees(sight, cell)))
        add_seen(sight, cell);
}

// The first place from `place` on that is within `reach` of `centre`, on a ring of `count`.
static int64_t next_within(int64_t place, int64_t centre, int64_t reach, int64_t count)
{
    int64_t past = ((place - centre + reach) % count + count) % count;
    return past <= 2 * reach ? place : place + count - past;
}

// Looks, in order, at the cells that are near enough the short way round.
static void look_round(Sight *sight)
{
    MwLayout layout = sight->maze->layout;
    MwPoint period = mw_maze_period(sight->maze);
    sight->radius = fmin(sight->radius, fmax(period.x + period.y, SIGHT_ROUND_SMALL_MAZES));
    int64_t reach =
        (int64_t)(sight->radius * 1.2) + 1; // no two rows or columns are under 5/6 apart
    int32_t column = sight->viewer % layout.width;
    int32_t row = sight->viewer / layout.width;
    for (int64_t y = 0; (y = next_within(y, row, reach, layout.height)) < layout.height; y++) {
        for (int64_t x = 0; (x = next_within(x, column, reach, layout.width)) < layout.width; x++)
            look_at((MwCell)(y * layout.width + x), sight);
    }
}

size_t mw_maze_sight(const MwMaze *maze, MwCell cell, double radius, MwCell *seen, size_t capacity)
{
    Sight sight = {maze,
                   cell,
                   mw_maze_position(maze, cell),
                   fmax(radius, 0),
                   mw_portals_at(maze, cell),
                   NULL,
                   0,
                   capacity};
    sight.seen = seen;
    if (maze->wrap)
        look_round(&sight);
    else
        mw_maze_visit_cells(maze, mw_box_around(sight.eye, sight.radius), look_at, &sight);
    look_through_portals(&sight, maze->cells);
    return sight.count;
}

typedef struct Light {
    const MwMaze *maze;
    const Origin *origin;
    MwPoint eye;
    double radius;
    MwPoint *headings;
    size_t count, capacity;
} Light;

static void add_ray(Light *light, MwPoint heading)
{
    if (light->count < light->capacity)
        light->headings[light->count] = heading;
    light->count++;
}

// The outline bends at each corner that the eye sees, and jumps from there to whatever is behind.
static void aim_at_corner(Light *light, MwPoint corner)
{
    MwPoint offset = mw_minus(corner, light->eye);
    double distance = mw_length(offset);
    if (distance > light->radius || distance < GRAZE)
        return;

    MwPoint aside = mw_unit((MwPoint){-offset.y, offset.x});
    for (int sense = -1; sense <= 1; sense += 2) {
        MwPoint heading = mw_unit(mw_along(offset, aside, sense * GRAZE));
        // A hidden corner changes nothing. The margin allows for walls seen nearly edge on.
        if (cast(light->maze, light->origin, light->eye, heading, distance) > distance - 0.5)
            add_ray(light, heading);
    }
}

static void aim_at_wall(MwCurve wall, void *light)
{
    int pieces = mw_curve_pieces(wall);
    for (int i = 0; i <= pieces; i++)
        aim_at_corner(light, mw_curve_point(wall, i, pieces));
}

// A number that grows with the angle of a unit vector, and is much cheaper.
static double angle_rank(MwPoint heading)
{
    double slope = heading.y / (fabs(heading.x) + fabs(heading.y));
    return heading.x >= 0 ? slope : 2 - slope;
}

static int compare_headings(const void *first, const void *second)
{
    const MwPoint *a = first;
    const MwPoint *b = second;
    double difference = angle_rank(*a) - angle_rank(*b);
    if (difference == 0)
        difference = a->x != b->x ? a->x - b->x : a->y - b->y;
    return (difference > 0) - (difference < 0);
}

size_t mw_maze_light(const MwMaze *maze, MwPoint eye, double radius, MwPoint *outline,
                     size_t capacity)
{
    MwCell cell = mw_maze_cell_at(maze, eye);
    if (cell == MW_NO_CELL || !mw_maze_is_floor(maze, cell) || !(radius > 0))
        return 0;

    Origin origin;
    set_origin(&origin, maze, cell);
    Light light = {maze, &origin, mw_maze_fold(maze, eye), radius, outline, 0, capacity};
    for (int i = 0; i < FAN_RAYS; i++)
        add_ray(&light, (MwPoint){mw_cos(MW_TAU * i / FAN_RAYS), mw_sin(MW_TAU * i / FAN_RAYS)});
    mw_visit_barriers(maze, mw_box_around(light.eye, radius), light.eye, aim_at_wall, &light);
    if (light.count > capacity)
        return light.count;

    qsort(outline, light.count, sizeof *outline, compare_headings);
    size_t count = 0;
    MwPoint last = {0, 0};
    for (size_t i = 0; i < light.count; i++) {
        MwPoint heading = outline[i];
        // Walls that share a corner have each aimed at it.
        if (heading.x != last.x || heading.y != last.y)
            outline[count++] =
                mw_along(eye, heading, cast(maze, &origin, light.eye, heading, radius));
        last = heading;
    }
    return count;
}
