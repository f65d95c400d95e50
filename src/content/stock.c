#include "stock.h"

#include "base/text.h"

#include <fnmatch.h>
#include <string.h>

const BuiltinFile *stock_next(const BuiltinFile *previous, const char *pattern)
{
    for (const BuiltinFile *file = previous ? previous + 1 : builtin_files; file->path; file++) {
        const char *slash =
            text_starts_with(file->path, STOCK) ? strchr(file->path + strlen(STOCK), '/') : NULL;
        if (slash && !fnmatch(pattern, slash + 1, FNM_PATHNAME))
            return file;
    }
    return NULL;
}
