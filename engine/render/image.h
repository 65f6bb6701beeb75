// Image files, and copies of them at the sizes at which they are drawn.
#ifndef MW_RENDER_IMAGE_H
#define MW_RENDER_IMAGE_H

#include "base/error.h"
#include "render/cache.h"
#include "vfs/vfs.h"

// The longest side of an image file, in pixels.
enum {
    MW_IMAGE_LIMIT = 4096
};

// The bitmaps that it gives out last until it is next called.
typedef struct MwImages {
    MwVfs *vfs;
    MwCache files, sized;
} MwImages;

void mw_images_init(MwImages *images, MwVfs *vfs);

// Drops everything, so that files are read again.
void mw_images_forget(MwImages *images);

// Called once a frame, to let go of sizes that are no longer drawn.
void mw_images_age(MwImages *images);

// A PNG or JPEG file.
MwBitmap *mw_images_load(MwImages *images, const char *path, MwError *error);

// A frame of a sheet, in the sheet's pixels. All of `whole` that lies outside `part` is clear.
typedef struct MwFrame {
    MwBox part, whole;
} MwFrame;

// Whether the sheet holds all of the frame, so that it can be drawn from there.
bool mw_frame_is_plain(MwFrame frame, const MwBitmap *sheet);

// A frame of that file at another size.
MwBitmap *mw_images_sized(MwImages *images, const char *path, MwFrame frame, MwSizing sizing,
                          MwError *error);

// A PNG or JPEG file that no cache keeps, so the caller releases it.
MwBitmap *mw_image_read(MwVfs *vfs, const char *path, MwError *error);

// The bytes of a PNG or JPEG file as a bitmap, which the caller releases. `path` is for errors.
MwBitmap *mw_image_decode(const char *path, const uint8_t *bytes, size_t size, MwError *error);

// Whether it is a JPEG file that a build without libjpeg cannot read.
bool mw_image_needs_libjpeg(const uint8_t *bytes, size_t size);

// An opaque bitmap as a PNG file, which the caller frees.
void *mw_image_encode(const MwBitmap *bitmap, size_t *size, MwError *error);

#endif
