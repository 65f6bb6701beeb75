// Drawing through SDL's accelerated renderer. Small bitmaps share an atlas, so that SDL sends a run
// of sprites or glyphs as one batch.
#ifndef MW_RENDER_GPU_H
#define MW_RENDER_GPU_H

#include "render/target.h"

#include <SDL.h>

typedef struct MwGpu MwGpu;

// NULL if the window cannot be accelerated.
MwGpu *mw_gpu_open(SDL_Window *window);
void mw_gpu_close(MwGpu *gpu);

// Starts a frame, and gives its size.
MwBox mw_gpu_begin(MwGpu *gpu);
void mw_gpu_show(MwGpu *gpu);

// Copies the frame so far into a bitmap of the frame's size.
bool mw_gpu_read(MwGpu *gpu, MwBitmap *bitmap);

void mw_gpu_fill(const MwTarget *target, MwBox box, MwPixel colour);
void mw_gpu_draw(const MwTarget *target, MwBitmap *source, MwBox part, MwQuad quad, MwPixel tint,
                 MwBlend blend, bool smooth);

#endif
