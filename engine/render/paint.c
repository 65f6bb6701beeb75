#include "render/paint.h"

enum {
    LAST_STEP = MW_RAMP_STEPS - 1,
    BATCH = 256
};

void mw_paint_colour(MwPaint *paint, MwPixel colour)
{
    paint->kind = MW_PAINT_COLOUR;
    paint->colour = colour;
}

static void set_gradient(MwPaint *paint, MwPaintKind kind, MwVec origin, MwVec rate)
{
    paint->kind = kind;
    paint->origin = origin;
    paint->rate = rate;
    paint->flat_steps = 0;
}

static void set_ramp(MwPaint *paint, const MwPixel *stops, int count)
{
    for (int step = 0; step <= LAST_STEP; step++) {
        int along = step * (count - 1) * 256 / LAST_STEP;
        int stop = mw_min(along / 256, count - 2);
        paint->ramp[step] =
            mw_pixel_mix(stops[stop], stops[stop + 1], (unsigned)(along - 256 * stop));
    }
}

static MwVec radial_rate(double radius)
{
    return (MwVec){LAST_STEP / mw_clamp(radius, 1e-3, MW_FAR), 0};
}

void mw_paint_linear(MwPaint *paint, MwVec from, MwVec to, const MwPixel *stops, int count)
{
    MwVec run = {to.x - from.x, to.y - from.y};
    double factor = LAST_STEP / (run.x * run.x + run.y * run.y + 1e-6);
    set_gradient(paint, MW_PAINT_LINEAR, from, (MwVec){run.x * factor, run.y * factor});
    set_ramp(paint, stops, count);
}

void mw_paint_radial(MwPaint *paint, MwVec centre, double radius, const MwPixel *stops, int count)
{
    set_gradient(paint, MW_PAINT_RADIAL, centre, radial_rate(radius));
    set_ramp(paint, stops, count);
    while (paint->flat_steps < LAST_STEP && paint->ramp[paint->flat_steps + 1] == paint->ramp[0])
        paint->flat_steps++;
}

void mw_paint_glow(MwPaint *paint, MwVec centre, double radius, MwPixel colour)
{
    set_gradient(paint, MW_PAINT_RADIAL, centre, radial_rate(radius));
    for (int step = 0; step <= LAST_STEP; step++) {
        float near = 1 - (float)(step * step) / (LAST_STEP * LAST_STEP);
        paint->ramp[step] = mw_pixel_fade(colour, (unsigned)(255 * near * near));
    }
}

void mw_paint_pattern(MwPaint *paint, MwVec origin, const MwBitmap *tile, MwPixel tint)
{
    paint->kind = MW_PAINT_PATTERN;
    paint->colour = tint;
    paint->origin = origin;
    paint->tile = tile;
}

static inline int step_at(float along)
{
    along = along > 0 ? along + 0.5F : 0;
    return (int)(along < LAST_STEP ? along : LAST_STEP);
}

static void shade_gradient(const MwPaint *paint, MwPixel *pixels, int x, int y, int count)
{
    float across = (float)(x + 0.5 - paint->origin.x);
    float down = (float)(y + 0.5 - paint->origin.y);
    float rate = (float)paint->rate.x;
    int steps[BATCH];
    if (paint->kind == MW_PAINT_RADIAL) {
        for (int i = 0; i < count; i++) {
            float dx = across + (float)i;
            steps[i] = step_at(sqrtf(dx * dx + down * down) * rate);
        }
    } else {
        float start = across * rate + down * (float)paint->rate.y;
        for (int i = 0; i < count; i++)
            steps[i] = step_at(start + (float)i * rate);
    }
    for (int i = 0; i < count; i++)
        pixels[i] = paint->ramp[steps[i]];
}

static int wrap(int value, int period)
{
    return (value % period + period) % period;
}

static void pattern_row(const MwPaint *paint, MwPixel *row, int x, int y, int count, MwPixel tint,
                        MwBlend blend)
{
    const MwBitmap *tile = paint->tile;
    const MwPixel *source = mw_bitmap_row(tile, wrap(y - mw_round(paint->origin.y), tile->height));
    if (blend == MW_BLEND_NORMAL && tile->opaque && tint == MW_WHITE)
        blend = MW_BLEND_REPLACE;
    int from = wrap(x - mw_round(paint->origin.x), tile->width);
    for (int done = 0; done < count; from = 0) {
        int length = mw_min(count - done, tile->width - from);
        mw_pixels_blend(row + done, source + from, length, tint, blend);
        done += length;
    }
}

static void gradient_row(const MwPaint *paint, MwPixel *row, int x, int y, int count,
                         unsigned opacity, MwBlend blend)
{
    MwPixel pixels[BATCH];
    for (int done = 0; done < count; done += BATCH) {
        int length = mw_min(count - done, BATCH);
        shade_gradient(paint, pixels, x + done, y, length);
        mw_pixels_blend(row + done, pixels, length, mw_pixel_fade(MW_WHITE, opacity), blend);
    }
}

// Half the width, on row `y`, of the circle that is `steps` along a radial ramp.
static double half_chord(const MwPaint *paint, int y, int steps)
{
    double radius = steps / paint->rate.x;
    double down = y + 0.5 - paint->origin.y;
    return radius > fabs(down) ? sqrt(radius * radius - down * down) : 0;
}

// The row is plain beyond the circle and often in its middle too, as in a vignette. Only the ring
// between is worked out pixel by pixel.
static void radial_row(const MwPaint *paint, MwPixel *row, int x, int y, int count,
                       unsigned opacity, MwBlend blend)
{
    double outer = half_chord(paint, y, LAST_STEP);
    double inner = half_chord(paint, y, paint->flat_steps);
    const double edges[] = {-outer, -inner, inner, outer, MW_FAR * MW_FAR};
    int from = 0;
    for (int zone = 0; zone < 5; zone++) {
        int to = mw_min(mw_max(mw_round(paint->origin.x + edges[zone]) - x, from), count);
        MwPixel plain = mw_pixel_fade(paint->ramp[zone == 2 ? 0 : LAST_STEP], opacity);
        if (zone % 2 == 1)
            gradient_row(paint, row + from, x + from, y, to - from, opacity, blend);
        else if (to > from)
            mw_pixels_fill(row + from, to - from, plain, blend);
        from = to;
    }
}

void mw_paint_row(const MwPaint *paint, MwPixel *row, int x, int y, int count, unsigned opacity,
                  MwBlend blend)
{
    if (paint->kind == MW_PAINT_COLOUR) {
        mw_pixels_fill(row, count, mw_pixel_fade(paint->colour, opacity), blend);
    } else if (paint->kind == MW_PAINT_PATTERN) {
        pattern_row(paint, row, x, y, count, mw_pixel_fade(paint->colour, opacity), blend);
    } else if (paint->kind == MW_PAINT_LINEAR && paint->rate.x == 0) {
        MwPixel colour;
        shade_gradient(paint, &colour, x, y, 1);
        mw_pixels_fill(row, count, mw_pixel_fade(colour, opacity), blend);
    } else if (paint->kind == MW_PAINT_RADIAL && count > BATCH / 4) {
        radial_row(paint, row, x, y, count, opacity, blend);
    } else {
        gradient_row(paint, row, x, y, count, opacity, blend);
    }
}
