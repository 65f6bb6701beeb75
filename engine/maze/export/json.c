#include "maze/export/writer.h"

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

size_t mw_export_json(const MwMaze *maze, const MwDrawing *drawing, char *text, size_t capacity)
{
    MwWriter writer = {.capacity = capacity};
    writer.text = text;
    mw_write(&writer, "{\"format\":1,");
    write_layout(&writer, maze->layout);

    mw_write(&writer, ",\"cells\":%d,\"links\":[", maze->cells);
    const char *comma = "";
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwCell higher[MW_MAX_SIDES];
        int count = mw_maze_passages(maze, cell, ~0U, higher);
        for (int i = 0; i < count; i++, comma = ",")
            mw_write(&writer, "%s[%d,%d]", comma, cell + 1, higher[i] + 1);
    }

    if (drawing->solved) {
        mw_write(&writer, "],\"solution\":[");
        for (size_t i = 0; i < drawing->route.count; i++)
            mw_write(&writer, "%s%d", i ? "," : "", drawing->route.items[i] + 1);
    }
    mw_write(&writer, "]}\n");
    return writer.length;
}
