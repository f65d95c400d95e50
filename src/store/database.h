/* database.h - the SQLite file. A connection belongs to one thread at a time. */
#pragma once
#include "store/journal.h"

enum { FORMAT_VERSION = 1 };

typedef struct {
    struct sqlite3 *sqlite;
    char *path;
    Mark mark; /* of the last record folded in */
} Database;

typedef enum {
    DATABASE_READ,
    DATABASE_EDIT,  /* a copy that nothing else uses */
    DATABASE_SERVE, /* made if it is missing; the caller holds the lock */
} DatabaseUse;

/* Refuses what is not a world's state in a format that we know. Close it even if this fails. */
bool database_open(Database *database, const char *path, DatabaseUse use, Buffer *problem);
void database_close(Database *database);

/* Has closing merge the -wal file in. Otherwise closing leaves the files as they are. */
void database_tidy_on_close(Database *database);

/* Writes the batch's rows and mark in one synced transaction. Reorders the rows. */
bool database_fold(Database *database, Batch *batch, Buffer *problem);

/* Loads every row, the clock and the last serial into an empty world. */
bool database_load(Database *database, World *world, Buffer *problem);

bool database_compact(Database *database, Buffer *problem);

/* Writes the state as of one moment into an empty file. */
bool database_copy(Database *database, const char *path, Buffer *problem);

/* Gives it a new id, so that no journal written so far is taken for its own. */
bool database_renew_id(Database *database, Buffer *problem);
