// The maze command's options, as a layout and a recipe.
#include "maze_command.h"

#include "base/hash.h"
#include "base/spelling.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SIDE = 20,
    DEFAULT_RADIUS = 10,
    DEFAULT_RINGS = 6,
    MASK_SIDE = 60, // by default, the most cells across a picture
};

// Finds an option's value among the first `count` names; the first of them is the default.
static bool read_name(const Arguments *arguments, const char *option, const char *const *names,
                      int count, int *index, MwError *error)
{
    const char *name = argument_text(arguments, option, names[0]);
    MwGuess guess = {name, strlen(name), .loose = true};
    for (*index = 0; *index < count; ++*index) {
        if (strcmp(name, names[*index]) == 0)
            return true;
        mw_guess_consider(&guess, names[*index]);
    }

    mw_error_set(error, "unknown %s \"%s\"", option, name);
    mw_guess_hint(&guess, "", error);
    for (int i = 0; i < count; i++)
        mw_error_set(error, "%s%s%s", error->message, i ? ", " : "; use one of ", names[i]);
    return false;
}

// Reads digits, if there are any, and moves past them.
static bool read_side(const char **text, int32_t *side)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end;
    long long number = strtoll(*text, &end, 10);
    *side = number < INT32_MAX ? (int32_t)number : INT32_MAX;
    *text = end;
    return true;
}

static int32_t default_side(MwMazeShape shape, MwAlgorithm algorithm, const MwMask *mask)
{
    if (!mask->ink && !mw_shape_has_height(shape))
        return algorithm == MW_RINGS ? DEFAULT_RINGS : DEFAULT_RADIUS;
    if (!mask->ink)
        return DEFAULT_SIDE;
    int32_t side = mask->width > mask->height ? mask->width : mask->height;
    side = side < MASK_SIDE ? side : MASK_SIDE;
    return mw_shape_has_height(shape) ? side : side / 2 + 1;
}

// With a mask, one number is the longer side, and the other follows the picture.
static void follow_picture(MwLayout *layout, const MwMask *mask)
{
    double cell_proportion = layout->shape == MW_TRIANGLE ? sqrt(3) : 1;
    double proportion = cell_proportion * mask->width / mask->height;
    if (proportion > 1)
        layout->height = (int32_t)ceil(layout->width / proportion - 1e-9);
    else
        layout->width = (int32_t)ceil(layout->height * proportion - 1e-9);
}

bool read_layout(const Arguments *arguments, MwAlgorithm algorithm, const MwMask *mask,
                 MwLayout *layout, MwError *error)
{
    int shape;
    if (!read_name(arguments, "shape", mw_shape_names, MW_TILES, &shape, error))
        return false;
    // The rings are always round, so they need not be told.
    if (algorithm == MW_RINGS && !find_argument(arguments, "shape"))
        shape = MW_POLAR;
    *layout = (MwLayout){.shape = (MwMazeShape)shape};
    layout->width = default_side(layout->shape, algorithm, mask);

    const char *size = argument_text(arguments, "size", NULL);
    const char *rest = size ? size : "";
    bool has_height = mw_shape_has_height(layout->shape);
    bool valid = !size || read_side(&rest, &layout->width);
    layout->height = layout->width;
    if (valid && has_height && tolower((unsigned char)*rest) == 'x') {
        rest++;
        valid = read_side(&rest, &layout->height);
    } else if (has_height && mask->ink && mask->width) {
        follow_picture(layout, mask);
    }
    if (!valid || *rest)
        return mw_fail(error, "--size of a %s maze takes %s, not \"%s\"", mw_shape_names[shape],
                       has_height ? "N or WxH, as in 20 or 30x20" : "one whole number", size);
    return mw_layout_cells(*layout, MW_MAX_CELLS, error);
}

// The parser has seen that it is one of the names.
MwWrap read_wrap(const Arguments *arguments)
{
    const char *name = argument_text(arguments, "wrap", "none");
    MwWrap wrap = MW_TORUS;
    while (wrap && strcmp(name, mw_wrap_names[wrap]) != 0)
        wrap--;
    return wrap;
}

static int32_t integer_option(const Arguments *arguments, const char *name)
{
    const MwField *field = find_argument(arguments, name);
    return field ? (int32_t)field->first : 0;
}

bool read_recipe(const Arguments *arguments, MwRecipe *recipe, MwError *error)
{
    int algorithm;
    if (!read_name(arguments, "algorithm", mw_algorithm_names, MW_ALGORITHM_COUNT, &algorithm,
                   error))
        return false;
    const char *seed = argument_text(arguments, "seed", "1");
    const char *braid = argument_text(arguments, "braid", "0");
    char *rest;
    *recipe = (MwRecipe){
        .algorithm = (MwAlgorithm)algorithm,
        .seed = mw_hash(seed, strlen(seed)),
        .rooms = integer_option(arguments, "rooms"),
        .room_size = integer_option(arguments, "room-size"),
        .braid = strtod(braid, &rest),
        .difficulty = integer_option(arguments, "difficulty"),
    };
    if (rest == braid || rest[*rest == '%'] || !(recipe->braid >= 0 && recipe->braid <= 100))
        return mw_fail(error, "--braid takes a percentage from 0 to 100, not \"%s\"", braid);
    return true;
}
