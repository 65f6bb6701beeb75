// Plain data as bytes and as JSON. All of these raise, naming the path to what is not plain.
#ifndef MW_SCRIPT_DATA_H
#define MW_SCRIPT_DATA_H

#include "script/bindings.h"

// Pushes the canonical bytes of a value, in which no table may appear twice.
void mw_data_encode(lua_State *L, int index, const char *name);

// Pushes the bytes of all values from `first` to the top. Tables may be shared, and are copied.
void mw_data_pack(lua_State *L, int first, const char *name);

// Pushes the values that `bytes` hold, and returns how many. The bytes need not be trusted.
int mw_data_unpack(lua_State *L, const char *bytes, size_t size);

// data.to_json and data.from_json. The null of JSON is a NULL light userdata.
int mw_data_to_json(lua_State *L);
int mw_data_from_json(lua_State *L);

// data.fingerprint.
int mw_data_fingerprint(lua_State *L);

#endif
