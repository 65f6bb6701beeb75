// The parts of the maze command.
#ifndef MW_GAME_MAZE_COMMAND_H
#define MW_GAME_MAZE_COMMAND_H

#include "commands.h"

#include "maze/export.h"
#include "maze/generate.h"
#include "maze/mask.h"
#include "maze/passage.h"

// These fail if the options are wrong. `mask` has no ink if none was given.
bool read_layout(const Arguments *arguments, MwAlgorithm algorithm, const MwMask *mask,
                 MwLayout *layout, MwError *error);
bool read_recipe(const Arguments *arguments, MwRecipe *recipe, MwError *error);

MwWrap read_wrap(const Arguments *arguments);

// The caller frees the mask's ink, and what the others return.
bool read_mask(const char *path, MwMask *mask, MwError *error);
void *make_png(const MwMaze *maze, const MwDrawing *drawing, size_t *size, MwError *error);
char *make_analysis(const MwMaze *maze, MwCell from, MwCell to, size_t *size, MwError *error);

#endif
