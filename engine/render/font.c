#include "render/font.h"

#include "platform/system.h"
#include "render/cache.h"

#include <stb_truetype.h>
#include <stdlib.h>

// In the order of MwFont: the game's own, or else the engine's. The faces after these are the
// system's.
static const char *const face_paths[][2] = {
    {"game/assets/fonts/body.ttf", "assets/fonts/body.ttf"},
    {"game/assets/fonts/bold.ttf", "assets/fonts/bold.ttf"},
    {"game/assets/fonts/title.ttf", "assets/fonts/title.ttf"},
};

enum {
    FACES = MW_FONT_COUNT + MW_SYSTEM_FONTS,
    MEMO_SIZE = 4096,
    BITMAP_BUDGET = 24 << 20,
    BITMAP_FRAMES = 600,
};

typedef struct Face {
    bool tried;
    char *bytes;
    stbtt_fontinfo info;
    float em; // one over the units in an em
} Face;

// Finding a glyph or a kerning pair searches the font's tables, so the last answers are kept. No
// key is zero.
struct MwFonts {
    MwVfs *vfs;
    Face faces[FACES];
    MwCache bitmaps;
    struct {
        uint32_t key;
        MwGlyph glyph;
    } glyphs[MEMO_SIZE];
    struct {
        uint64_t key;
        float kerning;
    } pairs[MEMO_SIZE];
};

MwFonts *mw_fonts_new(MwVfs *vfs)
{
    MwFonts *fonts = calloc(1, sizeof *fonts);
    if (fonts) {
        fonts->vfs = vfs;
        fonts->bitmaps.budget = BITMAP_BUDGET;
    }
    return fonts;
}

void mw_fonts_free(MwFonts *fonts)
{
    if (!fonts)
        return;
    mw_cache_clear(&fonts->bitmaps);
    for (int i = 0; i < FACES; i++)
        free(fonts->faces[i].bytes);
    free(fonts);
}

void mw_fonts_age(MwFonts *fonts)
{
    mw_cache_age(&fonts->bitmaps, BITMAP_FRAMES);
}

static size_t read_number(const unsigned char *bytes, int count)
{
    size_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

// Whether every table lies inside the file: a font that was cut short would crash stb_truetype.
static bool is_whole(const unsigned char *bytes, size_t size, size_t start)
{
    if (start + 12 > size)
        return false;
    size_t tables = read_number(bytes + start + 4, 2);
    if (start + 12 + 16 * tables > size)
        return false;
    for (size_t i = 0; i < tables; i++) {
        const unsigned char *entry = bytes + start + 12 + 16 * i;
        if (read_number(entry + 8, 4) + read_number(entry + 12, 4) > size)
            return false;
    }
    return true;
}

static const char *packaged_path(const MwFonts *fonts, int index)
{
    return face_paths[index][mw_vfs_kind(fonts->vfs, face_paths[index][0]) == MW_FILE_NONE];
}

static bool load_face(MwFonts *fonts, int index, MwError *error)
{
    Face *face = &fonts->faces[index];
    const char *path = index < MW_FONT_COUNT ? packaged_path(fonts, index)
                                             : mw_system_fonts[index - MW_FONT_COUNT];
    size_t size;
    char *file = index < MW_FONT_COUNT ? mw_vfs_read(fonts->vfs, path, &size, error)
                                       : mw_disk_read(path, &size, error);
    face->tried = true;
    if (!file)
        return false;

    const unsigned char *bytes = (const unsigned char *)file;
    int start = size >= 16 ? stbtt_GetFontOffsetForIndex(bytes, 0) : -1;
    if (start < 0 || !is_whole(bytes, size, (size_t)start) ||
        !stbtt_InitFont(&face->info, bytes, start)) {
        free(file);
        return mw_fail(error, "%s is damaged, or is not a TrueType font; replace it", path);
    }
    face->bytes = file;
    face->em = stbtt_ScaleForMappingEmToPixels(&face->info, 1);
    return true;
}

bool mw_fonts_load(MwFonts *fonts, MwFont font, MwError *error)
{
    return fonts->faces[font].bytes || load_face(fonts, (int)font, error);
}

static int index_in(MwFonts *fonts, int face, uint32_t character)
{
    if (!fonts->faces[face].tried)
        load_face(fonts, face, NULL);
    if (!fonts->faces[face].bytes)
        return 0;
    return stbtt_FindGlyphIndex(&fonts->faces[face].info, (int)character);
}

static MwGlyph find_glyph(MwFonts *fonts, MwFont font, uint32_t character)
{
    MwGlyph glyph = {(int)font, index_in(fonts, (int)font, character), 0};
    for (int face = 0; face < FACES && glyph.index == 0; face++) {
        int index = index_in(fonts, face, character);
        if (index != 0)
            glyph = (MwGlyph){face, index, 0};
    }
    const Face *face = &fonts->faces[glyph.face];
    int advance;
    stbtt_GetGlyphHMetrics(&face->info, glyph.index, &advance, NULL);
    glyph.advance = (float)advance * face->em;
    return glyph;
}

MwGlyph mw_fonts_glyph(MwFonts *fonts, MwFont font, uint32_t character)
{
    uint32_t key = character * MW_FONT_COUNT + font + 1;
    size_t slot = key % MEMO_SIZE;
    if (fonts->glyphs[slot].key != key) {
        fonts->glyphs[slot].key = key;
        fonts->glyphs[slot].glyph = find_glyph(fonts, font, character);
    }
    return fonts->glyphs[slot].glyph;
}

float mw_fonts_kerning(MwFonts *fonts, MwGlyph left, MwGlyph right)
{
    if (left.face != right.face)
        return 0;
    uint64_t key =
        (uint64_t)(left.face + 1) << 32 | (uint64_t)left.index << 16 | (uint64_t)right.index;
    size_t slot = (key * UINT64_C(0x9e3779b97f4a7c15) >> 52) % MEMO_SIZE;
    if (fonts->pairs[slot].key != key) {
        const Face *face = &fonts->faces[left.face];
        fonts->pairs[slot].key = key;
        fonts->pairs[slot].kerning =
            (float)stbtt_GetGlyphKernAdvance(&face->info, left.index, right.index) * face->em;
    }
    return fonts->pairs[slot].kerning;
}

static MwBitmap *rasterise(const Face *face, int index, float size, float shift)
{
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    float scale = size * face->em;
    unsigned char *coverage = stbtt_GetGlyphBitmapSubpixel(&face->info, scale, scale, shift, 0,
                                                           index, &width, &height, &left, &top);
    MwBitmap *bitmap = coverage ? mw_bitmap_new(width, height) : mw_bitmap_new(1, 1);
    if (bitmap && coverage) {
        bitmap->left = left;
        bitmap->top = top;
        for (int i = 0; i < width * height; i++) {
            // Blending in sRGB starves light strokes on a dark ground; a little weight mends it.
            unsigned value = coverage[i];
            bitmap->pixels[i] = (value + value * (255 - value) / 768) * 0x01010101;
        }
    }
    stbtt_FreeBitmap(coverage, NULL);
    return bitmap;
}

MwBitmap *mw_fonts_bitmap(MwFonts *fonts, MwGlyph glyph, double size, int phase)
{
    int quarters = mw_max(1, mw_round(4 * size));
    MwCacheKey key = {(uint64_t)glyph.face, (uint64_t)glyph.index,
                      (uint64_t)quarters * MW_GLYPH_PHASES + (uint64_t)phase};
    MwBitmap *bitmap = mw_cache_find(&fonts->bitmaps, key);
    if (bitmap)
        return bitmap;
    bitmap = rasterise(&fonts->faces[glyph.face], glyph.index, (float)quarters / 4,
                       (float)phase / MW_GLYPH_PHASES);
    return mw_cache_add(&fonts->bitmaps, key, bitmap);
}
