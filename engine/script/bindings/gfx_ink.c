// native.gfx: a picture file sorted into ink, paper and coloured marks, for reading a maze from it.
#include "script/bindings/gfx.h"
#include "script/bindings/results.h"

#include <stdlib.h>

enum {
    TONES = 256,
    LEAST_CONTRAST = 48,
    COLOURFUL = 48, // how far apart a colour's channels are, at the least
    BLACKISH = 80,  // no channel of what counts as black is above this
    WHITISH = 170,  // and none of what counts as white is below this
};

typedef struct Shade {
    int tone;
    char mark; // 0 for a grey
} Shade;

static int larger(int a, int b)
{
    return a > b ? a : b;
}

// How a pixel looks on white paper. With `solid`, whatever is not see-through is black.
static Shade shade_of(MwPixel pixel, bool solid)
{
    int clear = 255 - (int)(pixel >> 24);
    if (solid)
        return (Shade){clear, 0};
    int red = (int)(pixel >> 16 & 255) + clear;
    int green = (int)(pixel >> 8 & 255) + clear;
    int blue = (int)(pixel & 255) + clear;
    int most = larger(red, larger(green, blue));
    int least = -larger(-red, larger(-green, -blue));
    Shade shade = {(3 * red + 6 * green + blue) / 10 % TONES, 0};
    if (most - least >= COLOURFUL && most > BLACKISH && least < WHITISH) {
        int clearly = (most - least) * 3 / 5;
        shade.mark = red - larger(green, blue) > clearly   ? 'r'
                     : green - larger(red, blue) > clearly ? 'g'
                     : blue - larger(red, green) > clearly ? 'b'
                                                           : 'c';
    }
    return shade;
}

// The darkest and lightest tones, but for a few strays.
typedef struct Range {
    int dark, light;
} Range;

static Range range_of(const MwBitmap *image, bool solid, bool marks)
{
    int counts[TONES] = {0};
    int total = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            Shade shade = shade_of(mw_bitmap_row(image, y)[x], solid);
            counts[shade.tone] += !(marks && shade.mark);
            total += !(marks && shade.mark);
        }
    }
    Range range = {0, TONES - 1};
    for (int seen = counts[0]; seen <= total / 400 && range.dark < TONES - 1;)
        seen += counts[++range.dark];
    for (int seen = counts[TONES - 1]; seen <= total / 400 && range.light > 0;)
        seen += counts[--range.light];
    return range;
}

static bool is_flat(Range range)
{
    return range.light - range.dark < 2 * LEAST_CONTRAST;
}

// Gives the share of the pixels that are neither nearly dark nor nearly light.
static double sort_pixels(const MwBitmap *image, double threshold, char *letters)
{
    // Colours are marks if the greys make a picture without them; or else they are the picture.
    bool marks = true;
    bool solid = false;
    Range range = range_of(image, solid, marks);
    if (is_flat(range))
        range = range_of(image, solid, marks = false);
    if (range.light - range.dark < LEAST_CONTRAST)
        range = range_of(image, solid = true, marks);

    int spread = larger(range.light - range.dark, 1);
    int middling = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            Shade shade = shade_of(mw_bitmap_row(image, y)[x], solid);
            double lightness = (double)(shade.tone - range.dark) / spread;
            bool marked = marks && shade.mark;
            middling += !marked && lightness > 0.25 && lightness < 0.75;
            *letters++ = (char)(marked ? shade.mark : lightness < threshold ? '#' : '.');
        }
    }
    return (double)middling / (image->width * image->height);
}

int mw_gfx_ink(lua_State *L)
{
    size_t size;
    const uint8_t *bytes = (const uint8_t *)luaL_checklstring(L, 1, &size);
    double threshold = mw_gfx_number(L, 2);

    MwError error;
    MwBitmap *image = mw_image_decode("the picture", bytes, size, &error);
    if (!image)
        return mw_push_done(L, false, &error);
    int width = image->width;
    size_t count = (size_t)width * (size_t)image->height;
    char *letters = malloc(count);
    double greys = letters ? sort_pixels(image, threshold, letters) : 0;
    mw_bitmap_release(image);
    if (!letters)
        return luaL_error(L, "not enough memory");
    mw_push_bytes(L, letters, count, NULL);
    lua_pushinteger(L, width);
    lua_pushnumber(L, greys);
    return 3;
}
