#include "files.h"

#include "base/disk.h"
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool problem_say(Buffer *problem, const char *format, ...)
{
    if (!problem)
        return false;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(problem, format, arguments);
    va_end(arguments);
    return false;
}

bool problem_cannot(Buffer *problem, const char *verb, const char *path)
{
    return problem_say(problem, "cannot %s %s: %s", verb, path, strerror(errno));
}

char *files_resolve(const char *path, Buffer *problem)
{
    char *resolved = realpath(path, NULL);
    if (resolved)
        return resolved;
    char *copy = memory_string(path), *folder = NULL;
    const char *name = disk_last_name(path);
    if (errno == ENOENT && *name && (folder = realpath(dirname(copy), NULL)))
        resolved = memory_printf("%s/%s", folder, name);
    else
        problem_cannot(problem, "open", path);
    free(folder);
    free(copy);
    return resolved;
}

char *files_journal(const char *database, int index)
{
    return memory_printf("%s.journal%d", database, index);
}

char *files_unused_name(const char *path, const char *label)
{
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    char *name = memory_printf("%s.%s-%s", path, label, stamp);
    for (int copy = 2; !access(name, F_OK); copy++) {
        free(name);
        name = memory_printf("%s.%s-%s-%d", path, label, stamp, copy);
    }
    return name;
}

glob_t files_list(const char *path, const char *label, const char *ending)
{
    Buffer pattern = {0};
    for (const char *at = path; *at; at++)
        buffer_printf(&pattern, strchr("*?[\\", *at) ? "\\%c" : "%c", *at);
    buffer_printf(&pattern, ".%s-", label);
    for (const char *at = "########-######"; *at; at++)
        buffer_add_text(&pattern, *at == '#' ? "[0-9]" : "-");
    buffer_add_text(&pattern, ending);
    glob_t found = {0};
    glob(pattern.data, 0, NULL, &found);
    buffer_free(&pattern);
    return found;
}

static void name_holder(int lock, const char *database, Buffer *problem)
{
    char holder[16] = "";
    long process = read(lock, holder, sizeof holder - 1) > 0 ? strtol(holder, NULL, 10) : 0;
    problem_say(problem, "%s is in use by another mudlark", database);
    if (process > 0)
        problem_say(problem, " (process %ld)", process);
    problem_say(problem, "; stop that first");
}

/* They belong to the process, and are gone before it has a second thread. */
static ARRAY(int) inherited;

void files_inherit_lock(int descriptor)
{
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    ARRAY_PUSH(inherited) = descriptor;
}

static int open_for_locking(const char *path, int flags)
{
    struct stat wanted, held;
    for (uint32_t i = 0; i < inherited.count && !stat(path, &wanted); i++) {
        int descriptor = inherited.items[i];
        if (!fstat(descriptor, &held) && held.st_dev == wanted.st_dev &&
            held.st_ino == wanted.st_ino) {
            ARRAY_REMOVE(inherited, i);
            lseek(descriptor, 0, SEEK_SET);
            return descriptor;
        }
    }
    return open(path, flags | O_CLOEXEC, OWNER_ONLY);
}

int files_lock(const char *database, Buffer *problem)
{
    char *path = memory_printf("%s.lock", database);
    int lock = open_for_locking(path, O_RDWR | O_CREAT);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) || ftruncate(lock, 0)) {
        if (errno == EWOULDBLOCK)
            name_holder(lock, database, problem);
        else
            problem_cannot(problem, "lock", path);
        if (lock >= 0)
            close(lock);
        lock = -1;
    } else {
        dprintf(lock, "%d\n", getpid());
    }
    free(path);
    return lock;
}

bool files_hold(const char *database, int *hold, Buffer *problem)
{
    *hold = open_for_locking(database, O_RDONLY);
    if (*hold < 0)
        return errno == ENOENT || problem_cannot(problem, "open", database);
    if (!flock(*hold, LOCK_EX | LOCK_NB))
        return true;
    if (errno != EWOULDBLOCK)
        return problem_cannot(problem, "lock", database);
    return problem_say(problem, "%s is in use by another mudlark; stop that first", database);
}

bool files_sync_folder(const char *path, Buffer *problem)
{
    char *copy = memory_string(path);
    const char *name = dirname(copy);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* Some file systems cannot sync a folder, and say so with EINVAL. */
    bool ok = (folder >= 0 && (!fsync(folder) || errno == EINVAL)) ||
              problem_cannot(problem, "sync", name);
    if (folder >= 0)
        close(folder);
    free(copy);
    return ok;
}
