#include "render/painter.h"

static MwPen fresh_pen(MwTarget target)
{
    return (MwPen){.target = target, .bounds = target.clip, .scale = 1, .alpha = 1};
}

void mw_painter_prepare(MwPainter *painter, MwRender *render)
{
    if (painter->frame == mw_frame_number(render))
        return;
    mw_painter_unwind(painter, 0);
    painter->render = render;
    painter->frame = mw_frame_number(render);
    painter->pen = painter->pens;
    *painter->pen = fresh_pen(mw_frame_target(render));
}

void mw_painter_free(MwPainter *painter)
{
    mw_painter_unwind(painter, 0);
    mw_shape_free(&painter->shape);
    mw_bitmap_release(painter->light_map);
    painter->light_map = NULL;
}

int mw_painter_depth(const MwPainter *painter)
{
    return painter->pen ? (int)(painter->pen - painter->pens) : 0;
}

bool mw_painter_push(MwPainter *painter, MwBitmap *canvas)
{
    if (mw_painter_depth(painter) == MW_PAINTER_DEPTH)
        return false;
    MwPen *pen = ++painter->pen;
    *pen =
        canvas ? fresh_pen((MwTarget){.bitmap = canvas, .clip = mw_bitmap_box(canvas)}) : pen[-1];
    pen->canvas = mw_bitmap_retain(canvas);
    pen->lighting = false;
    return true;
}

void mw_painter_unwind(MwPainter *painter, int depth)
{
    for (; mw_painter_depth(painter) > depth; painter->pen--) {
        MwBitmap *canvas = painter->pen->canvas;
        if (canvas)
            canvas->stale = true;
        mw_bitmap_release(canvas);
    }
}

// A map of the right size: the last frame's if it will do, and is not in use.
static MwBitmap *light_map_for(MwPainter *painter, MwBox clip)
{
    int width = (mw_max(clip.x1 - clip.x0, 0) + MW_LIGHT_STEP - 1) / MW_LIGHT_STEP + 1;
    int height = (mw_max(clip.y1 - clip.y0, 0) + MW_LIGHT_STEP - 1) / MW_LIGHT_STEP + 1;
    MwBitmap *map = painter->light_map;
    if (map && map->references == 1 && map->width == width && map->height == height)
        return map;
    mw_bitmap_release(map);
    map = painter->light_map = mw_bitmap_new(width, height);
    if (map)
        map->changing = true;
    return map;
}

bool mw_painter_begin_light(MwPainter *painter, MwPixel ambient, MwError *error)
{
    const MwPen *scene = painter->pen;
    MwBox clip = scene->target.clip;
    MwBitmap *map = light_map_for(painter, clip);
    if (!map)
        return mw_fail(error, "not enough memory for a light map");
    if (!mw_painter_push(painter, map))
        return mw_fail(error, "too many pushes are open; each needs its pop");

    mw_pixels_fill(map->pixels, map->width * map->height, ambient | 0xff000000, MW_BLEND_REPLACE);
    MwPen *pen = painter->pen;
    pen->lighting = true;
    pen->target.blend = MW_BLEND_ADD;
    pen->scale = scene->scale / MW_LIGHT_STEP;
    pen->origin = (MwVec){(scene->origin.x - clip.x0) / MW_LIGHT_STEP + 0.5,
                          (scene->origin.y - clip.y0) / MW_LIGHT_STEP + 0.5};
    return true;
}

bool mw_painter_end_light(MwPainter *painter, double softness, MwError *error)
{
    if (!painter->pen->lighting)
        return mw_fail(error, "no light map is open, or a push since it began lacks its pop");
    MwBitmap *map = mw_bitmap_retain(painter->pen->canvas);
    bool blurred = mw_bitmap_blur(map, softness * painter->pen->scale);
    mw_painter_unwind(painter, mw_painter_depth(painter) - 1);
    if (!mw_box_empty(painter->pen->target.clip))
        mw_target_light(&painter->pen->target, map);
    mw_bitmap_release(map);
    return blurred || mw_fail(error, "not enough memory to soften the light");
}
