// Stretched and turned bitmaps, sampled bilinearly.
#include "render/gpu.h"
#include "render/target.h"

typedef struct Sampler {
    const MwBitmap *bitmap;
    MwBox part;
    // Turned pictures fade to nothing beyond their edge, which smooths it. Upright ones repeat the
    // edge, so that neighbours meet without a seam.
    bool upright;
} Sampler;

static MwPixel fetch(const Sampler *sampler, int x, int y)
{
    MwBox part = sampler->part;
    int inside_x = mw_min(mw_max(x, part.x0), part.x1 - 1);
    int inside_y = mw_min(mw_max(y, part.y0), part.y1 - 1);
    if (!sampler->upright && (inside_x != x || inside_y != y))
        return 0;
    return mw_bitmap_row(sampler->bitmap, inside_y)[inside_x];
}

// `u` and `v` have 16 bits of fraction.
static inline MwPixel sample(const Sampler *sampler, int64_t u, int64_t v)
{
    MwBox part = sampler->part;
    int x = (int)(u >> 16);
    int y = (int)(v >> 16);
    unsigned across = (unsigned)(u >> 8 & 0xff);
    unsigned down = (unsigned)(v >> 8 & 0xff);
    if (x >= part.x0 && y >= part.y0 && x + 1 < part.x1 && y + 1 < part.y1) {
        const MwPixel *upper = mw_bitmap_row(sampler->bitmap, y) + x;
        const MwPixel *lower = upper + sampler->bitmap->stride;
        if (!(upper[0] | upper[1] | lower[0] | lower[1]))
            return 0;
        return mw_pixel_mix(mw_pixel_mix(upper[0], upper[1], across),
                            mw_pixel_mix(lower[0], lower[1], across), down);
    }
    if (!sampler->upright && (x < part.x0 - 1 || y < part.y0 - 1 || x >= part.x1 || y >= part.y1))
        return 0;
    return mw_pixel_mix(
        mw_pixel_mix(fetch(sampler, x, y), fetch(sampler, x + 1, y), across),
        mw_pixel_mix(fetch(sampler, x, y + 1), fetch(sampler, x + 1, y + 1), across), down);
}

static MwBox bounds_of(MwQuad quad, double margin)
{
    double x = quad.corner.x + (quad.across.x + quad.down.x) / 2;
    double y = quad.corner.y + (quad.across.y + quad.down.y) / 2;
    double wide = (fabs(quad.across.x) + fabs(quad.down.x)) / 2 + margin;
    double tall = (fabs(quad.across.y) + fabs(quad.down.y)) / 2 + margin;
    return (MwBox){mw_round(x - wide), mw_round(y - tall), mw_round(x + wide), mw_round(y + tall)};
}

static int64_t to_fixed(double value)
{
    return (int64_t)(mw_clamp(value, -1e5, 1e5) * 65536);
}

void mw_target_warp(const MwTarget *target, MwBitmap *source, MwBox part, MwQuad quad, MwPixel tint)
{
    Sampler sampler = {source, part, quad.across.y == 0 && quad.down.x == 0};
    MwBox box = mw_box_meet(bounds_of(quad, sampler.upright ? 0 : 1), target->clip);
    double area = quad.across.x * quad.down.y - quad.across.y * quad.down.x;
    if (mw_box_empty(box) || fabs(area) < 1e-3)
        return;
    if (!target->bitmap) {
        mw_gpu_draw(target, source, part, quad, tint, target->blend, true);
        return;
    }

    // How far the source moves for one pixel of the target, rightward and downward.
    double width = (part.x1 - part.x0) / area;
    double height = (part.y1 - part.y0) / area;
    MwVec right = {quad.down.y * width, -quad.across.y * height};
    MwVec below = {-quad.down.x * width, quad.across.x * height};
    int64_t step_u = to_fixed(right.x);
    int64_t step_v = to_fixed(right.y);

    MwPixel pixels[MW_BITMAP_LIMIT];
    int count = box.x1 - box.x0;
    for (int y = box.y0; y < box.y1; y++) {
        MwVec at = {box.x0 + 0.5 - quad.corner.x, y + 0.5 - quad.corner.y};
        int64_t u = to_fixed(part.x0 + at.x * right.x + at.y * below.x - 0.5);
        int64_t v = to_fixed(part.y0 + at.x * right.y + at.y * below.y - 0.5);
        for (int i = 0; i < count; i++, u += step_u, v += step_v)
            pixels[i] = sample(&sampler, u, v);
        mw_pixels_blend(mw_bitmap_row(target->bitmap, y) + box.x0, pixels, count, tint,
                        target->blend);
    }
}
