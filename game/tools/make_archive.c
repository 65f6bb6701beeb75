// The build's tool for mazewright.zip: `make_archive OUTPUT LISTING`. The listing has two lines for
// each file: its name in the archive, then its path.
#include "platform/disk.h"
#include "vfs/pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Reads the files that `listing` names, cutting it into lines. `count` is how many need freeing.
static bool read_files(char *listing, MwPackFile *files, size_t *count, MwError *error)
{
    for (const char *name = strtok(listing, "\n"); name; name = strtok(NULL, "\n")) {
        const char *path = strtok(NULL, "\n");
        if (!path)
            return mw_fail(error, "the listing has no path for %s", name);
        MwPackFile *file = &files[(*count)++];
        file->name = name;
        file->bytes = mw_disk_read(path, &file->size, error);
        if (!file->bytes)
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    MwError error = {"usage: make_archive OUTPUT LISTING"};
    size_t size = 0;
    size_t count = 0;
    char *listing = argc == 3 ? mw_disk_read(argv[2], &size, &error) : NULL;
    MwPackFile *files = listing ? calloc(size + 1, sizeof *files) : NULL;
    bool made = files && read_files(listing, files, &count, &error) &&
                mw_pack(argv[1], files, count, NULL, &error);
    if (!made)
        fprintf(stderr, "make_archive: %s\n", error.message);
    for (size_t i = 0; i < count; i++)
        free((void *)files[i].bytes);
    free(files);
    free(listing);
    return made ? EXIT_SUCCESS : EXIT_FAILURE;
}
