/* files.h - the names of a world's state files, their lock, and how failures are put. */
#pragma once
#include "base/buffer.h"

#include <glob.h>

enum { JOURNAL_COUNT = 2, OWNER_ONLY = 0600 };

/* These append to `problem`, unless it is NULL, and return false. The second gives
 * "cannot VERB PATH: " and errno. */
__attribute__((format(printf, 2, 3))) bool problem_say(Buffer *problem, const char *format, ...);
bool problem_cannot(Buffer *problem, const char *verb, const char *path);

/* Makes the path absolute and follows links, so that a database has one lock and one pair of
 * journals by whatever name it is reached. The caller frees it. NULL on failure. */
char *files_resolve(const char *path, Buffer *problem);

/* The caller frees these. The second is PATH.LABEL-TIME, and names no file yet. */
char *files_journal(const char *database, int index);
char *files_unused_name(const char *path, const char *label);

/* The files called PATH.LABEL-TIME and then the pattern `ending`, by name. Only the names that we
 * make match, so a file that a person renames is left alone. The caller calls globfree. */
glob_t files_list(const char *path, const char *label, const char *ending);

/* Returns a descriptor that holds the right to write until it is closed, or -1. */
int files_lock(const char *database, Buffer *problem);

/* Locks the database itself, if there is one, since the lock beside it can be removed. The caller
 * closes `hold` unless it is -1, even on failure. */
bool files_hold(const char *database, int *hold, Buffer *problem);

/* For a lock that this process held before an exec. The two calls above take it up. */
void files_inherit_lock(int descriptor);

/* Makes changes to the names in the folder that holds `path` survive a power cut. */
bool files_sync_folder(const char *path, Buffer *problem);
