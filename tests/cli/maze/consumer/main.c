// A program that knows the maze library only as it is installed.
#include <maze/collision.h>
#include <maze/export.h>
#include <maze/generate.h>
#include <maze/mask.h>
#include <maze/measure.h>
#include <maze/movingai.h>
#include <maze/passage.h>
#include <maze/router.h>
#include <maze/structure.h>
#include <maze/vision.h>

#include <stdio.h>

int main(void)
{
    MwError error;
    MwMaze *maze = mw_maze_new((MwLayout){MW_POLAR, 8, 0, MW_STAGGER_NONE}, &error);
    MwRouter *router = NULL;
    if (maze && mw_maze_generate(maze, &(MwRecipe){.algorithm = MW_WILSON, .seed = 7}, &error))
        router = mw_router_new(maze, MW_MOVES_LINKED, &error);

    MwRoute route;
    bool done = router && mw_router_find(router, 0, maze->cells - 1, &route, &error);
    if (done)
        printf("%d cells, from %d to %d\n", maze->cells, route.cells[0],
               route.cells[route.count - 1]);
    else
        fprintf(stderr, "%s\n", error.message);
    mw_router_free(router);
    mw_maze_free(maze);
    return !done;
}
