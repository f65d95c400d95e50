/* lineage.h - tells whether a database is the one that the backups and journals beside it came
 * from.
 *
 * A database takes a new id whenever it is opened for writing or copied, and remembers how far each
 * earlier id wrote. So two files share their past up to a record if the same id wrote that record
 * in both. Paths here are resolved ones.
 */
#pragma once
#include "base/buffer.h"

typedef struct Database Database;

/* Opens the database to serve it, but refuses it, or its absence, if the files beside it
 * hold play that it lacks and has not overruled. The refusal says what to do. */
bool lineage_open(Database *database, const char *path, Buffer *problem);

/* The same refusal, for those who only read. Takes any path, and leaves other faults to them. */
bool lineage_check(const char *path, Buffer *problem);

/* Notes in the database that it was chosen over all the backups that are now beside `state`. */
bool lineage_overrule(const Database *database, const char *state, Buffer *problem);

/* Appends a line such as "AIM, run `mudlark VERB DIR FILE`.", fit to paste. `file` may be NULL. */
void lineage_say_command(Buffer *problem, const char *aim, const char *verb, const char *state,
                         const char *file);

/* The scheduled backups beside `state` that are provably from the past of the database at `path`,
 * oldest first by their play, whatever their names and times say. */
Strings lineage_own_backups(const char *state, const char *path);
