// The native modules, each loaded by `require("native.NAME")` and described for Lua in
// scripts/types/NAME.lua. Private to this library.
#ifndef MW_SCRIPT_BINDINGS_H
#define MW_SCRIPT_BINDINGS_H

#include "script/services.h"

#include <lauxlib.h>
#include <lua.h>

// The services of the state that `L` belongs to.
MwServices *mw_script_services(lua_State *L);

// Raises if the guest has passed a limit. A loop whose length a script chooses calls this now and
// then, because the hook that stops Lua code cannot interrupt C. It costs one comparison.
void mw_script_poll(lua_State *L);

// Counts memory that a binding holds for a script against the state's limit, and hurries the
// collector to match. A negative amount gives it back. It never raises, so __gc may call it.
void mw_script_charge(lua_State *L, ptrdiff_t bytes);

// In every state.
int mw_open_audio(lua_State *L);
int mw_open_codec(lua_State *L);
int mw_open_data(lua_State *L);
int mw_open_files(lua_State *L);
int mw_open_gfx(lua_State *L);
int mw_open_hollow(lua_State *L);
int mw_open_maze(lua_State *L);
int mw_open_positions(lua_State *L);
int mw_open_sketch(lua_State *L);
int mw_open_sandbox(lua_State *L);

// In the host alone, where no mod's code runs.
int mw_open_guest(lua_State *L);
int mw_open_input(lua_State *L);
int mw_open_system(lua_State *L);
int mw_open_window(lua_State *L);
int mw_open_workers(lua_State *L);

#endif
