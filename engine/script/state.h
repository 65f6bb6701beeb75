// A Lua state of the engine's: the host or a guest. Private to this library.
#ifndef MW_SCRIPT_STATE_H
#define MW_SCRIPT_STATE_H

#include "script/bindings.h"

typedef enum MwReach {
    MW_EVERY_STATE,
    MW_HOST_ONLY,
} MwReach;

typedef struct MwNativeModule {
    const char *name;
    lua_CFunction open;
    MwReach reach;
} MwNativeModule;

// Ends with a NULL name.
extern const MwNativeModule mw_native_modules[];

#endif
