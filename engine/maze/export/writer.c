#include "maze/export/writer.h"

#include <math.h>
#include <stdarg.h>

static void write_character(MwWriter *writer, char character)
{
    if (writer->length < writer->capacity)
        writer->text[writer->length] = character;
    writer->length++;
}

// Writes number / 10^places, with no zeros at the end of the fraction.
static void write_decimal(MwWriter *writer, int64_t number, int places)
{
    if (number < 0) {
        write_character(writer, '-');
        number = -number;
    }
    for (; places && number % 10 == 0; places--)
        number /= 10;

    char digits[20];
    int count = 0;
    for (; number || count <= places; number /= 10)
        digits[count++] = (char)('0' + number % 10);
    while (count) {
        if (count == places)
            write_character(writer, '.');
        write_character(writer, digits[--count]);
    }
}

void mw_write(MwWriter *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (; *format; format++) {
        if (*format != '%') {
            write_character(writer, *format);
        } else if (*++format == 'd') {
            write_decimal(writer, va_arg(arguments, int), 0);
        } else if (*format == 'f') {
            write_decimal(writer, llround(va_arg(arguments, double) * 1000), 3);
        } else if (*format == 'x') {
            unsigned colour = va_arg(arguments, unsigned);
            for (int shift = 20; shift >= 0; shift -= 4)
                write_character(writer, "0123456789abcdef"[colour >> shift & 15]);
        } else {
            for (const char *text = va_arg(arguments, const char *); *text; text++)
                write_character(writer, *text);
        }
    }
    va_end(arguments);
}
