// native.audio.
#include "audio/audio.h"
#include "script/bindings/results.h"

// NULL until the host opens it.
static MwAudio *audio_of(lua_State *L)
{
    return mw_script_services(L)->audio;
}

static int audio_open(lua_State *L)
{
    MwServices *services = mw_script_services(L);
    if (!services->audio)
        services->audio = mw_audio_create(services->vfs);
    return services->audio ? 0 : luaL_error(L, "not enough memory");
}

static int audio_close(lua_State *L)
{
    mw_audio_destroy(audio_of(L));
    mw_script_services(L)->audio = NULL;
    return 0;
}

static int audio_update(lua_State *L)
{
    if (audio_of(L))
        mw_audio_update(audio_of(L));
    return 0;
}

static int audio_has_device(lua_State *L)
{
    lua_pushboolean(L, audio_of(L) && mw_audio_has_device(audio_of(L)));
    return 1;
}

static void read_number(lua_State *L, int table, const char *name, double *value)
{
    int type = lua_getfield(L, table, name);
    if (type == LUA_TNUMBER)
        *value = lua_tonumber(L, -1);
    else if (type != LUA_TNIL)
        luaL_error(L, "a sound's %s must be a number, not a %s", name, lua_typename(L, type));
    lua_pop(L, 1);
}

static int audio_play(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    MwVoice voice = MW_VOICE_DEFAULT;
    if (!lua_isnoneornil(L, 2)) {
        luaL_checktype(L, 2, LUA_TTABLE);
        read_number(L, 2, "volume", &voice.volume);
        read_number(L, 2, "pan", &voice.pan);
        read_number(L, 2, "pitch", &voice.pitch);
    }
    MwError error;
    return mw_push_done(L, !audio_of(L) || mw_audio_play(audio_of(L), path, voice, &error), &error);
}

static int audio_music(lua_State *L)
{
    const char *path = luaL_optstring(L, 1, NULL);
    MwError error;
    return mw_push_done(L, !audio_of(L) || mw_audio_play_music(audio_of(L), path, &error), &error);
}

static int audio_has_rested(lua_State *L)
{
    lua_pushboolean(L, audio_of(L) && mw_audio_has_rested(audio_of(L)));
    lua_pushstring(L, audio_of(L) ? mw_audio_piece(audio_of(L)) : NULL);
    return 2;
}

static int audio_set_volumes(lua_State *L)
{
    double effects = luaL_checknumber(L, 1);
    double music = luaL_checknumber(L, 2);
    if (audio_of(L))
        mw_audio_set_volumes(audio_of(L), effects, music);
    return 0;
}

static int audio_hold_music(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TBOOLEAN);
    if (audio_of(L))
        mw_audio_hold_music(audio_of(L), lua_toboolean(L, 1));
    return 0;
}

static int audio_forget(lua_State *L)
{
    const char *path = luaL_optstring(L, 1, NULL);
    if (audio_of(L))
        mw_audio_forget(audio_of(L), path);
    return 0;
}

static int audio_check(lua_State *L)
{
    static const char *const uses[] = {"effect", "music", NULL};
    const char *path = luaL_checkstring(L, 1);
    bool is_effect = luaL_checkoption(L, 2, NULL, uses) == 0;

    MwVfs *vfs = mw_script_services(L)->vfs;
    MwError error;
    bool good = is_effect ? mw_audio_check_effect(vfs, path, &error)
                          : mw_audio_check_music(vfs, path, &error);
    return mw_push_done(L, good, &error);
}

int mw_open_audio(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"open", audio_open},
        {"close", audio_close},
        {"update", audio_update},
        {"has_device", audio_has_device},
        {"play", audio_play},
        {"music", audio_music},
        {"has_rested", audio_has_rested},
        {"set_volumes", audio_set_volumes},
        {"hold_music", audio_hold_music},
        {"forget", audio_forget},
        {"check", audio_check},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
