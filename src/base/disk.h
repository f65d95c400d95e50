/* disk.h - writing a file beneath a folder, whole or not at all, and by way of no link.
 *
 * These wait for the disk, and leave errno set when they fail.
 */
#pragma once
#include "base/buffer.h"

#include <sys/stat.h>

/* Opens the folder that the path's last slash ends, a step at a time from `root`, or returns -1. */
int disk_open_parent(const char *root, const char *path, bool makes);
const char *disk_last_name(const char *path);

/* Makes and syncs a file in an open folder, with the owner and mode of `like` if that is an
 * ordinary file's. Nothing is left if it fails. */
bool disk_write_new(int folder, const char *name, const Buffer *bytes, const struct stat *like);

/* Renames `scratch` to `name`, or with no `scratch` removes `name`. The caller syncs the folder. */
bool disk_replace(int folder, const char *name, const char *scratch);

/* Leaves errno as it is, and takes -1 too. */
void disk_close(int descriptor);

/* errno in words. */
const char *disk_problem(void);
