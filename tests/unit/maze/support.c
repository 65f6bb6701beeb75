#include "support.h"

#include "maze/structure.h"

MwMaze *blank(MwLayout layout)
{
    MwMaze *maze = mw_maze_new(layout, NULL);
    assert_non_null(maze);
    return maze;
}

MwMaze *generated(MwLayout layout, MwRecipe recipe)
{
    MwMaze *maze = blank(layout);
    assert_true(mw_maze_generate(maze, &recipe, NULL));
    return maze;
}

MwMaze *drawn(int32_t width, const char *tiles)
{
    MwMaze *maze = blank(layout_of(MW_TILES, width, (int32_t)strlen(tiles) / width));
    mw_maze_set_tiles(maze, tiles);
    return maze;
}

MwMaze *scattered(MwLayout layout, uint32_t percent, MwRandom *random)
{
    MwMaze *maze = blank(layout);
    for (MwCell cell = 0; cell < maze->cells; cell++)
        mw_maze_set_floor(maze, cell, mw_random_below(random, 100) >= percent);
    return maze;
}

void edit_at_random(MwMaze *maze, MwRandom *random)
{
    MwCell around[MW_MAX_SIDES];
    MwCell cell = any_cell(maze, random);
    MwCell other =
        around[mw_random_below(random, (uint32_t)mw_maze_neighbours(maze, cell, around))];
    if (other != MW_NO_CELL)
        (mw_maze_linked(maze, cell, other) ? mw_maze_unlink : mw_maze_link)(maze, cell, other);
}

MwMaze *varied_maze(int number)
{
    MwRandom random = {(uint64_t)number};
    int kind = number % 9;
    int32_t width =
        2 + (int32_t)mw_random_below(&random, kind == MW_HEX || kind == MW_POLAR ? 8 : 15);
    int32_t height = 1 + (int32_t)mw_random_below(&random, 15);
    if (kind >= MW_TILES)
        return scattered((MwLayout){MW_TILES, width, height, (MwStagger)(kind - MW_TILES)}, 25,
                         &random);

    MwRecipe recipe = {
        .algorithm = (MwAlgorithm)mw_random_below(&random, MW_ELLER),
        .seed = (uint64_t)number,
        .braid = number % 4 == 1 ? 60 : 0,
        .rooms = number % 4 == 2 ? 3 : 0,
    };
    MwMaze *maze = generated(layout_of((MwMazeShape)kind, width, height), recipe);
    for (int i = 0; number % 4 == 3 && i < maze->cells / 3; i++)
        edit_at_random(maze, &random);
    return maze;
}

int32_t count_passages(const MwMaze *maze)
{
    int32_t count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++)
        count += mw_maze_links(maze, cell, (MwCell[MW_MAX_SIDES]){0});
    return count / 2;
}

int32_t count_dead_ends(const MwMaze *maze)
{
    int32_t count = 0;
    for (MwCell cell = 0; cell < maze->cells; cell++)
        count += mw_maze_links(maze, cell, (MwCell[MW_MAX_SIDES]){0}) == 1;
    return count;
}

int32_t count_regions(const MwMaze *maze, MwCells blocked)
{
    int32_t *labels = calloc((size_t)maze->cells, sizeof *labels);
    int32_t count = 0;
    assert_true(mw_maze_components(maze, blocked, labels, &count, NULL));
    free(labels);
    return count;
}

bool is_among(MwCells cells, MwCell cell)
{
    for (size_t i = 0; i < cells.count; i++) {
        if (cells.items[i] == cell)
            return true;
    }
    return false;
}

void plain_dijkstra(const MwMaze *maze, const MwSearch *search, double *distances)
{
    bool settled[MOST_CELLS] = {0};
    assert_in_range(maze->cells, 1, MOST_CELLS);
    for (MwCell cell = 0; cell < maze->cells; cell++)
        distances[cell] = is_among(search->sources, cell) ? 0 : -1;
    for (;;) {
        MwCell nearest = MW_NO_CELL;
        for (MwCell cell = 0; cell < maze->cells; cell++) {
            if (!settled[cell] && distances[cell] >= 0 &&
                (nearest == MW_NO_CELL || distances[cell] < distances[nearest]))
                nearest = cell;
        }
        if (nearest == MW_NO_CELL)
            return;
        settled[nearest] = true;

        MwCell around[MW_MAX_SIDES];
        int sides = mw_maze_neighbours(maze, nearest, around);
        for (int side = 0; side < sides; side++) {
            MwCell next = around[side];
            if (!(maze->open[nearest] >> side & 1) || is_among(search->blocked, next))
                continue;
            double distance = distances[nearest] + (search->costs ? search->costs[next] : 1);
            if (distances[next] < 0 || distance < distances[next])
                distances[next] = distance;
        }
    }
}
