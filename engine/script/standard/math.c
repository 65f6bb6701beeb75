// The math library, with the functions that differ between processors replaced.
#include "base/maths.h"
#include "base/powers.h"
#include "script/standard.h"

#include <math.h>

// Lua's `^` calls the C library's pow and cannot be redirected. The linker prefers a program's own
// definition to a library's, so this is the one that it reaches.
double pow(double x, double y)
{
    return mw_pow(x, y);
}

static int give(lua_State *L, double number)
{
    lua_pushnumber(L, number);
    return 1;
}

static int math_sin(lua_State *L)
{
    return give(L, mw_sin(luaL_checknumber(L, 1)));
}

static int math_cos(lua_State *L)
{
    return give(L, mw_cos(luaL_checknumber(L, 1)));
}

static int math_tan(lua_State *L)
{
    double angle = luaL_checknumber(L, 1);
    return give(L, mw_sin(angle) / mw_cos(angle));
}

static int math_asin(lua_State *L)
{
    double x = luaL_checknumber(L, 1);
    return give(L, mw_atan2(x, sqrt((1 - x) * (1 + x))));
}

static int math_acos(lua_State *L)
{
    double x = luaL_checknumber(L, 1);
    return give(L, mw_atan2(sqrt((1 - x) * (1 + x)), x));
}

static int math_atan(lua_State *L)
{
    return give(L, mw_atan2(luaL_checknumber(L, 1), luaL_optnumber(L, 2, 1)));
}

static int math_exp(lua_State *L)
{
    return give(L, mw_exp(luaL_checknumber(L, 1)));
}

static int math_log(lua_State *L)
{
    double x = luaL_checknumber(L, 1);
    return give(L, lua_isnoneornil(L, 2) ? mw_ln(x) : mw_log(x, luaL_checknumber(L, 2)));
}

void mw_amend_math(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"sin", math_sin},   {"cos", math_cos},   {"tan", math_tan},
        {"asin", math_asin}, {"acos", math_acos}, {"atan", math_atan},
        {"exp", math_exp},   {"log", math_log},   {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);

    // Some builds of Lua keep these from older versions. A mod must not work on those alone.
    static const char *const obsolete[] = {"atan2", "cosh",  "sinh",  "tanh",
                                           "pow",   "frexp", "ldexp", "log10"};
    for (size_t i = 0; i < sizeof obsolete / sizeof *obsolete; i++) {
        lua_pushnil(L);
        lua_setfield(L, -2, obsolete[i]);
    }
}
