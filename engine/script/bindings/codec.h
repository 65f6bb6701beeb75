// The parts of native.codec whose library a build may lack. Each is defined once in with/, and once
// in without/, where it says what to do instead.
#ifndef MW_SCRIPT_BINDINGS_CODEC_H
#define MW_SCRIPT_BINDINGS_CODEC_H

#include "script/bindings.h"

#include <stdbool.h>

int mw_codec_xml(lua_State *L);

// False unless it unpacks to exactly `size` bytes. `refusal` is NULL if the data is to blame.
bool mw_codec_zstd(const void *packed, size_t packed_size, void *bytes, size_t size,
                   const char **refusal);

#endif
