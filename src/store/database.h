/* database.h - the SQLite file. A connection belongs to one thread at a time. */
#pragma once
#include "store/sql.h"

typedef enum {
    DATABASE_READ,
    DATABASE_EDIT,  /* a copy, or an empty file, that nothing else uses */
    DATABASE_SERVE, /* made if it is missing; the caller holds the lock */
} DatabaseUse;

/* Refuses what is not a world's state in a format that we know. Close it even if this fails. */
bool database_open(Database *database, const char *path, DatabaseUse use, Buffer *problem);
void database_close(Database *database);

/* Has closing merge the -wal file in. Otherwise closing leaves the files as they are. */
void database_tidy_on_close(Database *database);

/* Writes the batch's rows and mark in one synced transaction. Reorders the rows. */
bool database_fold(Database *database, Batch *batch, Buffer *problem);

/* Whether the call that has just failed did so because another connection holds a lock. */
bool database_was_locked(const Database *database);

/* Has calls fail almost at once at such a lock, for a caller that will try again. */
void database_stop_waiting(Database *database);

/* Checks every row, and loads them, the clock and the last serial into an empty world, if one is
 * given. */
bool database_load(Database *database, World *world, Buffer *problem);

/* Brings it to FORMAT_VERSION, within the caller's transaction. Its journals must have been folded.
 * If this or the transaction fails, close it. */
bool database_migrate(Database *database, Buffer *problem);

bool database_compact(Database *database, Buffer *problem);

/* Writes the state as of one moment into an empty file. */
bool database_copy(Database *database, const char *path, Buffer *problem);

/* Gives it a new id, so that what it goes on to write is told from what any copy of it writes. The
 * old id joins its history. */
bool database_renew_id(Database *database, Buffer *problem);
