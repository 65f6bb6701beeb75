// Placing images and canvases. A file is first filtered to the size at which it shows, so that
// drawing it again is a plain blit.
#include "render/painter.h"

// A picture that shows larger than this is stretched as it is drawn, and not kept.
#define LARGEST_KEPT (3840.0 * 3000)

// Where such a picture needs more than stretching, it is first made to this many pixels a side.
enum {
    HALFWAY_SIZE = 3000
};

static MwFrame frame_of(const MwBitmap *sheet, const MwSprite *sprite)
{
    if (sprite->path && !mw_box_empty(sprite->cut.whole))
        return sprite->cut;
    int spare = sprite->spacing - 2 * sprite->margin;
    int across = (sheet->width + spare) / sprite->columns;
    int down = (sheet->height + spare) / sprite->rows;
    int x = sprite->margin + sprite->frame % sprite->columns * across;
    int y = sprite->margin + sprite->frame / sprite->columns * down;
    MwBox box = {x, y, x + across - sprite->spacing, y + down - sprite->spacing};
    return (MwFrame){box, box};
}

static MwQuad place(const MwSprite *sprite, MwVec at, MwVec size)
{
    double cosine = sprite->rotation == 0 ? 1 : cos(sprite->rotation);
    double sine = sprite->rotation == 0 ? 0 : sin(sprite->rotation);
    MwVec across = {size.x * cosine, size.x * sine};
    MwVec down = {-size.y * sine, size.y * cosine};
    return (MwQuad){{at.x - sprite->anchor.x * across.x - sprite->anchor.y * down.x,
                     at.y - sprite->anchor.x * across.y - sprite->anchor.y * down.y},
                    across,
                    down};
}

static void reverse(MwVec *corner, MwVec *side)
{
    *corner = (MwVec){corner->x + side->x, corner->y + side->y};
    *side = (MwVec){-side->x, -side->y};
}

static bool out_of_sight(MwQuad quad, MwBox clip)
{
    double wide = fabs(quad.across.x) + fabs(quad.down.x) + 1;
    double tall = fabs(quad.across.y) + fabs(quad.down.y) + 1;
    return quad.corner.x + wide < clip.x0 || quad.corner.x - wide > clip.x1 ||
           quad.corner.y + tall < clip.y0 || quad.corner.y - tall > clip.y1;
}

bool mw_painter_sprite(MwPainter *painter, const MwSprite *sprite, MwError *error)
{
    const MwPen *pen = painter->pen;
    MwImages *images = mw_render_images(painter->render);
    MwBitmap *source = sprite->path ? mw_images_load(images, sprite->path, error) : sprite->canvas;
    if (!source)
        return false;
    if (source == pen->target.bitmap)
        return mw_fail(error, "a canvas cannot be drawn on itself");
    MwFrame frame = frame_of(source, sprite);
    MwBox part = frame.whole;
    if (mw_box_empty(part))
        return mw_fail(error, "%s is too small for %d by %d frames",
                       sprite->path ? sprite->path : "the canvas", sprite->columns, sprite->rows);

    MwVec natural = {part.x1 - part.x0, part.y1 - part.y0};
    MwVec size;
    size.x = (sprite->width < 0 ? natural.x : sprite->width) * pen->scale;
    size.y = sprite->height < 0 ? size.x * natural.y / natural.x : sprite->height * pen->scale;
    // Rounding up leaves no gaps between tiles.
    int width = mw_ceil(size.x - 0.01);
    int height = mw_ceil(size.y - 0.01);
    MwQuad quad = place(sprite, mw_pen_locate(pen, sprite->at), size);
    MwPixel tint = mw_pixel_fade(sprite->tint, mw_pen_opacity(pen));
    if (width < 1 || height < 1 || tint == 0 || out_of_sight(quad, pen->target.clip))
        return true;

    bool flipped = sprite->flip_x || sprite->flip_y;
    bool plain = mw_frame_is_plain(frame, source);
    bool exact = width == natural.x && height == natural.y && !flipped && plain;
    bool keep = mw_max(width, height) <= MW_BITMAP_LIMIT && size.x * size.y <= LARGEST_KEPT;
    if (!exact && sprite->path && (keep || sprite->pixel_art || !plain)) {
        MwSizing sizing = {keep ? width : mw_min(width, HALFWAY_SIZE),
                           keep ? height : mw_min(height, HALFWAY_SIZE), sprite->flip_x,
                           sprite->flip_y, sprite->pixel_art};
        source = mw_images_sized(images, sprite->path, frame, sizing, error);
        if (!source)
            return false;
        part = mw_bitmap_box(source);
        exact = keep;
    } else if (flipped) {
        if (sprite->flip_x)
            reverse(&quad.corner, &quad.across);
        if (sprite->flip_y)
            reverse(&quad.corner, &quad.down);
    }

    MwTarget target = pen->target;
    if (sprite->add)
        target.blend = MW_BLEND_ADD;
    if (exact && sprite->rotation == 0)
        mw_target_blit(&target, source, part, mw_round(quad.corner.x), mw_round(quad.corner.y),
                       tint);
    else
        mw_target_warp(&target, source, part, quad, tint);
    return true;
}
