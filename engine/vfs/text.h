// Text as people really save it.
#ifndef MW_VFS_TEXT_H
#define MW_VFS_TEXT_H

#include <stddef.h>

// Converts UTF-8, UTF-16 (either byte order) or Windows-1252, with or without a byte order mark and
// with any line ends, to UTF-8 with "\n". The result ends in a NUL that `length` does not count,
// and the caller frees it. NULL if memory runs out.
char *mw_text_decode(const char *bytes, size_t size, size_t *length);

#endif
