// One user's drawing state: a stack of targets, transforms and clips. Every Lua state has a painter
// of its own, so none can disturb another.
#ifndef MW_RENDER_PAINTER_H
#define MW_RENDER_PAINTER_H

#include "render/render.h"

enum {
    MW_PAINTER_DEPTH = 64
};

typedef struct MwPen {
    MwTarget target;
    MwBox bounds;     // the whole target
    MwBitmap *canvas; // the reference that keeps a target alive, held by the pen that chose it
    bool lighting;    // this pen began a light map
    MwVec origin;
    double scale;
    double alpha;
} MwPen;

// Zero it to begin with.
typedef struct MwPainter {
    MwRender *render;
    uint64_t frame;
    MwPen *pen; // the top of the stack
    MwPen pens[MW_PAINTER_DEPTH + 1];
    MwShape shape;
    MwBitmap *light_map;
} MwPainter;

// An image file or a canvas, and how to draw it. Lengths are in the pen's units.
typedef struct MwSprite {
    const char *path;
    MwBitmap *canvas;
    int columns, rows, frame; // the frame counts from 0
    int margin, spacing;      // pixels round the grid, and between its frames
    MwFrame cut;              // of a file; unless its `whole` is empty, it stands in for the grid
    MwVec at, anchor;
    double width, height; // negative for the natural width, and the height in proportion
    double rotation;
    bool flip_x, flip_y, add, pixel_art;
    MwPixel tint;
} MwSprite;

// Call it before drawing: it starts afresh when a new frame has begun.
void mw_painter_prepare(MwPainter *painter, MwRender *render);
void mw_painter_free(MwPainter *painter);

// Saves the pen, and moves to `canvas` unless that is NULL. False if the stack is full.
bool mw_painter_push(MwPainter *painter, MwBitmap *canvas);

int mw_painter_depth(const MwPainter *painter);
void mw_painter_unwind(MwPainter *painter, int depth);

// Pushes a light map as the target, then pops it and applies it.
bool mw_painter_begin_light(MwPainter *painter, MwPixel ambient, MwError *error);
bool mw_painter_end_light(MwPainter *painter, double softness, MwError *error);

bool mw_painter_sprite(MwPainter *painter, const MwSprite *sprite, MwError *error);

// Where a point lands on the target.
static inline MwVec mw_pen_locate(const MwPen *pen, MwVec point)
{
    return (MwVec){pen->origin.x + point.x * pen->scale, pen->origin.y + point.y * pen->scale};
}

// The pixels that a rectangle covers.
static inline MwBox mw_pen_box(const MwPen *pen, MwVec corner, MwVec size)
{
    MwVec from = mw_pen_locate(pen, corner);
    MwVec to = mw_pen_locate(pen, (MwVec){corner.x + size.x, corner.y + size.y});
    return (MwBox){mw_round(from.x), mw_round(from.y), mw_round(to.x), mw_round(to.y)};
}

static inline unsigned mw_pen_opacity(const MwPen *pen)
{
    return (unsigned)(pen->alpha * 255 + 0.5);
}

#endif
