// Errors as values. A function that can fail takes an MwError last and returns false or NULL.
#ifndef MW_BASE_ERROR_H
#define MW_BASE_ERROR_H

#include <stdbool.h>

#if defined(__GNUC__)
#define MW_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define MW_PRINTF(text, first)
#endif

// What went wrong, where, and what to do next.
typedef struct MwError {
    char message[1024];
} MwError;

// Describes a failure in `error`, which may be NULL. An argument may be the old message, so that a
// caller can add context to it.
void mw_error_set(MwError *error, const char *format, ...) MW_PRINTF(2, 3);

// Sets the error and yields false, for `return mw_fail(error, ...)`. It is a macro so that
// analysers see the false.
#define mw_fail(...) (mw_error_set(__VA_ARGS__), false)

#endif
