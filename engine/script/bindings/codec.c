// native.codec: the encodings that map editors use.
#include "script/bindings/codec.h"

#include "script/bindings/results.h"
#include "vfs/inflate.h"
#include "vfs/text.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>

enum {
    LARGEST_UNPACKED = 64 << 20
};

static int codec_base64(lua_State *L)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);

    luaL_Buffer bytes;
    luaL_buffinit(L, &bytes);
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < size; i++) {
        const char *digit = memchr(digits, text[i], sizeof digits - 1);
        if (!digit && text[i] && strchr(" \t\r\n=", text[i]))
            continue;
        if (!digit) {
            lua_pushnil(L);
            return 1;
        }
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held >= 8) {
            held -= 8;
            luaL_addchar(&bytes, (char)(bits >> held & 0xff));
        }
    }
    luaL_pushresult(&bytes);
    return 1;
}

static int codec_decompress(lua_State *L)
{
    static const char *const methods[] = {"zstd", "zlib", "gzip", NULL};
    size_t packed_size = 0;
    const char *packed = luaL_checklstring(L, 1, &packed_size);
    bool zstd = luaL_checkoption(L, 2, NULL, methods) == 0;
    size_t size = mw_check_range(L, 3, 0, LARGEST_UNPACKED);
    luaL_argcheck(L, packed_size <= INT_MAX, 1, "too long");

    luaL_Buffer buffer;
    char *bytes = luaL_buffinitsize(L, &buffer, size);
    const char *refusal = NULL;
    if (zstd ? mw_codec_zstd(packed, packed_size, bytes, size, &refusal)
             : mw_inflate(packed, packed_size, bytes, size)) {
        luaL_pushresultsize(&buffer, size);
        return 1;
    }
    luaL_pushfail(L);
    if (refusal)
        lua_pushstring(L, refusal);
    return refusal ? 2 : 1;
}

static int codec_text(lua_State *L)
{
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 1, &size);
    char *text = mw_text_decode(bytes, size, &size);
    return text ? mw_push_bytes(L, text, size, NULL) : luaL_error(L, "not enough memory");
}

int mw_open_codec(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"xml", mw_codec_xml},
        {"base64", codec_base64},
        {"decompress", codec_decompress},
        {"text", codec_text},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
