// Deflate outside a zip, through zlib (with/zlib.c) or stb (without/zlib.c).
#ifndef MW_VFS_INFLATE_H
#define MW_VFS_INFLATE_H

#include <stdbool.h>
#include <stddef.h>

// Unpacks zlib or gzip data. False unless it is sound and comes to exactly `size` bytes. Neither
// size may be over INT_MAX.
bool mw_inflate(const void *packed, size_t packed_size, void *bytes, size_t size);

#endif
