// The allocator of every state. It counts what a state holds, so that a guest can be limited, and
// numbers what it makes, so that objects have an order that does not come from their addresses.
#ifndef MW_SCRIPT_MEMORY_H
#define MW_SCRIPT_MEMORY_H

#include "script/state.h"

// A guest that holds more than this after a full collection is stopped.
#define MW_MEMORY_LIMIT_MIB 256
#define MW_MEMORY_LIMIT ((size_t)MW_MEMORY_LIMIT_MIB << 20)

// A lua_Alloc whose context is the MwState.
void *mw_memory_allocate(void *context, void *block, size_t old_size, size_t size);

// A number that is greater for a table, function, userdata or coroutine that was made later.
uint64_t mw_memory_age(lua_State *L, int index);

#endif
