// native.gfx: reading numbers, colours and options from Lua.
#include "script/bindings/gfx.h"

#include <string.h>

double mw_gfx_number(lua_State *L, int argument)
{
    double value = luaL_checknumber(L, argument);
    luaL_argcheck(L, isfinite(value), argument, "finite number expected");
    return mw_clamp(value, -MW_FAR, MW_FAR);
}

double mw_gfx_length(lua_State *L, int argument, double absent)
{
    return lua_isnoneornil(L, argument) ? absent : mw_clamp(mw_gfx_number(L, argument), 0, MW_FAR);
}

MwVec mw_gfx_vec(lua_State *L, int argument)
{
    double x = mw_gfx_number(L, argument);
    return (MwVec){x, mw_gfx_number(L, argument + 1)};
}

static bool parse_colour(const char *text, size_t length, uint32_t *rgba)
{
    if ((length != 7 && length != 9) || text[0] != '#')
        return false;
    *rgba = 0;
    for (size_t i = 1; i < length; i++) {
        int letter = text[i] | 0x20;
        if (text[i] >= '0' && text[i] <= '9')
            *rgba = *rgba << 4 | (uint32_t)(text[i] - '0');
        else if (letter >= 'a' && letter <= 'f')
            *rgba = *rgba << 4 | (uint32_t)(letter - 'a' + 10);
        else
            return false;
    }
    if (length == 7)
        *rgba = *rgba << 8 | 0xff;
    return true;
}

uint32_t mw_gfx_rgba(lua_State *L, int index)
{
    uint32_t rgba = 0;
    if (lua_isinteger(L, index)) {
        lua_Integer value = lua_tointeger(L, index);
        if (value < 0 || value > UINT32_MAX)
            luaL_error(L, "%I is not a colour; write one as \"#rrggbb\" or 0xRRGGBBAA", value);
        rgba = (uint32_t)value;
    } else if (lua_type(L, index) == LUA_TSTRING) {
        size_t length;
        const char *text = lua_tolstring(L, index, &length);
        if (!parse_colour(text, length, &rgba))
            luaL_error(L, "\"%s\" is not a colour; write one as \"#rrggbb\" or \"#rrggbbaa\"",
                       text);
    } else {
        luaL_error(L, "expected a colour such as \"#ffcc00\", got %s", luaL_typename(L, index));
    }
    return rgba;
}

MwPixel mw_gfx_colour(lua_State *L, int index)
{
    return mw_pixel_from_rgba(mw_gfx_rgba(L, index));
}

double mw_gfx_number_field(lua_State *L, int table, const char *name, double absent)
{
    int type = lua_getfield(L, table, name);
    double value = type == LUA_TNIL ? absent : lua_tonumber(L, -1);
    if ((type != LUA_TNIL && type != LUA_TNUMBER) || !isfinite(value))
        luaL_error(L, "the option \"%s\" must be a finite number", name);
    lua_pop(L, 1);
    return mw_clamp(value, -MW_FAR, MW_FAR);
}

MwPixel mw_gfx_colour_field(lua_State *L, int table, const char *name, MwPixel absent)
{
    MwPixel colour = lua_getfield(L, table, name) == LUA_TNIL ? absent : mw_gfx_colour(L, -1);
    lua_pop(L, 1);
    return colour;
}

bool mw_gfx_flag_field(lua_State *L, int table, const char *name)
{
    lua_getfield(L, table, name);
    bool flag = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return flag;
}

int mw_gfx_choice_field(lua_State *L, int table, const char *name, const char *const *choices)
{
    int type = lua_getfield(L, table, name);
    for (int i = 0; choices[i]; i++) {
        if (type == LUA_TNIL ||
            (type == LUA_TSTRING && strcmp(lua_tostring(L, -1), choices[i]) == 0)) {
            lua_pop(L, 1);
            return i;
        }
    }
    lua_pushfstring(L, "\"%s\"", choices[0]);
    for (int i = 1; choices[i]; i++) {
        lua_pushfstring(L, "%s \"%s\"", choices[i + 1] ? "," : " or", choices[i]);
        lua_concat(L, 2);
    }
    return luaL_error(L, "the option \"%s\" must be %s", name, lua_tostring(L, -1));
}
