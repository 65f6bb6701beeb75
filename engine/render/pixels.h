// Pixels, and the loops over rows of them in which software drawing spends its time.
#ifndef MW_RENDER_PIXELS_H
#define MW_RENDER_PIXELS_H

#include <stdbool.h>
#include <stdint.h>

// 0xAARRGGBB, with the colour already multiplied by the alpha: so filtering leaves no dark fringe,
// and a tint, a fade and a coverage are all the same multiplication.
typedef uint32_t MwPixel;

#define MW_WHITE UINT32_C(0xffffffff)

typedef enum MwBlend {
    MW_BLEND_NORMAL,
    MW_BLEND_ADD,
    MW_BLEND_MULTIPLY,
    MW_BLEND_ERASE,
    MW_BLEND_REPLACE,
} MwBlend;

// Multiplies every channel by `amount` / 255.
static inline MwPixel mw_pixel_fade(MwPixel pixel, unsigned amount)
{
    uint32_t red_blue = ((pixel & 0xff00ff) * (amount + 1) >> 8) & 0xff00ff;
    uint32_t alpha_green = ((pixel >> 8) & 0xff00ff) * (amount + 1) & 0xff00ff00;
    return red_blue | alpha_green;
}

// The pixel that lies `amount` / 256 of the way from `a` to `b`.
static inline MwPixel mw_pixel_mix(MwPixel a, MwPixel b, unsigned amount)
{
    uint32_t rest = 256 - amount;
    uint32_t red_blue = (a & 0xff00ff) * rest + (b & 0xff00ff) * amount;
    uint32_t alpha_green = ((a >> 8) & 0xff00ff) * rest + ((b >> 8) & 0xff00ff) * amount;
    return ((red_blue >> 8) & 0xff00ff) | (alpha_green & 0xff00ff00);
}

// From 0xRRGGBBAA, not premultiplied.
static inline MwPixel mw_pixel_from_rgba(uint32_t rgba)
{
    return mw_pixel_fade(rgba >> 8 | 0xff000000, rgba & 0xff);
}

// To 0xAARRGGBB, not premultiplied, as desktops want it.
static inline uint32_t mw_pixel_straight(MwPixel pixel)
{
    uint32_t alpha = pixel >> 24;
    uint32_t straight = alpha << 24;
    for (int shift = 0; alpha && shift < 24; shift += 8) {
        uint32_t channel = ((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha;
        straight |= (channel < 255 ? channel : 255) << shift;
    }
    return straight;
}

bool mw_pixels_opaque(const MwPixel *pixels, int count);

// Blends one colour on to a row.
void mw_pixels_fill(MwPixel *row, int count, MwPixel colour, MwBlend blend);

// Blends `source`, multiplied by `tint`, on to a row.
void mw_pixels_blend(MwPixel *row, const MwPixel *source, int count, MwPixel tint, MwBlend blend);

// Writes the row that lies `amount` / 256 of the way between two others.
void mw_pixels_mix(MwPixel *row, const MwPixel *above, const MwPixel *below, int count,
                   unsigned amount);

// Samples `source` at `count` places, in 256ths of a pixel. It reads the pixel after each too.
void mw_pixels_stretch(MwPixel *row, const MwPixel *source, const uint32_t *places, int count);

// Writes four pixels for each of `count` gaps between the `count` + 1 pixels of `source`.
void mw_pixels_stretch4(MwPixel *row, const MwPixel *source, int count);

// Multiplies a row by the light that lies `amount` / 256 of the way between two others.
void mw_pixels_shade(MwPixel *row, const MwPixel *above, const MwPixel *below, int count,
                     unsigned amount);

#endif
