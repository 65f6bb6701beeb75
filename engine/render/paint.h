// What a shape is filled with. Positions are pixels of the target.
#ifndef MW_RENDER_PAINT_H
#define MW_RENDER_PAINT_H

#include "render/bitmap.h"

typedef enum MwPaintKind {
    MW_PAINT_COLOUR,
    MW_PAINT_LINEAR,
    MW_PAINT_RADIAL,
    MW_PAINT_PATTERN,
} MwPaintKind;

enum {
    MW_RAMP_STEPS = 256
};

typedef struct MwPaint {
    MwPaintKind kind;
    MwPixel colour; // or a pattern's tint
    MwVec origin;
    MwVec rate;     // ramp steps for each pixel from the origin; when radial, x alone
    int flat_steps; // of a radial ramp, before its colour first changes
    const MwBitmap *tile;
    MwPixel ramp[MW_RAMP_STEPS];
} MwPaint;

void mw_paint_colour(MwPaint *paint, MwPixel colour);

// Gradients through two or more evenly spaced colours.
void mw_paint_linear(MwPaint *paint, MwVec from, MwVec to, const MwPixel *stops, int count);
void mw_paint_radial(MwPaint *paint, MwVec centre, double radius, const MwPixel *stops, int count);

// The light of a flame: it holds up near the centre and fades out with no visible rim.
void mw_paint_glow(MwPaint *paint, MwVec centre, double radius, MwPixel colour);

void mw_paint_pattern(MwPaint *paint, MwVec origin, const MwBitmap *tile, MwPixel tint);

// Blends the paint's pixels from x, y onward on to `row`, faded by `opacity` / 255.
void mw_paint_row(const MwPaint *paint, MwPixel *row, int x, int y, int count, unsigned opacity,
                  MwBlend blend);

#endif
