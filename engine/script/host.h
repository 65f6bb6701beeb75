// The host: the one trusted Lua state, in which commands and menus run. A mod's code runs only in
// the guests that the host makes (scripts/types/guest.lua).
#ifndef MW_SCRIPT_HOST_H
#define MW_SCRIPT_HOST_H

#include "base/error.h"
#include "script/services.h"

#include <stddef.h>
#include <stdint.h>

typedef struct MwHost MwHost;

typedef enum MwFieldType {
    MW_FIELD_FLAG,    // true
    MW_FIELD_TEXT,    // `text`
    MW_FIELD_ITEM,    // `text`, appended to the list of that name
    MW_FIELD_INTEGER, // `first`
    MW_FIELD_PAIR,    // the list {first, second}
} MwFieldType;

// One field of a table for Lua.
typedef struct MwField {
    const char *name;
    MwFieldType type;
    const char *text;
    int64_t first, second;
} MwField;

// `require(module)[function](table, numbers...)`.
typedef struct MwCall {
    const char *module;
    const char *function;  // NULL if the module is itself the function
    const MwField *fields; // NULL to pass no table
    size_t field_count;
    const double *numbers;
    size_t number_count;
} MwCall;

// `services` must outlive the host. Scripts are read from "scripts/" in its files.
MwHost *mw_host_new(MwServices *services, MwError *error);

// Closes the host and its guests. Devices that scripts opened stay in the services.
void mw_host_free(MwHost *host);

// Makes a call. `result`, which may be NULL, receives what the function returned: an integer as it
// is, true as 1, anything else as 0. If the function raises, this returns false, `result` receives
// the exit status that the problem asks for, and mw_host_failure describes it.
bool mw_host_call(MwHost *host, const MwCall *call, int *result);

// The last failure, in words for the user. It lasts until the next call.
const char *mw_host_failure(const MwHost *host);

#endif
