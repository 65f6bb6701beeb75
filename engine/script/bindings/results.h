// Arguments on their way into the libraries, and results on their way out. Private to this library.
#ifndef MW_SCRIPT_BINDINGS_RESULTS_H
#define MW_SCRIPT_BINDINGS_RESULTS_H

#include "platform/disk.h"
#include "script/bindings.h"

// A string argument with no NUL inside, which would cut it short in C.
const char *mw_check_path(lua_State *L, int index);

// An integer argument from `least` to `most`. Inline, as a search passes them by the million.
static inline uint32_t mw_check_range(lua_State *L, int index, lua_Integer least, lua_Integer most)
{
    lua_Integer number = luaL_checkinteger(L, index);
    luaL_argcheck(L, number >= least && number <= most, index, "out of range");
    return (uint32_t)number;
}

// Each of these pushes a function's results and returns their number: `nil, message` on failure.
// They free what they are given, even if pushing it raises.
int mw_push_done(lua_State *L, bool done, const MwError *error);
int mw_push_bytes(lua_State *L, char *bytes, size_t size, const MwError *error);
int mw_push_text(lua_State *L, char *bytes, size_t size, const MwError *error);
int mw_push_names(lua_State *L, bool listed, MwNames *names, const MwError *error);
int mw_push_kind(lua_State *L, MwFileKind kind);

#endif
