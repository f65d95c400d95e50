/* fresh.h - writes a new world's files, and never over anything. */
#pragma once
#include "base/memory.h"

typedef struct {
    const char *name; /* within the world's folder */
    const char *data;
    size_t size;
} FreshFile;

typedef ARRAY(FreshFile) FreshFiles;

/* Writes them, and settings for git and editors. If one exists it names the first such, and writes
 * nothing. Returns the exit status. */
int fresh_write(const char *folder, const FreshFiles *files);
