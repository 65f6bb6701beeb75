// native.system.write_behind. Private to this library.
#ifndef MW_SCRIPT_BINDINGS_WRITE_BEHIND_H
#define MW_SCRIPT_BINDINGS_WRITE_BEHIND_H

#include "script/bindings.h"

int mw_write_behind(lua_State *L);

#endif
