// The one way out for words that a person reads. Seeds, codes, file names and mods can hold any
// bytes, and a terminal obeys some of them. So control characters other than tab and newline, and
// bytes that are not UTF-8, are spelt out, as in \x1b.
#ifndef MW_BASE_TERMINAL_H
#define MW_BASE_TERMINAL_H

#include "base/error.h"

#include <stdio.h>

// Spells out as much of the `size` bytes of `text` as fits in `out`, which it ends with a zero.
// Returns how many of them it took. Safe in a signal handler.
size_t mw_terminal_spell(char *out, size_t room, const char *text, size_t size);

// False if the stream failed.
bool mw_terminal_write(FILE *stream, const char *text, size_t size);

// Writes a line to standard error, after the program's name.
void mw_terminal_complain(const char *format, ...) MW_PRINTF(1, 2);

#endif
