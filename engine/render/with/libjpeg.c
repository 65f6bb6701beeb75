// The rare JPEG files that stb_image cannot read.
#include "render/formats/formats.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

typedef struct Reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
} Reader;

static void give_up(j_common_ptr jpeg)
{
    longjmp(((Reader *)jpeg)->escape, 1);
}

static void keep_quiet(j_common_ptr jpeg)
{
    (void)jpeg;
}

// Widens a row where it lies. Inks are stored inverted, so they multiply.
static void widen(uint8_t *row, int width, int channels)
{
    for (int x = width - 1; x >= 0; x--) {
        const uint8_t *from = row + channels * x;
        int light = channels == 4 ? from[3] : 255;
        for (int i = 2; i >= 0; i--)
            row[4 * x + i] = (uint8_t)((from[i] * light + 127) / 255);
        row[4 * x + 3] = 255;
    }
}

static bool read_rows(Reader *reader, MwBytes file, MwRgba *rgba, MwError *error)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->escape)) {
        char cause[JMSG_LENGTH_MAX];
        reader->errors.format_message((j_common_ptr)jpeg, cause);
        return mw_fail(error, "%s", cause);
    }
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, file.start, file.size);
    jpeg_read_header(jpeg, TRUE);
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(jpeg);

    size_t pitch = 4 * (size_t)jpeg->output_width;
    *rgba = (MwRgba){malloc(pitch * jpeg->output_height), (int)jpeg->output_width,
                     (int)jpeg->output_height};
    if (!rgba->bytes)
        return mw_fail(error, "out of memory");
    while (jpeg->output_scanline < jpeg->output_height) {
        uint8_t *row = rgba->bytes + pitch * jpeg->output_scanline;
        jpeg_read_scanlines(jpeg, &row, 1);
        widen(row, rgba->width, jpeg->output_components);
    }
    return true;
}

bool mw_libjpeg_decode(MwBytes file, MwRgba *rgba, MwError *error)
{
    Reader reader = {0};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = give_up;
    reader.errors.output_message = keep_quiet;

    *rgba = (MwRgba){0};
    bool done = read_rows(&reader, file, rgba, error);
    jpeg_destroy_decompress(&reader.jpeg);
    if (!done)
        free(rgba->bytes);
    return done;
}
