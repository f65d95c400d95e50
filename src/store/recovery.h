/* recovery.h - brings a database up to date from whatever its journals were left holding. */
#pragma once
#include "store/database.h"

/* Both journals of one database, as they were when read. */
typedef struct {
    char *paths[JOURNAL_COUNT];
    Journal journals[JOURNAL_COUNT];
} Recovery;

/* Fails if a journal is damaged. Free it even then. */
bool recovery_read(Recovery *recovery, const char *database, Buffer *problem);
void recovery_free(Recovery *recovery);

/* Folds in the records that follow on from the database, and leaves the journals as they are. */
bool recovery_fold(const Recovery *recovery, Database *database, Buffer *problem);

/* Reads and folds, then removes the journals. One that holds anything which could not be used is
 * kept under another name, and logged. The caller holds the lock. */
bool recovery_run(Database *database, Buffer *problem);
