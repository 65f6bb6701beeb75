#include "script/blame.h"

#include "script/state.h"
#include "vfs/vfs.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In the registry, by the path of a plugin's file.
#define TEXTS "mw.texts"
#define OWNERS "mw.owners"

enum {
    FRAMES_SHOWN = 14,
    FRAMES_SEARCHED = 1000,
    MAX_TEXT = 4096,
    MAX_SOURCE_LINE = 240,
};

void mw_blame_clear(MwPlace *place)
{
    place->file[0] = place->traceback[0] = '\0';
    place->line = 0;
}

static void trace_frame(MwPlace *place, const lua_Debug *frame)
{
    size_t used = strlen(place->traceback);
    char *end = place->traceback + used;
    size_t room = sizeof place->traceback - used;
    const char *file = frame->source + 1;
    if (frame->name) {
        snprintf(end, room, "%s%s:%d: in %s", used ? "\n" : "", file, frame->currentline,
                 frame->name);
    } else {
        snprintf(end, room, "%s%s:%d", used ? "\n" : "", file, frame->currentline);
    }
}

void mw_blame_locate(lua_State *L, MwPlace *place)
{
    if (place->file[0])
        return;
    mw_blame_clear(place);
    lua_Debug frame;
    int shown = 0;
    for (int level = 0; level < FRAMES_SEARCHED && lua_getstack(L, level, &frame); level++) {
        if (!lua_getinfo(L, "Sln", &frame) || frame.currentline < 0)
            continue;
        // Once a plugin is to blame, the engine's frames would only bury its own.
        bool in_plugin = frame.source[0] == MW_PLUGIN_CHUNK;
        if (in_plugin && !place->file[0]) {
            snprintf(place->file, sizeof place->file, "%s", frame.source + 1);
            place->line = frame.currentline;
            place->traceback[0] = '\0';
            shown = 0;
        }
        if ((in_plugin || !place->file[0]) && shown++ < FRAMES_SHOWN)
            trace_frame(place, &frame);
    }
}

static void remember(lua_State *L, const char *table, const char *path, int value)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, table);
    lua_pushvalue(L, value);
    lua_setfield(L, -2, path);
    lua_pop(L, 1);
}

static int recall(lua_State *L, const char *table, const char *path)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, table);
    int type = lua_getfield(L, -1, path);
    lua_remove(L, -2);
    return type;
}

void mw_blame_remember(lua_State *L, const char *path, int text, int mod)
{
    remember(L, TEXTS, path, text);
    remember(L, OWNERS, path, mod);
}

void mw_blame_push_owner(lua_State *L, const char *path)
{
    recall(L, OWNERS, path);
}

static void copy_line(char out[MAX_SOURCE_LINE], const char *text, int line)
{
    for (; line > 1 && text; line--) {
        text = strchr(text, '\n');
        text = text ? text + 1 : NULL;
    }
    if (text)
        snprintf(out, MAX_SOURCE_LINE, "%.*s", (int)strcspn(text, "\r\n"), text);
}

void mw_blame_set_place(lua_State *L, const char *file, int line)
{
    char source[MAX_SOURCE_LINE] = "";
    if (recall(L, TEXTS, file) == LUA_TSTRING) {
        copy_line(source, lua_tostring(L, -1), line);
    } else {
        size_t size = 0;
        char *text = mw_vfs_read(mw_script_services(L)->vfs, file, &size, NULL);
        copy_line(source, text, line);
        free(text);
    }
    lua_pop(L, 1);

    lua_pushstring(L, source[0] ? source : NULL);
    lua_setfield(L, -2, "source");
    lua_pushstring(L, file);
    lua_setfield(L, -2, "file");
    lua_pushinteger(L, line);
    lua_setfield(L, -2, "line");
    mw_blame_push_owner(L, file);
    lua_setfield(L, -2, "mod");
}

// Reads the "FILE.lua:LINE: " with which Lua starts a message. Returns the rest, or NULL.
static const char *split_place(const char *message, MwPlace *place)
{
    const char *suffix = strstr(message, ":");
    while (suffix && !isdigit((unsigned char)suffix[1]))
        suffix = strstr(suffix + 1, ":");
    if (!suffix || suffix - message >= LUA_IDSIZE)
        return NULL;
    char *end = NULL;
    long line = strtol(suffix + 1, &end, 10);
    if (strncmp(end, ": ", 2) != 0 || line > INT_MAX)
        return NULL;
    snprintf(place->file, sizeof place->file, "%.*s", (int)(suffix - message), message);
    place->line = (int)line;
    return end + 2;
}

// Whether `place` is in a plugin's file. Lua shortens a long path to "..." and its end, which this
// undoes: to `likely` if that fits, else to the first in order.
static bool is_plugin_place(lua_State *L, MwPlace *place, const char *likely)
{
    if (strncmp(place->file, "...", 3) != 0) {
        bool known = recall(L, TEXTS, place->file) == LUA_TSTRING;
        lua_pop(L, 1);
        return known;
    }

    const char *tail = place->file + 3;
    const char *best = NULL;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, TEXTS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        size_t size = 0;
        const char *path = lua_tolstring(L, -2, &size);
        if (size < strlen(tail) || strcmp(path + size - strlen(tail), tail) != 0)
            continue;
        if (strcmp(path, likely) == 0)
            best = likely;
        else if (!best || (best != likely && strcmp(path, best) < 0))
            best = path;
    }
    if (best)
        snprintf(place->file, sizeof place->file, "%s", best);
    lua_pop(L, 1);
    return best != NULL;
}

static void set_text(lua_State *L, const char *field, const char *text)
{
    lua_pushlstring(L, text, strnlen(text, MAX_TEXT));
    lua_setfield(L, -2, field);
}

static void describe_message(lua_State *L, const char *message, const MwPlace *place)
{
    // An error that passes through coroutine.wrap or a second `error` gains a place each time. The
    // last one is where it began.
    MwPlace named;
    MwPlace chosen = *place;
    bool in_plugin = place->file[0] != '\0';
    for (const char *rest = NULL; (rest = split_place(message, &named)); message = rest) {
        bool plugin = is_plugin_place(L, &named, place->file);
        if (!plugin && strncmp(named.file, "scripts/", strlen("scripts/")) != 0)
            break;
        if (plugin || !in_plugin) {
            memcpy(chosen.file, named.file, sizeof chosen.file);
            chosen.line = named.line;
            in_plugin = plugin;
        }
    }
    set_text(L, "message", message);
    if (chosen.file[0])
        mw_blame_set_place(L, chosen.file, chosen.line);
    if (place->traceback[0])
        set_text(L, "traceback", place->traceback);
}

// Whether a raised table's field, on top of the stack, is fit to keep. Anyone can raise a table,
// and the host relies on the types of the standard fields.
static bool is_fit_field(lua_State *L, const char *name)
{
    static const char *const texts[] = {"mod", "file", "source", "traceback", "limit"};
    if (strcmp(name, "status") == 0)
        return lua_isinteger(L, -1) && lua_tointeger(L, -1) == 2;
    if (strcmp(name, "line") == 0 || strcmp(name, "column") == 0)
        return lua_isinteger(L, -1);
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        if (strcmp(name, texts[i]) == 0)
            return false;
    }
    return lua_isboolean(L, -1) || (lua_isnumber(L, -1) && isfinite(lua_tonumber(L, -1)));
}

static bool has_text(lua_State *L, int table, const char *field)
{
    lua_pushstring(L, field);
    bool found = lua_rawget(L, table) == LUA_TSTRING;
    lua_pop(L, 1);
    return found;
}

static void describe_table(lua_State *L, int raised, const MwPlace *place)
{
    int problem = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, raised); lua_settop(L, problem + 1)) {
        if (lua_type(L, -2) != LUA_TSTRING)
            continue;
        const char *name = lua_tostring(L, -2);
        bool numeric = !strcmp(name, "status") || !strcmp(name, "line") || !strcmp(name, "column");
        if (lua_type(L, -1) == LUA_TSTRING && !numeric) {
            const char *text = lua_tostring(L, -1);
            lua_pushlstring(L, text, strnlen(text, MAX_TEXT));
            lua_setfield(L, problem, name);
        } else if (is_fit_field(L, name)) {
            lua_setfield(L, problem, name);
        }
    }
    if (place->file[0] && !has_text(L, problem, "file")) {
        mw_blame_set_place(L, place->file, place->line);
        set_text(L, "traceback", place->traceback);
    }
}

void mw_blame_make_problem(lua_State *L, const MwPlace *place)
{
    int raised = lua_gettop(L);
    lua_newtable(L);
    lua_pushinteger(L, 1);
    lua_setfield(L, -2, "status");
    if (lua_istable(L, raised) && has_text(L, raised, "message")) {
        describe_table(L, raised, place);
    } else if (lua_isstring(L, raised)) {
        describe_message(L, lua_tostring(L, raised), place);
    } else {
        lua_pushfstring(L, "error called with a %s in place of a message",
                        luaL_typename(L, raised));
        lua_replace(L, raised);
        describe_message(L, lua_tostring(L, raised), place);
    }
    lua_replace(L, raised);
}

int mw_blame_handler(lua_State *L)
{
    lua_settop(L, 1);
    // A broken limit is described once the call is over, when there is memory to do it with.
    if (mw_state_of(L)->broken)
        return 1;
    MwPlace place;
    mw_blame_clear(&place);
    mw_blame_locate(L, &place);
    mw_blame_make_problem(L, &place);
    return 1;
}
