/* rescue.h - notices that a running world's files have been removed or replaced, and saves it. */
#pragma once
#include "store/database.h"

#include <sys/stat.h>

enum { WATCHED_DATABASE, WATCHED_WAL, WATCHED_SHM, WATCHED_COUNT = 3 + JOURNAL_COUNT };

/* The files that a store has open, and which file each name stood for then. */
typedef struct {
    struct {
        char *path;
        struct stat status;
    } files[WATCHED_COUNT];
} Watched;

/* Free it even if this fails. */
bool watched_start(Watched *watched, const char *database, Buffer *problem);
void watched_free(Watched *watched);

/* Whether every name still stands for the same file. */
bool watched_are_in_place(const Watched *watched, Buffer *problem);

/* Changes whenever the database or its -wal is written, as by a copy over it. */
uint64_t watched_stamp(const Watched *watched);

/* Whether the database, read afresh from the disk, is whole and has reached its mark. Takes time in
 * line with the whole world. */
bool rescue_verify(const Database *database, Buffer *problem);

/* Writes the whole world to a new file, and appends to `problem` where it is and how to go on.
 * Start-up refuses any other state while that file is beside it, until one is restored. */
void rescue_world(const Watched *watched, const World *world, Buffer *problem);
