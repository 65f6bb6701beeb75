// native.gfx: shapes and the paints that fill them.
#include "script/bindings/gfx.h"
#include "script/hollow.h"

#include <stdlib.h>

enum {
    STOP_LIMIT = 8,
    POINT_LIMIT = 1 << 20,
    TILE_LIMIT = 2048
};

static double number_at(lua_State *L, int list, lua_Integer position)
{
    int type = lua_rawgeti(L, list, position);
    double value = lua_tonumber(L, -1);
    if (type != LUA_TNUMBER || !isfinite(value))
        luaL_error(L, "item %I of the list of coordinates is not a finite number", position);
    lua_pop(L, 1);
    return mw_clamp(value, -MW_FAR, MW_FAR);
}

static MwVec point_at(lua_State *L, const MwPen *pen, int list, lua_Integer position)
{
    double x = number_at(L, list, position);
    return mw_pen_locate(pen, (MwVec){x, number_at(L, list, position + 1)});
}

// Reads a flat list into `gfx->points`, in pixels, with the first repeated after the last.
static size_t read_points(lua_State *L, MwGfx *gfx, int list)
{
    if (!lua_istable(L, list))
        luaL_error(L, "expected a list of coordinates, got %s", luaL_typename(L, list));
    mw_hollow_open(L, list);
    size_t numbers = lua_rawlen(L, list);
    size_t count = numbers / 2;
    if (numbers % 2 != 0 || count > POINT_LIMIT)
        luaL_error(L, "a list of coordinates holds an x and a y for up to %d points", POINT_LIMIT);
    if (count >= gfx->point_capacity) {
        MwVec *points = realloc(gfx->points, (count + 64) * sizeof *points);
        if (!points)
            return (size_t)luaL_error(L, "not enough memory for the shape");
        gfx->points = points;
        gfx->point_capacity = count + 64;
    }
    for (size_t i = 0; i < count; i++)
        gfx->points[i] = point_at(L, gfx->painter.pen, list, 2 * (lua_Integer)i + 1);
    if (count > 0)
        gfx->points[count] = gfx->points[0];
    return count;
}

static void read_pattern(lua_State *L, const MwPainter *painter, int table, MwPaint *paint)
{
    const char *path = lua_tostring(L, -1);
    double size = mw_gfx_number_field(L, table, "size", 1) * painter->pen->scale;
    MwPixel tint = mw_gfx_colour_field(L, table, "tint", MW_WHITE);
    bool pixel_art = mw_gfx_flag_field(L, table, "pixel_art");

    MwError error;
    MwImages *images = mw_render_images(painter->render);
    const MwBitmap *tile = mw_images_load(images, path, &error);
    if (tile) {
        int width = mw_round(mw_clamp(size, 1, TILE_LIMIT));
        int height = mw_round(mw_clamp(size * tile->height / tile->width, 1, TILE_LIMIT));
        MwFrame all = {mw_bitmap_box(tile), mw_bitmap_box(tile)};
        MwSizing sizing = {.width = width, .height = height, .pixel_art = pixel_art};
        tile = mw_images_sized(images, path, all, sizing, &error);
    }
    if (!tile)
        luaL_error(L, "%s", error.message);
    mw_paint_pattern(paint, painter->pen->origin, tile, tint);
}

static bool push_list(lua_State *L, int table, const char *name)
{
    lua_getfield(L, table, name);
    mw_hollow_open(L, -1);
    return lua_istable(L, -1);
}

static void read_gradient(lua_State *L, const MwPen *pen, int table, MwPaint *paint)
{
    MwPixel stops[STOP_LIMIT];
    int count = 0;
    mw_hollow_open(L, table);
    for (; count < STOP_LIMIT && lua_rawgeti(L, table, count + 1) != LUA_TNIL; lua_pop(L, 1))
        stops[count++] = mw_gfx_colour(L, -1);
    if (count < 2 || lua_rawlen(L, table) > STOP_LIMIT)
        luaL_error(L, "a gradient lists from 2 to %d colours", STOP_LIMIT);

    if (push_list(L, table, "linear"))
        mw_paint_linear(paint, point_at(L, pen, -1, 1), point_at(L, pen, -1, 3), stops, count);
    else if (push_list(L, table, "radial"))
        mw_paint_radial(paint, point_at(L, pen, -1, 1), number_at(L, -1, 3) * pen->scale, stops,
                        count);
    else
        luaL_error(L, "a gradient needs linear = {x0, y0, x1, y1} or radial = {x, y, radius}");
}

// Reads the paint at `argument`, and empties the shape.
static MwGfx *begin_shape(lua_State *L, int argument, MwPaint *paint)
{
    MwGfx *gfx = mw_gfx(L);
    int top = lua_gettop(L);
    if (!lua_istable(L, argument))
        mw_paint_colour(paint, mw_gfx_colour(L, argument));
    else if (lua_getfield(L, argument, "pattern") == LUA_TSTRING)
        read_pattern(L, &gfx->painter, argument, paint);
    else
        read_gradient(L, gfx->painter.pen, argument, paint);
    lua_settop(L, top);
    mw_shape_begin(&gfx->painter.shape, gfx->painter.pen->target.clip);
    return gfx;
}

static int finish_shape(lua_State *L, MwPainter *painter, const MwPaint *paint)
{
    const MwPen *pen = painter->pen;
    if (!mw_target_shape(&pen->target, &painter->shape, paint, mw_pen_opacity(pen)))
        return luaL_error(L, "the shape is too intricate to draw; split it into smaller ones");
    return 0;
}

// A stroke's width in pixels, or 0 for a fill.
static double stroke_width(lua_State *L, const MwPen *pen, int argument)
{
    if (lua_isnoneornil(L, argument))
        return 0;
    return mw_clamp(mw_gfx_number(L, argument) * pen->scale, 1e-6, MW_FAR);
}

static int gfx_clear(lua_State *L)
{
    MwTarget target = mw_gfx(L)->painter.pen->target;
    MwPaint paint;
    mw_paint_colour(&paint, mw_gfx_colour(L, 1));
    if (target.bitmap && paint.colour >> 24 != 0xff)
        target.bitmap->opaque = false;
    target.blend = MW_BLEND_REPLACE;
    mw_target_fill(&target, target.clip, &paint, 255);
    return 0;
}

static int gfx_rect(lua_State *L)
{
    MwPaint paint;
    MwPainter *painter = &begin_shape(L, 5, &paint)->painter;
    const MwPen *pen = painter->pen;
    MwBox box = mw_pen_box(pen, mw_gfx_vec(L, 1), mw_gfx_vec(L, 3));
    double radius = mw_gfx_length(L, 6, 0) * pen->scale;
    double stroke = stroke_width(L, pen, 7);
    if (mw_box_empty(box))
        return 0;
    if (radius == 0 && stroke == 0) {
        mw_target_fill(&pen->target, box, &paint, mw_pen_opacity(pen));
        return 0;
    }

    MwVec half = {(box.x1 - box.x0) / 2.0, (box.y1 - box.y0) / 2.0};
    MwVec centre = {box.x0 + half.x, box.y0 + half.y};
    if (stroke > 0.5) {
        // Whole pixels keep a border crisp; an odd one goes on the inside.
        stroke = mw_round(stroke);
        double inset = fmod(stroke, 2) / 2;
        half = (MwVec){half.x - inset, half.y - inset};
    }
    radius = fmin(radius, fmin(half.x, half.y));
    mw_shape_rounded(&painter->shape, centre, half, (MwVec){radius, radius}, stroke);
    return finish_shape(L, painter, &paint);
}

static int draw_ellipse(lua_State *L, MwVec radii, int paint_argument)
{
    MwPaint paint;
    MwPainter *painter = &begin_shape(L, paint_argument, &paint)->painter;
    const MwPen *pen = painter->pen;
    radii = (MwVec){radii.x * pen->scale, radii.y * pen->scale};
    MwVec centre = mw_pen_locate(pen, mw_gfx_vec(L, 1));
    if (radii.x > 0 && radii.y > 0)
        mw_shape_rounded(&painter->shape, centre, radii, radii,
                         stroke_width(L, pen, paint_argument + 1));
    return finish_shape(L, painter, &paint);
}

static int gfx_circle(lua_State *L)
{
    double radius = mw_gfx_number(L, 3);
    return draw_ellipse(L, (MwVec){radius, radius}, 4);
}

static int gfx_ellipse(lua_State *L)
{
    return draw_ellipse(L, mw_gfx_vec(L, 3), 5);
}

static int gfx_arc(lua_State *L)
{
    MwPaint paint;
    MwPainter *painter = &begin_shape(L, 6, &paint)->painter;
    const MwPen *pen = painter->pen;
    MwVec angles = mw_gfx_vec(L, 4);
    mw_shape_arc(&painter->shape, mw_pen_locate(pen, mw_gfx_vec(L, 1)),
                 fabs(mw_gfx_number(L, 3)) * pen->scale, angles.x, angles.y,
                 mw_gfx_length(L, 7, 1) * pen->scale);
    return finish_shape(L, painter, &paint);
}

static void add_outline(lua_State *L, MwGfx *gfx, int list, double stroke)
{
    size_t count = read_points(L, gfx, list);
    if (stroke == 0)
        mw_shape_polygon(&gfx->painter.shape, gfx->points, count);
    else if (count > 0)
        mw_shape_stroke(&gfx->painter.shape, gfx->points, count + 1, stroke, false);
}

static int gfx_polygon(lua_State *L)
{
    MwPaint paint;
    luaL_checktype(L, 1, LUA_TTABLE);
    MwGfx *gfx = begin_shape(L, 2, &paint);
    double stroke = stroke_width(L, gfx->painter.pen, 3);
    mw_hollow_open(L, 1);
    if (lua_rawgeti(L, 1, 1) != LUA_TTABLE)
        add_outline(L, gfx, 1, stroke);
    for (lua_Integer next = 2; lua_istable(L, -1) && !gfx->painter.shape.overflowed; next++) {
        mw_script_poll(L);
        add_outline(L, gfx, -1, stroke);
        lua_pop(L, 1);
        lua_rawgeti(L, 1, next);
    }
    return finish_shape(L, &gfx->painter, &paint);
}

static int gfx_line(lua_State *L)
{
    MwPaint paint;
    MwGfx *gfx = begin_shape(L, 2, &paint);
    double width = mw_gfx_length(L, 3, 1) * gfx->painter.pen->scale;
    size_t count = read_points(L, gfx, 1);
    mw_shape_stroke(&gfx->painter.shape, gfx->points, count, width, false);
    return finish_shape(L, &gfx->painter, &paint);
}

static int gfx_segments(lua_State *L)
{
    static const char *const caps[] = {"round", "square", NULL};
    MwPaint paint;
    MwGfx *gfx = begin_shape(L, 2, &paint);
    double width = mw_gfx_length(L, 3, 1) * gfx->painter.pen->scale;
    bool square = luaL_checkoption(L, 4, "round", caps) == 1;
    size_t count = read_points(L, gfx, 1);
    luaL_argcheck(L, count % 2 == 0, 1, "four numbers for each segment expected");

    // Segments that follow on from one another are one line, and need no caps between them.
    MwVec *points = gfx->points;
    for (size_t first = 0, next = 2; first < count; first = next, next += 2) {
        size_t end = next;
        for (; !square && next < count && points[next].x == points[end - 1].x &&
               points[next].y == points[end - 1].y;
             next += 2)
            points[end++] = points[next + 1];
        mw_shape_stroke(&gfx->painter.shape, points + first, end - first, width, square);
    }
    return finish_shape(L, &gfx->painter, &paint);
}

static int gfx_light(lua_State *L)
{
    MwGfx *gfx = mw_gfx(L);
    MwPainter *painter = &gfx->painter;
    const MwPen *pen = painter->pen;
    MwVec centre = mw_pen_locate(pen, mw_gfx_vec(L, 1));
    double radius = mw_gfx_number(L, 3) * pen->scale;
    MwPaint paint;
    mw_paint_glow(&paint, centre, radius, mw_gfx_colour(L, 4));

    mw_shape_begin(&painter->shape, pen->target.clip);
    if (lua_isnoneornil(L, 5)) {
        mw_shape_rounded(&painter->shape, centre, (MwVec){radius, radius}, (MwVec){radius, radius},
                         0);
    } else {
        size_t count = read_points(L, gfx, 5);
        double spill = mw_gfx_length(L, 6, 0) * pen->scale;
        mw_shape_polygon(&painter->shape, gfx->points, count);
        mw_shape_stroke(&painter->shape, gfx->points, count ? count + 1 : 0, 2 * spill, false);
    }
    return finish_shape(L, painter, &paint);
}

void mw_gfx_add_shapes(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"clear", gfx_clear},   {"rect", gfx_rect},
        {"circle", gfx_circle}, {"ellipse", gfx_ellipse},
        {"arc", gfx_arc},       {"polygon", gfx_polygon},
        {"line", gfx_line},     {"segments", gfx_segments},
        {"light", gfx_light},   {NULL, NULL},
    };
    mw_gfx_add(L, functions);
}
