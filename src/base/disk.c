#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

void disk_close(int descriptor)
{
    int error = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = error;
}

const char *disk_last_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

int disk_open_parent(const char *root, const char *path, bool makes)
{
    int at = open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (const char *slash; at >= 0 && (slash = strchr(path, '/')); path = slash + 1) {
        char *name = memory_printf("%.*s", (int)(slash - path), path);
        if (makes && !mkdirat(at, name, 0777))
            fsync(at);
        int inner = openat(at, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        disk_close(at);
        free(name);
        at = inner;
    }
    return at;
}

bool disk_write_new(int folder, const char *name, const Buffer *bytes, const struct stat *like)
{
    bool has_like = like && S_ISREG(like->st_mode);
    unlinkat(folder, name, 0);
    int descriptor =
        openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_like ? 0600 : 0666);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file)
        return false;
    /* Only root may give a file away, so the group may be all that can be kept. */
    bool ok = !has_like || ((!fchown(descriptor, like->st_uid, like->st_gid) ||
                             !fchown(descriptor, -1, like->st_gid) || errno == EPERM) &&
                            !fchmod(descriptor, like->st_mode & 0777));
    ok = ok && fwrite(buffer_text(bytes), 1, bytes->length, file) == bytes->length &&
         !fflush(file) && !fsync(descriptor);
    if (!fclose(file) && ok)
        return true;
    int error = errno;
    unlinkat(folder, name, 0);
    errno = error;
    return false;
}

bool disk_replace(int folder, const char *name, const char *scratch)
{
    return !(scratch ? renameat(folder, scratch, folder, name) : unlinkat(folder, name, 0));
}

const char *disk_problem(void)
{
    return errno == ELOOP || errno == ENOTDIR ? "its path has a link in it, which is not followed"
                                              : strerror(errno);
}
