#include "maze/movingai.h"

#include "maze/memory.h"

#include <string.h>

#define BLANKS " \t\r"

// A line without the blanks at either end.
typedef struct Line {
    const char *start, *end;
    const char *next; // NULL after the last
    int number;
} Line;

// Moves to the next line that is not blank; false if there is none.
static bool advance(Line *line)
{
    while (line->next) {
        line->number++;
        line->start = line->next + strspn(line->next, BLANKS);
        line->end = line->start + strcspn(line->start, "\n");
        line->next = *line->end ? line->end + 1 : NULL;
        while (line->end > line->start && strchr(BLANKS, line->end[-1]))
            line->end--;
        if (line->end > line->start)
            return true;
    }
    return false;
}

// Takes a word from the start of a line, if it is the one expected.
static bool take_word(Line *line, const char *word)
{
    size_t length = strlen(word);
    if (strcspn(line->start, BLANKS "\n") != length || strncmp(line->start, word, length) != 0)
        return false;
    line->start += length;
    while (line->start < line->end && strchr(BLANKS, *line->start))
        line->start++;
    return true;
}

// Takes a decimal number from the end of a line. strtod would depend on the locale.
static bool take_last_number(Line *line, double *number)
{
    const char *start = line->end;
    while (start > line->start && !strchr(BLANKS, start[-1]))
        start--;
    double digits = 0;
    double scale = 0;
    for (const char *at = start; at < line->end; at++) {
        if (*at == '.' && scale == 0) {
            scale = 1;
        } else if (*at >= '0' && *at <= '9') {
            digits = digits * 10 + (*at - '0');
            scale *= 10;
        } else if (*at != '-' || at != start) {
            return false;
        }
    }
    *number = (*start == '-' ? -digits : digits) / (scale == 0 ? 1 : scale);

    bool found = start < line->end;
    for (line->end = start; line->end > line->start && strchr(BLANKS, line->end[-1]);)
        line->end--;
    return found;
}

static bool take_last_integer(Line *line, int32_t *integer)
{
    double number;
    if (!take_last_number(line, &number) || !(number > -1e9 && number < 1e9))
        return false;
    *integer = (int32_t)number;
    return *integer == number;
}

static bool read_header(Line *line, MwLayout *layout, MwError *error)
{
    if (!advance(line) || !take_word(line, "type") || !take_word(line, "octile"))
        return mw_fail(error, "line %d: a Moving AI map starts with \"type octile\"", line->number);
    for (int i = 0; i < 2; i++) {
        int32_t *side = NULL;
        if (advance(line) && take_word(line, "height"))
            side = &layout->height;
        else if (take_word(line, "width"))
            side = &layout->width;
        if (!side || *side || !take_last_integer(line, side) || *side < 1)
            return mw_fail(error, "line %d: expected \"height N\" and \"width N\", each at least 1",
                           line->number);
    }
    if (!advance(line) || !take_word(line, "map"))
        return mw_fail(error, "line %d: expected the word \"map\"", line->number);
    return true;
}

static bool read_rows(Line *line, MwLayout layout, const char *floors, char *tiles, MwError *error)
{
    for (int32_t row = 0; row < layout.height; row++) {
        if (!advance(line))
            return mw_fail(error, "line %d: the map ends after %d rows, but its height is %d",
                           line->number, row, layout.height);
        if (line->end - line->start != layout.width)
            return mw_fail(error, "line %d: this row has %d tiles, but the map's width is %d",
                           line->number, (int)(line->end - line->start), layout.width);
        for (int32_t column = 0; column < layout.width; column++) {
            char tile = line->start[column];
            if (!strchr(".GS@OTW", tile))
                return mw_fail(error,
                               "line %d, column %d: unknown tile; use . G S for floor, W for "
                               "water and @ O T for walls",
                               line->number, column + 1);
            *tiles++ = strchr(floors, tile) ? '.' : '#';
        }
    }
    if (advance(line))
        return mw_fail(error, "line %d: the map has more rows than its height of %d", line->number,
                       layout.height);
    return true;
}

// Each cell takes the tile under its top left corner, as in the benchmarks' own scaling.
static MwMaze *scale_tiles(const char *tiles, MwLayout from, MwLayout to, MwError *error)
{
    MwMaze *maze = mw_maze_new(to, error);
    char *scaled = maze ? mw_array((size_t)maze->cells, 1, error) : NULL;
    if (!scaled) {
        mw_maze_free(maze);
        return NULL;
    }
    for (int64_t y = 0; y < to.height; y++) {
        const char *row = tiles + y * from.height / to.height * from.width;
        for (int64_t x = 0; x < to.width; x++)
            scaled[y * to.width + x] = row[x * from.width / to.width];
    }
    mw_maze_set_tiles(maze, scaled);
    free(scaled);
    return maze;
}

MwMaze *mw_movingai_terrain(const char *text, MwTerrainDef def, MwError *error)
{
    Line line = {text, text, text, 0};
    MwLayout layout = {.shape = MW_TILES};
    if (!read_header(&line, &layout, error))
        return NULL;
    MwLayout wanted = {.shape = MW_TILES,
                       .width = def.width ? def.width : layout.width,
                       .height = def.height ? def.height : layout.height};
    // No more tiles can be read than the text has characters, whatever its header claims.
    char *tiles = mw_array(strlen(text), 1, error);
    MwMaze *maze = NULL;
    if (tiles && read_rows(&line, layout, def.water ? "W" : ".GS", tiles, error))
        maze = scale_tiles(tiles, layout, wanted, error);
    free(tiles);
    return maze;
}

MwMaze *mw_movingai_map(const char *text, MwError *error)
{
    return mw_movingai_terrain(text, (MwTerrainDef){0}, error);
}

// Leaves a query's bucket and map. It reads from the end, as the map's name may have spaces in it.
static bool take_query(Line *line, int32_t numbers[6], double *length)
{
    bool complete = take_last_number(line, length);
    for (int i = 5; i >= 0 && complete; i--)
        complete = take_last_integer(line, &numbers[i]);
    return complete && line->start < line->end;
}

static bool ends_with_file(const Line *line, const char *name)
{
    size_t length = strlen(name);
    if (length >= (size_t)(line->end - line->start))
        return false;
    const char *start = line->end - length;
    return strchr(BLANKS "/\\", start[-1]) && memcmp(start, name, length) == 0;
}

MwTerrainDef mw_movingai_scale(const char *text, const char *name)
{
    Line line = {text, text, text, 0};
    while (advance(&line) && take_word(&line, "version"))
        continue;
    int32_t numbers[6];
    double length;
    if (take_query(&line, numbers, &length) && ends_with_file(&line, name) && numbers[0] > 0 &&
        numbers[1] > 0)
        return (MwTerrainDef){.width = numbers[0], .height = numbers[1]};
    return (MwTerrainDef){0};
}

static bool read_query(Line *line, const MwMaze *map, MwQuery *query, MwError *error)
{
    int32_t numbers[6];
    if (!take_query(line, numbers, &query->length))
        return mw_fail(error,
                       "line %d: a query is: bucket, map, width, height, start x, start y, goal x, "
                       "goal y, length",
                       line->number);

    int32_t width = map->layout.width;
    int32_t height = map->layout.height;
    if (numbers[0] != width || numbers[1] != height)
        return mw_fail(error,
                       "line %d: this query is for a %dx%d map, but the map is %dx%d; use the "
                       "files that belong together",
                       line->number, numbers[0], numbers[1], width, height);
    for (int i = 2; i < 6; i += 2) {
        if (numbers[i] < 0 || numbers[i] >= width || numbers[i + 1] < 0 || numbers[i + 1] >= height)
            return mw_fail(error, "line %d: %d,%d is off the map, which runs from 0,0 to %d,%d",
                           line->number, numbers[i], numbers[i + 1], width - 1, height - 1);
    }
    query->from = numbers[3] * width + numbers[2];
    query->to = numbers[5] * width + numbers[4];
    return true;
}

MwQuery *mw_movingai_queries(const char *text, const MwMaze *map, size_t *count, MwError *error)
{
    size_t lines = 0;
    for (Line line = {text, text, text, 0}; advance(&line);)
        lines++;
    MwQuery *queries = mw_array(lines, sizeof *queries, error);
    *count = 0;
    for (Line line = {text, text, text, 0}; queries && advance(&line);) {
        if (!*count && take_word(&line, "version"))
            continue;
        if (!read_query(&line, map, &queries[(*count)++], error)) {
            free(queries);
            return NULL;
        }
    }
    return queries;
}
