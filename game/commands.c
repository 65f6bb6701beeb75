// Every command and its options. Parsing and --help both work from these tables.
#include "commands.h"

#include "render/bitmap.h"

#define MAX_TICKS INT64_C(1000000000000)
#define WRAPS "cylinder|torus|none"
#define SKILLS "easy|normal|hard|explorer"
#define SKILL_HELP "How the bot plays; an explorer knows only what it has seen"

#define MAX_LEVELS 1000000

// clang-format off
const Option common_options[] = {
    {"mods", OPTION_TEXT, "DIR", .help = "Load mods from DIR, in place of the usual folders"},
    {"mod", OPTION_TEXT, "PATH", .help = "Load this mod too, wherever it is"},
    {"data", OPTION_TEXT, "ZIP|DIR", .help = "Play the game that is here, in place of the built-in one"},
    {"user", OPTION_TEXT, "DIR", .help = "Keep saves and settings in DIR"},
    {0},
};

// What decides the levels of a run.
static const Option setup_options[] = {
    {"seed", OPTION_TEXT, "TEXT", .help = "Any text; the same seed gives the same mazes"},
    {"set", OPTION_LIST, "RULE.OPTION=VALUE",
     .help = "Change an option, as in quota.percent=50; repeatable"},
    {"level", OPTION_TEXT, "FILE", .help = "Play this hand-made level once"},
    {"number", OPTION_INTEGER, "N", .help = "Start at level N; with --level, take that file's Nth",
     .min = 1, .max = MAX_LEVELS},
    {"players", OPTION_INTEGER, "N", .help = "How many play", .min = 1, .max = 64},
    {0},
};

static const Option run_options[] = {
    {"bot", OPTION_FLAG, .help = "Have the bot play every seat"},
    {"skill", OPTION_CHOICE, SKILLS, .help = SKILL_HELP},
    {"code", OPTION_TEXT, "CODE", .help = "Play the game or the level of a shared code"},
    {"inputs", OPTION_TEXT, "FILE", .help = "Scripted input, a line per stretch: TICKS P1 ... Pn"},
    {"ticks", OPTION_INTEGER, "N", .help = "Stop at tick N", .max = MAX_TICKS},
    {"record", OPTION_TEXT, "FILE", .help = "Write a replay"},
    {"save", OPTION_TEXT, "FILE", .help = "Write a save on stopping"},
    {"resume", OPTION_TEXT, "FILE", .help = "Start from a save"},
    {0},
};

static const Option window_options[] = {
    {"screenshot", OPTION_TEXT, "FILE.png", .help = "Draw the last frame as a player would see it"},
    {"window", OPTION_PAIR, "WxH", .help = "The size of the window or screenshot",
     .min = 16, .max = MW_BITMAP_LIMIT},
    {0},
};

static const Option check_options[] = {
    {"seeds", OPTION_TEXT, "A..B", .help = "The seeds to play; by default 1..100, or a campaign's 1"},
    {"json", OPTION_FLAG, .help = "Report as JSON"},
    {"keep", OPTION_TEXT, "DIR", .help = "Write a picture and a replay of each failure into DIR"},
    {"jobs", OPTION_INTEGER, "N", .help = "How many processes; by default one for each core",
     .min = 1, .max = 256},
    {"bot", OPTION_FLAG, .help = "The bot always plays; this changes nothing"},
    {"skill", OPTION_CHOICE, SKILLS, .help = SKILL_HELP},
    {"ticks", OPTION_INTEGER, "N", .help = "Give up on a seed at tick N", .max = MAX_TICKS},
    {0},
};

static const Option search_options[] = {
    {"positions", OPTION_INTEGER, "N", .help = "The most that a search stores; by default 1000000",
     .min = 1, .max = 1000000000},
    {"seconds", OPTION_TEXT, "S", .help = "Give up a search after this long"},
    {0},
};

static const Option solve_options[] = {
    {"output", OPTION_TEXT, "FILE", .help = "Write the solution as an input script", .letter = 'o'},
    {0},
};

static const Option replay_options[] = {
    {"verify", OPTION_FLAG, .help = "Rerun it without a window, and print the result"},
    {"ticks", OPTION_INTEGER, "N", .help = "Stop showing it at tick N", .max = MAX_TICKS},
    {0},
};

static const Option edit_options[] = {
    {"mode", OPTION_TEXT, "MODE", .help = "The game that the level is for"},
    {0},
};

static const Option new_options[] = {
    {"from", OPTION_TEXT, "MODE", .help = "Start it as a copy of this mode"},
    {"game", OPTION_FLAG, .help = "Start a whole game, in a new folder NAME"},
    {0},
};

static const Option level_options[] = {
    {"place", OPTION_TEXT, "NAME", .help = "Which of its floors or rooms; by default the first"},
    {0},
};

static const Option pack_options[] = {
    {"output", OPTION_TEXT, "FILE", .help = "The file to write", .letter = 'o', .required = true},
    {"fuse", OPTION_FLAG, .help = "Make one executable of a game and the engine"},
    {"target", OPTION_CHOICE, "web|windows|linux", .field = "system",
     .help = "Make a zip of a game, or of a mod, that runs by itself there"},
    {"runtimes", OPTION_TEXT, "DIR", .help = "Where --target finds web/, windows/ and linux/"},
    {0},
};

static const Option maze_options[] = {
    {"shape", OPTION_TEXT, "NAME", .help = "square (the default), hex, polar or triangle"},
    {"size", OPTION_TEXT, "N|WxH", .help = "Cells each way; a hex maze's radius; a polar one's rings"},
    {"wrap", OPTION_CHOICE, WRAPS, .help = "Join the left edge to the right; a torus, top to bottom too"},
    {"algorithm", OPTION_TEXT, "NAME",
     .help = "backtracker (the default), wilson, rings...; a wrong name lists all"},
    {"seed", OPTION_TEXT, "TEXT", .help = "Any text; the same seed gives the same maze"},
    {"braid", OPTION_TEXT, "PERCENT", .help = "Remove this share of the dead ends"},
    {"rooms", OPTION_INTEGER, "N", .help = "Open this many rooms", .max = INT32_MAX},
    {"room-size", OPTION_INTEGER, "N", .help = "The most cells that a room is across; by default 4",
     .min = 2, .max = INT32_MAX},
    {"mask", OPTION_TEXT, "FILE", .help = "Fill the outline of this PNG, JPEG or text picture"},
    {"difficulty", OPTION_INTEGER, "N", .help = "Aim for this difficulty, as an analysis gives it",
     .min = 1, .max = INT32_MAX},
    {"level", OPTION_TEXT, "FILE", .help = "Export this level file, in place of generating"},
    {"number", OPTION_INTEGER, "N", .help = "Which level of that file; by default the first",
     .min = 1, .max = MAX_LEVELS},
    {"solution", OPTION_FLAG, .help = "Show the solution"},
    {"from", OPTION_INTEGER, "CELL", .help = "The start; by default, far from the goal",
     .min = 1, .max = INT32_MAX},
    {"to", OPTION_INTEGER, "CELL", .help = "The goal; by default, far from the start",
     .min = 1, .max = INT32_MAX},
    {"format", OPTION_CHOICE, "json|txt|svg|png|analysis|none",
     .help = "By default what the output's name ends in, or else txt"},
    {"output", OPTION_TEXT, "FILE", .help = "Write here, not to standard output", .letter = 'o'},
    {0},
};

static const Option path_options[] = {
    {"scen", OPTION_TEXT, "FILE", .help = "Moving AI queries; without them, MAP is a level file"},
    {"points", OPTION_FLAG, .help = "Add each route's start, turning points and goal, as x,y"},
    {"from", OPTION_TEXT, "CELLS", .help = "In a level: where to start, as in 3,17"},
    {"to", OPTION_TEXT, "CELLS", .help = "In a level: the goals, of which the nearest counts"},
    {"blocked", OPTION_TEXT, "CELLS", .help = "In a level: cells never to enter"},
    {"cost", OPTION_LIST, "CELLS=COST", .help = "In a level: the cost of entering; repeatable"},
    {"wrap", OPTION_CHOICE, WRAPS, .help = "In a level: join its edges, if it does not say"},
    {"sight", OPTION_INTEGER, "RADIUS", .help = "In a level: list what the start sees", .max = 64},
    {0},
};

const Command commands[] = {
    {"play", "[MODE]", "Open the menu, or start MODE",
     run_play, {setup_options, run_options, window_options}},

    {"sim", "[MODE]", "Play without a window, at full speed, and print the result",
     run_script_command, {setup_options, run_options, window_options}},

    {"level", "MODE", "Print a level of a run as JSON",
     run_script_command, {level_options, setup_options, run_options, window_options}},

    {"check", "MODE|PATH", "Have the bot play many seeds of a mode, or of all in a mod or game",
     run_script_command, {check_options, search_options, setup_options}},

    {"solve", "MODE", "Find the fewest moves that clear a level, or prove that none do",
     run_script_command, {solve_options, search_options, setup_options}},

    {"replay", "FILE", "Show a replay",
     run_replay, {replay_options, window_options}},

    {"edit", "[FILE]", "Open the level editor",
     run_edit, {edit_options, window_options}},

    {"new", "NAME", "Write a working mod into the mods folder, or start a game",
     run_script_command, {new_options}},

    {"maze", NULL, "Generate one maze",
     run_maze, {maze_options}},

    {"path", "MAP", "Answer Moving AI queries on a map, or search a level file",
     run_path, {path_options}},

    {"mods", NULL, "List the mods in load order, and why any did not load",
     run_script_command, {0}},

    {"pack", "DIR", "Zip a mod or a game, or export it to the web, Windows or Linux",
     run_script_command, {pack_options}},

    {0},
};
// clang-format on

const Option *option_at(const Command *command, size_t index)
{
    for (size_t i = 0; i <= MAX_OPTION_LISTS; i++) {
        const Option *option = i < MAX_OPTION_LISTS ? command->options[i] : common_options;
        for (; option && option->name; option++) {
            if (index-- == 0)
                return option;
        }
    }
    return NULL;
}
