// Turns a shape into spans. The work follows the length of its outline and not its area, so a large
// panel costs little more than the filling of its rows.
#include "render/bitmap.h"
#include "render/shape.h"

#include <stdlib.h>

// Edge crossings and swaps, about a third of a second's worth.
enum {
    WORK_LIMIT = 100 * 1000 * 1000
};

// How coverage changes from each pixel of a row to the next, and where it does.
typedef struct Row {
    int *change;
    uint64_t *changed;
    int width;
} Row;

static int compare_edges(const void *first, const void *second)
{
    const MwEdge *a = first;
    const MwEdge *b = second;
    if (a->top != b->top)
        return a->top < b->top ? -1 : 1;
    return (a->x > b->x) - (a->x < b->x);
}

static inline void change_at(Row *row, unsigned x, int amount)
{
    row->change[x] += amount;
    row->changed[x / 64] |= UINT64_C(1) << x % 64;
}

// So many scanlines enter the shape at `x`, or leave it if the number is negative.
static void cross(Row *row, double x, int lines)
{
    unsigned fixed = (unsigned)(mw_clamp(x, 0, row->width) * 256 + 0.5);
    int fraction = (int)(fixed % 256);
    change_at(row, fixed / 256, lines * (256 - fraction));
    if (fraction)
        change_at(row, fixed / 256 + 1, lines * fraction);
}

static void emit_row(Row *row, int left, int y, MwSpanFunction *span, void *context)
{
    int covered = 0;
    int from = 0;
    for (int word = 0; word <= row->width / 64; word++) {
        for (uint64_t bits = row->changed[word]; bits; bits &= bits - 1) {
            int x = 64 * word + __builtin_ctzll(bits);
            if (covered >= MW_SCANLINES)
                span(context, left + from, y, x - from,
                     (unsigned)mw_min(covered / MW_SCANLINES, 255));
            covered += row->change[x];
            row->change[x] = 0;
            from = x;
        }
        row->changed[word] = 0;
    }
}

// Insertion sort, as edges seldom pass one another. Returns the work done, and gives up at `limit`.
static size_t sort_by_x(MwEdge *edges, size_t count, size_t limit)
{
    size_t work = count;
    for (size_t i = 1; i < count && work <= limit; i++) {
        if (edges[i - 1].x <= edges[i].x)
            continue;
        MwEdge edge = edges[i];
        size_t at = i;
        for (; at > 0 && edges[at - 1].x > edge.x; at--)
            edges[at] = edges[at - 1];
        edges[at] = edge;
        work += i - at;
    }
    return work;
}

// How many scanlines from `line` to `end` are alike, as they are down the sides of a panel.
static int count_alike(const MwEdge *edges, size_t count, int line, int end)
{
    for (size_t i = 0; i < count; i++) {
        if (edges[i].slope != 0)
            return 1;
        end = mw_min(end, edges[i].bottom);
    }
    return mw_max(1, end - line);
}

// Crosses the edges on scanlines that are alike, and steps them on. Returns how many go on.
static size_t scan_lines(Row *row, int left, int line, int lines, MwEdge *edges, size_t count)
{
    size_t kept = 0;
    int winding = 0;
    for (size_t i = 0; i < count; i++) {
        MwEdge edge = edges[i];
        if (winding == 0)
            cross(row, edge.x - left, lines);
        winding += edge.winding;
        if (winding == 0)
            cross(row, edge.x - left, -lines);
        edge.x += edge.slope;
        if (edge.bottom > line + lines)
            edges[kept++] = edge;
    }
    return kept;
}

bool mw_shape_scan(MwShape *shape, MwSpanFunction *span, void *context)
{
    MwBox box = shape->bounds;
    if (shape->overflowed || mw_box_empty(box))
        return !shape->overflowed;

    int change[MW_BITMAP_LIMIT + 1];
    uint64_t changed[MW_BITMAP_LIMIT / 64 + 1] = {0};
    Row row = {change, changed, mw_min(box.x1 - box.x0, MW_BITMAP_LIMIT)};
    for (int x = 0; x <= row.width; x++)
        change[x] = 0;

    // The edges that the scanline crosses gather at the front, in the room of those already taken.
    MwEdge *edges = shape->edges;
    qsort(edges, shape->count, sizeof *edges, compare_edges);
    size_t active = 0;
    size_t waiting = 0;
    size_t work = 0;
    for (int y = box.y0; y < box.y1; y++) {
        int end = (y + 1) * MW_SCANLINES;
        for (int line = y * MW_SCANLINES; line < end;) {
            while (waiting < shape->count && edges[waiting].top <= line)
                edges[active++] = edges[waiting++];
            work += sort_by_x(edges, active, WORK_LIMIT - work);
            if (work > WORK_LIMIT)
                return false;
            int next = waiting < shape->count ? mw_min(edges[waiting].top, end) : end;
            int lines = count_alike(edges, active, line, next);
            active = scan_lines(&row, box.x0, line, lines, edges, active);
            line += lines;
        }
        emit_row(&row, box.x0, y, span, context);
    }
    return true;
}
