// native.gfx: images and canvases.
#include "script/bindings/gfx.h"
#include "script/bindings/results.h"

#define CANVAS "canvas"

enum {
    CANVAS_BUDGET_MB = 512
};

MwBitmap *mw_gfx_canvas(lua_State *L, int argument)
{
    MwBitmap **canvas = luaL_checkudata(L, argument, CANVAS);
    luaL_argcheck(L, *canvas, argument, "the canvas has been released");
    return *canvas;
}

static int check_side(lua_State *L, int argument)
{
    int side = mw_ceil(mw_gfx_number(L, argument));
    if (side < 1 || side > MW_BITMAP_LIMIT)
        luaL_error(L, "a canvas is from 1 to %d pixels a side, not %d", MW_BITMAP_LIMIT, side);
    return side;
}

static int gfx_canvas(lua_State *L)
{
    MwGfx *gfx = lua_touserdata(L, lua_upvalueindex(1));
    int width = check_side(L, 1);
    int height = check_side(L, 2);
    MwPixel background = lua_isnoneornil(L, 3) ? 0 : mw_gfx_colour(L, 3);

    size_t bytes = sizeof(MwPixel) * (size_t)width * (size_t)height;
    size_t room = ((size_t)CANVAS_BUDGET_MB << 20) - bytes;
    if (gfx->canvas_bytes > room)
        lua_gc(L, LUA_GCCOLLECT);
    if (gfx->canvas_bytes > room)
        return luaL_error(L, "canvases may hold %d MB together; release those that are done with",
                          CANVAS_BUDGET_MB);

    MwBitmap **canvas = lua_newuserdatauv(L, sizeof(MwBitmap *), 0);
    *canvas = NULL;
    luaL_setmetatable(L, CANVAS);
    MwBitmap *bitmap = *canvas = mw_bitmap_new(width, height);
    if (!bitmap)
        return luaL_error(L, "not enough memory for a canvas of %d by %d", width, height);
    gfx->canvas_bytes += mw_bitmap_bytes(bitmap);
    bitmap->changing = true;
    bitmap->opaque = background >> 24 == 0xff;
    if (background)
        mw_pixels_fill(bitmap->pixels, width * height, background, MW_BLEND_REPLACE);
    return 1;
}

static int canvas_release(lua_State *L)
{
    MwGfx *gfx = lua_touserdata(L, lua_upvalueindex(1));
    MwBitmap **canvas = luaL_checkudata(L, 1, CANVAS);
    if (*canvas)
        gfx->canvas_bytes -= mw_bitmap_bytes(*canvas);
    mw_bitmap_release(*canvas);
    *canvas = NULL;
    return 0;
}

static int push_size(lua_State *L, const MwBitmap *bitmap)
{
    lua_pushinteger(L, bitmap->width);
    lua_pushinteger(L, bitmap->height);
    return 2;
}

static int canvas_size(lua_State *L)
{
    return push_size(L, mw_gfx_canvas(L, 1));
}

static int canvas_blur(lua_State *L)
{
    if (!mw_bitmap_blur(mw_gfx_canvas(L, 1), mw_gfx_number(L, 2)))
        return luaL_error(L, "not enough memory to blur the canvas");
    return 0;
}

static int count_field(lua_State *L, int table, const char *name)
{
    int count = mw_floor(mw_gfx_number_field(L, table, name, 1));
    if (count < 1 || count > MW_BITMAP_LIMIT)
        luaL_error(L, "the option \"%s\" must be from 1 to %d", name, MW_BITMAP_LIMIT);
    return count;
}

static int pixels_field(lua_State *L, int table, const char *name)
{
    return mw_floor(mw_clamp(mw_gfx_number_field(L, table, name, 0), 0, MW_IMAGE_LIMIT));
}

static MwFrame cut_field(lua_State *L, int table)
{
    MwFrame frame = {0};
    if (lua_getfield(L, table, "cut") == LUA_TTABLE) {
        int cut = lua_gettop(L);
        int x = pixels_field(L, cut, "x");
        int y = pixels_field(L, cut, "y");
        frame.part =
            (MwBox){x, y, x + pixels_field(L, cut, "width"), y + pixels_field(L, cut, "height")};
        x -= pixels_field(L, cut, "left");
        y -= pixels_field(L, cut, "top");
        frame.whole = (MwBox){x, y, x + pixels_field(L, cut, "full_width"),
                              y + pixels_field(L, cut, "full_height")};
    }
    lua_pop(L, 1);
    return frame;
}

static void read_options(lua_State *L, int table, MwSprite *sprite)
{
    luaL_checktype(L, table, LUA_TTABLE);
    sprite->columns = count_field(L, table, "columns");
    sprite->rows = count_field(L, table, "rows");
    int frames = sprite->columns * sprite->rows;
    if (frames > 1) {
        int frame = mw_floor(mw_gfx_number_field(L, table, "frame", 1)) - 1;
        sprite->frame = (frame % frames + frames) % frames;
    }
    sprite->margin = pixels_field(L, table, "margin");
    sprite->spacing = pixels_field(L, table, "spacing");
    sprite->cut = cut_field(L, table);
    sprite->pixel_art = mw_gfx_flag_field(L, table, "pixel_art");
    sprite->anchor.x = mw_gfx_number_field(L, table, "anchor_x", 0);
    sprite->anchor.y = mw_gfx_number_field(L, table, "anchor_y", 0);
    sprite->rotation = mw_gfx_number_field(L, table, "rotation", 0);
    sprite->flip_x = mw_gfx_flag_field(L, table, "flip_x");
    sprite->flip_y = mw_gfx_flag_field(L, table, "flip_y");
    sprite->add = mw_gfx_flag_field(L, table, "add");
    double alpha = mw_clamp(mw_gfx_number_field(L, table, "alpha", 1), 0, 1);
    sprite->tint = mw_pixel_fade(mw_gfx_colour_field(L, table, "tint", MW_WHITE),
                                 (unsigned)mw_round(255 * alpha));
}

static int gfx_draw(lua_State *L)
{
    MwSprite sprite = {.columns = 1, .rows = 1, .tint = MW_WHITE};
    sprite.at = mw_gfx_vec(L, 2);
    sprite.width = mw_gfx_length(L, 4, -1);
    sprite.height = mw_gfx_length(L, 5, -1);
    if (!lua_isnoneornil(L, 6))
        read_options(L, 6, &sprite);
    // Last, because reading the options may run code that releases the canvas.
    if (lua_type(L, 1) == LUA_TSTRING)
        sprite.path = lua_tostring(L, 1);
    else
        sprite.canvas = mw_gfx_canvas(L, 1);

    MwError error;
    if (!mw_painter_sprite(&mw_gfx(L)->painter, &sprite, &error))
        return luaL_error(L, "%s", error.message);
    return 0;
}

static int gfx_image_size(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    const MwServices *services = mw_script_services(L);
    MwError error;
    MwBitmap *image =
        services->render
            ? mw_bitmap_retain(mw_images_load(mw_render_images(services->render), path, &error))
            : mw_image_read(services->vfs, path, &error);
    int results = image ? push_size(L, image) : mw_push_done(L, false, &error);
    mw_bitmap_release(image);
    return results;
}

static int gfx_portable(lua_State *L)
{
    size_t size;
    const uint8_t *bytes = (const uint8_t *)luaL_checklstring(L, 1, &size);
    MwBitmap *image =
        mw_image_needs_libjpeg(bytes, size) ? mw_image_decode("", bytes, size, NULL) : NULL;
    if (!image) {
        lua_settop(L, 1);
        return 1;
    }
    MwError error;
    void *png = mw_image_encode(image, &size, &error);
    mw_bitmap_release(image);
    return mw_push_bytes(L, png, size, &error);
}

static int gfx_thumbnail(lua_State *L)
{
    size_t size;
    const uint8_t *bytes = (const uint8_t *)luaL_checklstring(L, 1, &size);
    int side = check_side(L, 2);
    const char *name = luaL_checkstring(L, 3);
    size_t count = (size_t)side * (size_t)side;
    MwPixel *pixels = lua_newuserdatauv(L, count * sizeof *pixels, 0);

    MwError error;
    MwBitmap *image = mw_image_decode(name, bytes, size, &error);
    if (!image)
        return mw_push_done(L, false, &error);
    MwSizing sizing = {.width = side, .height = side, .pixel_art = true};
    MwBitmap *sized = mw_bitmap_resample(image, mw_bitmap_box(image), sizing);
    mw_bitmap_release(image);
    if (!sized)
        return luaL_error(L, "not enough memory");
    for (size_t i = 0; i < count; i++)
        pixels[i] = mw_pixel_straight(mw_bitmap_row(sized, (int)i / side)[(int)i % side]);
    mw_bitmap_release(sized);
    lua_pushlstring(L, (const char *)pixels, count * sizeof *pixels);
    return 1;
}

static int gfx_forget(lua_State *L)
{
    MwRender *render = mw_script_services(L)->render;
    if (render)
        mw_images_forget(mw_render_images(render));
    return 0;
}

void mw_gfx_add_images(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"draw", gfx_draw},         {"image_size", gfx_image_size},
        {"forget", gfx_forget},     {"canvas", gfx_canvas},
        {"portable", gfx_portable}, {"thumbnail", gfx_thumbnail},
        {"ink", mw_gfx_ink},        {NULL, NULL},
    };
    static const luaL_Reg methods[] = {
        {"size", canvas_size},
        {"blur", canvas_blur},
        {"release", canvas_release},
        {NULL, NULL},
    };
    mw_gfx_add(L, functions);

    luaL_newmetatable(L, CANVAS);
    lua_newtable(L);
    lua_pushvalue(L, -4);
    luaL_setfuncs(L, methods, 1);
    lua_getfield(L, -1, "release");
    lua_setfield(L, -3, "__gc");
    lua_setfield(L, -2, "__index");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
}
