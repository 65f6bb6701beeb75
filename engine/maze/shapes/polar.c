// Rings round a centre. The middle of ring r lies at radius r + 1. The first ring has 8 cells, and
// the number doubles at rings 2, 4, 8 and so on, which keeps a cell about as long as it is wide and
// gives each one an exact opposite.
#include "base/maths.h"
#include "maze/shapes/lattice.h"
#include "maze/shapes/vector.h"

typedef struct Place {
    int32_t ring, index;
} Place;

int32_t mw_ring_cells(int32_t ring)
{
    return ring ? 8 << mw_highest_bit((uint64_t)ring) : 1;
}

int64_t mw_ring_start(int32_t ring)
{
    if (!ring)
        return 0;
    int64_t doubled_at = mw_ring_cells(ring) / 8;
    return 1 + 8 * (doubled_at * doubled_at - 1) / 3 + (ring - doubled_at) * 8 * doubled_at;
}

static Place place_of(MwCell cell)
{
    if (!cell)
        return (Place){0, 0};
    // The rings from 2^k up to 2^(k+1) start at cell 1 + 8 (4^k - 1) / 3.
    int doublings = mw_highest_bit(3 * (uint64_t)(cell - 1) / 8 + 1) / 2;
    int32_t offset = cell - (MwCell)mw_ring_start(1 << doublings);
    return (Place){(1 << doublings) + (offset >> (doublings + 3)), offset & ((8 << doublings) - 1)};
}

static MwCell cell_of(int32_t ring, int32_t index)
{
    return (MwCell)mw_ring_start(ring) + (index & (mw_ring_cells(ring) - 1));
}

// The unit vector `cells` of the way clockwise from north, in a ring.
static MwPoint bearing(int32_t ring, double cells)
{
    int32_t count = mw_ring_cells(ring);
    double angle = cells == count ? 0 : MW_TAU * cells / count;
    return (MwPoint){mw_sin(angle), -mw_cos(angle)};
}

// The share of a turn, clockwise from north, at which a point lies: from -0.5 to 0.5.
static double turn_of(MwPoint point)
{
    return mw_atan2(point.x, -point.y) / MW_TAU;
}

static int32_t ring_at(double radius)
{
    return radius < 1.5 ? 0 : (int32_t)(radius - 0.5);
}

// How many cells lie against a cell's outer edge; the border counts as one.
static int outward_count(const MwMaze *maze, int32_t ring)
{
    return ring == maze->layout.width ? 1 : mw_ring_cells(ring + 1) / mw_ring_cells(ring);
}

static int neighbours(const MwMaze *maze, MwCell cell, MwCell *around)
{
    Place at = place_of(cell);
    bool border = at.ring == maze->layout.width;
    int count = outward_count(maze, at.ring);
    for (int i = 0; i < count; i++)
        around[i] = border ? MW_NO_CELL : cell_of(at.ring + 1, at.index * count + i);
    if (!cell)
        return count;

    around[count++] = cell_of(at.ring, at.index + 1);
    around[count++] = cell_of(at.ring - 1, at.index / outward_count(maze, at.ring - 1));
    around[count++] = cell_of(at.ring, at.index + mw_ring_cells(at.ring) - 1);
    return count;
}

static int outline(const MwMaze *maze, MwCell cell, MwCurve *sides)
{
    Place at = place_of(cell);
    double inner = at.ring + 0.5;
    double outer = inner + 1;
    int count = outward_count(maze, at.ring);
    MwPoint first = bearing(at.ring, at.index);
    MwPoint last = first;
    for (int i = 0; i < count; i++) {
        MwPoint next = bearing(at.ring, at.index + (i + 1.0) / count);
        sides[i] = (MwCurve){mw_scaled(last, outer), mw_scaled(next, outer), outer};
        last = next;
    }
    if (!cell)
        return count;

    sides[count++] = (MwCurve){mw_scaled(last, outer), mw_scaled(last, inner), 0};
    sides[count++] = (MwCurve){mw_scaled(last, inner), mw_scaled(first, inner), inner};
    sides[count++] = (MwCurve){mw_scaled(first, inner), mw_scaled(first, outer), 0};
    return count;
}

// The point on the middle of a ring that lies along a bearing.
static MwPoint on_middle(int32_t ring, MwPoint unit)
{
    return ring ? mw_scaled(unit, ring + 1) : (MwPoint){0, 0};
}

static MwPoint centre_of(Place at)
{
    return on_middle(at.ring, bearing(at.ring, at.index + 0.5));
}

static MwPoint position(const MwMaze *maze, MwCell cell)
{
    (void)maze;
    return centre_of(place_of(cell));
}

static MwBounds bounds(const MwMaze *maze)
{
    return mw_box_around((MwPoint){0, 0}, maze->layout.width + 1.5);
}

static MwCell cell_at(const MwMaze *maze, MwPoint point)
{
    int32_t ring = ring_at(mw_length(point));
    if (ring > maze->layout.width)
        return MW_NO_CELL;
    return cell_of(ring, (int32_t)((turn_of(point) + 1) * mw_ring_cells(ring)));
}

static void visit_range(MwCell first, MwCell last, MwCellVisitor *visit, void *context)
{
    for (MwCell cell = first; cell <= last; cell++)
        visit(cell, context);
}

// Covers the box with the circle round it, which spans a range of rings and a range of bearings.
static void visit_cells(const MwMaze *maze, MwBounds box, MwCellVisitor *visit, void *context)
{
    MwPoint diagonal = mw_minus(box.high, box.low);
    MwPoint middle = mw_along(box.low, diagonal, 0.5);
    double reach = mw_length(diagonal) / 2 + MW_ROUNDING;
    double distance = mw_length(middle);
    double turn = turn_of(middle) + 1;
    double spread = 0.5;
    if (distance > reach)
        spread = mw_atan2(reach, sqrt(distance * distance - reach * reach)) / MW_TAU;

    int32_t outermost = ring_at(distance + reach);
    for (int32_t ring = ring_at(distance - reach); ring <= outermost && ring <= maze->layout.width;
         ring++) {
        int32_t count = mw_ring_cells(ring);
        int32_t first = (int32_t)((turn - spread) * count);
        int32_t last = (int32_t)((turn + spread) * count);
        if (last - first >= count) {
            first = 0;
            last = count - 1;
        }
        if (cell_of(ring, last) < cell_of(ring, first)) {
            visit_range(cell_of(ring, 0), cell_of(ring, last), visit, context);
            last = count - 1;
        }
        visit_range(cell_of(ring, first), cell_of(ring, last), visit, context);
    }
}

// Goes round a ring from `pen` to `target`, unless it is there already.
static void visit_arc(int32_t ring, MwPoint pen, MwPoint target, MwCurveVisitor *visit,
                      void *context)
{
    if (mw_length(mw_minus(target, pen)) > MW_ROUNDING)
        visit((MwCurve){pen, target, ring + 1}, context);
}

void mw_visit_polar_path(const MwCell *path, size_t count, MwCurveVisitor *visit, void *context)
{
    Place at = place_of(path[0]);
    MwPoint pen = centre_of(at);
    for (size_t i = 1; i < count; i++) {
        Place next = place_of(path[i]);
        // Leave each cell through the middle of the side that it shares with the next.
        MwPoint way;
        if (next.ring == at.ring) {
            bool clockwise = path[i] == cell_of(at.ring, at.index + 1);
            way = bearing(at.ring, clockwise ? next.index : at.index);
        } else {
            Place outer = next.ring > at.ring ? next : at;
            way = bearing(outer.ring, outer.index + 0.5);
        }
        visit_arc(at.ring, pen, on_middle(at.ring, way), visit, context);
        pen = on_middle(next.ring, way);
        if (next.ring != at.ring)
            visit((MwCurve){on_middle(at.ring, way), pen, 0}, context);
        at = next;
    }
    visit_arc(at.ring, pen, centre_of(at), visit, context);
}

const MwLattice mw_polar_lattice = {
    neighbours, outline, position, bounds, cell_at, visit_cells, {0, 0},
};
