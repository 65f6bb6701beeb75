// Resampling and blurring of bitmaps.
#include "render/bitmap.h"

#include <stdlib.h>
#include <string.h>

// The stretch of source pixels that one new pixel averages. It is never under a pixel long, which
// turns the average into linear interpolation when the picture grows.
typedef struct Footprint {
    int first, last;
    float first_weight, inner_weight, last_weight;
} Footprint;

static Footprint footprint(int index, int count, int source_count, bool pixel_art)
{
    double step = (double)source_count / count;
    double centre = (index + 0.5) * step;
    if (pixel_art && step < 1)
        return (Footprint){(int)centre, (int)centre, 1, 0, 0};
    double reach = step > 1 ? step / 2 : 0.5;
    double from = mw_clamp(centre - reach, 0, source_count);
    double to = mw_clamp(centre + reach, 0, source_count);
    int first = mw_floor(from);
    int last = mw_ceil(to) - 1;
    if (last <= first)
        return (Footprint){first, first, 1, 0, 0};
    double length = to - from;
    return (Footprint){first, last, (float)((first + 1 - from) / length), (float)(1 / length),
                       (float)((to - last) / length)};
}

// The four channels of a pixel, as a vector of GCC and Clang.
typedef float Channels __attribute__((vector_size(16), aligned(4)));

MW_BY_ROWS static void average_rows(float *sums, const MwBitmap *source, MwBox part, Footprint rows)
{
    size_t channels = 4 * (size_t)(part.x1 - part.x0);
    memset(sums, 0, channels * sizeof *sums);
    for (int y = rows.first; y <= rows.last; y++) {
        const uint8_t *bytes = (const uint8_t *)(mw_bitmap_row(source, part.y0 + y) + part.x0);
        float weight = y == rows.first  ? rows.first_weight
                       : y == rows.last ? rows.last_weight
                                        : rows.inner_weight;
        for (size_t i = 0; i < channels; i++)
            sums[i] += weight * (float)bytes[i];
    }
}

// `totals` has room for a row.
MW_BY_ROWS static void average_columns(MwPixel *row, int width, const Channels *sums,
                                       const Footprint *columns, Channels *totals)
{
    for (int x = 0; x < width; x++) {
        const Footprint *print = &columns[x];
        Channels total =
            sums[print->first] * print->first_weight + sums[print->last] * print->last_weight;
        for (int inner = print->first + 1; inner < print->last; inner++)
            total += sums[inner] * print->inner_weight;
        totals[x] = total + 0.5F;
    }
    for (int i = 0; i < 4 * width; i++)
        ((uint8_t *)row)[i] = (uint8_t)((const float *)totals)[i];
}

MwBitmap *mw_bitmap_resample(const MwBitmap *source, MwBox part, MwSizing sizing)
{
    int width = sizing.width;
    int height = sizing.height;
    MwBitmap *result = mw_bitmap_new(width, height);
    if (!result)
        return NULL;
    int source_width = part.x1 - part.x0;
    Channels *sums = calloc((size_t)source_width + (size_t)width, sizeof *sums);
    Footprint *columns = calloc((size_t)width, sizeof *columns);
    if (sums && columns) {
        for (int x = 0; x < width; x++)
            columns[x] =
                footprint(sizing.flip_x ? width - 1 - x : x, width, source_width, sizing.pixel_art);
        for (int y = 0; y < height; y++) {
            average_rows((float *)sums, source, part,
                         footprint(y, height, part.y1 - part.y0, sizing.pixel_art));
            average_columns(mw_bitmap_row(result, sizing.flip_y ? height - 1 - y : y), width, sums,
                            columns, sums + source_width);
        }
        result->opaque = mw_pixels_opaque(result->pixels, width * height);
    } else {
        mw_bitmap_release(result);
        result = NULL;
    }
    free(sums);
    free(columns);
    return result;
}

// The most pixels either side that one pass of a blur averages: its sums must fit 16 bits.
enum {
    LONGEST_REACH = 63
};

static const uint8_t *clamped_row(const MwBitmap *bitmap, int y)
{
    return (const uint8_t *)mw_bitmap_row(bitmap, mw_min(mw_max(y, 0), bitmap->height - 1));
}

// A box blur down the columns, all of them at once, which vectorises.
static void blur_down(MwBitmap *to, const MwBitmap *from, int reach)
{
    uint16_t sums[4 * MW_BITMAP_LIMIT];
    uint16_t share = (uint16_t)(65536 / (2 * reach + 1));
    int channels = 4 * from->width;
    for (int i = 0; i < channels; i++)
        sums[i] = (uint16_t)(reach + 1); // for rounding
    for (int y = -reach; y <= reach; y++) {
        const uint8_t *source = clamped_row(from, y);
        for (int i = 0; i < channels; i++)
            sums[i] += source[i];
    }
    for (int y = 0; y < from->height; y++) {
        const uint8_t *entering = clamped_row(from, y + reach + 1);
        const uint8_t *leaving = clamped_row(from, y - reach);
        uint8_t *row = (uint8_t *)mw_bitmap_row(to, y);
        for (int i = 0; i < channels; i++) {
            uint16_t mean = (uint16_t)((uint32_t)sums[i] * share >> 16);
            row[i] = (uint8_t)mean;
            sums[i] += entering[i] - leaving[i];
        }
    }
}

// Swaps rows and columns, a band at a time to stay in the processor's cache.
static void transpose(MwBitmap *to, const MwBitmap *from)
{
    const int band = 16;
    to->width = to->stride = from->height;
    to->height = from->width;
    for (int top = 0; top < from->height; top += band) {
        int bottom = mw_min(top + band, from->height);
        for (int x = 0; x < from->width; x++)
            for (int y = top; y < bottom; y++)
                mw_bitmap_row(to, x)[y] = mw_bitmap_row(from, y)[x];
    }
}

bool mw_bitmap_blur(MwBitmap *bitmap, double radius)
{
    int reach = mw_round(mw_clamp(radius, 0, 8 * LONGEST_REACH));
    if (reach == 0)
        return true;
    MwBitmap *spare = mw_bitmap_new(bitmap->width, bitmap->height);
    if (!spare)
        return false;

    // Two box blurs make a tent, which the eye takes for a Gaussian. Each step reads one buffer
    // and writes the other, and both axes take as many, so the picture ends up where it began.
    int passes = mw_min(reach, mw_max(2, (reach + LONGEST_REACH - 1) / LONGEST_REACH));
    MwBitmap buffers[2] = {*bitmap, *spare};
    int source = 0;
    for (int axis = 0; axis < 2; axis++) {
        for (int pass = 0; pass < passes; pass++, source = !source) {
            MwBitmap *to = &buffers[!source];
            to->width = to->stride = buffers[source].width;
            to->height = buffers[source].height;
            blur_down(to, &buffers[source], (reach + pass) / passes);
        }
        transpose(&buffers[!source], &buffers[source]);
        source = !source;
    }
    bitmap->stale = true;
    mw_bitmap_release(spare);
    return true;
}
