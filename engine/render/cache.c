#include "render/cache.h"

#include <stdlib.h>

typedef struct MwCacheEntry {
    MwCacheKey key;
    MwBitmap *bitmap;
    uint64_t used;
    struct MwCacheEntry *next_in_bucket, *newer, *older;
} Entry;

static Entry **bucket_of(MwCache *cache, MwCacheKey key)
{
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = ((key.source * odd + key.part) * odd + key.variant) * odd;
    return &cache->buckets[(hash >> 52) % MW_CACHE_BUCKETS];
}

static void unlist(MwCache *cache, Entry *entry)
{
    *(entry == cache->newest ? &cache->newest : &entry->newer->older) = entry->older;
    *(entry == cache->oldest ? &cache->oldest : &entry->older->newer) = entry->newer;
}

static void list_as_newest(MwCache *cache, Entry *entry)
{
    entry->used = cache->now;
    entry->newer = NULL;
    entry->older = cache->newest;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = entry;
    cache->newest = entry;
}

static void drop_oldest(MwCache *cache)
{
    Entry *entry = cache->oldest;
    Entry **link = bucket_of(cache, entry->key);
    while (*link != entry)
        link = &(*link)->next_in_bucket;
    *link = entry->next_in_bucket;
    unlist(cache, entry);
    cache->bytes -= mw_bitmap_bytes(entry->bitmap);
    mw_bitmap_release(entry->bitmap);
    free(entry);
}

MwBitmap *mw_cache_find(MwCache *cache, MwCacheKey key)
{
    for (Entry *entry = *bucket_of(cache, key); entry; entry = entry->next_in_bucket) {
        if (entry->key.source == key.source && entry->key.part == key.part &&
            entry->key.variant == key.variant) {
            unlist(cache, entry);
            list_as_newest(cache, entry);
            return entry->bitmap;
        }
    }
    return NULL;
}

MwBitmap *mw_cache_add(MwCache *cache, MwCacheKey key, MwBitmap *bitmap)
{
    Entry *entry = bitmap ? malloc(sizeof *entry) : NULL;
    if (!entry) {
        mw_bitmap_release(bitmap);
        return NULL;
    }
    cache->bytes += mw_bitmap_bytes(bitmap);
    while (cache->oldest && cache->bytes > cache->budget)
        drop_oldest(cache);

    Entry **bucket = bucket_of(cache, key);
    *entry = (Entry){.key = key, .bitmap = bitmap, .next_in_bucket = *bucket};
    *bucket = entry;
    list_as_newest(cache, entry);
    return bitmap;
}

void mw_cache_age(MwCache *cache, unsigned frames)
{
    cache->now++;
    while (cache->oldest && cache->now - cache->oldest->used > frames)
        drop_oldest(cache);
}

void mw_cache_clear(MwCache *cache)
{
    while (cache->oldest)
        drop_oldest(cache);
}
