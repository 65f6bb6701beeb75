// What the writers of plain data share: checking a table, sorting its keys, and collecting output.
#ifndef MW_SCRIPT_DATA_WALK_H
#define MW_SCRIPT_DATA_WALK_H

#include "script/bindings.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    MW_DATA_MAX_DEPTH = 100
};

// Memory that grows, and that the collector frees if an error is raised. Unlike a luaL_Buffer it
// stays in one slot, whatever is pushed above it.
typedef struct MwScratch {
    char *bytes;
    size_t size, capacity;
    int slot;
    _Alignas(max_align_t) char first[512];
} MwScratch;

typedef struct MwWalk {
    lua_State *L;
    MwScratch output;
    MwScratch keys; // a stack of the sorted keys of the tables being walked
} MwWalk;

// The way to a value: `key` or else `index` in `parent`. The root's key is its name.
typedef struct MwDataPath {
    const struct MwDataPath *parent;
    const char *key;
    lua_Integer index;
    int depth;
} MwDataPath;

typedef struct MwEntries {
    size_t count;
    bool is_list;     // an empty table is one
    size_t first_key; // in the walk's keys
} MwEntries;

// Takes two slots of the stack.
void mw_walk_begin(MwWalk *walk, lua_State *L);

// Appends to the output.
void mw_walk_write(MwWalk *walk, const void *bytes, size_t size);

// Raises "PATH " and then `complaint`.
void mw_walk_refuse(MwWalk *walk, const MwDataPath *path, const char *complaint);

// The type of the value on top of the stack, which must be plain. A view or a hollow table
// becomes the table of its fields.
int mw_walk_type(MwWalk *walk, const MwDataPath *path);

// Checks the keys of the table on top of the stack. Pair it with mw_walk_leave.
MwEntries mw_walk_enter(MwWalk *walk, const MwDataPath *path);
void mw_walk_leave(MwWalk *walk, const MwEntries *entries);

// Pushes the key of entry `i` (from 0) of the table on top of the stack, and gives its path.
MwDataPath mw_walk_push_key(MwWalk *walk, const MwEntries *entries, size_t i,
                            const MwDataPath *parent);

#endif
