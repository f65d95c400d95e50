/* backup.h - a world's whole state as one file. These use no Store, so any thread may call them. */
#pragma once
#include "world/world.h"

/* Writes a new file with all that had been confirmed when the call began. The world may be running.
 * The file appears whole or not at all. */
bool backup_write(const char *state, const char *file, Buffer *problem);

/* Loads the same into an empty world, by way of a temporary file. */
bool backup_read(const char *state, World *world, Buffer *problem);

/* Checks the backup, and puts it in place of the state, which must not be in use. If there was
 * state before, `aside` gets the name that it now has; that name can itself be restored. */
bool backup_restore(const char *state, const char *file, Buffer *aside, Buffer *problem);
