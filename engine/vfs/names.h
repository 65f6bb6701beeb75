// The names of packaged files, which are written in many ways.
#ifndef MW_VFS_NAMES_H
#define MW_VFS_NAMES_H

#include "platform/paths.h"

// Rewrites a packaged path as "a/b/c": no backslashes, and no empty or "." parts. Fails if it has
// a ".." part, or is too long or too deep.
bool mw_path_tidy(MwPath *tidy, const char *path, MwError *error);

// The rest of `path` after `folder`: "" for the folder itself, and NULL if it is outside. Both are
// tidy.
const char *mw_path_within(const char *folder, const char *path);

// Whether two names are the same but for letter case and Unicode form.
bool mw_names_match(const char *a, const char *b);

#endif
