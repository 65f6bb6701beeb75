// The five operations that all drawing comes down to, each on a bitmap or through the GPU. Shapes
// and sizes are worked out on the processor either way, so both give the same picture.
#ifndef MW_RENDER_TARGET_H
#define MW_RENDER_TARGET_H

#include "render/paint.h"
#include "render/shape.h"

// A light map has a pixel for every four of the target, each way.
enum {
    MW_LIGHT_STEP = 4
};

typedef struct MwTarget {
    MwBitmap *bitmap; // or NULL, and then
    struct MwGpu *gpu;
    MwBox clip; // within the target
    MwBlend blend;
} MwTarget;

// A parallelogram: a corner, and the two sides that leave it.
typedef struct MwQuad {
    MwVec corner, across, down;
} MwQuad;

void mw_target_fill(const MwTarget *target, MwBox box, const MwPaint *paint, unsigned opacity);

// False if the shape is too intricate.
bool mw_target_shape(const MwTarget *target, MwShape *shape, const MwPaint *paint,
                     unsigned opacity);

// Draws part of a bitmap pixel for pixel, with its corner at x, y.
void mw_target_blit(const MwTarget *target, MwBitmap *source, MwBox part, int x, int y,
                    MwPixel tint);

// Draws part of a bitmap stretched or turned, which is several times slower in software.
void mw_target_warp(const MwTarget *target, MwBitmap *source, MwBox part, MwQuad quad,
                    MwPixel tint);

// Multiplies all that is inside the clip by a light map, whose first pixel is centred on the
// clip's corner and whose last lies at or beyond the opposite one.
void mw_target_light(const MwTarget *target, MwBitmap *map);

#endif
