// string.find, match, gmatch and gsub, on the matcher that can be stopped.
#include "script/standard.h"
#include "script/standard/pattern.h"

#include <string.h>

static void begin_match(lua_State *L, MwMatch *match, int subject, int pattern)
{
    size_t size = 0;
    match->L = L;
    match->subject = luaL_checklstring(L, subject, &size);
    match->subject_end = match->subject + size;
    match->pattern = luaL_checklstring(L, pattern, &size);
    match->pattern_end = match->pattern + size;
}

static bool take_anchor(MwMatch *match)
{
    bool anchored = *match->pattern == '^';
    match->pattern += anchored;
    return anchored;
}

// The offset at which argument 3 asks a search to start. It may be just beyond the end.
static lua_Integer start_offset(lua_State *L, const MwMatch *match)
{
    lua_Integer size = match->subject_end - match->subject;
    lua_Integer position = luaL_optinteger(L, 3, 1);
    if (position > 0)
        return position - 1 > size ? size + 1 : position - 1;
    return position == 0 || position < -size ? 0 : size + position;
}

// A pattern without captures captures its whole match, from `start` to `end`.
static void push_capture(const MwMatch *match, int index, const char *start, const char *end)
{
    MwCapture capture = {MW_CAPTURE_TEXT, start, end};
    if (index < match->count)
        capture = match->captures[index];
    else if (index > 0)
        luaL_error(match->L, "invalid capture index %%%d in replacement string", index + 1);

    if (capture.kind == MW_CAPTURE_OPEN)
        luaL_error(match->L, "unfinished capture");
    if (capture.kind == MW_CAPTURE_POSITION)
        lua_pushinteger(match->L, capture.start - match->subject + 1);
    else
        lua_pushlstring(match->L, capture.start, (size_t)(capture.end - capture.start));
}

static int push_captures(const MwMatch *match, const char *start, const char *end)
{
    int count = match->count > 0 ? match->count : 1;
    luaL_checkstack(match->L, count, "too many captures");
    for (int i = 0; i < count; i++)
        push_capture(match, i, start, end);
    return count;
}

// Each of the next two moves `*start` to the first match and returns its end, or NULL.

static const char *search_pattern(MwMatch *match, const char **start)
{
    for (bool anchored = take_anchor(match);; ++*start) {
        const char *end = mw_pattern_match(match, *start);
        if (end || anchored || *start == match->subject_end)
            return end;
    }
}

static const char *search_plain(MwMatch *match, const char **start)
{
    ptrdiff_t size = match->pattern_end - match->pattern;
    match->count = 0;
    if (size == 0)
        return *start;
    for (; size <= match->subject_end - *start; ++*start) {
        mw_script_poll(match->L);
        *start = memchr(*start, *match->pattern, (size_t)(match->subject_end - *start - size + 1));
        if (!*start)
            break;
        if (memcmp(*start, match->pattern, (size_t)size) == 0)
            return *start + size;
    }
    return NULL;
}

static bool has_magic(const MwMatch *match)
{
    for (const char *at = match->pattern; at < match->pattern_end; at += strlen(at) + 1) {
        if (strpbrk(at, "^$*+?.([%-"))
            return true;
    }
    return false;
}

static int search(lua_State *L, bool wants_positions)
{
    MwMatch match;
    begin_match(L, &match, 1, 2);
    lua_Integer offset = start_offset(L, &match);
    const char *start = match.subject + offset;
    const char *end = NULL;
    if (start <= match.subject_end) {
        bool plain = wants_positions && (lua_toboolean(L, 4) || !has_magic(&match));
        end = plain ? search_plain(&match, &start) : search_pattern(&match, &start);
    }
    if (!end) {
        luaL_pushfail(L);
        return 1;
    }
    if (!wants_positions)
        return push_captures(&match, start, end);
    lua_pushinteger(L, start - match.subject + 1);
    lua_pushinteger(L, end - match.subject);
    return 2 + (match.count > 0 ? push_captures(&match, start, end) : 0);
}

static int string_find(lua_State *L)
{
    return search(L, true);
}

static int string_match(lua_State *L)
{
    return search(L, false);
}

// Its upvalues are the subject, the pattern, the offset reached, and whether a match ended there.
static int next_match(lua_State *L)
{
    MwMatch match;
    begin_match(L, &match, lua_upvalueindex(1), lua_upvalueindex(2));
    const char *start = match.subject + lua_tointeger(L, lua_upvalueindex(3));
    const char *previous_end = lua_toboolean(L, lua_upvalueindex(4)) ? start : NULL;
    for (; start <= match.subject_end; start++) {
        const char *end = mw_pattern_match(&match, start);
        if (end && end != previous_end) {
            lua_pushinteger(L, end - match.subject);
            lua_replace(L, lua_upvalueindex(3));
            lua_pushboolean(L, true);
            lua_replace(L, lua_upvalueindex(4));
            return push_captures(&match, start, end);
        }
    }
    return 0;
}

static int string_gmatch(lua_State *L)
{
    MwMatch match;
    begin_match(L, &match, 1, 2);
    lua_Integer offset = start_offset(L, &match);
    lua_settop(L, 2);
    lua_pushinteger(L, offset);
    lua_pushboolean(L, false);
    lua_pushcclosure(L, next_match, 4);
    return 1;
}

enum {
    REPLACEMENT = 3
};

static void add_template(const MwMatch *match, luaL_Buffer *out, const char *start, const char *end)
{
    lua_State *L = match->L;
    size_t size = 0;
    const char *at = lua_tolstring(L, REPLACEMENT, &size);
    for (const char *last = at + size; at < last; at++) {
        if (*at != '%' || *++at == '%') {
            luaL_addchar(out, *at);
        } else if (*at == '0') {
            luaL_addlstring(out, start, (size_t)(end - start));
        } else if (*at >= '1' && *at <= '9') {
            push_capture(match, *at - '1', start, end);
            luaL_addvalue(out);
        } else {
            luaL_error(L, "invalid use of '%%' in replacement string");
        }
        mw_script_poll(L);
    }
}

static void add_replacement(const MwMatch *match, luaL_Buffer *out, const char *start,
                            const char *end)
{
    lua_State *L = match->L;
    mw_script_poll(L);
    if (lua_isstring(L, REPLACEMENT)) {
        add_template(match, out, start, end);
        return;
    }
    if (lua_isfunction(L, REPLACEMENT)) {
        lua_pushvalue(L, REPLACEMENT);
        lua_call(L, push_captures(match, start, end), 1);
    } else {
        push_capture(match, 0, start, end);
        lua_gettable(L, REPLACEMENT);
    }

    if (lua_isstring(L, -1)) {
        luaL_addvalue(out);
    } else if (lua_toboolean(L, -1)) {
        luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    } else {
        lua_pop(L, 1);
        luaL_addlstring(out, start, (size_t)(end - start));
    }
}

static int string_gsub(lua_State *L)
{
    MwMatch match;
    begin_match(L, &match, 1, 2);
    bool anchored = take_anchor(&match);
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER);
    luaL_argexpected(L,
                     lua_isstring(L, REPLACEMENT) || lua_isfunction(L, REPLACEMENT) ||
                         lua_istable(L, REPLACEMENT) || lua_isuserdata(L, REPLACEMENT),
                     REPLACEMENT, "string/function/table");

    luaL_Buffer out;
    luaL_buffinit(L, &out);
    lua_Integer count = 0;
    const char *at = match.subject;
    const char *previous_end = NULL;
    while (count < most) {
        const char *end = mw_pattern_match(&match, at);
        if (end && end != previous_end) {
            count++;
            add_replacement(&match, &out, at, end);
            at = previous_end = end;
        } else if (at < match.subject_end) {
            luaL_addchar(&out, *at++);
        } else {
            break;
        }
        if (anchored)
            break;
    }
    luaL_addlstring(&out, at, (size_t)(match.subject_end - at));
    luaL_pushresult(&out);
    lua_pushinteger(L, count);
    return 2;
}

void mw_amend_search(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"find", string_find},
        {"match", string_match},
        {"gmatch", string_gmatch},
        {"gsub", string_gsub},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
