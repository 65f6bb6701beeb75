// Stand-ins for what SDL 2.26 does badly in a browser. The linker's --wrap puts them in place.
#include "bridge.h"

#include <SDL.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
Uint32 __real_SDL_GetWindowFlags(SDL_Window *window);
Uint32 __wrap_SDL_GetWindowFlags(SDL_Window *window);
int __wrap_SDL_SetWindowFullscreen(SDL_Window *window, Uint32 flags);
int __wrap_SDL_SetClipboardText(const char *text);
SDL_Surface *__wrap_SDL_GetWindowSurface(SDL_Window *window);
int __wrap_SDL_UpdateWindowSurface(SDL_Window *window);

// SDL's own full screen restyles the canvas, and leaves the rest of the page out.
int __wrap_SDL_SetWindowFullscreen(SDL_Window *window, Uint32 flags)
{
    (void)window;
    mw_js_set_fullscreen(flags != 0);
    return 0;
}

Uint32 __wrap_SDL_GetWindowFlags(SDL_Window *window)
{
    return __real_SDL_GetWindowFlags(window) |
           (mw_js_is_fullscreen() ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

// SDL's own clipboard is known to no other program.
int __wrap_SDL_SetClipboardText(const char *text)
{
    mw_js_copy(text);
    return 0;
}

// SDL's own surface is in points, which blurs it on a dense display, and is copied out by a loop in
// JavaScript.
SDL_Surface *__wrap_SDL_GetWindowSurface(SDL_Window *window)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(window, &width, &height);
    width = SDL_max(width, 1);
    height = SDL_max(height, 1);
    SDL_Surface *surface = SDL_GetWindowData(window, "frame");
    if (!surface || surface->w != width || surface->h != height) {
        SDL_FreeSurface(surface);
        surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
        SDL_SetWindowData(window, "frame", surface);
    }
    return surface;
}

// Every frame is drawn whole, so this one can be turned into the canvas's RGBA where it lies.
int __wrap_SDL_UpdateWindowSurface(SDL_Window *window)
{
    const SDL_Surface *frame = __wrap_SDL_GetWindowSurface(window);
    if (!frame)
        return -1;
    uint32_t *pixels = frame->pixels;
    for (int i = 0, count = frame->w * frame->h; i < count; i++)
        pixels[i] = 0xff000000 | pixels[i] << 16 | (pixels[i] & 0xff00) | (pixels[i] >> 16 & 0xff);
    mw_js_show(frame->pixels, frame->w, frame->h);
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)
