// Bitmaps from the bytes of image files.
#include "render/formats/formats.h"
#include "render/image.h"

#include <stdlib.h>

// How the rows of a file lie on the upright picture, by EXIF's number less one.
static const struct {
    bool sideways, from_right, from_bottom;
} ORIENTATIONS[] = {
    {false, false, false}, {false, true, false}, {false, true, true}, {false, false, true},
    {true, false, false},  {true, true, false},  {true, true, true},  {true, false, true},
};

MW_BY_ROWS static void premultiply(MwPixel *to, ptrdiff_t step, const uint8_t *from, int count)
{
    for (int x = 0; x < count; x++, from += 4)
        to[x * step] = mw_pixel_fade(0xff000000 | mw_big_endian(from, 3), from[3]);
}

static MwBitmap *upright(MwRgba rgba, int orientation)
{
    bool sideways = ORIENTATIONS[orientation - 1].sideways;
    bool from_right = ORIENTATIONS[orientation - 1].from_right;
    bool from_bottom = ORIENTATIONS[orientation - 1].from_bottom;
    MwBitmap *bitmap =
        sideways ? mw_bitmap_new(rgba.height, rgba.width) : mw_bitmap_new(rgba.width, rgba.height);
    if (!bitmap)
        return NULL;

    MwPixel *first = mw_bitmap_row(bitmap, from_bottom ? bitmap->height - 1 : 0) +
                     (from_right ? bitmap->width - 1 : 0);
    ptrdiff_t across = from_right ? -1 : 1;
    ptrdiff_t down = from_bottom ? -bitmap->stride : bitmap->stride;
    ptrdiff_t next_pixel = sideways ? down : across;
    ptrdiff_t next_row = sideways ? across : down;
    for (ptrdiff_t y = 0; y < rgba.height; y++)
        premultiply(first + y * next_row, next_pixel, rgba.bytes + 4 * y * rgba.width, rgba.width);
    bitmap->opaque = mw_pixels_opaque(bitmap->pixels, bitmap->width * bitmap->height);
    return bitmap;
}

static bool too_large(MwHeader header)
{
    return header.width > MW_IMAGE_LIMIT || header.height > MW_IMAGE_LIMIT;
}

MwBitmap *mw_image_decode(const char *path, const uint8_t *bytes, size_t size, MwError *error)
{
    MwBytes file = {bytes, size};
    MwHeader header;
    bool is_png = mw_png_header(file, &header);
    if (!is_png && !mw_jpeg_header(file, &header)) {
        mw_error_set(error, "%s is not a PNG or JPEG picture; save it as one of those", path);
        return NULL;
    }
    if (too_large(header)) {
        mw_error_set(error, "%s is %u by %u pixels; scale it down to at most %d a side", path,
                     header.width, header.height, MW_IMAGE_LIMIT);
        return NULL;
    }

    MwRgba rgba;
    MwError cause;
    if (!(is_png ? mw_png_decode(file, &rgba, &cause)
                 : mw_jpeg_decode(file, &rgba, &cause) || mw_libjpeg_decode(file, &rgba, &cause))) {
        mw_error_set(error, "%s is damaged (%s); export the picture again", path, cause.message);
        return NULL;
    }
    MwBitmap *bitmap = upright(rgba, mw_exif_orientation(header.exif));
    free(rgba.bytes);
    if (!bitmap)
        mw_error_set(error, "not enough memory for %s", path);
    return bitmap;
}

bool mw_image_needs_libjpeg(const uint8_t *bytes, size_t size)
{
    MwBytes file = {bytes, size};
    MwHeader header;
    MwRgba rgba = {0};
    bool refused =
        mw_jpeg_header(file, &header) && !too_large(header) && !mw_jpeg_decode(file, &rgba, NULL);
    free(rgba.bytes);
    return refused;
}
