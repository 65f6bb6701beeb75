// Reading a zip through libzip, wherever in its file it starts.
#include "vfs/zip_codec.h"

#include <stdlib.h>
#include <zip.h>

// The stretch of a file that holds the zip, which libzip reads through the file that was surveyed.
typedef struct Stretch {
    MwDiskFile file;
    uint64_t start, size, at;
    zip_error_t error;
} Stretch;

struct MwZip {
    zip_t *handle;
    Stretch stretch;
};

static zip_int64_t read_stretch(Stretch *stretch, void *bytes, uint64_t wanted)
{
    uint64_t left = stretch->size - stretch->at;
    uint64_t count = wanted < left ? wanted : left;
    if (!mw_disk_read_at(stretch->file, stretch->start + stretch->at, bytes, (size_t)count)) {
        zip_error_set(&stretch->error, ZIP_ER_EOF, 0);
        return -1;
    }
    stretch->at += count;
    return (zip_int64_t)count;
}

static zip_int64_t serve(void *state, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    Stretch *stretch = state;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_CLOSE:
        stretch->at = 0;
        return 0;
    case ZIP_SOURCE_READ:
        return read_stretch(stretch, data, length);
    case ZIP_SOURCE_SEEK: {
        zip_int64_t to = zip_source_seek_compute_offset(stretch->at, stretch->size, data, length,
                                                        &stretch->error);
        if (to < 0)
            return -1;
        stretch->at = (uint64_t)to;
        return 0;
    }
    case ZIP_SOURCE_TELL:
        return (zip_int64_t)stretch->at;
    case ZIP_SOURCE_STAT: {
        zip_stat_t *status = data;
        status->valid = ZIP_STAT_SIZE;
        status->size = stretch->size;
        return sizeof *status;
    }
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&stretch->error, data, length);
    case ZIP_SOURCE_FREE:
        return 0;
    default:
        zip_error_set(&stretch->error, ZIP_ER_OPNOTSUPP, 0);
        return -1;
    }
}

MwZip *mw_zip_open(MwDiskFile file, const MwZipLayout *layout, MwError *error)
{
    MwZip *zip = calloc(1, sizeof *zip);
    if (!zip) {
        mw_error_set(error, "out of memory");
        return NULL;
    }
    zip->stretch =
        (Stretch){.file = file, .start = layout->start, .size = layout->end - layout->start};
    zip_source_t *source = zip_source_function_create(serve, &zip->stretch, NULL);
    zip->handle = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!zip->handle)
        zip_source_free(source);
    else if ((uint64_t)zip_get_num_entries(zip->handle, 0) == layout->entries)
        return zip;

    mw_error_set(error, MW_ZIP_BROKEN);
    mw_zip_close(zip);
    return NULL;
}

void mw_zip_close(MwZip *zip)
{
    if (zip && zip->handle)
        zip_discard(zip->handle);
    free(zip);
}

bool mw_zip_describe(MwZip *zip, uint64_t index, MwZipEntry *entry, MwError *error)
{
    // libzip takes a name for UTF-8 if it is valid as that, and for CP437 if not.
    zip_stat_t status;
    if (zip_stat_index(zip->handle, index, ZIP_FL_ENC_GUESS, &status) != 0)
        return mw_fail(error, "%s", zip_strerror(zip->handle));

    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip->handle, index, 0, &system, &attributes);
    *entry = (MwZipEntry){
        .name = status.name,
        .size = status.size,
        .mode = system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0,
        .method = status.comp_method,
        .supported = zip_compression_method_supported(status.comp_method, 0),
        .encrypted = status.encryption_method != ZIP_EM_NONE,
    };
    return true;
}

bool mw_zip_read(MwZip *zip, uint64_t index, void *bytes, size_t size, MwError *error)
{
    zip_file_t *stream = zip_fopen_index(zip->handle, index, 0);
    if (!stream)
        return mw_fail(error, "%s", zip_strerror(zip->handle));

    // libzip checks the CRC only on the read that finds the end, so this must go on until then.
    char beyond = 0;
    zip_int64_t count = zip_fread(stream, bytes, size);
    zip_int64_t more = count < 0 ? count : zip_fread(stream, &beyond, 1);
    bool whole = count == (zip_int64_t)size && more == 0;
    if (!whole)
        mw_error_set(error, "%s", more < 0 ? zip_file_strerror(stream) : "wrong size");
    zip_fclose(stream);
    return whole;
}
