#include "failure_screen.h"

#include "render/text.h"

#include <SDL.h>
#include <string.h>

static double write_text(MwPainter *painter, const char *text, double y, double size,
                         MwPixel colour)
{
    const MwPen *pen = painter->pen;
    const double margin = 48;
    MwTextStyle style = {.font = MW_FONT_BODY, .size = size, .leading = 1.35, .colour = colour};
    style.width = pen->bounds.x1 / pen->scale - 2 * margin;
    return y + mw_text_draw(painter, text, strlen(text), (MwVec){margin, y}, &style).height;
}

static void draw(MwPainter *painter, const char *message)
{
    MwPen *pen = painter->pen;
    MwPaint ground;
    mw_paint_colour(&ground, 0xff1c1418);
    mw_target_fill(&pen->target, pen->bounds, &ground, 255);
    pen->scale = fmax(0.75, fmin(pen->bounds.x1 / 1280.0, pen->bounds.y1 / 720.0));
    double y = write_text(painter, "The game's scripts have stopped", 40, 32, 0xffff9a84);
    y = write_text(painter, "Press Escape to close.", y, 18, 0xffb0a498);
    write_text(painter, message, y + 24, 18, 0xfff2e8d8);
}

static bool dismisses(const SDL_Event *event)
{
    return event->type == SDL_QUIT || event->type == SDL_CONTROLLERBUTTONDOWN ||
           (event->type == SDL_FINGERDOWN &&
            SDL_GetTouchDeviceType(event->tfinger.touchId) == SDL_TOUCH_DEVICE_DIRECT) ||
           (event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_ESCAPE);
}

bool step_failure_screen(MwRender *render, const char *message, bool redraw)
{
    if (!mw_window_on_display(render) ||
        !mw_fonts_load(mw_render_fonts(render), MW_FONT_BODY, NULL))
        return false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (dismisses(&event))
            return false;
    }
    if (redraw) {
        MwPainter painter = {0};
        mw_frame_begin(render);
        mw_painter_prepare(&painter, render);
        draw(&painter, message);
        mw_frame_show(render);
        mw_painter_free(&painter);
    }
    return true;
}
