// native.gfx: text.
#include "render/text.h"
#include "script/bindings/gfx.h"

// Far more than any screen holds. The rest is left out, so that no string makes a frame hang.
enum {
    TEXT_LIMIT = 1 << 16
};

static const char *check_text(lua_State *L, size_t *length)
{
    const char *text = luaL_checklstring(L, 1, length);
    if (*length > TEXT_LIMIT)
        *length = TEXT_LIMIT;
    return text;
}

static MwTextStyle check_style(lua_State *L, int table)
{
    static const char *const fonts[] = {"body", "bold", "title", NULL};
    static const char *const across[] = {"left", "centre", "right", NULL};
    static const char *const down[] = {"top", "middle", "bottom", NULL};

    MwTextStyle style = {.size = 16, .leading = 1.25, .colour = MW_WHITE};
    if (!lua_isnoneornil(L, table)) {
        luaL_checktype(L, table, LUA_TTABLE);
        style.font = (MwFont)mw_gfx_choice_field(L, table, "font", fonts);
        style.size = fmax(0, mw_gfx_number_field(L, table, "size", style.size));
        style.leading = mw_gfx_number_field(L, table, "leading", style.leading);
        style.spacing = mw_gfx_number_field(L, table, "spacing", 0);
        style.width = fmax(0, mw_gfx_number_field(L, table, "width", 0));
        style.lines = mw_floor(mw_gfx_number_field(L, table, "lines", 0));
        style.align.x = mw_gfx_choice_field(L, table, "align", across) / 2.0;
        style.align.y = mw_gfx_choice_field(L, table, "valign", down) / 2.0;
        style.colour = mw_gfx_colour_field(L, table, "colour", style.colour);
        style.shadow = mw_gfx_colour_field(L, table, "shadow", 0);
    }
    MwError error;
    if (!mw_fonts_load(mw_render_fonts(mw_gfx(L)->painter.render), style.font, &error))
        luaL_error(L, "%s", error.message);
    return style;
}

static int gfx_text(lua_State *L)
{
    size_t length;
    const char *text = check_text(L, &length);
    MwVec at = mw_gfx_vec(L, 2);
    MwTextStyle style = check_style(L, 4);
    MwTextSize size = mw_text_draw(&mw_gfx(L)->painter, text, length, at, &style);
    lua_pushnumber(L, size.width);
    lua_pushnumber(L, size.height);
    return 2;
}

static int gfx_measure(lua_State *L)
{
    size_t length;
    const char *text = check_text(L, &length);
    MwTextStyle style = check_style(L, 2);
    MwTextSize size =
        mw_text_measure(mw_render_fonts(mw_gfx(L)->painter.render), text, length, &style);
    lua_pushnumber(L, size.width);
    lua_pushnumber(L, size.height);
    lua_pushinteger(L, size.lines);
    return 3;
}

void mw_gfx_add_text(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"text", gfx_text},
        {"measure", gfx_measure},
        {NULL, NULL},
    };
    mw_gfx_add(L, functions);
}
