// native.input: the queue of what the player does.
#include "input/input.h"
#include "render/render.h"
#include "script/bindings.h"

#include <utf8proc.h>

static const char *const TYPE_NAMES[] = {
    [MW_INPUT_PRESS] = "press",   [MW_INPUT_RELEASE] = "release", [MW_INPUT_TEXT] = "text",
    [MW_INPUT_HOVER] = "hover",   [MW_INPUT_DOWN] = "down",       [MW_INPUT_DRAG] = "drag",
    [MW_INPUT_UP] = "up",         [MW_INPUT_TAP] = "tap",         [MW_INPUT_PINCH] = "pinch",
    [MW_INPUT_WHEEL] = "wheel",   [MW_INPUT_PLUG] = "plug",       [MW_INPUT_UNPLUG] = "unplug",
    [MW_INPUT_FOCUS] = "focus",   [MW_INPUT_BLUR] = "blur",       [MW_INPUT_MINIMISE] = "minimise",
    [MW_INPUT_EXPOSE] = "expose", [MW_INPUT_DROP] = "drop",       [MW_INPUT_COMPOSE] = "compose",
};

static void set_number(lua_State *L, const char *key, float value)
{
    lua_pushnumber(L, value);
    lua_setfield(L, -2, key);
}

static void set_flag(lua_State *L, const char *key, bool value)
{
    if (!value)
        return;
    lua_pushboolean(L, true);
    lua_setfield(L, -2, key);
}

// Scripts measure in the pixels that they draw, and the devices in the desktop's units.
static float pixels_per_unit(lua_State *L)
{
    const MwRender *render = mw_script_services(L)->render;
    return mw_window_is_open(render) ? (float)mw_window_density(render) : 1;
}

static void push_event(lua_State *L, const MwInputEvent *event)
{
    float density = pixels_per_unit(L);
    lua_createtable(L, 0, 8);
    lua_pushstring(L, TYPE_NAMES[event->type]);
    lua_setfield(L, -2, "type");
    lua_pushinteger(L, event->pad);
    lua_setfield(L, -2, "pad");
    if (event->text) {
        bool is_control = event->type == MW_INPUT_PRESS || event->type == MW_INPUT_RELEASE;
        lua_pushstring(L, event->text);
        lua_setfield(L, -2, is_control ? "control" : "text");
    }
    if (event->type == MW_INPUT_COMPOSE) {
        lua_pushinteger(L, event->caret);
        lua_setfield(L, -2, "caret");
    }
    set_number(L, "x", event->x * density);
    set_number(L, "y", event->y * density);
    set_number(L, "dx", event->dx * density);
    set_number(L, "dy", event->type == MW_INPUT_WHEEL ? event->dy : event->dy * density);
    set_number(L, "scale", event->scale);
    set_flag(L, "touch", event->touch);
    set_flag(L, "repeated", event->repeat);
    set_flag(L, "alt", event->alt);
    set_flag(L, "ctrl", event->ctrl);
    set_flag(L, "shift", event->shift);
    set_flag(L, "right", event->right);
    set_flag(L, "middle", event->middle);
}

static int input_open(lua_State *L)
{
    MwServices *services = mw_script_services(L);
    MwError error;
    if (!services->input)
        services->input = mw_input_open(&error);
    return services->input ? 0 : luaL_error(L, "%s", error.message);
}

static int input_next(lua_State *L)
{
    MwInput *input = mw_script_services(L)->input;
    MwInputEvent event;
    if (input && mw_input_next(input, &event))
        push_event(L, &event);
    else
        lua_pushnil(L);
    return 1;
}

static int input_typing(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TBOOLEAN);
    MwInput *input = mw_script_services(L)->input;
    if (input)
        mw_input_set_typing(input, lua_toboolean(L, 1));
    return 0;
}

static int input_typing_at(lua_State *L)
{
    int box[4];
    for (int i = 0; i < 4; i++)
        box[i] = mw_round(luaL_checknumber(L, i + 1) / pixels_per_unit(L));
    MwInput *input = mw_script_services(L)->input;
    if (input)
        mw_input_place_typing(input, box[0], box[1], box[2], box[3]);
    return 0;
}

static int input_copy(lua_State *L)
{
    mw_input_copy(luaL_checkstring(L, 1));
    return 0;
}

static int input_label(lua_State *L)
{
    const char *control = luaL_checkstring(L, 1);
    lua_Integer pad = luaL_optinteger(L, 2, 0);
    luaL_argcheck(L, pad >= 0 && pad <= MW_INPUT_PADS, 2, "no such pad");

    char label[MW_INPUT_NAME_SIZE];
    bool known = mw_input_label(mw_script_services(L)->input, control, (int)pad, label);
    lua_pushstring(L, known ? label : NULL);
    return 1;
}

// Splits text at the boundaries of Unicode's grapheme clusters.
static int input_characters(lua_State *L)
{
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_newtable(L);

    lua_Integer count = 0;
    size_t start = 0;
    utf8proc_int32_t previous = 0;
    utf8proc_int32_t state = 0;
    for (size_t at = 0; at <= size;) {
        utf8proc_int32_t point = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                   (utf8proc_ssize_t)(size - at), &point);
        // A bad byte, or the end, counts as a control character: it joins nothing.
        if (length <= 0)
            point = 0;
        if (at > 0 && utf8proc_grapheme_break_stateful(previous, point, &state)) {
            lua_pushlstring(L, text + start, at - start);
            lua_rawseti(L, -2, ++count);
            start = at;
        }
        previous = point;
        at += length > 0 ? (size_t)length : 1;
    }
    return 1;
}

int mw_open_input(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"open", input_open},           {"next", input_next}, {"typing", input_typing},
        {"label", input_label},         {"copy", input_copy}, {"characters", input_characters},
        {"typing_at", input_typing_at}, {NULL, NULL},
    };
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
