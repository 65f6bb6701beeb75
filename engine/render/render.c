#include "render/render.h"

#include "platform/system.h"
#include "render/gpu.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    LEAST_WIDTH = 320,
    LEAST_HEIGHT = 240
};

struct MwRender {
    MwImages images;
    MwFonts *fonts;
    uint64_t frame;
    MwBox box;
    bool quitting;
    int status;

    SDL_Window *window;
    MwGpu *gpu;
    // Without a GPU, frames are drawn on `screen`: the pixels of `surface` if their format suits,
    // else those of `buffer`.
    SDL_Surface *surface;
    MwBitmap *buffer;
    MwBitmap screen;
};

MwRender *mw_render_open(MwVfs *vfs)
{
    MwRender *render = calloc(1, sizeof *render);
    if (!render)
        return NULL;
    mw_images_init(&render->images, vfs);
    render->fonts = mw_fonts_new(vfs);
    if (!render->fonts) {
        free(render);
        return NULL;
    }
    return render;
}

void mw_render_close(MwRender *render)
{
    if (!render)
        return;
    mw_window_close(render);
    mw_images_forget(&render->images);
    mw_fonts_free(render->fonts);
    free(render);
}

MwImages *mw_render_images(MwRender *render)
{
    return &render->images;
}

MwFonts *mw_render_fonts(MwRender *render)
{
    return render->fonts;
}

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool driver_is_blind(void)
{
    return driver_is("offscreen") || driver_is("dummy");
}

static bool start_video(MwError *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1"); // or Windows stretches the picture
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        // With no display SDL succeeds, with a driver that shows nothing. That will only do for
        // someone who asked for it.
        const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
        if ((asked && *asked) || !driver_is_blind())
            return true;
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return mw_fail(error, "there is no display to open a window on. Start the game from a desktop, "
                          "or play without a window: mazewright sim MODE --bot");
}

// The usual size, grown on a large desktop and shrunk on a small one, in the middle of the room
// that its panels leave. A tenth of that stays free for the title bar, whose size is not known yet.
static SDL_Rect choose_place(const MwWindowDef *def)
{
    SDL_Rect room;
    SDL_Rect place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, def->width, def->height};
    if (place.w && place.h)
        return place;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0 || SDL_RectEmpty(&room))
        return (SDL_Rect){place.x, place.y, USUAL_WIDTH, USUAL_HEIGHT};

    double fit = fmin((double)room.w / USUAL_WIDTH, (double)room.h / USUAL_HEIGHT);
    double scale = fmin(0.9 * fit, fmax(1, fit * 2 / 3));
    int width = mw_round(USUAL_WIDTH * scale);
    int height = mw_round(USUAL_HEIGHT * scale);
    return (SDL_Rect){room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height};
}

static void set_icon(MwRender *render, const char *path)
{
    const MwBitmap *icon = path ? mw_images_load(&render->images, path, NULL) : NULL;
    if (!icon)
        return;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, icon->width, icon->height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return;
    Uint32 *pixels = surface->pixels;
    for (int y = 0; y < icon->height; y++)
        for (int x = 0; x < icon->width; x++)
            pixels[y * surface->pitch / 4 + x] = mw_pixel_straight(mw_bitmap_row(icon, y)[x]);
    SDL_SetWindowIcon(render->window, surface);
    SDL_FreeSurface(surface);
}

static bool open_on_display(MwRender *render, const MwWindowDef *def, MwError *error)
{
    if (!start_video(error))
        return false;
    SDL_Rect place = choose_place(def);
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (def->fullscreen)
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    render->window = SDL_CreateWindow("", place.x, place.y, place.w, place.h, flags);
    if (!render->window) {
        mw_error_set(error, "cannot open a window: %s", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    if (def->renderer == MW_RENDERER_GPU ||
        (def->renderer == MW_RENDERER_AUTO && mw_platform_has_gpu()))
        render->gpu = mw_gpu_open(render->window);
    // SDL would show the window's pixels through emulated OpenGL. Only Wayland needs that.
    if (!render->gpu && (driver_is("x11") || driver_is_blind()))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    SDL_SetWindowMinimumSize(render->window, mw_min(place.w, LEAST_WIDTH),
                             mw_min(place.h, LEAST_HEIGHT));
    mw_window_set_title(render, def->title);
    set_icon(render, def->icon);
    SDL_ShowWindow(render->window);
    return true;
}

bool mw_window_open(MwRender *render, const MwWindowDef *def, MwError *error)
{
    mw_window_close(render);
    if (def->renderer == MW_RENDERER_OFFSCREEN) {
        render->buffer = mw_bitmap_new(def->width ? def->width : USUAL_WIDTH,
                                       def->height ? def->height : USUAL_HEIGHT);
        if (!render->buffer)
            return mw_fail(error, "not enough memory for a picture of that size");
    } else if (!open_on_display(render, def, error)) {
        return false;
    }

    mw_frame_begin(render);
    if (render->window && !render->gpu && !render->surface) {
        mw_error_set(error, "cannot draw in the window: %s", SDL_GetError());
        mw_window_close(render);
        return false;
    }
    return true;
}

void mw_window_close(MwRender *render)
{
    mw_gpu_close(render->gpu);
    mw_bitmap_release(render->buffer);
    if (render->window) {
        SDL_DestroyWindow(render->window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    render->gpu = NULL;
    render->buffer = NULL;
    render->window = NULL;
    render->surface = NULL;
}

bool mw_window_is_open(const MwRender *render)
{
    return render && (render->window || render->buffer);
}

bool mw_window_on_display(const MwRender *render)
{
    return render->window && !driver_is_blind();
}

MwRenderer mw_window_renderer(const MwRender *render)
{
    if (!render->window)
        return MW_RENDERER_OFFSCREEN;
    return render->gpu ? MW_RENDERER_GPU : MW_RENDERER_SOFTWARE;
}

double mw_window_density(const MwRender *render)
{
    if (!render->window)
        return 1;
    int units;
    int pixels;
    SDL_GetWindowSize(render->window, &units, NULL);
    SDL_GetWindowSizeInPixels(render->window, &pixels, &(int){0});
    // Before SDL 2.28, a window's surface has only one pixel to each unit.
    return (double)(render->surface ? render->surface->w : pixels) / units;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

void mw_window_set_title(MwRender *render, const char *title)
{
    if (!render->window)
        return;
    // On X11, SDL drops a title that the locale cannot spell, and under a UTF-8 locale labels it
    // in a way that tools which find windows by name cannot read. Scripts need "C" back.
    if (!is_ascii(title))
        setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetWindowTitle(render->window, title);
    setlocale(LC_CTYPE, "C");
}

static bool has_flag(const MwRender *render, Uint32 flags)
{
    return render->window && (SDL_GetWindowFlags(render->window) & flags);
}

bool mw_window_fullscreen(const MwRender *render)
{
    return has_flag(render, SDL_WINDOW_FULLSCREEN);
}

void mw_window_set_fullscreen(MwRender *render, bool fullscreen)
{
    if (render->window)
        SDL_SetWindowFullscreen(render->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool mw_window_hidden(const MwRender *render)
{
    return has_flag(render, SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

int mw_window_refresh_rate(const MwRender *render)
{
    SDL_DisplayMode mode = {0};
    if (render->window)
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(render->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

// Points `screen` at this frame's pixels. It is left empty if there are none to be had.
static void find_screen(MwRender *render)
{
    render->screen = (MwBitmap){.references = 1};
    if (render->window) {
        const SDL_Surface *surface = render->surface = SDL_GetWindowSurface(render->window);
        if (!surface)
            return;
        int width = mw_min(surface->w, MW_BITMAP_LIMIT);
        int height = mw_min(surface->h, MW_BITMAP_LIMIT);
        Uint32 format = surface->format->format;
        bool suits = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
        const MwBitmap *old = render->buffer;
        if (suits || !old || old->width != width || old->height != height) {
            mw_bitmap_release(render->buffer);
            render->buffer = suits ? NULL : mw_bitmap_new(width, height);
        }
        if (suits)
            render->screen =
                (MwBitmap){surface->pixels, width, height, surface->pitch / 4, .references = 1};
    }
    if (render->buffer)
        render->screen = *render->buffer;
}

void mw_frame_begin(MwRender *render)
{
    render->frame++;
    mw_images_age(&render->images);
    mw_fonts_age(render->fonts);
    if (render->gpu) {
        MwBox largest = {0, 0, MW_BITMAP_LIMIT, MW_BITMAP_LIMIT};
        render->box = mw_box_meet(mw_gpu_begin(render->gpu), largest);
    } else {
        find_screen(render);
        render->box = mw_bitmap_box(&render->screen);
    }
}

void mw_frame_show(MwRender *render)
{
    const SDL_Surface *surface = render->surface;
    const MwBitmap *buffer = render->buffer;
    if (render->gpu) {
        mw_gpu_show(render->gpu);
    } else if (surface) {
        if (buffer)
            SDL_ConvertPixels(buffer->width, buffer->height, SDL_PIXELFORMAT_RGB888, buffer->pixels,
                              4 * buffer->stride, surface->format->format, surface->pixels,
                              surface->pitch);
        SDL_UpdateWindowSurface(render->window);
    }
}

uint64_t mw_frame_number(const MwRender *render)
{
    return render->frame;
}

MwTarget mw_frame_target(MwRender *render)
{
    return (MwTarget){render->gpu ? NULL : &render->screen, render->gpu, render->box,
                      MW_BLEND_NORMAL};
}

MwBitmap *mw_frame_read(MwRender *render, MwError *error)
{
    if (!render->gpu)
        return mw_bitmap_retain(&render->screen);
    MwBitmap *copy = mw_bitmap_new(render->box.x1, render->box.y1);
    if (copy && mw_gpu_read(render->gpu, copy))
        return copy;
    mw_bitmap_release(copy);
    mw_error_set(error, "cannot read the window's pixels: %s", SDL_GetError());
    return NULL;
}

void mw_render_request_quit(MwRender *render, int status)
{
    render->quitting = true;
    render->status = status;
}

bool mw_render_quit_requested(const MwRender *render, int *status)
{
    *status = render->status;
    return render->quitting;
}
