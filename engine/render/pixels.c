// Four pixels at a time, in the vector types of GCC and Clang, which become SSE2 or NEON. SDL's own
// software blitters go a pixel at a time once a tint or a light is involved.
#include "render/pixels.h"

#include <string.h>

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Pairs __attribute__((vector_size(16))); // two channels in each lane
typedef uint8_t Channels __attribute__((vector_size(16)));

// Inlining with a constant blend mode gives each mode a loop of its own.
#define SPECIALISED static inline __attribute__((always_inline))

static inline Quad load(const MwPixel *pixels)
{
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void store(MwPixel *pixels, Quad quad)
{
    memcpy(pixels, &quad, sizeof quad);
}

static inline Quad repeat(uint32_t value)
{
    return (Quad){value, value, value, value};
}

// Multiplies the even and the odd channels by factors from 0 to 256.
static inline Quad scale(Quad quad, Pairs even, Pairs odd)
{
    Pairs pairs = (Pairs)quad;
    return (Quad)(((pairs & 0xff) * even >> 8) | ((pairs >> 8) * odd & 0xff00));
}

static inline Quad multiply(Quad quad, Quad by)
{
    return scale(quad, ((Pairs)by & 0xff) + 1, ((Pairs)by >> 8) + 1);
}

static inline Quad mix(Quad a, Quad b, Pairs amount)
{
    Pairs rest = 256 - amount;
    Pairs even = ((Pairs)a & 0xff) * rest + ((Pairs)b & 0xff) * amount;
    Pairs odd = ((Pairs)a >> 8) * rest + ((Pairs)b >> 8) * amount;
    return (Quad)((even >> 8) | (odd & 0xff00));
}

SPECIALISED Quad combine(Quad under, Quad over, MwBlend blend)
{
    Quad alpha = over >> 24;
    Pairs clear = 256 - (Pairs)(alpha | alpha << 16);
    switch (blend) {
    case MW_BLEND_NORMAL:
        return over + scale(under, clear, clear);
    case MW_BLEND_ADD: {
        Channels sum = (Channels)under + (Channels)over;
        return (Quad)(sum | (Channels)(sum < (Channels)under));
    }
    case MW_BLEND_MULTIPLY:
        return scale(under, ((Pairs)over & 0xff) + clear, ((Pairs)over >> 8) + clear);
    case MW_BLEND_ERASE:
        return scale(under, clear, clear);
    case MW_BLEND_REPLACE:
        break;
    }
    return over;
}

bool mw_pixels_opaque(const MwPixel *pixels, int count)
{
    MwPixel common = MW_WHITE;
    for (int i = 0; i < count; i++)
        common &= pixels[i];
    return common >> 24 == 0xff;
}

SPECIALISED void fill(MwPixel *row, int count, MwPixel colour, MwBlend blend)
{
    Quad over = repeat(colour);
    int i = 0;
    for (; i + 4 <= count; i += 4)
        store(row + i, combine(load(row + i), over, blend));
    for (; i < count; i++)
        row[i] = combine(repeat(row[i]), over, blend)[0];
}

void mw_pixels_fill(MwPixel *row, int count, MwPixel colour, MwBlend blend)
{
    if (colour == 0 && blend != MW_BLEND_REPLACE)
        return;
    if (blend == MW_BLEND_REPLACE || (blend == MW_BLEND_NORMAL && colour >> 24 == 0xff))
        fill(row, count, colour, MW_BLEND_REPLACE);
    else if (blend == MW_BLEND_NORMAL)
        fill(row, count, colour, MW_BLEND_NORMAL);
    else if (blend == MW_BLEND_ADD)
        fill(row, count, colour, MW_BLEND_ADD);
    else
        fill(row, count, colour, blend);
}

SPECIALISED void blend_row(MwPixel *row, const MwPixel *source, int count, MwPixel tint,
                           MwBlend blend)
{
    bool tinted = tint != MW_WHITE;
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        Quad over = tinted ? multiply(load(source + i), repeat(tint)) : load(source + i);
        store(row + i, combine(load(row + i), over, blend));
    }
    for (; i < count; i++) {
        Quad over = tinted ? multiply(repeat(source[i]), repeat(tint)) : repeat(source[i]);
        row[i] = combine(repeat(row[i]), over, blend)[0];
    }
}

void mw_pixels_blend(MwPixel *row, const MwPixel *source, int count, MwPixel tint, MwBlend blend)
{
    if (blend == MW_BLEND_REPLACE && tint == MW_WHITE)
        memcpy(row, source, (size_t)count * sizeof *row);
    else if (blend == MW_BLEND_NORMAL && tint == MW_WHITE)
        blend_row(row, source, count, MW_WHITE, MW_BLEND_NORMAL);
    else if (blend == MW_BLEND_NORMAL)
        blend_row(row, source, count, tint, MW_BLEND_NORMAL);
    else if (blend == MW_BLEND_ADD)
        blend_row(row, source, count, tint, MW_BLEND_ADD);
    else
        blend_row(row, source, count, tint, blend);
}

void mw_pixels_mix(MwPixel *row, const MwPixel *above, const MwPixel *below, int count,
                   unsigned amount)
{
    Pairs amounts = (Pairs)repeat(amount | amount << 16);
    int i = 0;
    for (; i + 4 <= count; i += 4)
        store(row + i, mix(load(above + i), load(below + i), amounts));
    for (; i < count; i++)
        row[i] = mw_pixel_mix(above[i], below[i], amount);
}

void mw_pixels_stretch(MwPixel *row, const MwPixel *source, const uint32_t *places, int count)
{
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        Quad at = load(places + i) >> 8;
        Quad amounts = load(places + i) & 0xff;
        Quad left = {source[at[0]], source[at[1]], source[at[2]], source[at[3]]};
        Quad right = {source[at[0] + 1], source[at[1] + 1], source[at[2] + 1], source[at[3] + 1]};
        store(row + i, mix(left, right, (Pairs)(amounts | amounts << 16)));
    }
    for (; i < count; i++)
        row[i] =
            mw_pixel_mix(source[places[i] >> 8], source[(places[i] >> 8) + 1], places[i] & 0xff);
}

void mw_pixels_stretch4(MwPixel *row, const MwPixel *source, int count)
{
    const Pairs centres = {32, 32, 96, 96, 160, 160, 224, 224};
    for (int i = 0; i < count; i++, row += 4)
        store(row, mix(repeat(source[i]), repeat(source[i + 1]), centres));
}

void mw_pixels_shade(MwPixel *row, const MwPixel *above, const MwPixel *below, int count,
                     unsigned amount)
{
    Pairs amounts = (Pairs)repeat(amount | amount << 16);
    int i = 0;
    for (; i + 4 <= count; i += 4)
        store(row + i, multiply(load(row + i), mix(load(above + i), load(below + i), amounts)));
    for (; i < count; i++)
        row[i] = multiply(repeat(row[i]), repeat(mw_pixel_mix(above[i], below[i], amount)))[0];
}
