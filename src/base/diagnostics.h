/* diagnostics.h - faults found in people's files, gathered so that one pass reports them all. */
#pragma once
#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>

typedef struct {
    const char *file;
    int line; /* 0 for the file as a whole */
} Where;

/* A warning that rests on something which its maker could not look at. */
typedef struct {
    uint64_t subject;
    size_t start; /* of its line */
} Doubt;

/* {0} is empty. */
typedef struct {
    Buffer text; /* a line each, "FILE:LINE: message", cleaned for a terminal */
    size_t errors, warnings;
    ARRAY(Doubt) doubts;
} Diagnostics;

__attribute__((format(printf, 3, 4))) void diag_error(Diagnostics *diags, Where where,
                                                      const char *format, ...);
__attribute__((format(printf, 3, 4))) void diag_warning(Diagnostics *diags, Where where,
                                                        const char *format, ...);

/* Ends the last line with `; did you mean "GUESS"?`. Does nothing if `guess` is NULL. */
void diag_suggest(Diagnostics *diags, const char *guess);

/* Makes the next line, which must be a warning, one that diag_settle may take back. */
void diag_doubt(Diagnostics *diags, uint64_t subject);
void diag_settle(Diagnostics *diags, bool (*is_unfounded)(void *context, uint64_t subject),
                 void *context);

void diag_append(Diagnostics *diags, const Diagnostics *more);
void diag_free(Diagnostics *diags);
