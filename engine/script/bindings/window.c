// native.window.
#include "script/bindings/gfx.h"
#include "script/bindings/results.h"

// In the order of MwRenderer.
static const char *const renderers[] = {"auto", "gpu", "software", "offscreen", NULL};

static MwRender *any_render(lua_State *L)
{
    MwServices *services = mw_script_services(L);
    if (!services->render)
        services->render = mw_render_open(services->vfs);
    if (!services->render)
        luaL_error(L, "not enough memory for a window");
    return services->render;
}

static MwRender *open_render(lua_State *L)
{
    MwRender *render = mw_script_services(L)->render;
    if (!mw_window_is_open(render))
        luaL_error(L, "no window is open");
    return render;
}

// Leaves the string on the stack, where it is safe from the collector.
static const char *string_field(lua_State *L, const char *name, const char *absent)
{
    int type = lua_getfield(L, 1, name);
    if (type != LUA_TNIL && type != LUA_TSTRING)
        luaL_error(L, "the option \"%s\" must be a string", name);
    return type == LUA_TNIL ? absent : lua_tostring(L, -1);
}

static int side_field(lua_State *L, const char *name)
{
    int side = mw_round(mw_gfx_number_field(L, 1, name, 0));
    if (side < 0 || side > MW_BITMAP_LIMIT)
        luaL_error(L, "a window's %s is at most %d, not %d", name, MW_BITMAP_LIMIT, side);
    return side;
}

static int window_open(lua_State *L)
{
    MwWindowDef def = {.title = "Mazewright"};
    if (!lua_isnoneornil(L, 1)) {
        luaL_checktype(L, 1, LUA_TTABLE);
        def.title = string_field(L, "title", def.title);
        def.icon = string_field(L, "icon", NULL);
        def.width = side_field(L, "width");
        def.height = side_field(L, "height");
        def.fullscreen = mw_gfx_flag_field(L, 1, "fullscreen");
        def.renderer = (MwRenderer)mw_gfx_choice_field(L, 1, "renderer", renderers);
        if (mw_gfx_flag_field(L, 1, "offscreen"))
            def.renderer = MW_RENDERER_OFFSCREEN;
    }
    MwError error;
    return mw_push_done(L, mw_window_open(any_render(L), &def, &error), &error);
}

static int window_close(lua_State *L)
{
    mw_window_close(any_render(L));
    return 0;
}

static int window_is_open(lua_State *L)
{
    lua_pushboolean(L, mw_window_is_open(mw_script_services(L)->render));
    return 1;
}

static int window_size(lua_State *L)
{
    MwBox box = mw_frame_target(open_render(L)).clip;
    lua_pushinteger(L, box.x1);
    lua_pushinteger(L, box.y1);
    return 2;
}

static int window_density(lua_State *L)
{
    lua_pushnumber(L, mw_window_density(open_render(L)));
    return 1;
}

static int window_renderer(lua_State *L)
{
    lua_pushstring(L, renderers[mw_window_renderer(open_render(L))]);
    return 1;
}

static int window_set_title(lua_State *L)
{
    mw_window_set_title(open_render(L), luaL_checkstring(L, 1));
    return 0;
}

static int window_fullscreen(lua_State *L)
{
    lua_pushboolean(L, mw_window_fullscreen(open_render(L)));
    return 1;
}

static int window_set_fullscreen(lua_State *L)
{
    mw_window_set_fullscreen(open_render(L), lua_toboolean(L, 1));
    return 0;
}

static int window_begin_frame(lua_State *L)
{
    mw_frame_begin(open_render(L));
    return 0;
}

static int window_show_frame(lua_State *L)
{
    mw_frame_show(open_render(L));
    return 0;
}

static int window_screenshot(lua_State *L)
{
    MwError error;
    size_t size = 0;
    MwBitmap *frame = mw_frame_read(open_render(L), &error);
    void *png = frame ? mw_image_encode(frame, &size, &error) : NULL;
    mw_bitmap_release(frame);
    return png ? mw_push_bytes(L, png, size, &error) : luaL_error(L, "%s", error.message);
}

static int window_pixel(lua_State *L)
{
    MwRender *render = open_render(L);
    MwBox box = mw_frame_target(render).clip;
    lua_Integer x = luaL_checkinteger(L, 1);
    lua_Integer y = luaL_checkinteger(L, 2);
    luaL_argcheck(L, x >= 0 && x < box.x1, 1, "outside the window");
    luaL_argcheck(L, y >= 0 && y < box.y1, 2, "outside the window");

    MwError error;
    MwBitmap *frame = mw_frame_read(render, &error);
    if (!frame)
        return luaL_error(L, "%s", error.message);
    MwPixel pixel = mw_bitmap_row(frame, (int)y)[x];
    mw_bitmap_release(frame);
    for (int shift = 16; shift >= 0; shift -= 8)
        lua_pushinteger(L, pixel >> shift & 0xff);
    return 3;
}

static int window_quit(lua_State *L)
{
    lua_Integer status = luaL_optinteger(L, 1, 0);
    luaL_argcheck(L, status >= 0 && status <= 255, 1, "a status from 0 to 255 expected");
    mw_render_request_quit(any_render(L), (int)status);
    return 0;
}

int mw_open_window(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"open", window_open},
        {"close", window_close},
        {"is_open", window_is_open},
        {"size", window_size},
        {"density", window_density},
        {"renderer", window_renderer},
        {"set_title", window_set_title},
        {"fullscreen", window_fullscreen},
        {"set_fullscreen", window_set_fullscreen},
        {"begin_frame", window_begin_frame},
        {"show_frame", window_show_frame},
        {"screenshot", window_screenshot},
        {"pixel", window_pixel},
        {"quit", window_quit},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
