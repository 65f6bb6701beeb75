#include "render/text.h"

#include <utf8proc.h>

enum {
    REPLACEMENT = 0xfffd,
    ELLIPSIS = 0x2026
};

// In pixels. The ink of one call would cover a 4K screen several times: only glyphs that are piled
// on one another run out of it, and they would take minutes.
enum {
    LARGEST_EM = 2048,
    INK_LIMIT = 100 * 1000 * 1000
};

// Reads a character. A byte that starts no valid one is read alone, as U+FFFD.
static uint32_t next_character(const char **text, const char *end)
{
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, end - *text, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : REPLACEMENT;
}

// Controls, joiners, direction marks and variation selectors.
static bool is_invisible(uint32_t c)
{
    return (c < ' ' && c != '\t') || (c >= 0x7f && c < 0xa0) || (c >= 0x200b && c <= 0x200f) ||
           (c >= 0x202a && c <= 0x202e) || (c >= 0xfe00 && c <= 0xfe0f) || c == 0xfeff;
}

// Kana and ideographs, before any of which a line may break.
static bool is_unspaced(uint32_t c)
{
    return (c >= 0x3040 && c <= 0x9fff) || (c >= 0x20000 && c <= 0x3ffff);
}

// A pen moving along a line.
typedef struct Cursor {
    MwFonts *fonts;
    const MwTextStyle *style;
    bool started;
    MwGlyph glyph; // the last one
    double left, right;
} Cursor;

static bool advance(Cursor *cursor, uint32_t character)
{
    if (is_invisible(character))
        return false;
    const MwTextStyle *style = cursor->style;
    MwGlyph glyph = mw_fonts_glyph(cursor->fonts, style->font, character == '\t' ? ' ' : character);
    cursor->left = cursor->right;
    if (cursor->started && glyph.advance > 0)
        cursor->left +=
            mw_fonts_kerning(cursor->fonts, cursor->glyph, glyph) * style->size + style->spacing;
    cursor->right = cursor->left + glyph.advance * style->size;
    cursor->glyph = glyph;
    cursor->started = true;
    return true;
}

typedef struct Line {
    const char *start, *end;
    const char *next; // NULL after the last line
    double width;
    bool cut; // it ends in an ellipsis
} Line;

// As much as fits in `room`, broken between words if `by_words` and there is such a place.
static Line fit_line(Cursor cursor, const char *start, const char *end, double room, bool by_words)
{
    Line line = {.start = start, .end = start};
    Line at_gap = {0};
    bool after_space = false;
    bool after_hyphen = false;
    for (const char *text = start; text < end;) {
        const char *here = text;
        uint32_t character = next_character(&text, end);
        if (character == '\n') {
            line.next = text;
            return line;
        }
        if (!advance(&cursor, character))
            continue;

        Line before = {start, line.end, here, line.width, false};
        if (character == ' ') {
            if (!after_space && line.end > start)
                at_gap = before;
            if (at_gap.start)
                at_gap.next = text;
        } else {
            if (!after_space && line.end > start && (after_hyphen || is_unspaced(character)))
                at_gap = before;
            if (cursor.right > room && line.end > start && cursor.glyph.advance > 0)
                return by_words && at_gap.start ? at_gap : before;
        }
        after_space = character == ' ';
        after_hyphen = character == '-' || character == '/';
        line.end = text;
        line.width = cursor.right;
    }
    return line;
}

// The line that starts at `start` and is the `number`th, from 1.
static Line break_line(Cursor cursor, const char *start, const char *end, int number)
{
    const MwTextStyle *style = cursor.style;
    // The slack lets text fit in just the width that it was measured at.
    double room = style->width > 0 ? style->width + 1e-3 : HUGE_VAL;
    Line line = fit_line(cursor, start, end, room, true);
    if (number == style->lines && line.next) {
        double dots = mw_fonts_glyph(cursor.fonts, style->font, ELLIPSIS).advance * style->size;
        line = fit_line(cursor, start, end, room - dots, false);
        line.width += dots;
        line.next = NULL;
        line.cut = true;
    }
    return line;
}

MwTextSize mw_text_measure(MwFonts *fonts, const char *text, size_t length,
                           const MwTextStyle *style)
{
    MwTextSize size = {0};
    for (const char *start = text; start;) {
        Line line = break_line((Cursor){.fonts = fonts, .style = style}, start, text + length,
                               ++size.lines);
        size.width = line.width > size.width ? line.width : size.width;
        start = line.next;
    }
    size.height = size.lines * style->leading * style->size;
    return size;
}

static void draw_line(const MwPen *pen, Cursor cursor, Line line, MwVec origin, MwPixel colour,
                      double *ink)
{
    const MwBox clip = pen->target.clip;
    double em = cursor.style->size * pen->scale;
    int baseline = mw_round(origin.y);
    if (em > LARGEST_EM || baseline + em < clip.y0 || baseline - 2 * em > clip.y1)
        return;

    for (const char *text = line.start; text < line.end || line.cut;) {
        uint32_t character = ELLIPSIS;
        if (text < line.end)
            character = next_character(&text, line.end);
        else
            line.cut = false;
        if (!advance(&cursor, character) || character == ' ')
            continue;
        double x = origin.x + cursor.left * pen->scale;
        if (x + 2 * em < clip.x0 || x - em > clip.x1)
            continue;
        *ink -= em * em;
        if (*ink < 0)
            return;
        // Small text needs fractions of a pixel to be evenly spaced; large text does not.
        int phase = em < 48 ? mw_floor((x - mw_floor(x)) * MW_GLYPH_PHASES) : 0;
        MwBitmap *glyph = mw_fonts_bitmap(cursor.fonts, cursor.glyph, em, phase);
        if (glyph)
            mw_target_blit(&pen->target, glyph, mw_bitmap_box(glyph), mw_floor(x) + glyph->left,
                           baseline + glyph->top, mw_pixel_fade(colour, mw_pen_opacity(pen)));
    }
}

MwTextSize mw_text_draw(MwPainter *painter, const char *text, size_t length, MwVec at,
                        const MwTextStyle *style)
{
    const MwPen *pen = painter->pen;
    Cursor cursor = {.fonts = mw_render_fonts(painter->render), .style = style};
    if (style->align.y > 0)
        at.y -= style->align.y * mw_text_measure(cursor.fonts, text, length, style).height;
    // Capitals are about 0.7 em tall, and sit in the middle of their line.
    double baseline = at.y + (style->leading / 2 + 0.35) * style->size;
    double drop = mw_max(1, mw_round(style->size * pen->scale / 18));
    double ink = INK_LIMIT;

    MwTextSize size = {0};
    for (const char *start = text; start;) {
        Line line = break_line(cursor, start, text + length, ++size.lines);
        double x = at.x + style->align.x * (style->width - line.width);
        MwVec origin = mw_pen_locate(pen, (MwVec){x, baseline + size.height});
        if (style->shadow)
            draw_line(pen, cursor, line, (MwVec){origin.x + drop / 2, origin.y + drop},
                      style->shadow, &ink);
        draw_line(pen, cursor, line, origin, style->colour, &ink);
        size.width = line.width > size.width ? line.width : size.width;
        size.height = size.lines * style->leading * style->size;
        start = line.next;
    }
    return size;
}
