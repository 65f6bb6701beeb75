// Stretched and turned bitmaps, sampled bilinearly.
#include "render/gpu.h"
#include "render/target.h"

typedef struct Warp {
    const MwTarget *target;
    const MwBitmap *source;
    MwBox part, box; // of the source, and of the target
    MwQuad quad;
    MwPixel tint;
} Warp;

// Where a pixel of the target falls among `length` of the source, in 256ths.
static uint32_t place_of(int pixel, double corner, double side, int length)
{
    return (uint32_t)(256 * mw_clamp((pixel + 0.5 - corner) / side * length - 0.5, 0, length - 1));
}

// An upright picture repeats its edge, so that neighbours meet without a seam.
static void stretch(const Warp *warp)
{
    MwBox part = warp->part;
    MwQuad quad = warp->quad;
    int width = part.x1 - part.x0;
    int count = warp->box.x1 - warp->box.x0;
    uint32_t places[MW_BITMAP_LIMIT];
    for (int i = 0; i < count; i++)
        places[i] = place_of(warp->box.x0 + i, quad.corner.x, quad.across.x, width);

    MwPixel between[MW_BITMAP_LIMIT + 1];
    MwPixel pixels[MW_BITMAP_LIMIT];
    between[width] = 0;
    for (int y = warp->box.y0; y < warp->box.y1; y++) {
        uint32_t place = place_of(y, quad.corner.y, quad.down.y, part.y1 - part.y0);
        int above = part.y0 + (int)(place >> 8);
        mw_pixels_mix(between, mw_bitmap_row(warp->source, above) + part.x0,
                      mw_bitmap_row(warp->source, mw_min(above + 1, part.y1 - 1)) + part.x0, width,
                      place & 0xff);
        mw_pixels_stretch(pixels, between, places, count);
        mw_pixels_blend(mw_bitmap_row(warp->target->bitmap, y) + warp->box.x0, pixels, count,
                        warp->tint, warp->target->blend);
    }
}

// A turned picture fades to nothing beyond its edge, which smooths it.
static inline MwPixel fetch(const Warp *warp, int x, int y)
{
    MwBox part = warp->part;
    bool inside = x >= part.x0 && y >= part.y0 && x < part.x1 && y < part.y1;
    return inside ? mw_bitmap_row(warp->source, y)[x] : 0;
}

// `u` and `v` have 16 bits of fraction.
static inline MwPixel sample(const Warp *warp, int64_t u, int64_t v)
{
    int x = (int)(u >> 16);
    int y = (int)(v >> 16);
    MwPixel near[] = {fetch(warp, x, y), fetch(warp, x + 1, y), fetch(warp, x, y + 1),
                      fetch(warp, x + 1, y + 1)};
    if (!(near[0] | near[1] | near[2] | near[3]))
        return 0;
    unsigned across = (unsigned)(u >> 8 & 0xff);
    return mw_pixel_mix(mw_pixel_mix(near[0], near[1], across),
                        mw_pixel_mix(near[2], near[3], across), (unsigned)(v >> 8 & 0xff));
}

static int64_t to_fixed(double value)
{
    return (int64_t)(mw_clamp(value, -1e5, 1e5) * 65536);
}

static void turn(const Warp *warp, double area)
{
    MwBox part = warp->part;
    MwQuad quad = warp->quad;
    // How far the source moves for one pixel of the target, rightward and downward.
    double width = (part.x1 - part.x0) / area;
    double height = (part.y1 - part.y0) / area;
    MwVec right = {quad.down.y * width, -quad.across.y * height};
    MwVec below = {-quad.down.x * width, quad.across.x * height};
    int64_t step_u = to_fixed(right.x);
    int64_t step_v = to_fixed(right.y);

    MwPixel pixels[MW_BITMAP_LIMIT];
    int count = warp->box.x1 - warp->box.x0;
    for (int y = warp->box.y0; y < warp->box.y1; y++) {
        MwVec at = {warp->box.x0 + 0.5 - quad.corner.x, y + 0.5 - quad.corner.y};
        int64_t u = to_fixed(part.x0 + at.x * right.x + at.y * below.x - 0.5);
        int64_t v = to_fixed(part.y0 + at.x * right.y + at.y * below.y - 0.5);
        for (int i = 0; i < count; i++, u += step_u, v += step_v)
            pixels[i] = sample(warp, u, v);
        mw_pixels_blend(mw_bitmap_row(warp->target->bitmap, y) + warp->box.x0, pixels, count,
                        warp->tint, warp->target->blend);
    }
}

static MwBox bounds_of(MwQuad quad, double margin)
{
    double x = quad.corner.x + (quad.across.x + quad.down.x) / 2;
    double y = quad.corner.y + (quad.across.y + quad.down.y) / 2;
    double wide = (fabs(quad.across.x) + fabs(quad.down.x)) / 2 + margin;
    double tall = (fabs(quad.across.y) + fabs(quad.down.y)) / 2 + margin;
    return (MwBox){mw_round(x - wide), mw_round(y - tall), mw_round(x + wide), mw_round(y + tall)};
}

void mw_target_warp(const MwTarget *target, MwBitmap *source, MwBox part, MwQuad quad, MwPixel tint)
{
    bool upright = quad.across.y == 0 && quad.down.x == 0;
    MwBox box = mw_box_meet(bounds_of(quad, upright ? 0 : 1), target->clip);
    double area = quad.across.x * quad.down.y - quad.across.y * quad.down.x;
    if (mw_box_empty(box) || fabs(area) < 1e-3)
        return;

    Warp warp = {target, source, part, box, quad, tint};
    if (!target->bitmap)
        mw_gpu_draw(target, source, part, quad, tint, target->blend, true);
    else if (upright)
        stretch(&warp);
    else
        turn(&warp, area);
}
