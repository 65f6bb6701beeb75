// A disc meets a wall where its centre meets the wall grown by its radius: two faces and two round
// ends.
#include "maze/collision.h"

#include "maze/shapes/vector.h"
#include "maze/ways.h"

// A point would slip between two walls at their joint.
#define SMALLEST_RADIUS 1e-6

static const MwPoint origin = {0, 0};

typedef struct Sweep {
    MwPoint start, heading;
    double radius;
    double distance; // to the nearest hit so far; at first, the whole move
    MwPoint normal;
    bool hit;
} Sweep;

static void offer(Sweep *sweep, double distance, MwPoint normal)
{
    if (distance < sweep->distance || (distance == sweep->distance && !sweep->hit)) {
        sweep->distance = distance;
        sweep->normal = normal;
        sweep->hit = true;
    }
}

static MwPoint nearest_point(MwCurve wall, MwPoint point)
{
    if (wall.radius == 0) {
        MwPoint span = mw_minus(wall.b, wall.a);
        double share = mw_dot(mw_minus(point, wall.a), span) / mw_dot(span, span);
        return mw_along(wall.a, span, fmin(fmax(share, 0), 1));
    }
    if (mw_length(point) > SMALLEST_RADIUS && mw_arc_spans(wall, point))
        return mw_scaled(mw_unit(point), wall.radius);
    return mw_dot(wall.a, point) > mw_dot(wall.b, point) ? wall.a : wall.b;
}

static void meet_end(Sweep *sweep, MwPoint end)
{
    double enters;
    double leaves;
    if (!mw_line_meets_circle(sweep->start, sweep->heading, end, sweep->radius, &enters, &leaves))
        return;
    // A disc that slides along a wall grazes each joint in it, and must not catch on them.
    if (enters >= 0 && leaves - enters > sweep->radius * 1e-4)
        offer(sweep, enters,
              mw_unit(mw_minus(mw_along(sweep->start, sweep->heading, enters), end)));
}

static void meet_flat_face(Sweep *sweep, MwCurve wall)
{
    MwPoint span = mw_minus(wall.b, wall.a);
    MwPoint normal = mw_unit((MwPoint){-span.y, span.x});
    if (mw_dot(normal, mw_minus(sweep->start, wall.a)) < 0)
        normal = mw_scaled(normal, -1);

    double clearance = mw_dot(normal, mw_minus(sweep->start, wall.a)) - sweep->radius;
    double closing = -mw_dot(normal, sweep->heading);
    if (clearance < 0 || closing <= 1e-12)
        return;
    MwPoint centre = mw_along(sweep->start, sweep->heading, clearance / closing);
    double along = mw_dot(mw_minus(centre, wall.a), span);
    if (along >= 0 && along <= mw_dot(span, span))
        offer(sweep, clearance / closing, normal);
}

// Meets an arc from outside or inside its circle, when the disc's centre is `radius` from the
// origin.
static void meet_round_face(Sweep *sweep, MwCurve wall, double radius, bool outside)
{
    double enters;
    double leaves;
    if (!mw_line_meets_circle(sweep->start, sweep->heading, origin, radius, &enters, &leaves))
        return;
    double distance = outside ? enters : leaves;
    MwPoint centre = mw_along(sweep->start, sweep->heading, distance);
    if (distance >= 0 && mw_arc_spans(wall, centre))
        offer(sweep, distance, mw_scaled(mw_unit(centre), outside ? 1 : -1));
}

static void meet_wall(MwCurve wall, void *context)
{
    Sweep *sweep = context;
    MwPoint away = mw_minus(sweep->start, nearest_point(wall, sweep->start));
    if (mw_length(away) > sweep->radius + MW_ROUNDING) {
        meet_end(sweep, wall.a);
        meet_end(sweep, wall.b);
        if (wall.radius == 0) {
            meet_flat_face(sweep, wall);
        } else {
            meet_round_face(sweep, wall, wall.radius + sweep->radius, true);
            meet_round_face(sweep, wall, wall.radius - sweep->radius, false);
        }
        return;
    }

    // Already touching. Exactly on the wall there is no way to tell which side is the disc's.
    MwPoint normal = mw_length(away) > 0 ? mw_unit(away) : mw_scaled(sweep->heading, -1);
    if (mw_length(sweep->heading) == 0 || mw_dot(normal, sweep->heading) < -1e-12)
        offer(sweep, 0, mw_length(normal) > 0 ? normal : (MwPoint){0, -1});
    else if (mw_length(sweep->start) < wall.radius) // the arc curves back into the disc's way
        meet_round_face(sweep, wall, mw_length(sweep->start) + MW_ROUNDING, false);
}

bool mw_maze_sweep(const MwMaze *maze, MwPoint start, MwPoint move, double radius, MwHit *hit)
{
    if (maze->wrap)
        start = mw_maze_fold(maze, start);
    double length = mw_length(move);
    Sweep sweep = {start, mw_unit(move), fmax(radius, SMALLEST_RADIUS), length, origin, false};
    double reach = sweep.radius + 2 * MW_ROUNDING;
    MwBounds box = {{start.x + fmin(move.x, 0) - reach, start.y + fmin(move.y, 0) - reach},
                    {start.x + fmax(move.x, 0) + reach, start.y + fmax(move.y, 0) + reach}};
    // A disc that is exactly on a one-way side is on whichever side it is leaving.
    mw_visit_barriers(maze, box, mw_along(start, sweep.heading, -SMALLEST_RADIUS), meet_wall,
                      &sweep);
    if (sweep.hit)
        *hit = (MwHit){length > 0 ? sweep.distance / length : 0, sweep.normal};
    return sweep.hit;
}
