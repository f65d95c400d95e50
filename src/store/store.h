/* store.h - keeps a world's state on disk: a journal that each turn appends to, and a database
 * that a thread folds the journal into.
 *
 * A call that fails puts the cause in `problem`. After a failed append, tick or sync the server
 * must send nothing more, and stop.
 */
#pragma once
#include "world/world.h"

typedef struct Store Store;

/* Takes the lock, recovers, and loads the state into an empty world. Makes the files if there are
 * none. NULL on failure. */
Store *store_open(const char *path, World *world, Buffer *problem);

/* Appends the world's log, with its clock and last serial, in one write. Does nothing if no change
 * is stored. The caller then settles the world. */
bool store_append(Store *store, Buffer *problem);

/* Call between turns, every STORE_TICK_MS: checks the files, starts a fold, and reports one that
 * failed. While a timer is pending it also stores the clock now and then. */
bool store_tick(Store *store, Buffer *problem);
enum { STORE_TICK_MS = 250 };

/* Call between turns. Fails if the files have been removed or replaced, having put the whole state
 * in a new one; the problem says where. */
bool store_check(Store *store, Buffer *problem);

typedef enum { STORE_SYNCED, STORE_UNSYNCED, STORE_SYNCING, STORE_FAILED } SyncState;

/* Whether all that has been appended would survive a power cut. Does not wait. */
SyncState store_sync_state(Store *store, Buffer *problem);

/* When unsynced, has a thread sync what has been appended so far. That is safe once the state is
 * next seen to be synced or unsynced. */
void store_start_sync(Store *store);

/* An eventfd, which becomes readable when a sync ends. */
int store_sync_bell(const Store *store);

/* Returns once all that has been appended would survive a power cut. */
bool store_sync(Store *store, Buffer *problem);

/* The descriptors that hold the locks on the state, for files_inherit_lock after an exec. */
enum { STORE_LOCKS = 2 };
void store_locks(const Store *store, int locks[STORE_LOCKS]);

/* Has the folding thread give free space back to the file system. */
void store_compact(Store *store);

/* Stores the clock, folds everything and frees the store, even if that fails. While another
 * program has the database locked, the synced journals are left for the next start to fold. */
bool store_close(Store *store, Buffer *problem);

typedef struct {
    uint64_t records;  /* appended in the life of the world */
    uint64_t unfolded; /* of those, how many the database lacked at the last tick or since */
} StoreFigures;

StoreFigures store_figures(const Store *store);
