// Compiling, with a memory. Every run starts a fresh state that loads the same files, and loading
// compiled code is several times quicker than compiling it again.
#ifndef MW_SCRIPT_CHUNKS_H
#define MW_SCRIPT_CHUNKS_H

#include <lua.h>
#include <stdbool.h>

// A chunk's name is one of these and then its path. Lua prints both kinds alike.
enum {
    MW_ENGINE_CHUNK = '=',
    MW_PLUGIN_CHUNK = '@',
};

// The head of a list of compiled files.
typedef struct MwChunk MwChunk;

// Compiles text, never bytecode. Pushes the function, or returns false and pushes the message.
// It never raises.
bool mw_chunk_load(lua_State *L, const char *text, size_t size, const char *name);

// Pushes the function that was last compiled under this name, if there is one, taking on trust that
// its file has not changed.
bool mw_chunk_recall(lua_State *L, const char *name);

void mw_chunks_free(MwChunk *chunks);

#endif
