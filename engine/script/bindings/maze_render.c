// native.maze: a maze as the contents of a file.
#include "script/bindings/maze.h"

#include "maze/export.h"
#include "render/image.h"
#include "script/bindings/results.h"

enum {
    LONGEST_SIDE = 2048, // in pixels; compressing more would outlast a script's time limit
};

static void push_text(lua_State *L, MwExporter *write, const MwMaze *maze, const MwDrawing *drawing)
{
    size_t length = write(maze, drawing, NULL, 0);
    mw_script_poll(L);
    luaL_Buffer buffer;
    write(maze, drawing, luaL_buffinitsize(L, &buffer, length), length);
    luaL_pushresultsize(&buffer, length);
}

static void push_png(lua_State *L, const MwMaze *maze, const MwDrawing *drawing)
{
    MwRaster raster;
    MwError error;
    mw_check_done(L, mw_raster_size(&raster, maze, LONGEST_SIDE, &error), &error);
    raster.stride = (size_t)raster.width;
    size_t room = raster.stride * (size_t)raster.height * sizeof *raster.pixels;
    raster.pixels = lua_newuserdatauv(L, room, 0);
    mw_raster_paint(&raster, maze, drawing);
    mw_script_poll(L);

    MwBitmap bitmap = {.pixels = raster.pixels,
                       .width = raster.width,
                       .height = raster.height,
                       .stride = raster.width};
    size_t size;
    void *file = mw_image_encode(&bitmap, &size, &error);
    mw_check_done(L, file, &error);
    mw_push_bytes(L, file, size, &error);
}

static int render(lua_State *L)
{
    static const char *const formats[] = {"json", "txt", "svg", "png", NULL};
    static MwExporter *const exporters[] = {mw_export_json, mw_export_text, mw_export_svg, NULL};

    const MwMaze *maze = mw_check_maze(L);
    lua_settop(L, 3);
    MwExporter *exporter = exporters[mw_check_name(L, 2, "format", formats)];
    mw_check_fields(L, 3, (const char *[]){"route", "solution", NULL});
    MwDrawing drawing = {.solved = mw_flag_field(L, 3, "solution")};
    MwArena arena;
    arena.used = 0;
    if (!lua_isnil(L, 3) && mw_raw_field(L, 3, "route") != LUA_TNIL)
        drawing.route = mw_check_route(L, maze, -1, &arena);
    else if (drawing.solved)
        return luaL_error(L, "to show a solution, give it as `route`; maze:path finds one");

    if (exporter)
        push_text(L, exporter, maze, &drawing);
    else
        push_png(L, maze, &drawing);
    return 1;
}

const luaL_Reg mw_maze_drawing_methods[] = {{"render", render}, {NULL, NULL}};
