#include "maze/mask.h"

#include "maze/memory.h"
#include "maze/shapes/vector.h"

enum {
    LONGEST_SIDE = 4096,
};

// Measures the text, and fills in the ink if there is room for it.
static void read_text(MwMask *mask, const char *text, size_t length)
{
    int32_t x = 0;
    int32_t y = 0;
    for (size_t i = 0; i < length && x <= LONGEST_SIDE && y <= LONGEST_SIDE; i++) {
        bool continues_a_character = ((unsigned char)text[i] & 0xc0) == 0x80;
        if (text[i] == '\n') {
            x = 0;
            y++;
        } else if (text[i] != '\r' && !continues_a_character) {
            if (mask->ink)
                mask->ink[y * mask->width + x] = text[i] != ' ' && text[i] != '.';
            x++;
            mask->width = x > mask->width ? x : mask->width;
            mask->height = y + 1 > mask->height ? y + 1 : mask->height;
        }
    }
    if (y > LONGEST_SIDE)
        mask->height = y;
}

bool mw_mask_from_text(MwMask *mask, const char *text, size_t length, MwError *error)
{
    *mask = (MwMask){0};
    read_text(mask, text, length);
    if (mask->width > LONGEST_SIDE || mask->height > LONGEST_SIDE)
        return mw_fail(error, "a mask may be at most %d characters each way", LONGEST_SIDE);
    mask->ink = mw_array((size_t)mask->width * (size_t)mask->height, sizeof *mask->ink, error);
    if (mask->ink)
        read_text(mask, text, length);
    return mask->ink;
}

bool mw_maze_mask(MwMaze *maze, const MwMask *mask, MwError *error)
{
    MwBounds bounds = mw_maze_bounds(maze);
    MwPoint size = mw_minus(bounds.high, bounds.low);
    MwPoint middle = mw_along(bounds.low, size, 0.5);
    MwPoint picture_middle = {mask->width / 2.0, mask->height / 2.0};
    double pixels_per_unit = fmax(mask->width / size.x, mask->height / size.y);

    bool has_floor = false;
    for (MwCell cell = 0; cell < maze->cells; cell++) {
        MwPoint offset = mw_minus(mw_maze_position(maze, cell), middle);
        MwPoint at = mw_along(picture_middle, offset, pixels_per_unit);
        if (at.x >= 0 && at.x < mask->width && at.y >= 0 && at.y < mask->height &&
            mask->ink[(size_t)at.y * (size_t)mask->width + (size_t)at.x])
            has_floor |= mw_maze_is_floor(maze, cell);
        else
            mw_maze_set_floor(maze, cell, false);
    }
    return has_floor ||
           mw_fail(error,
                   "the mask leaves no floor; draw the maze's outline in it solidly (dark, or "
                   "with \"#\"), or use a larger size");
}
