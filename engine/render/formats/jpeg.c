// stb_image overruns its memory on a Huffman table that is too long, and draws grey where one is
// missing. So it is given only files whose every segment is in order.
#include "render/formats/formats.h"

#include <string.h>

enum {
    BASELINE = 0xc0,
    PROGRESSIVE = 0xc2,
    HUFFMAN_TABLES = 0xc4,
    FIRST_RESTART = 0xd0,
    LAST_RESTART = 0xd7,
    END = 0xd9,
    SCAN = 0xda,
    EXIF = 0xe1,
    ADOBE = 0xee,
    MARK = 0xff,
};

typedef struct Segment {
    int marker;
    MwBytes data;
} Segment;

// Reads the segment at `*at`, and moves past it. False if there is none, as at the picture's end.
static bool next_segment(MwBytes file, size_t *at, Segment *segment)
{
    const uint8_t *bytes = file.start;
    while (*at + 1 < file.size && bytes[*at] == MARK && bytes[*at + 1] == MARK)
        ++*at;
    if (file.size - *at < 4 || bytes[*at] != MARK)
        return false;
    // Restarts and the like have no length, and no place here. A decoder would pass over them, and
    // so could be shown other segments than this finds.
    int marker = bytes[*at + 1];
    size_t length = mw_big_endian(bytes + *at + 2, 2);
    if (marker < BASELINE || (marker >= FIRST_RESTART && marker <= END) || length < 2)
        return false;
    size_t left = file.size - *at - 2;
    length = length < left ? length : left;
    *segment = (Segment){marker, {bytes + *at + 4, length - 2}};
    *at += 2 + length;
    return true;
}

static bool is_frame(Segment segment)
{
    int marker = segment.marker;
    return marker < FIRST_RESTART && marker != HUFFMAN_TABLES && marker != 0xc8 && marker != 0xcc;
}

bool mw_jpeg_header(MwBytes file, MwHeader *header)
{
    if (file.size < 2 || mw_big_endian(file.start, 2) != 0xffd8)
        return false;
    *header = (MwHeader){0};
    bool framed = false;
    Segment segment;
    for (size_t at = 2; next_segment(file, &at, &segment) && segment.marker != SCAN;) {
        MwBytes data = segment.data;
        if (segment.marker == EXIF && data.size > 6 && memcmp(data.start, "Exif\0", 5) == 0 &&
            !header->exif.start)
            header->exif = (MwBytes){data.start + 6, data.size - 6};
        if (is_frame(segment) && !framed) {
            if (data.size < 5)
                return false;
            header->height = mw_big_endian(data.start + 1, 2);
            header->width = mw_big_endian(data.start + 3, 2);
            framed = true;
        }
    }
    return framed;
}

static bool tables_fit(MwBytes data)
{
    const size_t heading = 17; // which table it is, and how many codes it has of each length
    size_t at = 0;
    while (at + heading <= data.size) {
        size_t codes = 0;
        for (size_t i = 1; i < heading; i++)
            codes += data.start[at + i];
        if (codes > 256)
            return false;
        at += heading + codes;
    }
    return at == data.size;
}

// Where the coded pixels that begin at `at` give way to a segment.
static size_t end_of_scan(MwBytes file, size_t at)
{
    for (; at + 1 < file.size; at++) {
        int next = file.start[at + 1];
        if (file.start[at] == MARK && next != 0 && next != MARK &&
            (next < FIRST_RESTART || next > LAST_RESTART))
            break;
    }
    return at;
}

bool mw_jpeg_decode(MwBytes file, MwRgba *rgba, MwError *error)
{
    bool has_tables = false, has_scan = false, has_inks = false, names_inks = false;
    size_t at = 2;
    for (Segment segment; next_segment(file, &at, &segment);) {
        if (is_frame(segment) && segment.marker > PROGRESSIVE)
            return mw_fail(error, "arithmetic or lossless coding");
        if (segment.marker == HUFFMAN_TABLES && !tables_fit(segment.data))
            return mw_fail(error, "a bad Huffman table");
        has_tables |= segment.marker == HUFFMAN_TABLES;
        has_inks |= is_frame(segment) && segment.data.size > 5 && segment.data.start[5] == 4;
        names_inks |= segment.marker == ADOBE;
        if (segment.marker == SCAN) {
            has_scan = true;
            at = end_of_scan(file, at);
        }
    }
    if (!has_scan || file.size - at < 2 || mw_big_endian(file.start + at, 2) != (MARK << 8 | END))
        return mw_fail(error, "it ends too soon");
    if (!has_tables || (has_inks && !names_inks))
        return mw_fail(error, "a part is missing");
    return mw_stb_decode(file, rgba, error);
}
