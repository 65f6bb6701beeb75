// Pictures in memory: images, glyphs, canvases and, without a GPU, the window itself.
#ifndef MW_RENDER_BITMAP_H
#define MW_RENDER_BITMAP_H

#include "render/geometry.h"
#include "render/pixels.h"

#include <stddef.h>

// For the work on one row of a large picture. A browser optimises a function only between its
// calls, so inlined, the whole of the first picture would be slow.
#define MW_BY_ROWS __attribute__((noinline))

// The longest side of any bitmap.
enum {
    MW_BITMAP_LIMIT = 8192
};

typedef struct MwBitmap {
    MwPixel *pixels;
    int width, height;
    int stride;    // pixels from one row to the next
    int left, top; // of a glyph: where it sits beside the pen
    bool opaque;   // so that drawing it is copying it
    bool changing; // a canvas, which the GPU keeps apart from its atlas
    bool stale;    // changed since the GPU took its copy
    int references;
    struct MwBitmap **watcher; // set to NULL when the bitmap goes: how the GPU's copy learns of it
    struct MwTexture *texture; // that copy
} MwBitmap;

// A transparent bitmap with one reference, or NULL if it is too large or memory is short.
MwBitmap *mw_bitmap_new(int width, int height);

// Both accept NULL.
MwBitmap *mw_bitmap_retain(MwBitmap *bitmap);
void mw_bitmap_release(MwBitmap *bitmap);

typedef struct MwSizing {
    int width, height;
    bool flip_x, flip_y;
    bool pixel_art; // grows by repeating pixels
} MwSizing;

// Part of a bitmap at a new size: area-averaged when it shrinks, interpolated when it grows.
MwBitmap *mw_bitmap_resample(const MwBitmap *source, MwBox part, MwSizing sizing);

// Spreads each pixel of a bitmap from mw_bitmap_new about `radius` pixels. False if memory is
// short.
bool mw_bitmap_blur(MwBitmap *bitmap, double radius);

static inline MwPixel *mw_bitmap_row(const MwBitmap *bitmap, int y)
{
    return bitmap->pixels + (ptrdiff_t)y * bitmap->stride;
}

static inline MwBox mw_bitmap_box(const MwBitmap *bitmap)
{
    return (MwBox){0, 0, bitmap->width, bitmap->height};
}

static inline size_t mw_bitmap_bytes(const MwBitmap *bitmap)
{
    return sizeof *bitmap + sizeof(MwPixel) * (size_t)bitmap->stride * (size_t)bitmap->height;
}

#endif
