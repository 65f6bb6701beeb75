// The byte format of plain data. Saves and hashes depend on it, so it never changes.
//
// A value is a tag and then what the tag calls for. Counts are unsigned LEB128.
#include "script/data.h"
#include "script/data/walk.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum {
    TAG_NIL, // never inside a table
    TAG_FALSE,
    TAG_TRUE,
    TAG_INTEGER,      // a count: 2n, or -2n - 1 for a negative n
    TAG_FLOAT,        // IEEE 754 in eight bytes, lowest first
    TAG_STRING,       // a count and that many bytes
    TAG_LIST,         // a count and that many values
    TAG_MAP,          // a count and that many keys (as strings, untagged) and values, sorted by key
    TAG_SMALL = 0x80, // plus an integer from 0 to 127
};

// A byte can stand for a whole table, so the bound is on the memory that the values will take, as
// estimated from these costs. Writing and reading count alike: what was written can be read.
enum {
    COST_OF_TABLE = 80,
    COST_OF_ITEM = 16,
    COST_OF_FIELD = 48,
    COST_OF_STRING = 32,
    MAX_COST = 256 << 20,
};

static bool afford(size_t *budget, uint64_t count, size_t each, size_t fixed)
{
    if (*budget < fixed || count > (*budget - fixed) / each)
        return false;
    *budget -= fixed + (size_t)count * each;
    return true;
}

typedef struct Writer {
    MwWalk walk;
    size_t budget;
    int seen; // the slot of the set of tables written, or 0 if they may be shared
} Writer;

static void write_tag(Writer *writer, int tag)
{
    unsigned char byte = (unsigned char)tag;
    mw_walk_write(&writer->walk, &byte, 1);
}

static void write_count(Writer *writer, uint64_t count)
{
    unsigned char bytes[10];
    size_t size = 0;
    for (; count >= 0x80; count >>= 7)
        bytes[size++] = (unsigned char)(count | 0x80);
    bytes[size++] = (unsigned char)count;
    mw_walk_write(&writer->walk, bytes, size);
}

static void write_number(Writer *writer)
{
    lua_State *L = writer->walk.L;
    if (lua_isinteger(L, -1)) {
        lua_Integer integer = lua_tointeger(L, -1);
        if (integer >= 0 && integer < TAG_SMALL) {
            write_tag(writer, TAG_SMALL + (int)integer);
        } else {
            uint64_t doubled = (uint64_t)integer << 1;
            write_tag(writer, TAG_INTEGER);
            write_count(writer, integer < 0 ? ~doubled : doubled);
        }
        return;
    }
    double number = lua_tonumber(L, -1);
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    unsigned char bytes[9] = {TAG_FLOAT};
    for (int i = 0; i < 8; i++)
        bytes[1 + i] = (unsigned char)(bits >> 8 * i);
    mw_walk_write(&writer->walk, bytes, sizeof bytes);
}

static void write_string(Writer *writer, const MwDataPath *path)
{
    size_t size = 0;
    const char *text = lua_tolstring(writer->walk.L, -1, &size);
    if (!afford(&writer->budget, size, 1, COST_OF_STRING))
        mw_walk_refuse(&writer->walk, path, "makes the data too large to store");
    write_count(writer, size);
    mw_walk_write(&writer->walk, text, size);
}

static void check_unshared(Writer *writer, const MwDataPath *path)
{
    lua_State *L = writer->walk.L;
    const void *table = lua_topointer(L, -1);
    if (lua_rawgetp(L, writer->seen, table) != LUA_TNIL) {
        mw_walk_refuse(&writer->walk, path,
                       "is a shared table, stored in another place too; store a copy, or an id");
    }
    lua_pushboolean(L, true);
    lua_rawsetp(L, writer->seen, table);
    lua_pop(L, 1);
}

static void write_value(Writer *writer, const MwDataPath *path);

static void write_table(Writer *writer, const MwDataPath *path)
{
    MwWalk *walk = &writer->walk;
    MwEntries entries = mw_walk_enter(walk, path);
    if (writer->seen)
        check_unshared(writer, path);
    size_t each = entries.is_list ? COST_OF_ITEM : COST_OF_FIELD;
    if (!afford(&writer->budget, entries.count, each, COST_OF_TABLE))
        mw_walk_refuse(walk, path, "makes the data too large to store");

    write_tag(writer, entries.is_list ? TAG_LIST : TAG_MAP);
    write_count(writer, entries.count);
    for (size_t i = 0; i < entries.count; i++) {
        MwDataPath entry = mw_walk_push_key(walk, &entries, i, path);
        if (!entries.is_list)
            write_string(writer, path);
        lua_rawget(walk->L, -2);
        write_value(writer, &entry);
    }
    mw_walk_leave(walk, &entries);
}

// Writes and pops the value on top of the stack.
static void write_value(Writer *writer, const MwDataPath *path)
{
    lua_State *L = writer->walk.L;
    switch (mw_walk_type(&writer->walk, path)) {
    case LUA_TNIL:
        write_tag(writer, TAG_NIL);
        break;
    case LUA_TBOOLEAN:
        write_tag(writer, lua_toboolean(L, -1) ? TAG_TRUE : TAG_FALSE);
        break;
    case LUA_TNUMBER:
        write_number(writer);
        break;
    case LUA_TSTRING:
        write_tag(writer, TAG_STRING);
        write_string(writer, path);
        break;
    default:
        write_table(writer, path);
    }
    lua_pop(L, 1);
}

static void write_values(lua_State *L, int first, int last, const char *name, bool unshared)
{
    int top = lua_gettop(L);
    Writer writer;
    mw_walk_begin(&writer.walk, L);
    writer.budget = MAX_COST;
    writer.seen = 0;
    if (unshared) {
        lua_newtable(L);
        writer.seen = lua_gettop(L);
    }
    for (int index = first; index <= last; index++) {
        lua_pushvalue(L, index);
        write_value(&writer, &(MwDataPath){.key = name});
    }
    lua_pushlstring(L, writer.walk.output.bytes, writer.walk.output.size);
    lua_replace(L, top + 1);
    lua_settop(L, top + 1);
}

void mw_data_encode(lua_State *L, int index, const char *name)
{
    index = lua_absindex(L, index);
    write_values(L, index, index, name, true);
}

void mw_data_pack(lua_State *L, int first, const char *name)
{
    write_values(L, first, lua_gettop(L), name, false);
}

typedef struct Reader {
    lua_State *L;
    const unsigned char *at, *end;
    size_t budget;
} Reader;

static void expect(const Reader *reader, bool sound)
{
    if (!sound)
        luaL_error(reader->L, "the data is damaged");
}

static const unsigned char *take(Reader *reader, uint64_t size)
{
    expect(reader, size <= (size_t)(reader->end - reader->at));
    reader->at += size;
    return reader->at - size;
}

static uint64_t read_count(Reader *reader)
{
    uint64_t count = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        unsigned char byte = *take(reader, 1);
        count |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return count;
    }
    expect(reader, false);
    return 0;
}

static void read_float(Reader *reader)
{
    const unsigned char *bytes = take(reader, 8);
    uint64_t bits = 0;
    for (int i = 0; i < 8; i++)
        bits |= (uint64_t)bytes[i] << 8 * i;
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    expect(reader, isfinite(number));
    lua_pushnumber(reader->L, number);
}

static void read_string(Reader *reader)
{
    uint64_t size = read_count(reader);
    expect(reader, afford(&reader->budget, size, 1, COST_OF_STRING));
    lua_pushlstring(reader->L, (const char *)take(reader, size), (size_t)size);
}

static void read_value(Reader *reader, int depth);

static void read_table(Reader *reader, bool is_list, int depth)
{
    lua_State *L = reader->L;
    uint64_t count = read_count(reader);
    expect(reader, depth < MW_DATA_MAX_DEPTH && count <= (size_t)(reader->end - reader->at));
    expect(reader,
           afford(&reader->budget, count, is_list ? COST_OF_ITEM : COST_OF_FIELD, COST_OF_TABLE));
    luaL_checkstack(L, 8, NULL);
    mw_script_poll(L);

    lua_createtable(L, is_list ? (int)count : 0, is_list ? 0 : (int)count);
    for (uint64_t i = 1; i <= count; i++) {
        if (is_list) {
            read_value(reader, depth + 1);
            lua_rawseti(L, -2, (lua_Integer)i);
        } else {
            read_string(reader);
            read_value(reader, depth + 1);
            lua_rawset(L, -3);
        }
    }
}

static void read_value(Reader *reader, int depth)
{
    lua_State *L = reader->L;
    int tag = *take(reader, 1);
    switch (tag) {
    case TAG_NIL:
        expect(reader, depth == 0);
        lua_pushnil(L);
        break;
    case TAG_FALSE:
    case TAG_TRUE:
        lua_pushboolean(L, tag == TAG_TRUE);
        break;
    case TAG_INTEGER: {
        uint64_t count = read_count(reader);
        lua_pushinteger(L, (lua_Integer)(count & 1 ? ~(count >> 1) : count >> 1));
        break;
    }
    case TAG_FLOAT:
        read_float(reader);
        break;
    case TAG_STRING:
        read_string(reader);
        break;
    case TAG_LIST:
    case TAG_MAP:
        read_table(reader, tag == TAG_LIST, depth);
        break;
    default:
        expect(reader, tag >= TAG_SMALL);
        lua_pushinteger(L, tag - TAG_SMALL);
    }
}

int mw_data_unpack(lua_State *L, const char *bytes, size_t size)
{
    const unsigned char *start = (const unsigned char *)bytes;
    Reader reader = {.L = L, .at = start, .end = start + size, .budget = MAX_COST};
    int count = 0;
    for (; reader.at < reader.end; count++) {
        expect(&reader, lua_checkstack(L, 8));
        read_value(&reader, 0);
    }
    return count;
}
