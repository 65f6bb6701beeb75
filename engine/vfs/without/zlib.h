// What the plain zip code needs of zlib. Private to this library.
#ifndef MW_VFS_WITHOUT_ZLIB_H
#define MW_VFS_WITHOUT_ZLIB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// stb reads ahead, and fails on sound data unless this many bytes of anything follow it.
enum {
    MW_INFLATE_SLACK = 4
};

uint32_t mw_crc32(const void *bytes, size_t size);

// Unpacks bare Deflate data to exactly `size` bytes. `packed_size` counts the slack.
bool mw_inflate_bare(const void *packed, size_t packed_size, void *bytes, size_t size);

#endif
