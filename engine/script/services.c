#include "script/bindings.h"

MwServices *mw_script_services(lua_State *L)
{
    return *(MwServices **)lua_getextraspace(L);
}
