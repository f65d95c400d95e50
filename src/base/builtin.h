/* builtin.h - the files of stock/, web/ and the starter world, which are part of the binary. */
#pragma once
#include <stddef.h>

typedef struct {
    const char *path; /* from the project's root, such as "web/index.html" */
    const char *data; /* followed by a NUL */
    size_t size;
} BuiltinFile;

/* In order of path, and ended by an entry whose path is NULL. */
extern const BuiltinFile builtin_files[];

/* NULL if there is no such file. */
const BuiltinFile *builtin_find(const char *path);
