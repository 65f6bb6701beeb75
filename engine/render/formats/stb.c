// stb_image and stb_image_write, built here so that we choose their formats and their allocator.
#include "render/formats/formats.h"

#include <limits.h>
#include <stdlib.h>

// Twice the largest picture at 16 bits a channel, and a little more. A PNG file can inflate to far
// more than its header gives cause for.
#define LARGEST_BLOCK ((size_t)260 << 20)

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
// Cleared, as a damaged JPEG can have it use tables and pixels that it never filled.
#define STBI_MALLOC(size) ((size) > LARGEST_BLOCK ? NULL : calloc(1, size))
#define STBI_REALLOC(block, size) ((size) > LARGEST_BLOCK ? NULL : realloc(block, size))
#define STBI_FREE free

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
// An assertion is all that keeps its own deflate from writing on when memory runs out.
#define STBIW_ASSERT(holds) ((holds) ? (void)0 : abort())

#include <stb_image.h>
#include <stb_image_write.h>

bool mw_stb_decode(MwBytes file, MwRgba *rgba, MwError *error)
{
    if (file.size > INT_MAX)
        return mw_fail(error, "too large");
    rgba->bytes =
        stbi_load_from_memory(file.start, (int)file.size, &rgba->width, &rgba->height, NULL, 4);
    return rgba->bytes || mw_fail(error, "%s", stbi_failure_reason());
}

uint32_t mw_stb_crc(MwBytes bytes)
{
    return stbiw__crc32((unsigned char *)bytes.start, (int)bytes.size);
}

uint8_t *mw_stb_deflate(MwBytes bytes, size_t *size)
{
    int length = 0;
    uint8_t *packed = stbi_zlib_compress((unsigned char *)bytes.start, (int)bytes.size, &length,
                                         stbi_write_png_compression_level);
    *size = (size_t)length;
    return packed;
}
