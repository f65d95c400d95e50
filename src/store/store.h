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

/* Call between turns, every STORE_TICK_MS: starts a fold, and reports one that failed. While a
 * timer is pending it also stores the clock now and then. */
bool store_tick(Store *store, Buffer *problem);
enum { STORE_TICK_MS = 250 };

/* Returns once all that has been appended would survive a power cut. */
bool store_sync(Store *store, Buffer *problem);

/* Has the folding thread give free space back to the file system. */
void store_compact(Store *store);

/* Stores the clock, folds everything and frees the store, even if that fails. */
bool store_close(Store *store, Buffer *problem);

typedef struct {
    uint64_t records;  /* appended in the life of the world */
    uint64_t unfolded; /* of those, how many the database lacked at the last tick or since */
} StoreFigures;

StoreFigures store_figures(const Store *store);
