// Writing a zip without libzip. Nothing is compressed, and pack.c's limits keep it within 32 bits.
#include "vfs/zip_codec.h"

#include "vfs/without/zlib.h"

#include <stdlib.h>
#include <string.h>

enum {
    MADE_ON_UNIX = 0x0314,
    VERSION_NEEDED = 10,
    NAMES_ARE_UTF8 = 0x0800,
    NOON = 12 << 11,
    FIRST_DAY_OF_2000 = 20 << 9 | 1 << 5 | 1,
};

static void put(char *at, uint64_t value, int width)
{
    for (int i = 0; i < width; i++)
        at[i] = (char)(value >> 8 * i & 0xff);
}

static void sign(char *record, char kind)
{
    memcpy(record, (char[]){'P', 'K', kind, (char)(kind + 1)}, 4);
}

// Writes both records of a file, and moves each pointer past its own.
static void add_file(const char *zip, char **body, char **directory, const MwPackFile *file)
{
    char *local = *body;
    char *central = *directory;
    size_t name_size = strlen(file->name);

    sign(local, 3);
    put(local + 4, VERSION_NEEDED, 2);
    put(local + 6, NAMES_ARE_UTF8, 2);
    put(local + 10, NOON, 2);
    put(local + 12, FIRST_DAY_OF_2000, 2);
    put(local + 14, mw_crc32(file->bytes, file->size), 4);
    put(local + 18, file->size, 4);
    put(local + 22, file->size, 4);
    put(local + 26, name_size, 2);
    memcpy(local + MW_ZIP_LOCAL_SIZE, file->name, name_size);
    memcpy(local + MW_ZIP_LOCAL_SIZE + name_size, file->bytes, file->size);
    *body += MW_ZIP_LOCAL_SIZE + name_size + file->size;

    sign(central, 1);
    put(central + 4, MADE_ON_UNIX, 2);
    memcpy(central + 6, local + 4, MW_ZIP_LOCAL_SIZE - 4);
    put(central + 40, file->program ? 0100755 : 0100644, 2);
    put(central + 42, (uint64_t)(local - zip), 4);
    memcpy(central + MW_ZIP_CENTRAL_SIZE, file->name, name_size);
    *directory += MW_ZIP_CENTRAL_SIZE + name_size;
}

char *mw_zip_write(const MwPackFile *files, size_t count, size_t room, size_t *size, MwError *error)
{
    size_t body_size = 0;
    size_t directory_size = 0;
    for (size_t i = 0; i < count; i++) {
        body_size += MW_ZIP_LOCAL_SIZE + strlen(files[i].name) + files[i].size;
        directory_size += MW_ZIP_CENTRAL_SIZE + strlen(files[i].name);
    }
    *size = room + body_size + directory_size + MW_ZIP_END_SIZE;
    char *bytes = calloc(*size, 1);
    if (!bytes) {
        mw_error_set(error, "out of memory");
        return NULL;
    }

    char *body = bytes + room;
    char *end = body + body_size;
    for (size_t i = 0; i < count; i++)
        add_file(bytes + room, &body, &end, &files[i]);
    sign(end, 5);
    put(end + 8, count, 2);
    put(end + 10, count, 2);
    put(end + 12, directory_size, 4);
    put(end + 16, body_size, 4);
    return bytes;
}
