// The window, and the images and fonts that all who draw in it share.
//
// With a GPU, frames go through SDL's renderer. Without one they are composed straight into the
// window's pixels, by the same code that paints canvases.
#ifndef MW_RENDER_RENDER_H
#define MW_RENDER_RENDER_H

#include "render/font.h"
#include "render/image.h"
#include "render/target.h"

typedef struct MwRender MwRender;

typedef enum MwRenderer {
    MW_RENDERER_AUTO, // the GPU if there is one
    MW_RENDERER_GPU,  // falls back to software if it fails
    MW_RENDERER_SOFTWARE,
    MW_RENDERER_OFFSCREEN, // into memory, with no display
} MwRenderer;

typedef struct MwWindowDef {
    const char *title;
    const char *icon;  // an image's path, or NULL
    int width, height; // 0 for a size that suits the display
    bool fullscreen;
    MwRenderer renderer;
} MwWindowDef;

// Starts no device. NULL if memory is short.
MwRender *mw_render_open(MwVfs *vfs);
void mw_render_close(MwRender *render);

MwImages *mw_render_images(MwRender *render);
MwFonts *mw_render_fonts(MwRender *render);

// Opens a window in place of any other, and begins its first frame.
bool mw_window_open(MwRender *render, const MwWindowDef *def, MwError *error);
void mw_window_close(MwRender *render);

// `render` may be NULL. The functions below need an open window.
bool mw_window_is_open(const MwRender *render);

// Whether someone could see it: it is open, and neither offscreen nor on a dummy display.
bool mw_window_on_display(const MwRender *render);

MwRenderer mw_window_renderer(const MwRender *render);

// How many of a frame's pixels go to one of the desktop's units.
double mw_window_density(const MwRender *render);

void mw_window_set_title(MwRender *render, const char *title);
bool mw_window_fullscreen(const MwRender *render);
void mw_window_set_fullscreen(MwRender *render, bool fullscreen);

// Minimised, or otherwise out of sight.
bool mw_window_hidden(const MwRender *render);

// Frames a second that the display shows.
int mw_window_refresh_rate(const MwRender *render);

// Takes up the window's present size. Targets of earlier frames are void.
void mw_frame_begin(MwRender *render);
void mw_frame_show(MwRender *render);

// Never the same for two frames, nor 0.
uint64_t mw_frame_number(const MwRender *render);

MwTarget mw_frame_target(MwRender *render);

// What has been drawn so far, for the caller to release before the next frame.
MwBitmap *mw_frame_read(MwRender *render, MwError *error);

// A wish to end the frame loop, with the status for the process.
void mw_render_request_quit(MwRender *render, int status);
bool mw_render_quit_requested(const MwRender *render, int *status);

#endif
