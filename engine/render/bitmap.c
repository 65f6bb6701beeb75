#include "render/bitmap.h"

#include <stdlib.h>

MwBitmap *mw_bitmap_new(int width, int height)
{
    if (width < 1 || height < 1 || width > MW_BITMAP_LIMIT || height > MW_BITMAP_LIMIT)
        return NULL;
    MwBitmap *bitmap = calloc(1, sizeof *bitmap + sizeof(MwPixel) * (size_t)width * (size_t)height);
    if (!bitmap)
        return NULL;
    bitmap->pixels = (MwPixel *)(bitmap + 1);
    bitmap->width = bitmap->stride = width;
    bitmap->height = height;
    bitmap->references = 1;
    return bitmap;
}

MwBitmap *mw_bitmap_retain(MwBitmap *bitmap)
{
    if (bitmap)
        bitmap->references++;
    return bitmap;
}

void mw_bitmap_release(MwBitmap *bitmap)
{
    if (!bitmap || --bitmap->references > 0)
        return;
    if (bitmap->watcher)
        *bitmap->watcher = NULL;
    free(bitmap);
}
