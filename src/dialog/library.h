/* library.h - a world's dialog files, and the checks that need the rest of the world. */
#pragma once
#include "content/content.h"
#include "dialog/file.h"

/* {0} is empty. */
typedef struct {
    Map files; /* by the hash of the name */
} Library;

/* Each commit replaces what the library holds. */
FileKind library_file_kind(Library *library);
void library_free(Library *library);

/* NULL if there is none, or `name` is NULL. */
const DialogFile *library_find(const Library *library, const char *name);
