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

static Footprint footprint(int index, int count, int source_count)
{
    double step = (double)source_count / count;
    double centre = (index + 0.5) * step;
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

static float weight_of(const Footprint *print, int index)
{
    if (index == print->first)
        return print->first_weight;
    return index == print->last ? print->last_weight : print->inner_weight;
}

static void average_rows(float *sums, const MwBitmap *source, MwBox part, Footprint rows)
{
    size_t channels = 4 * (size_t)(part.x1 - part.x0);
    memset(sums, 0, channels * sizeof *sums);
    for (int y = rows.first; y <= rows.last; y++) {
        const uint8_t *bytes = (const uint8_t *)(mw_bitmap_row(source, part.y0 + y) + part.x0);
        float weight = weight_of(&rows, y);
        for (size_t i = 0; i < channels; i++)
            sums[i] += weight * (float)bytes[i];
    }
}

static MwPixel average_columns(const float *sums, const Footprint *columns)
{
    float total[4] = {0.5F, 0.5F, 0.5F, 0.5F};
    for (int x = columns->first; x <= columns->last; x++) {
        float weight = weight_of(columns, x);
        for (int i = 0; i < 4; i++)
            total[i] += weight * sums[4 * x + i];
    }
    uint8_t bytes[4];
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)total[i];
    MwPixel pixel;
    memcpy(&pixel, bytes, sizeof pixel);
    return pixel;
}

MwBitmap *mw_bitmap_resample(const MwBitmap *source, MwBox part, int width, int height, bool flip_x,
                             bool flip_y)
{
    MwBitmap *result = mw_bitmap_new(width, height);
    if (!result)
        return NULL;
    float *sums = calloc(4 * (size_t)(part.x1 - part.x0), sizeof *sums);
    Footprint *columns = calloc((size_t)width, sizeof *columns);
    if (sums && columns) {
        for (int x = 0; x < width; x++)
            columns[x] = footprint(flip_x ? width - 1 - x : x, width, part.x1 - part.x0);
        MwPixel common = MW_WHITE;
        for (int y = 0; y < height; y++) {
            average_rows(sums, source, part, footprint(y, height, part.y1 - part.y0));
            MwPixel *row = mw_bitmap_row(result, flip_y ? height - 1 - y : y);
            for (int x = 0; x < width; x++) {
                row[x] = average_columns(sums, &columns[x]);
                common &= row[x];
            }
        }
        result->opaque = common >> 24 == 0xff;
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
