// native.gfx: the module, its drawing state and colours.
#include "script/bindings/gfx.h"

#include <stdlib.h>

MwGfx *mw_gfx(lua_State *L)
{
    MwRender *render = mw_script_services(L)->render;
    if (!mw_window_is_open(render))
        luaL_error(L, "there is no window to draw in");
    MwGfx *gfx = lua_touserdata(L, lua_upvalueindex(1));
    mw_painter_prepare(&gfx->painter, render);
    return gfx;
}

static int gfx_size(lua_State *L)
{
    MwBox bounds = mw_gfx(L)->painter.pen->bounds;
    lua_pushinteger(L, bounds.x1);
    lua_pushinteger(L, bounds.y1);
    return 2;
}

static int gfx_push(lua_State *L)
{
    MwBitmap *canvas = lua_isnoneornil(L, 1) ? NULL : mw_gfx_canvas(L, 1);
    if (!mw_painter_push(&mw_gfx(L)->painter, canvas))
        return luaL_error(L, "too many pushes are open; each needs its pop");
    return 0;
}

static int gfx_pop(lua_State *L)
{
    MwPainter *painter = &mw_gfx(L)->painter;
    if (mw_painter_depth(painter) == 0)
        return luaL_error(L, "pop without a push");
    mw_painter_unwind(painter, mw_painter_depth(painter) - 1);
    return 0;
}

static int gfx_depth(lua_State *L)
{
    lua_pushinteger(L, mw_painter_depth(&mw_gfx(L)->painter));
    return 1;
}

static int gfx_unwind(lua_State *L)
{
    mw_painter_unwind(&mw_gfx(L)->painter, mw_floor(mw_gfx_length(L, 1, 0)));
    return 0;
}

static int gfx_translate(lua_State *L)
{
    MwPen *pen = mw_gfx(L)->painter.pen;
    MwVec origin = mw_pen_locate(pen, mw_gfx_vec(L, 1));
    pen->origin = (MwVec){mw_clamp(origin.x, -MW_FAR, MW_FAR), mw_clamp(origin.y, -MW_FAR, MW_FAR)};
    return 0;
}

static int gfx_scale(lua_State *L)
{
    MwPen *pen = mw_gfx(L)->painter.pen;
    pen->scale = mw_clamp(pen->scale * mw_gfx_number(L, 1), 1e-6, 1e6);
    return 0;
}

static int gfx_to_pixels(lua_State *L)
{
    const MwPen *pen = mw_gfx(L)->painter.pen;
    MwVec point = mw_pen_locate(pen, mw_gfx_vec(L, 1));
    lua_pushnumber(L, point.x);
    lua_pushnumber(L, point.y);
    lua_pushnumber(L, pen->scale);
    return 3;
}

static int gfx_clip(lua_State *L)
{
    MwPen *pen = mw_gfx(L)->painter.pen;
    MwBox clip = mw_box_meet(pen->target.clip, mw_pen_box(pen, mw_gfx_vec(L, 1), mw_gfx_vec(L, 3)));
    pen->target.clip = mw_box_empty(clip) ? (MwBox){0} : clip;
    return 0;
}

static int gfx_fade(lua_State *L)
{
    mw_gfx(L)->painter.pen->alpha *= mw_clamp(mw_gfx_number(L, 1), 0, 1);
    return 0;
}

static int gfx_blend(lua_State *L)
{
    static const char *const names[] = {"normal", "add", "multiply", "erase", NULL};
    MwTarget *target = &mw_gfx(L)->painter.pen->target;
    target->blend = (MwBlend)luaL_checkoption(L, 1, NULL, names);
    if (target->blend == MW_BLEND_ERASE && target->bitmap)
        target->bitmap->opaque = false;
    return 0;
}

static uint32_t check_fraction(lua_State *L, int argument, double whole)
{
    return (uint32_t)(mw_clamp(mw_gfx_number(L, argument), 0, 1) * whole + 0.5);
}

static int gfx_rgb(lua_State *L)
{
    uint32_t rgba = lua_isnoneornil(L, 4) ? 255 : check_fraction(L, 4, 255);
    for (int part = 1; part <= 3; part++)
        rgba |= check_fraction(L, part, 255) << (32 - 8 * part);
    lua_pushinteger(L, rgba);
    return 1;
}

static int gfx_mix(lua_State *L)
{
    lua_pushinteger(L,
                    mw_pixel_mix(mw_gfx_rgba(L, 1), mw_gfx_rgba(L, 2), check_fraction(L, 3, 256)));
    return 1;
}

static int gfx_alpha(lua_State *L)
{
    uint32_t rgba = mw_gfx_rgba(L, 1);
    lua_pushinteger(L, (rgba & 0xffffff00) | check_fraction(L, 2, rgba & 0xff));
    return 1;
}

static int gfx_begin_light(lua_State *L)
{
    MwError error;
    if (!mw_painter_begin_light(&mw_gfx(L)->painter, mw_gfx_colour(L, 1), &error))
        return luaL_error(L, "%s", error.message);
    return 0;
}

static int gfx_end_light(lua_State *L)
{
    MwError error;
    if (!mw_painter_end_light(&mw_gfx(L)->painter, mw_gfx_length(L, 1, 0), &error))
        return luaL_error(L, "%s", error.message);
    return 0;
}

static int collect(lua_State *L)
{
    MwGfx *gfx = lua_touserdata(L, 1);
    mw_painter_free(&gfx->painter);
    free(gfx->points);
    gfx->points = NULL;
    gfx->point_capacity = 0;
    return 0;
}

void mw_gfx_add(lua_State *L, const luaL_Reg *functions)
{
    lua_pushvalue(L, -2);
    luaL_setfuncs(L, functions, 1);
}

int mw_open_gfx(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"size", gfx_size},
        {"push", gfx_push},
        {"pop", gfx_pop},
        {"depth", gfx_depth},
        {"unwind", gfx_unwind},
        {"translate", gfx_translate},
        {"scale", gfx_scale},
        {"to_pixels", gfx_to_pixels},
        {"clip", gfx_clip},
        {"fade", gfx_fade},
        {"blend", gfx_blend},
        {"rgb", gfx_rgb},
        {"mix", gfx_mix},
        {"alpha", gfx_alpha},
        {"begin_light", gfx_begin_light},
        {"end_light", gfx_end_light},
        {NULL, NULL},
    };
    MwGfx *gfx = lua_newuserdatauv(L, sizeof *gfx, 0);
    *gfx = (MwGfx){0};
    lua_createtable(L, 0, 1);
    lua_pushcfunction(L, collect);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);

    lua_newtable(L);
    mw_gfx_add(L, functions);
    mw_gfx_add_images(L);
    mw_gfx_add_shapes(L);
    mw_gfx_add_text(L);
    return 1;
}
