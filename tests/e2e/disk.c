/* A disk for disk.js, preloaded into the server. Files in the folder $DISK control its journals'
 * syncs, and the length of the one named as a journal is how much of that has been synced. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *on_disk(const char *name)
{
    static _Thread_local char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", getenv("DISK"), name);
    return path;
}

int fdatasync(int fildes)
{
    char link[32], path[PATH_MAX] = "";
    struct stat status;
    snprintf(link, sizeof link, "/proc/self/fd/%d", fildes);
    if (readlink(link, path, sizeof path - 1) < 0 || fstat(fildes, &status))
        return -1;
    if (!strstr(path, ".journal"))
        return fsync(fildes);
    do
        usleep(2000);
    while (!access(on_disk("stalled"), F_OK));
    if (!access(on_disk("broken"), F_OK)) {
        errno = EIO;
        return -1;
    }
    int synced = open(on_disk(strrchr(path, '/') + 1), O_WRONLY | O_CREAT, 0600);
    return ftruncate(synced, status.st_size) | close(synced);
}
