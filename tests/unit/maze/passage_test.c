// Random one-way sides, seams and portals, against a matrix of what leads where.
#include "support.h"

#include "maze/export.h"
#include "maze/measure.h"
#include "maze/passage.h"
#include "maze/router.h"
#include "maze/structure.h"
#include "maze/vision.h"

enum {
    MAZES = 150,
    MOST = 64, // cells
    FAR = 1000000,
};

typedef struct Model {
    MwMaze *maze;
    MwCell cells;
    MwRandom random;
    bool leads[MOST][MOST];
} Model;

static uint32_t below(Model *model, uint32_t count)
{
    return mw_random_below(&model->random, count);
}

static void set(Model *model, MwCell a, MwCell b, bool forth, bool back)
{
    model->leads[a][b] = forth;
    model->leads[b][a] = back;
}

static void edit(Model *model, bool may_be_one_way)
{
    MwMaze *maze = model->maze;
    MwCell around[MW_MAX_SIDES];
    MwCell a = any_cell(maze, &model->random);
    MwCell near = around[below(model, (uint32_t)mw_maze_neighbours(maze, a, around))];
    MwCell b = near == MW_NO_CELL || !below(model, 5) ? any_cell(maze, &model->random) : near;
    bool two_way = !may_be_one_way || below(model, 2);
    MwPortal portal = mw_default_portal(a, b);
    portal.flow = two_way ? MW_BOTH_WAYS : MW_OUTWARD;
    portal.length = 1 + below(model, 3);

    uint32_t kind = below(model, 40);
    if (kind == 0) {
        mw_maze_set_floor(maze, a, false);
        for (MwCell other = 0; other < model->cells; other++)
            set(model, a, other, false, false);
    } else if (kind < 8) {
        mw_maze_unlink(maze, a, b);
        set(model, a, b, false, false);
    } else if (b != near || kind < 10
                   ? mw_maze_add_portal(maze, portal, NULL)
                   : (two_way ? mw_maze_link : mw_maze_link_one_way)(maze, a, b)) {
        set(model, a, b, true, two_way);
    }
}

// Every shape, flat and wrapped, sparse and dense, with and without one-way passages.
static Model random_model(int number)
{
    static const MwLayout layouts[] = {
        {MW_SQUARE, 7, 3, 0},
        {MW_TRIANGLE, 8, 4, 0},
        {MW_TILES, 5, 6, MW_STAGGER_EVEN_ROWS},
        {MW_TILES, 6, 5, MW_STAGGER_ODD_COLUMNS},
        {MW_TILES, 6, 6, 0},
        {MW_HEX, 3, 0, 0},
        {MW_POLAR, 3, 0, 0},
    };
    Model model = {.maze = blank(layouts[number % 7]), .random = {(uint64_t)number}};
    model.cells = model.maze->cells;
    if (number % 7 < 5)
        assert_true(mw_maze_wrap(model.maze, (MwWrap)(number % 3), NULL));
    for (uint32_t edits = below(&model, 5 * (uint32_t)model.cells); edits; edits--)
        edit(&model, number % 4);
    return model;
}

// Floyd and Warshall. No way passes through the blocked cell.
static void all_distances(const Model *model, const double *costs, MwCell blocked,
                          double far[MOST][MOST])
{
    MwCell count = model->cells;
    for (MwCell a = 0; a < count; a++) {
        for (MwCell b = 0; b < count; b++)
            far[a][b] = a == b ? 0 : (model->leads[a][b] ? (costs ? costs[b] : 1) : FAR);
    }
    for (MwCell via = 0; via < count; via++) {
        for (MwCell a = 0; via != blocked && a < count; a++) {
            for (MwCell b = 0; b < count; b++)
                far[a][b] = fmin(far[a][b], far[a][via] + far[via][b]);
        }
    }
}

static double or_none(double distance)
{
    return distance < FAR ? distance : -1;
}

static void assert_walkable(const Model *model, const MwCell *path, size_t count, MwCell from,
                            MwCell to)
{
    assert_true(!count || (path[0] == from && path[count - 1] == to));
    for (size_t i = 1; i < count; i++)
        assert_true(model->leads[path[i - 1]][path[i]]);
}

static void lists_what_leads_where(const Model *model)
{
    for (MwCell a = 0; a < model->cells; a++) {
        MwCell ways[3][MW_MAX_WAYS];
        MwCells out = {ways[0], (size_t)mw_maze_ways(model->maze, a, MW_OUTWARD, ways[0])};
        MwCells in = {ways[1], (size_t)mw_maze_ways(model->maze, a, MW_INWARD, ways[1])};
        MwCells higher = {ways[2], (size_t)mw_maze_higher_ways(model->maze, a, ways[2])};
        int joined = 0;
        for (MwCell b = 0; b < model->cells; b++) {
            bool either = model->leads[a][b] || model->leads[b][a];
            joined += either;
            assert_int_equal(model->leads[a][b], is_among(out, b));
            assert_int_equal(model->leads[b][a], is_among(in, b));
            assert_int_equal(either && b > a, is_among(higher, b));

            MwPassage passage;
            assert_int_equal(model->leads[a][b], mw_maze_passage(model->maze, a, b, &passage));
            if (model->leads[a][b] && out.count <= MW_DIRECTION_COUNT)
                assert_int_equal(b, mw_maze_toward(model->maze, a, passage.direction));
        }
        assert_int_equal(joined, mw_maze_way_count(model->maze, a));
        assert_int_equal(joined == 1, mw_maze_is_dead_end(model->maze, a));
    }
}

static void searches_both_ways(Model *model, bool weighted)
{
    double costs[MOST];
    for (MwCell cell = 0; cell < model->cells; cell++)
        costs[cell] = 0.5 * (1 + below(model, 9));
    MwCell source = any_cell(model->maze, &model->random);
    MwCell blocked = (source + 1 + (MwCell)below(model, 9)) % model->cells;
    MwSearch search = {{&source, 1}, {0}, {&blocked, 1}, weighted ? costs : NULL};
    double far[MOST][MOST];
    all_distances(model, search.costs, blocked, far);

    double from[MOST];
    double to[MOST];
    int32_t steps_from[MOST];
    int32_t steps_to[MOST];
    assert_true(mw_maze_distances(model->maze, &search, from, NULL));
    assert_true(mw_maze_distances_to(model->maze, &search, to, NULL));
    assert_true(mw_maze_steps(model->maze, &search, steps_from, NULL));
    assert_true(mw_maze_steps_to(model->maze, &search, steps_to, NULL));
    for (MwCell cell = 0; cell < model->cells; cell++) {
        assert_true(from[cell] == (cell == blocked ? -1 : or_none(far[source][cell])));
        assert_true(to[cell] == (cell == blocked ? -1 : or_none(far[cell][source])));
        assert_true(weighted || (steps_from[cell] == from[cell] && steps_to[cell] == to[cell]));

        MwCell path[MOST];
        size_t count;
        search.goals = (MwCells){&cell, 1};
        assert_true(mw_maze_path(model->maze, &search, path, &count, NULL));
        assert_walkable(model, path, count, source, cell);
        double cost = count ? 0 : -1;
        for (size_t i = 1; i < count; i++)
            cost += weighted ? costs[path[i]] : 1;
        assert_true(cost == from[cell]);
    }
}

static void routes(Model *model, MwRouter *router)
{
    double far[MOST][MOST];
    all_distances(model, NULL, MW_NO_CELL, far);
    for (int query = 0; query < 30; query++) {
        MwCell from = any_cell(model->maze, &model->random);
        MwCell to = any_cell(model->maze, &model->random);
        MwRoute route;
        assert_true(mw_router_find(router, from, to, &route, NULL));
        assert_true(route.length ==
                    (mw_maze_is_floor(model->maze, from) ? or_none(far[from][to]) : -1));
        assert_walkable(model, route.cells, route.count, from, to);
    }
}

static void spread(const Model *model, MwCell cell, MwCell without, int32_t label, int32_t *labels)
{
    labels[cell] = label;
    for (MwCell other = 0; other < model->cells; other++) {
        if (other != without && !labels[other] &&
            (model->leads[cell][other] || model->leads[other][cell]))
            spread(model, other, without, label, labels);
    }
}

static int32_t regions_without(const Model *model, MwCell without, int32_t labels[MOST])
{
    memset(labels, 0, MOST * sizeof *labels);
    int32_t count = 0;
    for (MwCell cell = 0; cell < model->cells; cell++) {
        if (cell != without && !labels[cell] && mw_maze_is_floor(model->maze, cell))
            spread(model, cell, without, ++count, labels);
    }
    return count;
}

static void hangs_together(Model *model)
{
    int32_t expected[MOST];
    int32_t labels[MOST];
    int32_t count;
    assert_true(mw_maze_components(model->maze, (MwCells){0}, labels, &count, NULL));
    assert_int_equal(regions_without(model, MW_NO_CELL, expected), count);
    assert_memory_equal(expected, labels, (size_t)model->cells * sizeof *labels);

    bool cuts[MOST];
    MwCell across[MOST];
    uint8_t sides[MOST];
    assert_true(mw_maze_chokepoints(model->maze, cuts, sides, NULL));
    assert_true(mw_maze_bottlenecks(model->maze, cuts, across, NULL));
    for (MwCell a = 0; a < model->cells; a++) {
        assert_int_equal(regions_without(model, a, labels) > count, cuts[a]);
        for (MwCell b = 0; b < a; b++) {
            bool forth = model->leads[a][b];
            bool back = model->leads[b][a];
            set(model, a, b, false, false);
            bool bridge = (forth || back) && regions_without(model, MW_NO_CELL, labels) > count;
            set(model, a, b, forth, back);
            assert_int_equal(bridge, mw_is_bridge(across, a, b));
            int side = mw_maze_side(model->maze, a, b);
            if (side >= 0)
                assert_int_equal(bridge && !mw_maze_portal(model->maze, a, b),
                                 sides[a] >> side & 1);
        }
    }
}

static void finds_the_farthest_pair(const Model *model)
{
    double far[MOST][MOST];
    int32_t labels[MOST];
    MwSpan span;
    all_distances(model, NULL, MW_NO_CELL, far);
    regions_without(model, MW_NO_CELL, labels);
    assert_true(mw_maze_farthest_pair(model->maze, &span, NULL));
    assert_true(span.exact && span.steps == far[span.from][span.to]);
    for (MwCell a = 0; a < model->cells; a++) {
        for (MwCell b = 0; labels[a] == labels[span.from] && b < model->cells; b++)
            assert_true(or_none(far[a][b]) <= span.steps);
    }
    MwMeasures measures;
    assert_true(mw_maze_measure(model->maze, span.from, span.to, &measures, NULL));
    assert_int_equal(span.steps, measures.solution);
}

static void every_search_agrees_with_the_matrix(void **state)
{
    (void)state;
    for (int number = 0; number < MAZES; number++) {
        Model model = random_model(number);
        MwRouter *router = mw_router_new(model.maze, MW_MOVES_LINKED, NULL);
        routes(&model, router);
        edit(&model, number % 4);
        routes(&model, router);
        lists_what_leads_where(&model);
        searches_both_ways(&model, false);
        searches_both_ways(&model, true);
        hangs_together(&model);
        finds_the_farthest_pair(&model);
        mw_router_free(router);
        mw_maze_free(model.maze);
    }
}

static void sight_is_sorted_and_takes_portals(void **state)
{
    (void)state;
    for (int number = 0; number < MAZES; number++) {
        Model model = random_model(number);
        bool sees[MOST][MOST] = {0};
        for (MwCell a = 0; a < model.cells; a++) {
            MwCell seen[MOST];
            size_t count = mw_maze_sight(model.maze, a, 2.5, seen, MOST);
            for (size_t i = 0; i < count; i++) {
                assert_true(i == 0 || seen[i - 1] < seen[i]);
                sees[a][seen[i]] = true;
            }
        }
        for (MwCell a = 0; a < model.cells; a++) {
            for (MwCell b = 0; b < model.cells; b++) {
                const MwPortal *portal = mw_maze_portal(model.maze, a, b);
                assert_true(sees[a][b] || !portal || !model.leads[a][b] || portal->length > 2.5);
                assert_true(number % 4 || sees[a][b] == sees[b][a]);
            }
        }
        mw_maze_free(model.maze);
    }
}

static void braiding_only_adds_passages(void **state)
{
    (void)state;
    for (int number = 0; number < MAZES; number++) {
        Model model = random_model(number);
        int32_t one_ways = model.maze->one_ways;
        int32_t entries = model.maze->portal_entries;
        assert_true(mw_maze_braid(model.maze, 100, 1, (MwCells){0}, NULL));
        assert_int_equal(one_ways, model.maze->one_ways);
        assert_int_equal(entries, model.maze->portal_entries);
        mw_maze_free(model.maze);
    }
}

static void saves_copies_and_refuses_damage(void **state)
{
    (void)state;
    int refused = 0;
    for (int number = 0; number < MAZES; number++) {
        Model model = random_model(number);
        Model other = random_model(number + 21); // of the same layout and wrap
        uint8_t saved[4096];
        uint8_t again[4096];
        size_t size = mw_maze_save(model.maze, saved, sizeof saved);
        assert_true(number % 2 ? mw_maze_restore(other.maze, saved, size, NULL)
                               : mw_maze_copy(other.maze, model.maze, NULL));
        memcpy(other.leads, model.leads, sizeof model.leads);
        lists_what_leads_where(&other);
        assert_int_equal(size, mw_maze_save(other.maze, again, sizeof again));
        assert_memory_equal(saved, again, size);
        uint64_t revision = other.maze->revision;
        assert_true(mw_maze_copy(other.maze, model.maze, NULL));
        assert_int_equal(revision, other.maze->revision);

        // Damage is refused, or else it makes some other maze that is sound.
        assert_false(mw_maze_restore(other.maze, saved, size - 1, NULL));
        for (int i = 0; i < 10; i++) {
            memcpy(again, saved, size);
            again[below(&model, (uint32_t)size)] ^= 1U << below(&model, 8);
            refused += !mw_maze_restore(other.maze, again, size, NULL);
            for (MwCell a = 0; a < other.cells * other.cells; a++)
                other.leads[a / other.cells][a % other.cells] =
                    mw_maze_linked(other.maze, a / other.cells, a % other.cells);
            searches_both_ways(&other, false);
        }
        mw_maze_free(model.maze);
        mw_maze_free(other.maze);
    }
    assert_true(refused > 3 * MAZES);
}

// Under sanitizers, this shows that no mark or route leaves the page.
static void every_export_fills_exactly_its_room(void **state)
{
    (void)state;
    MwExporter *const exporters[] = {mw_export_json, mw_export_text, mw_export_svg};
    for (int number = 0; number < MAZES; number += 2) {
        Model model = random_model(number);
        MwSpan span;
        MwCell path[MOST];
        MwDrawing drawing = {{path, 0}, true};
        MwSearch search = {.sources = {&span.from, 1}, .goals = {&span.to, 1}};
        assert_true(mw_maze_farthest_pair(model.maze, &span, NULL));
        assert_true(mw_maze_path(model.maze, &search, path, &drawing.route.count, NULL));
        for (int format = 0; format < 3; format++) {
            size_t length = exporters[format](model.maze, &drawing, NULL, 0);
            char *text = malloc(length);
            assert_int_equal(length, exporters[format](model.maze, &drawing, text, length));
            assert_int_equal('\n', text[length - 1]);
            free(text);
        }
        MwRaster raster;
        assert_true(mw_raster_size(&raster, model.maze, 30 << number % 3, NULL));
        raster.stride = (size_t)raster.width;
        raster.pixels = calloc(raster.stride * (size_t)raster.height, sizeof *raster.pixels);
        mw_raster_paint(&raster, model.maze, &drawing);
        assert_int_equal(0xffffffff, raster.pixels[0]);
        free(raster.pixels);
        mw_maze_free(model.maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_search_agrees_with_the_matrix),
        cmocka_unit_test(sight_is_sorted_and_takes_portals),
        cmocka_unit_test(braiding_only_adds_passages),
        cmocka_unit_test(saves_copies_and_refuses_damage),
        cmocka_unit_test(every_export_fills_exactly_its_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
