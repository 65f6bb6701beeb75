#include "render/image.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum {
    FILES_BUDGET = 192 << 20,
    SIZED_BUDGET = 128 << 20,
    SIZED_FRAMES = 600
};

void mw_images_init(MwImages *images, MwVfs *vfs)
{
    memset(images, 0, sizeof *images);
    images->vfs = vfs;
    images->files.budget = FILES_BUDGET;
    images->sized.budget = SIZED_BUDGET;
}

void mw_images_forget(MwImages *images)
{
    mw_cache_clear(&images->files);
    mw_cache_clear(&images->sized);
}

void mw_images_age(MwImages *images)
{
    mw_cache_age(&images->sized, SIZED_FRAMES);
}

MwBitmap *mw_image_read(MwVfs *vfs, const char *path, MwError *error)
{
    size_t size;
    char *bytes = mw_vfs_read(vfs, path, &size, error);
    MwBitmap *bitmap = bytes ? mw_image_decode(path, (const uint8_t *)bytes, size, error) : NULL;
    free(bytes);
    return bitmap;
}

MwBitmap *mw_images_load(MwImages *images, const char *path, MwError *error)
{
    MwCacheKey key = {.source = mw_hash(path, strlen(path))};
    MwBitmap *bitmap = mw_cache_find(&images->files, key);
    if (bitmap)
        return bitmap;

    mw_error_set(error, "not enough memory for %s", path); // unless reading knows better
    return mw_cache_add(&images->files, key, mw_image_read(images->vfs, path, error));
}

static uint64_t pack(int a, int b, int c, int d)
{
    return (uint64_t)(uint16_t)a << 48 | (uint64_t)(uint16_t)b << 32 | (uint64_t)(uint16_t)c << 16 |
           (uint16_t)d;
}

static uint64_t pack_box(MwBox box)
{
    return pack(box.x0, box.y0, box.x1, box.y1);
}

// The frame as it was before its clear edges were trimmed off.
static MwBitmap *untrim(const MwBitmap *sheet, MwFrame frame)
{
    MwBox whole = frame.whole;
    MwBox part = mw_box_meet(mw_box_meet(frame.part, whole), mw_bitmap_box(sheet));
    MwBitmap *bitmap = mw_bitmap_new(whole.x1 - whole.x0, whole.y1 - whole.y0);
    for (int y = part.y0; bitmap && !mw_box_empty(part) && y < part.y1; y++)
        memcpy(mw_bitmap_row(bitmap, y - whole.y0) + (part.x0 - whole.x0),
               mw_bitmap_row(sheet, y) + part.x0, sizeof(MwPixel) * (size_t)(part.x1 - part.x0));
    return bitmap;
}

static MwBitmap *resample(const MwBitmap *sheet, MwFrame frame, MwSizing sizing)
{
    if (mw_frame_is_plain(frame, sheet))
        return mw_bitmap_resample(sheet, frame.whole, sizing);
    MwBitmap *whole = untrim(sheet, frame);
    MwBitmap *sized = whole ? mw_bitmap_resample(whole, mw_bitmap_box(whole), sizing) : NULL;
    mw_bitmap_release(whole);
    return sized;
}

bool mw_frame_is_plain(MwFrame frame, const MwBitmap *sheet)
{
    MwBox held = mw_box_meet(frame.part, mw_bitmap_box(sheet));
    return !mw_box_empty(held) && memcmp(&held, &frame.whole, sizeof held) == 0;
}

MwBitmap *mw_images_sized(MwImages *images, const char *path, MwFrame frame, MwSizing sizing,
                          MwError *error)
{
    MwCacheKey key = {
        mw_hash(path, strlen(path)) + pack_box(frame.whole), pack_box(frame.part),
        pack(sizing.width, sizing.height, sizing.flip_x + 2 * sizing.flip_y, sizing.pixel_art)};
    MwBitmap *sized = mw_cache_find(&images->sized, key);
    if (sized)
        return sized;

    const MwBitmap *sheet = mw_images_load(images, path, error);
    if (!sheet)
        return NULL;
    sized = mw_cache_add(&images->sized, key, resample(sheet, frame, sizing));
    if (!sized)
        mw_error_set(error, "cannot draw %s at %d by %d pixels", path, sizing.width, sizing.height);
    return sized;
}
