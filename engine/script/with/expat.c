// native.codec.xml, through Expat.
#include "script/bindings/codec.h"

#include <expat.h>
#include <limits.h>
#include <stdint.h>

enum {
    DEEPEST = 64,
    MOST_ATTRIBUTES = 10000,
    MAX_TREE_COST = 320 << 20,
};

// A userdata, so that the parser is freed even if a handler raises. The open elements are on the
// top of Lua's stack.
typedef struct Reader {
    lua_State *L;
    XML_Parser parser;
    int depth;
    const char *refusal;
} Reader;

static void refuse(Reader *reader, const char *refusal)
{
    reader->refusal = refusal;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void append(lua_State *L, int list)
{
    lua_rawseti(L, list, (lua_Integer)lua_rawlen(L, list) + 1);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    Reader *reader = context;
    lua_State *L = reader->L;
    if (++reader->depth > DEEPEST) {
        refuse(reader, "elements are nested too deeply");
        return;
    }
    mw_script_poll(L);

    lua_createtable(L, 0, 5);
    lua_pushstring(L, name);
    lua_setfield(L, -2, "name");
    lua_pushinteger(L, (lua_Integer)XML_GetCurrentLineNumber(reader->parser));
    lua_setfield(L, -2, "line");
    lua_pushinteger(L, (lua_Integer)XML_GetCurrentColumnNumber(reader->parser) + 1);
    lua_setfield(L, -2, "column");

    lua_newtable(L);
    for (; *attributes; attributes += 2) {
        lua_pushstring(L, attributes[1]);
        lua_setfield(L, -2, attributes[0]);
    }
    lua_setfield(L, -2, "attributes");
}

static void on_end(void *context, const char *name)
{
    (void)name;
    Reader *reader = context;
    if (!reader->refusal) {
        reader->depth--;
        append(reader->L, -2);
    }
}

static void on_text(void *context, const char *text, int length)
{
    Reader *reader = context;
    if (reader->refusal)
        return;
    mw_script_poll(reader->L);
    luaL_getsubtable(reader->L, -1, "text");
    lua_pushlstring(reader->L, text, (size_t)length);
    append(reader->L, -2);
    lua_pop(reader->L, 1);
}

// Only an inner DTD can declare entities, and with those a small file can grow without bound.
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_inner_dtd)
{
    (void)name;
    (void)system;
    (void)public;
    if (has_inner_dtd)
        refuse(context, "a DOCTYPE with declarations is not supported");
}

// Why a text is too much to read, or NULL. The host reads maps too, with no limit on its memory,
// and Expat takes in a whole tag before any handler can stop it. No tag holds a "<", each attribute
// has a "=", and each line or entity becomes a piece of text.
static const char *find_excess(const char *text, size_t size)
{
    static const uint16_t costs[UCHAR_MAX + 1] = {
        ['<'] = 400, ['='] = 64, ['\n'] = 32, ['\r'] = 32, ['&'] = 32,
    };
    uint64_t cost = size;
    int attributes = 0;
    for (size_t i = 0; i < size; i++) {
        cost += costs[(unsigned char)text[i]];
        attributes = text[i] == '<' ? 0 : attributes + (text[i] == '=');
        if (attributes > MOST_ATTRIBUTES)
            return "an element has too many attributes";
    }
    return cost > MAX_TREE_COST ? "it has too many elements or lines; save tile layers as CSV"
                                : NULL;
}

static int reader_close(lua_State *L)
{
    Reader *reader = lua_touserdata(L, 1);
    XML_ParserFree(reader->parser);
    reader->parser = NULL;
    return 0;
}

static const luaL_Reg reader_methods[] = {
    {"__close", reader_close},
    {"__gc", reader_close},
    {NULL, NULL},
};

int mw_codec_xml(lua_State *L)
{
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    luaL_argcheck(L, size <= INT_MAX, 1, "too long");
    const char *excess = find_excess(text, size);
    if (excess) {
        luaL_pushfail(L);
        lua_pushstring(L, excess);
        return 2;
    }
    luaL_checkstack(L, DEEPEST + LUA_MINSTACK, NULL);

    Reader *reader = lua_newuserdatauv(L, sizeof *reader, 0);
    *reader = (Reader){.L = L};
    luaL_newlib(L, reader_methods);
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);

    // The text is decoded already, whatever its declaration says.
    reader->parser = XML_ParserCreate("UTF-8");
    if (!reader->parser)
        return luaL_error(L, "not enough memory");
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader->parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader->parser, on_doctype);

    lua_newtable(L);
    if (XML_Parse(reader->parser, text, (int)size, XML_TRUE) == XML_STATUS_OK) {
        lua_rawgeti(L, -1, 1);
        return 1;
    }
    lua_pushnil(L);
    lua_pushstring(L, reader->refusal ? reader->refusal
                                      : XML_ErrorString(XML_GetErrorCode(reader->parser)));
    lua_pushinteger(L, (lua_Integer)XML_GetCurrentLineNumber(reader->parser));
    lua_pushinteger(L, (lua_Integer)XML_GetCurrentColumnNumber(reader->parser) + 1);
    return 4;
}
