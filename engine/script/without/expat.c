#include "script/bindings/codec.h"

int mw_codec_xml(lua_State *L)
{
    luaL_checkstring(L, 1);
    luaL_pushfail(L);
    lua_pushliteral(L, "this build of the game reads only Tiled's JSON; in Tiled, save maps as "
                       ".tmj and tilesets as .tsj");
    return 2;
}
