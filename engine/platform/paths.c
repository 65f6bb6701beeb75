#include "platform/paths.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool mw_path_set(MwPath *path, const char *format, ...)
{
    char fresh[MW_PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(fresh, sizeof fresh, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= MW_PATH_SIZE)
        return false;
    memcpy(path->text, fresh, (size_t)length + 1);
    return true;
}

void mw_path_parent(MwPath *path)
{
    char *slash = strrchr(path->text, '/');
    if (slash)
        slash[slash == path->text] = '\0';
    else
        mw_path_set(path, ".");
}

bool mw_names_add(MwNames *names, const char *name)
{
    if (names->count == names->capacity) {
        size_t capacity = names->capacity ? 2 * names->capacity : 16;
        char **items = realloc(names->items, capacity * sizeof *items);
        if (!items)
            return false;
        names->items = items;
        names->capacity = capacity;
    }
    char *copy = strdup(name);
    if (copy)
        names->items[names->count++] = copy;
    return copy != NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void mw_names_sort(MwNames *names)
{
    if (names->count > 1)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
}

void mw_names_free(MwNames *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (MwNames){0};
}
