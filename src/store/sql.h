/* sql.h - a connection to the database: runs statements on it, and says why one failed. */
#pragma once
#include "store/journal.h"

#include <sqlite3.h>

enum { FORMAT_VERSION = 2 };

typedef struct Database {
    struct sqlite3 *sqlite;
    char *path;
    int hold; /* see files_hold */
    int format;
    JournalMark mark; /* of the last record folded in */
    uint64_t rows;
} Database;

/* Appends SQLite's last error, and returns false. */
bool sql_fail(const Database *database, Buffer *problem);

/* These format their SQL as printf does, so give them numbers and no outside text. The second reads
 * the first row as integers. NULL reads as 0, and with no row `answers` is left alone. */
__attribute__((format(printf, 3, 4))) bool sql_run(const Database *database, Buffer *problem,
                                                   const char *format, ...);
__attribute__((format(printf, 4, 5))) bool sql_ask(const Database *database, uint64_t *answers,
                                                   Buffer *problem, const char *format, ...);

/* Commits if `ok`, and otherwise rolls back. Returns whether it committed. */
bool sql_end(const Database *database, bool ok, Buffer *problem);

/* NULL on failure. */
sqlite3_stmt *sql_prepare(const Database *database, const char *sql, Buffer *problem);
