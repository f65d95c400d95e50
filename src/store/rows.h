/* rows.h - the rows of the state, and what shows that they are all there and unchanged.
 *
 * Each row has a checksum, each entity a count of its rows, and the world the sum of those counts.
 * So one entity can be checked without reading another's rows.
 */
#pragma once
#include "store/sql.h"

/* Within the caller's transaction. Reorders the batch, and adds the change in rows to `total`. */
bool rows_write(const Database *database, Batch *batch, uint64_t *total, Buffer *problem);

/* Checks them all, and loads them if a world is given. */
bool rows_read(const Database *database, World *world, Buffer *problem);
