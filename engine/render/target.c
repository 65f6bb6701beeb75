#include "render/target.h"

#include "render/gpu.h"

// A paint on its way to a target. `left` and `top` are where the target's bitmap lies in the
// coordinates of the spans.
typedef struct Brush {
    const MwTarget *target;
    const MwPaint *paint;
    unsigned opacity;
    int left, top;
} Brush;

static void paint_span(void *context, int x, int y, int count, unsigned coverage)
{
    const Brush *brush = context;
    const MwTarget *target = brush->target;
    unsigned opacity = coverage * (brush->opacity + 1) >> 8;
    if (target->bitmap)
        mw_paint_row(brush->paint,
                     mw_bitmap_row(target->bitmap, y - brush->top) + (x - brush->left), x, y, count,
                     opacity, target->blend);
    else
        mw_gpu_fill(target, (MwBox){x, y, x + count, y + 1},
                    mw_pixel_fade(brush->paint->colour, opacity));
}

// Paints `shape`, or without one all of `box`.
static bool apply(Brush brush, MwBox box, MwShape *shape)
{
    if (shape)
        return mw_shape_scan(shape, paint_span, &brush);
    for (int y = box.y0; y < box.y1; y++)
        paint_span(&brush, box.x0, y, box.x1 - box.x0, 255);
    return true;
}

// The GPU is given plain colours only; other paints reach it as a picture.
static bool apply_anywhere(Brush brush, MwBox box, MwShape *shape)
{
    const MwTarget *target = brush.target;
    if (target->bitmap || brush.paint->kind == MW_PAINT_COLOUR || mw_box_empty(box))
        return apply(brush, box, shape);

    MwTarget picture = {.bitmap = mw_bitmap_new(box.x1 - box.x0, box.y1 - box.y0)};
    if (!picture.bitmap)
        return false;
    bool drawn = apply((Brush){&picture, brush.paint, brush.opacity, box.x0, box.y0}, box, shape);
    mw_target_blit(target, picture.bitmap, mw_bitmap_box(picture.bitmap), box.x0, box.y0, MW_WHITE);
    mw_bitmap_release(picture.bitmap);
    return drawn;
}

void mw_target_fill(const MwTarget *target, MwBox box, const MwPaint *paint, unsigned opacity)
{
    box = mw_box_meet(box, target->clip);
    if (mw_box_empty(box))
        return;
    if (!target->bitmap && paint->kind == MW_PAINT_COLOUR)
        mw_gpu_fill(target, box, mw_pixel_fade(paint->colour, opacity));
    else
        apply_anywhere((Brush){target, paint, opacity, 0, 0}, box, NULL);
}

bool mw_target_shape(const MwTarget *target, MwShape *shape, const MwPaint *paint, unsigned opacity)
{
    return apply_anywhere((Brush){target, paint, opacity, 0, 0}, shape->bounds, shape);
}

void mw_target_blit(const MwTarget *target, MwBitmap *source, MwBox part, int x, int y,
                    MwPixel tint)
{
    MwBox whole = {x, y, x + part.x1 - part.x0, y + part.y1 - part.y0};
    MwBox box = mw_box_meet(whole, target->clip);
    if (mw_box_empty(box))
        return;
    MwBlend blend = target->blend;
    if (blend == MW_BLEND_NORMAL && source->opaque && tint == MW_WHITE)
        blend = MW_BLEND_REPLACE;

    if (!target->bitmap) {
        MwQuad quad = {{x, y}, {whole.x1 - x, 0}, {0, whole.y1 - y}};
        mw_gpu_draw(target, source, part, quad, tint, blend, false);
        return;
    }
    for (int row = box.y0; row < box.y1; row++)
        mw_pixels_blend(mw_bitmap_row(target->bitmap, row) + box.x0,
                        mw_bitmap_row(source, part.y0 + row - y) + (part.x0 + box.x0 - x),
                        box.x1 - box.x0, tint, blend);
}

void mw_target_light(const MwTarget *target, MwBitmap *map)
{
    MwBox clip = target->clip;
    if (!target->bitmap) {
        double half = MW_LIGHT_STEP / 2.0;
        MwQuad quad = {{clip.x0 - half, clip.y0 - half},
                       {map->width * MW_LIGHT_STEP, 0},
                       {0, map->height * MW_LIGHT_STEP}};
        mw_gpu_draw(target, map, mw_bitmap_box(map), quad, MW_WHITE, MW_BLEND_MULTIPLY, true);
        return;
    }

    MwPixel stretched[2][MW_BITMAP_LIMIT];
    mw_pixels_stretch4(stretched[0], mw_bitmap_row(map, 0), map->width - 1);
    for (int y = 0; y < clip.y1 - clip.y0; y++) {
        int band = y / MW_LIGHT_STEP;
        unsigned within = (unsigned)y % MW_LIGHT_STEP;
        MwPixel *below = stretched[(band + 1) % 2];
        if (within == 0)
            mw_pixels_stretch4(below, mw_bitmap_row(map, band + 1), map->width - 1);
        mw_pixels_shade(mw_bitmap_row(target->bitmap, clip.y0 + y) + clip.x0, stretched[band % 2],
                        below, clip.x1 - clip.x0, (256 * within + 128) / MW_LIGHT_STEP);
    }
}
