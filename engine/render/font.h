// The game's three fonts, and the system's for characters that those lack. Each loads when first
// needed. stb_truetype trusts its input, so no other file is ever opened as a font.
#ifndef MW_RENDER_FONT_H
#define MW_RENDER_FONT_H

#include "base/error.h"
#include "render/bitmap.h"
#include "vfs/vfs.h"

typedef enum MwFont {
    MW_FONT_BODY,
    MW_FONT_BOLD,
    MW_FONT_TITLE,
    MW_FONT_COUNT,
} MwFont;

// A glyph is drawn at one of this many offsets within a pixel.
enum {
    MW_GLYPH_PHASES = 4
};

typedef struct MwGlyph {
    int face, index;
    float advance; // in ems
} MwGlyph;

typedef struct MwFonts MwFonts;

MwFonts *mw_fonts_new(MwVfs *vfs);
void mw_fonts_free(MwFonts *fonts);

// Called once a frame, to let go of sizes that are no longer drawn.
void mw_fonts_age(MwFonts *fonts);

// Must succeed before the font is used.
bool mw_fonts_load(MwFonts *fonts, MwFont font, MwError *error);

MwGlyph mw_fonts_glyph(MwFonts *fonts, MwFont font, uint32_t character);

// In ems.
float mw_fonts_kerning(MwFonts *fonts, MwGlyph left, MwGlyph right);

// The glyph in white, `size` pixels to the em; it lasts until the next call. NULL if memory is
// short.
MwBitmap *mw_fonts_bitmap(MwFonts *fonts, MwGlyph glyph, double size, int phase);

#endif
