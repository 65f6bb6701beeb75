// Plain data as JSON. Jansson reads it. Writing is done here, because results have a fixed order
// of keys, numbers in their shortest form, and text that a mod may have made of any bytes.
#include "script/data.h"
#include "script/data/walk.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define DOCUMENT "native.Json"

// Room for the passages of the largest maze.
#define MAX_DOCUMENT_COST (320 << 20)

// The slots of to_json.
enum {
    VALUE = 1,
    KEY_ORDER,
    ORDERED_KEYS, // the same keys as a set
};

static void write_text(MwWalk *walk, const char *text)
{
    mw_walk_write(walk, text, strlen(text));
}

static void write_string(MwWalk *walk)
{
    size_t size = 0;
    const char *text = lua_tolstring(walk->L, -1, &size);
    write_text(walk, "\"");
    for (const char *end = text + size; text < end;) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, end - text, &code);
        char escape[16] = {'\\', *text};
        if (length < 0) {
            write_text(walk, "\\ufffd");
        } else if (code == '"' || code == '\\') {
            write_text(walk, escape);
        } else if (code == '\n') {
            write_text(walk, "\\n");
        } else if (code < ' ' || (code >= 0x7f && code < 0xa0)) {
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned)code);
            write_text(walk, escape);
        } else {
            mw_walk_write(walk, text, (size_t)length);
        }
        text += length < 0 ? 1 : length;
        mw_script_poll(walk->L);
    }
    write_text(walk, "\"");
}

static void write_number(MwWalk *walk)
{
    char text[32];
    if (lua_isinteger(walk->L, -1)) {
        snprintf(text, sizeof text, LUA_INTEGER_FMT, lua_tointeger(walk->L, -1));
    } else {
        double number = lua_tonumber(walk->L, -1);
        for (int digits = 15; digits <= 17; digits++) {
            snprintf(text, sizeof text, "%.*g", digits, number);
            if (strtod(text, NULL) == number)
                break;
        }
    }
    write_text(walk, text);
}

static void write_value(MwWalk *walk, const MwDataPath *path);

// Writes the entry whose key is on top of the stack, above its table, and pops the key.
static void write_entry(MwWalk *walk, const MwDataPath *path, size_t *written)
{
    if ((*written)++ > 0)
        write_text(walk, ",");
    if (path->key) {
        write_string(walk);
        write_text(walk, ":");
    }
    lua_rawget(walk->L, -2);
    write_value(walk, path);
}

// Whether the string on top of the stack is a key of the table at `index`.
static bool is_key_of(lua_State *L, int index)
{
    index = lua_absindex(L, index);
    lua_pushvalue(L, -1);
    bool found = lua_rawget(L, index) != LUA_TNIL;
    lua_pop(L, 1);
    return found;
}

static void write_table(MwWalk *walk, const MwDataPath *path)
{
    lua_State *L = walk->L;
    MwEntries entries = mw_walk_enter(walk, path);
    size_t written = 0;
    write_text(walk, entries.is_list ? "[" : "{");
    size_t ordered = entries.is_list ? 0 : lua_rawlen(L, KEY_ORDER);
    for (size_t i = 1; i <= ordered; i++) {
        lua_rawgeti(L, KEY_ORDER, (lua_Integer)i);
        MwDataPath entry = {.parent = path, .key = lua_tostring(L, -1), .depth = path->depth + 1};
        if (is_key_of(L, -2))
            write_entry(walk, &entry, &written);
        else
            lua_pop(L, 1);
    }
    for (size_t i = 0; i < entries.count; i++) {
        MwDataPath entry = mw_walk_push_key(walk, &entries, i, path);
        if (is_key_of(L, ORDERED_KEYS))
            lua_pop(L, 1);
        else
            write_entry(walk, &entry, &written);
    }
    write_text(walk, entries.is_list ? "]" : "}");
    mw_walk_leave(walk, &entries);
}

// Writes and pops the value on top of the stack.
static void write_value(MwWalk *walk, const MwDataPath *path)
{
    lua_State *L = walk->L;
    switch (lua_islightuserdata(L, -1) ? LUA_TNIL : mw_walk_type(walk, path)) {
    case LUA_TNIL:
        write_text(walk, "null");
        break;
    case LUA_TBOOLEAN:
        write_text(walk, lua_toboolean(L, -1) ? "true" : "false");
        break;
    case LUA_TNUMBER:
        write_number(walk);
        break;
    case LUA_TSTRING:
        write_string(walk);
        break;
    default:
        write_table(walk, path);
    }
    lua_pop(L, 1);
}

int mw_data_to_json(lua_State *L)
{
    if (lua_isnoneornil(L, KEY_ORDER)) {
        lua_settop(L, VALUE);
        lua_newtable(L);
    }
    luaL_checktype(L, KEY_ORDER, LUA_TTABLE);
    lua_settop(L, KEY_ORDER);
    lua_newtable(L);
    for (size_t i = 1; i <= lua_rawlen(L, KEY_ORDER); i++) {
        bool is_text = lua_rawgeti(L, KEY_ORDER, (lua_Integer)i) == LUA_TSTRING;
        luaL_argcheck(L, is_text && !is_key_of(L, ORDERED_KEYS), KEY_ORDER,
                      "list of different strings expected");
        lua_pushboolean(L, true);
        lua_rawset(L, ORDERED_KEYS);
    }

    MwWalk walk;
    mw_walk_begin(&walk, L);
    lua_pushvalue(L, VALUE);
    write_value(&walk, &(MwDataPath){.key = "value"});
    lua_pushlstring(L, walk.output.bytes, walk.output.size);
    return 1;
}

// Jansson bounds the depth.
static void push_json(lua_State *L, json_t *json)
{
    luaL_checkstack(L, 4, NULL);
    mw_script_poll(L);
    const char *key = NULL;
    size_t index = 0;
    json_t *item = NULL;
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        lua_newtable(L);
        json_object_foreach(json, key, item)
        {
            push_json(L, item);
            lua_setfield(L, -2, key);
        }
        break;
    case JSON_ARRAY:
        lua_newtable(L);
        json_array_foreach(json, index, item)
        {
            push_json(L, item);
            lua_rawseti(L, -2, (lua_Integer)index + 1);
        }
        break;
    case JSON_STRING:
        lua_pushlstring(L, json_string_value(json), json_string_length(json));
        break;
    case JSON_INTEGER:
        lua_pushinteger(L, json_integer_value(json));
        break;
    case JSON_REAL:
        lua_pushnumber(L, json_real_value(json));
        break;
    case JSON_TRUE:
    case JSON_FALSE:
        lua_pushboolean(L, json_is_true(json));
        break;
    case JSON_NULL:
        lua_pushlightuserdata(L, NULL);
        break;
    }
}

// Jansson's memory counts against no limit and it cannot be interrupted, yet three bytes of text
// make it allocate a hundred. So the document's size is estimated first, from its punctuation.
static bool is_too_large(const char *text, size_t size)
{
    static const uint16_t costs[UCHAR_MAX + 1] = {
        ['['] = 128, ['{'] = 256, [','] = 48, [':'] = 96, ['"'] = 24,
    };
    uint64_t cost = size;
    for (size_t i = 0; i < size; i++)
        cost += costs[(unsigned char)text[i]];
    return cost > MAX_DOCUMENT_COST;
}

static int close_document(lua_State *L)
{
    json_decref(*(json_t **)lua_touserdata(L, 1));
    return 0;
}

int mw_data_from_json(lua_State *L)
{
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    if (is_too_large(text, size)) {
        luaL_pushfail(L);
        lua_pushliteral(L, "it holds too many values; the limit is about a million pairs");
        return 2;
    }

    // The document is freed when this function ends, by return or by error.
    json_t **document = lua_newuserdatauv(L, sizeof(json_t *), 0);
    *document = NULL;
    luaL_newmetatable(L, DOCUMENT);
    lua_pushcfunction(L, close_document);
    lua_setfield(L, -2, "__close");
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);

    json_error_t error;
    *document = json_loadb(text, size, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    if (*document) {
        push_json(L, *document);
        return 1;
    }
    lua_pushnil(L);
    lua_pushstring(L, error.text);
    lua_pushinteger(L, error.line);
    lua_pushinteger(L, error.column);
    return 4;
}
