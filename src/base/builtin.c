#include "builtin.h"

#include <string.h>

const BuiltinFile *builtin_find(const char *path)
{
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (!strcmp(file->path, path))
            return file;
    return NULL;
}
