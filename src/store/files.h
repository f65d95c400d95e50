/* files.h - the names of a world's state files, their lock, and how failures are put. */
#pragma once
#include "base/buffer.h"

enum { JOURNAL_COUNT = 2, OWNER_ONLY = 0600 };

/* These append to `problem` and return false. The second gives "cannot VERB PATH: " and errno. */
__attribute__((format(printf, 2, 3))) bool problem_say(Buffer *problem, const char *format, ...);
bool problem_cannot(Buffer *problem, const char *verb, const char *path);

/* Makes the path absolute and follows links, so that a database has one lock and one pair of
 * journals by whatever name it is reached. The caller frees it. NULL on failure. */
char *files_resolve(const char *path, Buffer *problem);

/* The caller frees these. The second is PATH.LABEL-TIME, and names no file yet. */
char *files_journal(const char *database, int index);
char *files_unused_name(const char *path, const char *label);

/* Returns a descriptor that holds the right to write until it is closed, or -1. */
int files_lock(const char *database, Buffer *problem);

/* Makes changes to the names in the folder that holds `path` survive a power cut. */
bool files_sync_folder(const char *path, Buffer *problem);
