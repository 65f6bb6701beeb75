#include "vfs/text.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef enum Encoding {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG,
} Encoding;

enum {
    REPLACEMENT = 0xfffd,
    BYTE_ORDER_MARK = 0xfeff,
    DOS_END_OF_FILE = 0x1a
};

// Windows-1252 from 0x80 to 0x9f. The rest of it is Latin-1.
static const uint16_t windows_1252[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178,
};

static Encoding detect(const uint8_t *bytes, size_t size)
{
    if (size >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe)
        return UTF16_LITTLE;
    if (size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff)
        return UTF16_BIG;

    // Without a mark, UTF-16 shows as a zero byte beside most characters, always on one side.
    if (!memchr(bytes, 0, size))
        return UTF8;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < size; i++)
        zeros[i % 2] += bytes[i] == 0;
    if (size % 2 == 0 && zeros[1] > size / 8 + 4 * zeros[0])
        return UTF16_LITTLE;
    if (size % 2 == 0 && zeros[0] > size / 8 + 4 * zeros[1])
        return UTF16_BIG;
    return UTF8;
}

// A byte that is not UTF-8 counts as Windows-1252, so a file pasted together from both reads right.
static size_t next_utf8(const uint8_t *bytes, size_t size, int32_t *character)
{
    utf8proc_ssize_t used = utf8proc_iterate(bytes, (utf8proc_ssize_t)size, character);
    if (used > 0)
        return (size_t)used;
    *character = bytes[0] >= 0x80 && bytes[0] < 0xa0 ? windows_1252[bytes[0] - 0x80] : bytes[0];
    return 1;
}

static int32_t unit_at(const uint8_t *bytes, Encoding encoding)
{
    return encoding == UTF16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static size_t next_utf16(const uint8_t *bytes, size_t size, Encoding encoding, int32_t *character)
{
    *character = REPLACEMENT;
    if (size < 2)
        return size;

    int32_t high = unit_at(bytes, encoding);
    int32_t low = size >= 4 ? unit_at(bytes + 2, encoding) : 0;
    if ((high & 0xfc00) == 0xd800 && (low & 0xfc00) == 0xdc00) {
        *character = 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
        return 4;
    }
    if ((high & 0xf800) != 0xd800)
        *character = high;
    return 2;
}

char *mw_text_decode(const char *bytes, size_t size, size_t *length)
{
    // No input byte grows to more than three.
    uint8_t *text = size < SIZE_MAX / 3 ? malloc(3 * size + 1) : NULL;
    if (!text)
        return NULL;

    const uint8_t *input = (const uint8_t *)bytes;
    Encoding encoding = detect(input, size);
    size_t used = 0;
    int32_t previous = 0;
    for (size_t at = 0; at < size;) {
        if (encoding == UTF8 && input[at] >= ' ' && input[at] < 0x80) {
            previous = text[used++] = input[at++];
            continue;
        }
        int32_t character = 0;
        at += encoding == UTF8 ? next_utf8(input + at, size - at, &character)
                               : next_utf16(input + at, size - at, encoding, &character);

        bool dropped = (character == '\n' && previous == '\r') ||
                       (character == BYTE_ORDER_MARK && used == 0) ||
                       (character == DOS_END_OF_FILE && at == size);
        previous = character;
        if (!dropped)
            used += (size_t)utf8proc_encode_char(character == '\r' ? '\n' : character, text + used);
    }
    text[used] = '\0';
    *length = used;
    return (char *)text;
}
