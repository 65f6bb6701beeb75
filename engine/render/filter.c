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

// A sum of pixels, with 32 bits for each channel.
typedef struct Sum {
    uint64_t red_blue, alpha_green;
} Sum;

static inline uint64_t spread(uint32_t two_channels)
{
    return (two_channels & 0xff) | (uint64_t)(two_channels & 0xff0000) << 16;
}

static inline void slide(Sum *sum, MwPixel entering, MwPixel leaving)
{
    sum->red_blue += spread(entering) - spread(leaving);
    sum->alpha_green += spread(entering >> 8) - spread(leaving >> 8);
}

// `share` is 2^24 over the number of pixels in the sum.
static inline MwPixel mean(Sum sum, uint64_t share)
{
    const uint64_t half = UINT64_C(0x0080000000800000);
    uint64_t red_blue = sum.red_blue * share + half;
    uint64_t alpha_green = sum.alpha_green * share + half;
    return (MwPixel)((red_blue >> 24 & 0xff) | (red_blue >> 40 & 0xff0000) |
                     (alpha_green >> 16 & 0xff00) | (alpha_green >> 32 & 0xff000000));
}

static void blur_across(MwBitmap *to, const MwBitmap *from, int reach)
{
    uint64_t share = (UINT64_C(1) << 24) / (2 * (uint64_t)reach + 1);
    int last = from->width - 1;
    for (int y = 0; y < from->height; y++) {
        const MwPixel *source = mw_bitmap_row(from, y);
        MwPixel *row = mw_bitmap_row(to, y);
        Sum sum = {0};
        for (int x = -reach; x <= reach; x++)
            slide(&sum, source[mw_min(mw_max(x, 0), last)], 0);
        for (int x = 0; x <= last; x++) {
            row[x] = mean(sum, share);
            slide(&sum, source[mw_min(x + reach + 1, last)], source[mw_max(x - reach, 0)]);
        }
    }
}

static void blur_down(MwBitmap *to, const MwBitmap *from, int reach, Sum *sums)
{
    uint64_t share = (UINT64_C(1) << 24) / (2 * (uint64_t)reach + 1);
    int last = from->height - 1;
    int width = from->width;
    memset(sums, 0, (size_t)width * sizeof *sums);
    for (int y = -reach; y <= reach; y++) {
        const MwPixel *source = mw_bitmap_row(from, mw_min(mw_max(y, 0), last));
        for (int x = 0; x < width; x++)
            slide(&sums[x], source[x], 0);
    }
    for (int y = 0; y <= last; y++) {
        const MwPixel *entering = mw_bitmap_row(from, mw_min(y + reach + 1, last));
        const MwPixel *leaving = mw_bitmap_row(from, mw_max(y - reach, 0));
        MwPixel *row = mw_bitmap_row(to, y);
        for (int x = 0; x < width; x++) {
            row[x] = mean(sums[x], share);
            slide(&sums[x], entering[x], leaving[x]);
        }
    }
}

bool mw_bitmap_blur(MwBitmap *bitmap, double radius)
{
    int reach = mw_round(mw_clamp(radius, 0, 1024));
    if (reach == 0)
        return true;
    MwBitmap *spare = mw_bitmap_new(bitmap->width, bitmap->height);
    Sum *sums = calloc((size_t)bitmap->width, sizeof *sums);
    bool ready = spare && sums;
    // Two box blurs make a tent, which the eye takes for a Gaussian.
    for (int pass = 0; ready && pass < 2; pass++) {
        int part = (reach + pass) / 2;
        if (part > 0) {
            blur_across(spare, bitmap, part);
            blur_down(bitmap, spare, part, sums);
        }
    }
    bitmap->stale = true;
    mw_bitmap_release(spare);
    free(sums);
    return ready;
}
