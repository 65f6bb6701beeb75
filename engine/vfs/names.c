#include "vfs/names.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

bool mw_path_tidy(MwPath *tidy, const char *path, MwError *error)
{
    size_t used = 0;
    int depth = 0;
    while (*path) {
        const char *part = path;
        size_t length = strcspn(part, "/\\");
        path += length + (part[length] != '\0');

        if (length == 0 || (length == 1 && part[0] == '.'))
            continue;
        if (length == 2 && part[0] == '.' && part[1] == '.')
            return mw_fail(error, "a path may not leave its folder with \"..\"");
        if (++depth > MW_DEPTH_LIMIT)
            return mw_fail(error, "folders may be nested at most %d deep", MW_DEPTH_LIMIT);
        if (used + length + 2 > MW_PATH_SIZE)
            return mw_fail(error, "the path is too long");

        if (used > 0)
            tidy->text[used++] = '/';
        memcpy(tidy->text + used, part, length);
        used += length;
    }
    tidy->text[used] = '\0';
    return true;
}

const char *mw_path_within(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0)
        return NULL;
    if (length == 0 || path[length] == '\0')
        return path + length;
    return path[length] == '/' ? path + length + 1 : NULL;
}

// NULL unless the name is valid UTF-8.
static char *fold(const char *name)
{
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    return (char *)folded;
}

bool mw_names_match(const char *a, const char *b)
{
    // Folding is slow, and most names differ plainly in their first letter.
    if ((unsigned char)(a[0] | b[0]) < 0x80 && (a[0] | 0x20) != (b[0] | 0x20))
        return false;
    char *first = fold(a);
    char *second = fold(b);
    bool same = first && second ? strcmp(first, second) == 0 : strcmp(a, b) == 0;
    free(first);
    free(second);
    return same;
}
