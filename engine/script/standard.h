// Stand-ins for the functions of Lua's standard library that could give another result in another
// launch, or run on where a guest's limits cannot stop them.
#ifndef MW_SCRIPT_STANDARD_H
#define MW_SCRIPT_STANDARD_H

#include "script/bindings.h"

#include <stdbool.h>

// Puts them into the libraries of a fresh state.
void mw_standard_install(lua_State *L);

// Pushes a table of the further ones that only plugins get.
void mw_standard_push_plugin_globals(lua_State *L);

// Each of these amends the library on top of the stack.
void mw_amend_coroutine(lua_State *L);
void mw_amend_math(lua_State *L);
void mw_amend_search(lua_State *L); // of the string library
void mw_amend_string(lua_State *L);
void mw_amend_table(lua_State *L);

// `pairs` and `next` in the order that docs/safety.md gives.
int mw_ordered_pairs(lua_State *L);
int mw_ordered_next(lua_State *L);

// Like luaL_tolstring, but never shows an address.
const char *mw_push_plain_text(lua_State *L, int index);

// Pushes a table with this `__mode`.
void mw_push_weak_table(lua_State *L, const char *mode);

// Orders strings by their bytes, as strcmp would if they could not hold a NUL.
int mw_compare_bytes(const char *a, size_t a_size, const char *b, size_t b_size);

#endif
