// Read-only stand-ins for tables. They are userdata, so rawset and setmetatable cannot touch them.
#ifndef MW_SCRIPT_PROXY_H
#define MW_SCRIPT_PROXY_H

#include <lua.h>

typedef enum MwProxyKind {
    MW_PROXY_NONE,
    MW_PROXY_SEAL, // gives out the table's values as they are
    MW_PROXY_VIEW, // gives out views of them
} MwProxyKind;

MwProxyKind mw_proxy_kind(lua_State *L, int index);

// Pushes a seal of the table at `index`. Errors call it `name`.
void mw_proxy_push_seal(lua_State *L, int index, const char *name);

// Replaces a table with its view, and leaves any other value alone.
void mw_proxy_view(lua_State *L, int index);

// Replaces a proxy with its table, and leaves any other value alone. Returns what it was.
MwProxyKind mw_proxy_unwrap(lua_State *L, int index);

#endif
