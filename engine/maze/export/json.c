#include "maze/export/writer.h"
#include "maze/shapes/vector.h"

static void write_layout(MwWriter *writer, MwLayout layout)
{
    mw_write(writer, "\"shape\":\"%s\",\"size\":[%d", mw_shape_names[layout.shape], layout.width);
    if (mw_shape_has_height(layout.shape))
        mw_write(writer, ",%d", layout.height);
    mw_write(writer, "]");
    if (layout.stagger)
        mw_write(writer, ",\"stagger\":{\"axis\":\"%s\",\"index\":\"%s\"}",
                 layout.stagger >= MW_STAGGER_ODD_COLUMNS ? "x" : "y",
                 layout.stagger % 2 ? "odd" : "even");
}

static void write_links(MwWriter *writer, const MwMaze *maze)
{
    const char *comma = "";
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell higher[MW_MAX_SIDES];
        int count = mw_maze_passages(maze, cell, maze->open[cell], higher);
        for (int i = 0; i < count; i++) {
            if (maze->one_ways && !mw_maze_linked(maze, higher[i], cell))
                continue;
            mw_write(writer, "%s[%d,%d]", comma, cell + 1, higher[i] + 1);
            comma = ",";
        }
    }
}

static void write_one_ways(MwWriter *writer, const MwMaze *maze)
{
    const char *before = "],\"one_way\":[";
    for (MwCell cell = 0; maze->one_ways && cell < maze->cells; cell++) {
        MwCell links[MW_MAX_SIDES];
        int count = mw_maze_links(maze, cell, links);
        for (int i = 0; i < count; i++) {
            if (mw_maze_linked(maze, links[i], cell))
                continue;
            mw_write(writer, "%s[%d,%d]", before, cell + 1, links[i] + 1);
            before = ",";
        }
    }
}

static void write_portals(MwWriter *writer, const MwMaze *maze)
{
    const char *before = "],\"portals\":[";
    for (int32_t i = 0; i < maze->portal_entries; i++) {
        const MwPortal *portal = &maze->portals[i];
        if (!mw_portal_is_first(portal))
            continue;
        mw_write(writer, "%s{\"from\":%d,\"to\":%d,\"direction\":\"%s\",", before, portal->from + 1,
                 portal->to + 1, mw_direction_names[portal->direction]);
        if (portal->flow == MW_OUTWARD)
            mw_write(writer, "\"one_way\":true,");
        else
            mw_write(writer, "\"back\":\"%s\",", mw_direction_names[portal->back]);
        if (!mw_is_zero(portal->offset))
            mw_write(writer, "\"offset\":[%f,%f],", portal->offset.x, portal->offset.y);
        mw_write(writer, "\"length\":%f}", portal->length);
        before = ",";
    }
}

size_t mw_export_json(const MwMaze *maze, const MwDrawing *drawing, char *text, size_t capacity)
{
    MwWriter writer = {.capacity = capacity};
    writer.text = text;
    // A reader that knows no passages refuses the second format, and so cannot misread it.
    mw_write(&writer, "{\"format\":%d,", maze->wrap || !mw_maze_is_plain(maze) ? 2 : 1);
    write_layout(&writer, maze->layout);
    if (maze->wrap)
        mw_write(&writer, ",\"wrap\":\"%s\"", mw_wrap_names[maze->wrap]);

    mw_write(&writer, ",\"cells\":%d,\"links\":[", maze->cells);
    write_links(&writer, maze);
    write_one_ways(&writer, maze);
    write_portals(&writer, maze);
    if (drawing->solved) {
        mw_write(&writer, "],\"solution\":[");
        for (size_t i = 0; i < drawing->route.count; i++)
            mw_write(&writer, "%s%d", i ? "," : "", drawing->route.items[i] + 1);
    }
    mw_write(&writer, "]}\n");
    return writer.length;
}
