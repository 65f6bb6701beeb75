// A bounded cache of bitmaps, which drops the least recently used first.
#ifndef MW_RENDER_CACHE_H
#define MW_RENDER_CACHE_H

#include "render/bitmap.h"

typedef struct MwCacheKey {
    uint64_t source;  // which image or font
    uint64_t part;    // which frame or glyph
    uint64_t variant; // at which size
} MwCacheKey;

enum {
    MW_CACHE_BUCKETS = 4096
};

// Zero it, then set the budget.
typedef struct MwCache {
    size_t budget, bytes;
    uint64_t now;
    struct MwCacheEntry *newest, *oldest;
    struct MwCacheEntry *buckets[MW_CACHE_BUCKETS];
} MwCache;

// What these two return lasts until the cache is next added to, aged or cleared.
MwBitmap *mw_cache_find(MwCache *cache, MwCacheKey key);

// Takes over the caller's reference. Returns NULL if `bitmap` is NULL or memory is short.
MwBitmap *mw_cache_add(MwCache *cache, MwCacheKey key, MwBitmap *bitmap);

// Counts one frame, and drops what has gone unused for more than `frames` of them.
void mw_cache_age(MwCache *cache, unsigned frames);

void mw_cache_clear(MwCache *cache);

#endif
