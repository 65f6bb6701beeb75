// UTF-8 text: kerned, wrapped and aligned. Layout is in the painter's units and glyphs are drawn at
// the size that they take on the target, so lines break alike and stay sharp at any scale.
#ifndef MW_RENDER_TEXT_H
#define MW_RENDER_TEXT_H

#include "render/font.h"
#include "render/painter.h"

typedef struct MwTextStyle {
    MwFont font; // already loaded
    double size;
    double leading; // in ems
    double spacing;
    double width; // at which lines wrap; 0 for none
    int lines;    // 0 for no limit
    MwVec align;  // from 0 (left, top) to 1 (right, bottom)
    MwPixel colour, shadow;
} MwTextStyle;

typedef struct MwTextSize {
    double width, height;
    int lines;
} MwTextSize;

MwTextSize mw_text_measure(MwFonts *fonts, const char *text, size_t length,
                           const MwTextStyle *style);

MwTextSize mw_text_draw(MwPainter *painter, const char *text, size_t length, MwVec at,
                        const MwTextStyle *style);

#endif
