// A 64-bit hash that is the same on every machine (FNV-1a). It finds accidents, not forgeries.
#ifndef MW_BASE_HASH_H
#define MW_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t mw_hash(const void *bytes, size_t size);

#endif
