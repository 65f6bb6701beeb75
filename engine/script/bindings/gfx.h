// What the files of native.gfx share.
#ifndef MW_SCRIPT_BINDINGS_GFX_H
#define MW_SCRIPT_BINDINGS_GFX_H

#include "render/painter.h"
#include "script/bindings.h"

// The first upvalue of every function of the module.
typedef struct MwGfx {
    MwPainter painter;
    size_t canvas_bytes;
    // Points read from Lua. They are kept here so that an error half-way leaks nothing.
    MwVec *points;
    size_t point_capacity;
} MwGfx;

// The state's painter, ready to draw. Raises if no window is open.
MwGfx *mw_gfx(lua_State *L);

// Arguments. Numbers are finite, and come back clamped to MW_FAR.
double mw_gfx_number(lua_State *L, int argument);
double mw_gfx_length(lua_State *L, int argument, double absent); // a negative one counts as 0
MwVec mw_gfx_vec(lua_State *L, int argument);
MwPixel mw_gfx_colour(lua_State *L, int index);
MwBitmap *mw_gfx_canvas(lua_State *L, int argument);

// A colour as 0xRRGGBBAA.
uint32_t mw_gfx_rgba(lua_State *L, int index);

// Fields of the table at `table`, which is a positive index.
double mw_gfx_number_field(lua_State *L, int table, const char *name, double absent);
MwPixel mw_gfx_colour_field(lua_State *L, int table, const char *name, MwPixel absent);
bool mw_gfx_flag_field(lua_State *L, int table, const char *name);

// The place in `choices`, which ends with NULL; 0 if the field is absent.
int mw_gfx_choice_field(lua_State *L, int table, const char *name, const char *const *choices);

// Each adds its functions to the module, which is on top of the stack with the MwGfx below it.
void mw_gfx_add(lua_State *L, const luaL_Reg *functions);
void mw_gfx_add_images(lua_State *L);
int mw_gfx_ink(lua_State *L);
void mw_gfx_add_shapes(lua_State *L);
void mw_gfx_add_text(lua_State *L);

#endif
