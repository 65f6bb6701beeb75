#include "platform/disk_stamp.h"

#include "base/hash.h"

#include <string.h>

static uint64_t stamp(const char *path, int depth)
{
    uint64_t own = 0;
    MwFileKind kind = mw_stamp_file(path, depth == 0, &own);
    if (kind != MW_FILE_FOLDER)
        return kind == MW_FILE_NONE ? 0 : own | 1;

    uint64_t sum = 0;
    MwNames names = {0};
    if (depth < MW_DEPTH_LIMIT)
        mw_disk_list(path, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        // An editor's swap and backup files come and go without anything having been saved.
        const char *name = names.items[i];
        size_t length = strlen(name);
        MwPath child;
        if (name[0] == '.' || name[length - 1] == '~' || !mw_path_set(&child, "%s/%s", path, name))
            continue;
        uint64_t facts[] = {sum, mw_hash(name, length), stamp(child.text, depth + 1)};
        sum = mw_hash(facts, sizeof facts);
    }
    mw_names_free(&names);
    return sum | 1;
}

uint64_t mw_disk_stamp(const char *path)
{
    return stamp(path, 0);
}
