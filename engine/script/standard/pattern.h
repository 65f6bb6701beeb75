// Lua's patterns. The stock matcher can backtrack for hours inside one call, where no hook reaches;
// this one gives the same results and heeds the limits at every step.
#ifndef MW_SCRIPT_STANDARD_PATTERN_H
#define MW_SCRIPT_STANDARD_PATTERN_H

#include "script/bindings.h"

enum {
    MW_MAX_CAPTURES = 32
};

typedef enum MwCaptureKind {
    MW_CAPTURE_OPEN,
    MW_CAPTURE_TEXT,
    MW_CAPTURE_POSITION,
} MwCaptureKind;

typedef struct MwCapture {
    MwCaptureKind kind;
    const char *start, *end;
} MwCapture;

// Both texts are Lua strings, so each is followed by a NUL.
typedef struct MwMatch {
    lua_State *L;
    const char *subject, *subject_end;
    const char *pattern, *pattern_end; // less any anchor
    int depth;
    int count;
    MwCapture captures[MW_MAX_CAPTURES];
} MwMatch;

// Matches the pattern starting exactly at `at`. Returns where the match ends, or NULL. Raises if
// the pattern is malformed.
const char *mw_pattern_match(MwMatch *match, const char *at);

#endif
