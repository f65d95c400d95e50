/* spool.h - bytes that wait on the disk until they are wanted.
 *
 * A spool is a file with no name, so nothing that people do to its folder touches it. It goes when
 * it is closed. Any thread may read it.
 */
#pragma once
#include "base/buffer.h"

enum { NO_SPOOL = -1 };

/* A descriptor, which the caller closes. NO_SPOOL if the bytes had better stay in memory, because
 * they are few or cannot be written. */
int spool_new(const char *folder, const char *bytes, size_t size);

/* Appends. A failure ends the process, as running out of memory does. */
void spool_read(int spool, size_t start, size_t length, Buffer *out);
