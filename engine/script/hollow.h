// A hollow table keeps its fields in another, its metatable's `__index`, so that every write to it
// is noticed. scripts/lib/hollow.lua makes them; this lets raw access see them as plain tables.
#ifndef MW_SCRIPT_HOLLOW_H
#define MW_SCRIPT_HOLLOW_H

#include <lua.h>
#include <stdbool.h>

// Pushes the key that marks the metatable of a hollow table. Its value is a table of handlers.
void mw_hollow_push_mark(lua_State *L);

// Replaces a hollow table with the table of its fields, which is only to be read. Leaves any other
// value alone. Call it before raw access to a table that a mod may have passed.
void mw_hollow_open(lua_State *L, int index);

// If the first argument is hollow, calls its handler `name` with all of them, and leaves one
// result.
bool mw_hollow_handle(lua_State *L, const char *name);

// Makes the base library, in the globals, treat hollow tables as plain ones.
void mw_hollow_amend_base(lua_State *L);

#endif
