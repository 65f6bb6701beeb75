// Turning an error into a problem: a table that says what went wrong and in whose file.
#ifndef MW_SCRIPT_BLAME_H
#define MW_SCRIPT_BLAME_H

#include <lua.h>
#include <stdbool.h>

typedef struct MwPlace {
    char file[1024]; // of the innermost plugin frame; empty if there is none
    int line;
    char traceback[2048];
} MwPlace;

void mw_blame_clear(MwPlace *place);

// Finds where `L` is, unless `place` already names a file. It allocates nothing and never raises,
// so it works when memory has run out.
void mw_blame_locate(lua_State *L, MwPlace *place);

// Replaces the error on top of the stack with a problem, at `place` unless it names its own.
void mw_blame_make_problem(lua_State *L, const MwPlace *place);

// Gives the table on top of the stack the file, line, source and mod of a problem.
void mw_blame_set_place(lua_State *L, const char *file, int line);

// A message handler that does both.
int mw_blame_handler(lua_State *L);

// Remembers a plugin file's text and owner (which may be nil), at these indices of the stack.
void mw_blame_remember(lua_State *L, const char *path, int text, int mod);

// Pushes the owner of a plugin file, or nil.
void mw_blame_push_owner(lua_State *L, const char *path);

#endif
