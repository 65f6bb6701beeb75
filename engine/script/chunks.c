#include "script/chunks.h"

#include "script/state.h"

#include <stdlib.h>
#include <string.h>

// What is kept counts against no guest's memory, so it has bounds of its own.
enum {
    MAX_CHUNKS = 256,
    MAX_KEPT_TEXT = 64 * 1024,
};

enum {
    READ_STEP = 256
};

struct MwChunk {
    MwChunk *next;
    size_t text_size, code_size;
    char *text, *code; // both point into `name`'s allocation
    char name[];
};

static int measure_code(lua_State *L, const void *bytes, size_t size, void *total)
{
    (void)L, (void)bytes;
    *(size_t *)total += size;
    return 0;
}

static int append_code(lua_State *L, const void *bytes, size_t size, void *context)
{
    (void)L;
    MwChunk *chunk = context;
    memcpy(chunk->code + chunk->code_size, bytes, size);
    chunk->code_size += size;
    return 0;
}

// Records the function on top of the stack. NULL if there is no memory for it.
static MwChunk *new_chunk(lua_State *L, const char *text, size_t size, const char *name)
{
    size_t name_size = strlen(name) + 1;
    size_t code_size = 0;
    lua_dump(L, measure_code, &code_size, false);
    MwChunk *chunk = malloc(sizeof *chunk + name_size + size + code_size);
    if (!chunk)
        return NULL;
    *chunk = (MwChunk){.text_size = size};
    memcpy(chunk->name, name, name_size);
    chunk->text = memcpy(chunk->name + name_size, text, size);
    chunk->code = chunk->text + size;
    lua_dump(L, append_code, chunk, false);
    return chunk;
}

typedef struct Source {
    const char *at, *end;
} Source;

// Some expressions take the compiler quadratic time, and no hook reaches it. So it is given the
// text a little at a time, with the limits checked in between.
static const char *read_source(lua_State *L, void *context, size_t *size)
{
    Source *source = context;
    luaL_checkstack(L, 2, NULL);
    mw_script_poll(L);
    size_t left = (size_t)(source->end - source->at);
    *size = left < READ_STEP ? left : READ_STEP;
    source->at += *size;
    return source->at - *size;
}

bool mw_chunk_recall(lua_State *L, const char *name)
{
    const MwChunk *chunk = mw_state_of(L)->host->chunks;
    while (chunk && strcmp(chunk->name, name) != 0)
        chunk = chunk->next;
    if (chunk && luaL_loadbufferx(L, chunk->code, chunk->code_size, name, "b") != LUA_OK)
        lua_error(L);
    return chunk != NULL;
}

bool mw_chunk_load(lua_State *L, const char *text, size_t size, const char *name)
{
    // As Lua does, pass over a first line such as "#!/usr/bin/lua", but for its end, which counts.
    if (size && text[0] == '#') {
        const char *end = memchr(text, '\n', size);
        size = end ? size - (size_t)(end - text) : 0;
        text = end ? end : text;
    }

    MwChunk **link = &mw_state_of(L)->host->chunks;
    int position = 0;
    for (; *link && strcmp((*link)->name, name) != 0; position++)
        link = &(*link)->next;

    MwChunk *known = *link;
    if (known && known->text_size == size && memcmp(known->text, text, size) == 0)
        return luaL_loadbufferx(L, known->code, known->code_size, name, "b") == LUA_OK;

    if (lua_load(L, read_source, &(Source){text, text + size}, name, "t") != LUA_OK)
        return false;
    bool worth_keeping = position < MAX_CHUNKS && size <= MAX_KEPT_TEXT;
    MwChunk *fresh = worth_keeping ? new_chunk(L, text, size, name) : NULL;
    if (fresh) {
        fresh->next = known ? known->next : NULL;
        *link = fresh;
        free(known);
    }
    return true;
}

void mw_chunks_free(MwChunk *chunks)
{
    while (chunks) {
        MwChunk *next = chunks->next;
        free(chunks);
        chunks = next;
    }
}
