// native.guest. An error must never jump from one state across the other, so arguments and results
// cross as bytes, and each side is worked on only under its own protection.
#include "platform/c_locale.h"
#include "script/data.h"
#include "script/limits.h"

#define GUEST "native.Guest"

// Seconds for one call.
#define CPU_LIMIT 1.2

// Roughly what a guest holds, so that the host collects forgotten ones in good time.
enum {
    GUEST_WEIGHT = 1 << 20
};

typedef struct Guest {
    MwState state;
    MwLocale *locale;
} Guest;

typedef struct Request {
    const char *module, *function;
    const char *arguments;
    size_t size;
} Request;

// In the guest: takes a request, gives the packed results.
static int serve(lua_State *L)
{
    const Request *request = lua_touserdata(L, 1);
    lua_settop(L, 0);
    mw_state_push_function(L, request->module, request->function);
    lua_call(L, mw_data_unpack(L, request->arguments, request->size), LUA_MULTRET);
    mw_data_pack(L, 1, "result");
    return 1;
}

// In the guest: takes an error, gives the packed problem.
static int pack_problem(lua_State *L)
{
    const MwState *state = mw_state_of(L);
    if (state->broken)
        mw_limits_push_problem(L);
    else if (!lua_istable(L, 1))
        mw_blame_make_problem(L, &state->broken_at);
    mw_data_pack(L, lua_gettop(L), "problem");
    return 1;
}

// Leaves the packed results or problem on top of the guest's stack, unless memory runs out.
static bool run(Guest *guest, Request *request)
{
    lua_State *L = guest->state.L;
    lua_settop(L, 0);
    lua_pushcfunction(L, mw_blame_handler);
    lua_pushcfunction(L, serve);
    lua_pushlightuserdata(L, request);

    // Lua formats numbers and compares strings by the locale, which any library may change.
    MwLocale *outer = mw_locale_use(guest->locale);
    mw_limits_begin(&guest->state);
    int status = lua_pcall(L, 1, 1, 1);
    mw_limits_end(&guest->state);
    mw_locale_use(outer);
    if (status == LUA_OK && !guest->state.broken)
        return true;

    lua_pushcfunction(L, pack_problem);
    lua_insert(L, -2);
    if (lua_pcall(L, 1, 1, 0) != LUA_OK)
        lua_pushnil(L);
    return false;
}

// Pushes on the host's stack what the guest's last call gave. Returns how many values that is.
static int push_reply(lua_State *L, const Guest *guest)
{
    size_t size = 0;
    const char *reply = lua_tolstring(guest->state.L, -1, &size);
    if (!reply)
        return luaL_error(L, "there is not enough memory to run scripts");
    return mw_data_unpack(L, reply, size);
}

// Lets the guest's module improve on the problem on top of the stack.
static void seek_blame(lua_State *L, Guest *guest, const char *module)
{
    int problem = lua_gettop(L);
    mw_data_pack(L, problem, "problem");
    Request request = {.module = module, .function = "explain"};
    request.arguments = lua_tolstring(L, -1, &request.size);
    guest->state.explaining = true;
    bool explained = run(guest, &request);
    guest->state.explaining = false;
    if (explained && push_reply(L, guest) == 1 && lua_istable(L, -1))
        lua_replace(L, problem);
    lua_settop(L, problem);
}

static int guest_call(lua_State *L)
{
    Guest *guest = luaL_checkudata(L, 1, GUEST);
    luaL_argcheck(L, guest->state.L, 1, "the guest is closed");
    Request request = {.function = luaL_checkstring(L, 2)};
    mw_data_pack(L, 3, "argument");
    request.arguments = lua_tolstring(L, -1, &request.size);
    lua_getiuservalue(L, 1, 1);
    request.module = lua_tostring(L, -1);

    bool done = run(guest, &request);
    lua_pushboolean(L, done);
    int count = push_reply(L, guest);
    if (!done)
        seek_blame(L, guest, request.module);
    return 1 + count;
}

static int guest_limit(lua_State *L)
{
    Guest *guest = luaL_checkudata(L, 1, GUEST);
    lua_Number seconds = luaL_checknumber(L, 2);
    luaL_argcheck(L, seconds > 0, 2, "a positive number of seconds expected");
    guest->state.cpu_limit = seconds;
    return 0;
}

static int guest_close(lua_State *L)
{
    Guest *guest = luaL_checkudata(L, 1, GUEST);
    if (guest->state.L)
        mw_script_charge(L, -GUEST_WEIGHT);
    mw_state_close(&guest->state);
    mw_locale_free(guest->locale);
    guest->locale = NULL;
    return 0;
}

static int guest_new(lua_State *L)
{
    luaL_checkstring(L, 1);
    Guest *guest = lua_newuserdatauv(L, sizeof *guest, 1);
    *guest = (Guest){.state.cpu_limit = CPU_LIMIT};
    luaL_setmetatable(L, GUEST);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);

    guest->locale = mw_locale_new();
    if (!guest->locale || !mw_state_open(&guest->state, mw_state_of(L)->host))
        return luaL_error(L, "there is not enough memory to run scripts");
    mw_script_charge(L, GUEST_WEIGHT);
    return 1;
}

static int guest_forget(lua_State *L)
{
    MwHost *host = mw_state_of(L)->host;
    mw_chunks_free(host->chunks);
    host->chunks = NULL;
    return 0;
}

int mw_open_guest(lua_State *L)
{
    static const luaL_Reg methods[] = {
        {"call", guest_call}, {"limit", guest_limit}, {"close", guest_close}, {NULL, NULL}};
    static const luaL_Reg events[] = {
        {"__gc", guest_close}, {"__close", guest_close}, {NULL, NULL}};
    static const luaL_Reg functions[] = {
        {"new", guest_new}, {"forget", guest_forget}, {NULL, NULL}};

    luaL_newmetatable(L, GUEST);
    luaL_setfuncs(L, events, 0);
    luaL_newlib(L, methods);
    lua_setfield(L, -2, "__index");
    luaL_newlib(L, functions);
    return 1;
}
