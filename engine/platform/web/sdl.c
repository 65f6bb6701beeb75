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

// The window's surface of that name, made afresh if the window's size has changed.
static SDL_Surface *surface_of(SDL_Window *window, const char *name, Uint32 format)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(window, &width, &height);
    width = SDL_max(width, 1);
    height = SDL_max(height, 1);
    SDL_Surface *surface = SDL_GetWindowData(window, name);
    if (!surface || surface->w != width || surface->h != height) {
        SDL_FreeSurface(surface);
        surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format);
        SDL_SetWindowData(window, name, surface);
    }
    return surface;
}

// SDL's own surface is in points, which blurs it on a dense display, and is copied out by a loop in
// JavaScript.
SDL_Surface *__wrap_SDL_GetWindowSurface(SDL_Window *window)
{
    return surface_of(window, "drawn", SDL_PIXELFORMAT_RGB888);
}

int __wrap_SDL_UpdateWindowSurface(SDL_Window *window)
{
    const SDL_Surface *drawn = __wrap_SDL_GetWindowSurface(window);
    const SDL_Surface *shown = surface_of(window, "shown", SDL_PIXELFORMAT_RGBA32);
    if (!drawn || !shown)
        return -1;
    const uint32_t *restrict from = drawn->pixels;
    uint32_t *restrict to = shown->pixels;
    for (int i = 0, count = drawn->w * drawn->h; i < count; i++)
        to[i] = 0xff000000 | from[i] << 16 | (from[i] & 0xff00) | (from[i] >> 16 & 0xff);
    mw_js_show(shown->pixels, shown->w, shown->h);
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)
