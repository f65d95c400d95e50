#include "spool.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { MIN_SPOOLED_BYTES = 256 << 10 };

int spool_new(const char *folder, const char *bytes, size_t size)
{
    if (size < MIN_SPOOLED_BYTES)
        return NO_SPOOL;
    int spool = open(folder, O_TMPFILE | O_EXCL | O_RDWR | O_CLOEXEC, 0);
    if (spool < 0 || write(spool, bytes, size) == (ssize_t)size)
        return spool;
    close(spool);
    return NO_SPOOL;
}

void spool_read(int spool, size_t start, size_t length, Buffer *out)
{
    if (pread(spool, buffer_reserve(out, length), length, (off_t)start) != (ssize_t)length) {
        perror("mudlark: cannot read back a temporary file");
        abort();
    }
    buffer_truncate(out, out->length + length);
}
