/* backup.h - a world's whole state as one file. These use no Store, so any thread may call them. */
#pragma once
#include "world/world.h"

typedef struct Database Database;

/* Writes a new file with all that had been confirmed when the call began. The world may be running.
 * The file appears whole and checked, or not at all. */
bool backup_write(const char *state, const char *file, Buffer *problem);

/* Loads the same into an empty world, by way of a temporary file. */
bool backup_read(const char *state, World *world, Buffer *problem);

/* If the database is in an older format, copies it to PATH.formatN-TIME and then migrates it. */
bool backup_and_migrate(Database *database, Buffer *problem);

/* Checks the backup, and puts it in place of the state, which must not be in use. If there was
 * state before, `aside` gets the name that it now has; that name can itself be restored. With no
 * `file`, the new state is an empty one. */
bool backup_restore(const char *state, const char *file, Buffer *aside, Buffer *problem);
