#include "render/image.h"

#include "base/hash.h"

#include <SDL_image.h>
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

// What a file says of itself. It is read first, because a few kilobytes can unpack to gigabytes.
typedef struct Header {
    SDL_Surface *(*decode)(SDL_RWops *stream); // NULL if it is no picture
    uint32_t width, height;
} Header;

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

static Header read_header(const uint8_t *bytes, size_t size)
{
    if (size >= 24 && memcmp(bytes, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) == 0)
        return (Header){IMG_LoadPNG_RW, big_endian(bytes + 16, 4), big_endian(bytes + 20, 4)};

    if (size < 2 || big_endian(bytes, 2) != 0xffd8)
        return (Header){0};
    for (size_t at = 2; at + 9 <= size && bytes[at] == 0xff;) {
        int marker = bytes[at + 1];
        // Restarts and the like have no length, and no place here. The decoder would pass over
        // them, and so could be shown another size than this finds.
        if (marker < 0xc0 || (marker >= 0xd0 && marker <= 0xda))
            break;
        if (marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return (Header){IMG_LoadJPG_RW, big_endian(bytes + at + 7, 2),
                            big_endian(bytes + at + 5, 2)};
        at += marker == 0xff ? 1 : 2 + big_endian(bytes + at + 2, 2);
    }
    return (Header){0};
}

static MwBitmap *from_surface(SDL_Surface *surface)
{
    MwBitmap *bitmap = mw_bitmap_new(surface->w, surface->h);
    if (!bitmap)
        return NULL;
    SDL_Surface *view =
        SDL_CreateRGBSurfaceWithFormatFrom(bitmap->pixels, bitmap->width, bitmap->height, 32,
                                           4 * bitmap->stride, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    bool copied = view && SDL_BlitSurface(surface, NULL, view, NULL) == 0;
    SDL_FreeSurface(view);
    if (!copied) {
        mw_bitmap_release(bitmap);
        return NULL;
    }

    int count = bitmap->width * bitmap->height;
    bitmap->opaque = mw_pixels_opaque(bitmap->pixels, count);
    for (int i = 0; !bitmap->opaque && i < count; i++)
        bitmap->pixels[i] = mw_pixel_fade(bitmap->pixels[i] | 0xff000000, bitmap->pixels[i] >> 24);
    return bitmap;
}

MwBitmap *mw_image_decode(const char *path, const uint8_t *bytes, size_t size, MwError *error)
{
    Header header = read_header(bytes, size);
    if (!header.decode) {
        mw_error_set(error, "%s is not a PNG or JPEG picture; save it as one of those", path);
        return NULL;
    }
    if (header.width > MW_IMAGE_LIMIT || header.height > MW_IMAGE_LIMIT) {
        mw_error_set(error, "%s is %u by %u pixels; scale it down to at most %d a side", path,
                     header.width, header.height, MW_IMAGE_LIMIT);
        return NULL;
    }

    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    SDL_Surface *loaded = stream ? header.decode(stream) : NULL;
    if (stream)
        SDL_RWclose(stream);
    if (!loaded) {
        mw_error_set(error, "%s is damaged (%s); export the picture again", path, SDL_GetError());
        return NULL;
    }
    MwBitmap *bitmap = from_surface(loaded);
    SDL_FreeSurface(loaded);
    return bitmap;
}

MwBitmap *mw_images_load(MwImages *images, const char *path, MwError *error)
{
    MwCacheKey key = {.source = mw_hash(path, strlen(path))};
    MwBitmap *bitmap = mw_cache_find(&images->files, key);
    if (bitmap)
        return bitmap;

    size_t size;
    char *bytes = mw_vfs_read(images->vfs, path, &size, error);
    if (!bytes)
        return NULL;
    mw_error_set(error, "not enough memory for %s", path); // unless decoding knows better
    bitmap = mw_image_decode(path, (const uint8_t *)bytes, size, error);
    free(bytes);
    return mw_cache_add(&images->files, key, bitmap);
}

static uint64_t pack(int a, int b, int c, int d)
{
    return (uint64_t)a << 48 | (uint64_t)b << 32 | (uint64_t)c << 16 | (uint64_t)d;
}

MwBitmap *mw_images_sized(MwImages *images, const char *path, MwBox part, int width, int height,
                          bool flip_x, bool flip_y, MwError *error)
{
    MwCacheKey key = {mw_hash(path, strlen(path)), pack(part.x0, part.y0, part.x1, part.y1),
                      pack(width, height, flip_x, flip_y)};
    MwBitmap *sized = mw_cache_find(&images->sized, key);
    if (sized)
        return sized;

    const MwBitmap *source = mw_images_load(images, path, error);
    if (!source)
        return NULL;
    part = mw_box_meet(part, mw_bitmap_box(source));
    if (!mw_box_empty(part))
        sized = mw_bitmap_resample(source, part, width, height, flip_x, flip_y);
    sized = mw_cache_add(&images->sized, key, sized);
    if (!sized)
        mw_error_set(error, "cannot draw %s at %d by %d pixels", path, width, height);
    return sized;
}

void *mw_image_encode(const MwBitmap *bitmap, size_t *size, MwError *error)
{
    // Deflate adds little to what it cannot shrink, so a byte more a pixel is ample.
    size_t room = 4 * (size_t)(bitmap->width + 1) * (size_t)bitmap->height + 4096;
    void *bytes = malloc(room);
    SDL_RWops *stream = bytes ? SDL_RWFromMem(bytes, (int)room) : NULL;
    SDL_Surface *view =
        SDL_CreateRGBSurfaceWithFormatFrom(bitmap->pixels, bitmap->width, bitmap->height, 32,
                                           4 * bitmap->stride, SDL_PIXELFORMAT_RGB888);
    SDL_Surface *rgb = view ? SDL_ConvertSurfaceFormat(view, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    if (stream && rgb && IMG_SavePNG_RW(rgb, stream, 0) == 0) {
        *size = (size_t)SDL_RWtell(stream);
    } else {
        mw_error_set(error, "cannot make a PNG file: %s", SDL_GetError());
        free(bytes);
        bytes = NULL;
    }
    SDL_FreeSurface(rgb);
    SDL_FreeSurface(view);
    if (stream)
        SDL_RWclose(stream);
    return bytes;
}
