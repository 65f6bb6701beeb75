// The maze command's picture files: masks in, PNG out.
#include "maze_command.h"

#include "platform/disk.h"
#include "render/image.h"
#include "vfs/text.h"

#include <stdlib.h>
#include <string.h>

// Ink is whatever is solid in a picture with a see-through background, and else whatever is dark.
static bool find_ink(const MwBitmap *bitmap, MwMask *mask)
{
    size_t count = (size_t)bitmap->width * (size_t)bitmap->height;
    *mask = (MwMask){bitmap->width, bitmap->height, calloc(count, sizeof *mask->ink)};
    bool cut_out = false;
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++)
            cut_out |= mw_bitmap_row(bitmap, y)[x] >> 24 < 128;
    }

    bool *ink = mask->ink;
    for (int y = 0; ink && y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            MwPixel pixel = mw_bitmap_row(bitmap, y)[x];
            unsigned light = 3 * (pixel >> 16 & 255) + 6 * (pixel >> 8 & 255) + (pixel & 255);
            *ink++ = cut_out ? pixel >> 24 >= 128 : light < 10 * 160;
        }
    }
    return ink;
}

// Any other kind of picture has NUL bytes, even when read as text.
static bool read_text_mask(const char *path, const char *bytes, size_t size, MwMask *mask,
                           MwError *error)
{
    char *text = mw_text_decode(bytes, size, &size);
    bool done = text;
    if (done && strlen(text) != size)
        done =
            mw_fail(error, "%s is not a PNG, JPEG or text picture; save it as one of those", path);
    else if (done && !mw_mask_from_text(mask, text, size, error))
        done = mw_fail(error, "%s: %s", path, error->message);
    free(text);
    return done;
}

bool read_mask(const char *path, MwMask *mask, MwError *error)
{
    size_t size;
    char *bytes = mw_disk_read(path, &size, error);
    if (!bytes)
        return false;

    mw_error_set(error, "not enough memory for %s", path); // unless a step knows better
    bool done;
    if (strncmp(bytes, "\x89PNG", 4) == 0 || strncmp(bytes, "\xff\xd8", 2) == 0) {
        MwBitmap *bitmap = mw_image_decode(path, (const uint8_t *)bytes, size, error);
        done = bitmap && find_ink(bitmap, mask);
        mw_bitmap_release(bitmap);
    } else {
        done = read_text_mask(path, bytes, size, mask, error);
    }
    free(bytes);
    return done;
}

void *make_png(const MwMaze *maze, const MwDrawing *drawing, size_t *size, MwError *error)
{
    MwRaster raster;
    if (!mw_raster_size(&raster, maze, MW_BITMAP_LIMIT, error))
        return NULL;
    MwBitmap *bitmap = mw_bitmap_new(raster.width, raster.height);
    if (!bitmap) {
        mw_error_set(error, "not enough memory for the picture; try --format svg");
        return NULL;
    }
    raster.pixels = bitmap->pixels;
    raster.stride = (size_t)bitmap->stride;
    mw_raster_paint(&raster, maze, drawing);
    void *file = mw_image_encode(bitmap, size, error);
    mw_bitmap_release(bitmap);
    return file;
}
