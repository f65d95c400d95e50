/* library.h - a world's dialog files, and the checks that need the rest of the world. */
#pragma once
#include "content/content.h"
#include "dialog/file.h"

/* {0} is empty. */
typedef struct {
    Map files; /* by the hash of the name */
} DialogLibrary;

/* Each commit replaces what the library holds. */
FileKind library_file_kind(DialogLibrary *library);
void library_free(DialogLibrary *library);

/* NULL if there is none, or `name` is NULL. */
const DialogFile *library_find(const DialogLibrary *library, const char *name);
