// Paths and lists of names, as strings. Nothing here touches a file.
#ifndef MW_PLATFORM_PATHS_H
#define MW_PLATFORM_PATHS_H

#include "base/error.h"

#include <stddef.h>

enum {
    MW_PATH_SIZE = 4096, // the longest path, with its NUL
    MW_DEPTH_LIMIT = 32, // folders within folders
};

typedef struct MwPath {
    char text[MW_PATH_SIZE];
} MwPath;

// Formats a path. False if it is too long. An argument may be the old path.
bool mw_path_set(MwPath *path, const char *format, ...) MW_PRINTF(2, 3);

// Drops the last part of a real path: "a/b" gives "a", and "a" gives ".".
void mw_path_parent(MwPath *path);

// A growing list that owns its strings. It starts zeroed.
typedef struct MwNames {
    char **items;
    size_t count, capacity;
} MwNames;

bool mw_names_add(MwNames *names, const char *name);
void mw_names_sort(MwNames *names);
void mw_names_free(MwNames *names);

#endif
