#include "backup.h"

#include "store/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_TRIES = 5 };

/* A journal that a server empties and refills while we read it looks damaged, but only once. */
static bool read_journals(Recovery *recovery, const char *state, Buffer *problem)
{
    size_t length = problem->length;
    for (int tries = 1; !recovery_read(recovery, state, problem); tries++) {
        if (tries == READ_TRIES)
            return false;
        recovery_free(recovery);
        buffer_truncate(problem, length);
    }
    return true;
}

/* The journals are read first: whatever leaves them after that is in the database by then. */
static bool copy_state(const char *state, const char *empty_file, Buffer *problem)
{
    Recovery recovery;
    Database source = {0}, copy = {0};
    bool ok = read_journals(&recovery, state, problem) &&
              database_open(&source, state, DATABASE_READ, problem) &&
              database_copy(&source, empty_file, problem) &&
              database_open(&copy, empty_file, DATABASE_EDIT, problem) &&
              recovery_fold(&recovery, &copy, problem) && database_renew_id(&copy, problem);
    database_close(&copy);
    database_close(&source);
    recovery_free(&recovery);
    return ok;
}

static void discard(char *draft)
{
    if (draft)
        unlink(draft);
    free(draft);
}

/* Copies the state to a synced file beside `destination`, and returns its name or NULL. */
static char *draft_copy(const char *state, const char *destination, Buffer *problem)
{
    char *source = realpath(state, NULL);
    if (!source) {
        problem_cannot(problem, "read", state);
        return NULL;
    }
    char *draft = memory_printf("%s.partial-XXXXXX", destination);
    int file = mkostemp(draft, O_CLOEXEC);
    bool ok = (file >= 0 || problem_cannot(problem, "create", destination)) &&
              copy_state(source, draft, problem) &&
              (!fsync(file) || problem_cannot(problem, "sync", draft));
    if (file >= 0)
        close(file);
    free(source);
    if (ok)
        return draft;
    discard(draft);
    return NULL;
}

static bool put_in_place(const char *draft, const char *path, Buffer *problem)
{
    return (!rename(draft, path) || problem_cannot(problem, "create", path)) &&
           files_sync_folder(path, problem);
}

bool backup_write(const char *state, const char *file, Buffer *problem)
{
    if (!access(file, F_OK))
        return problem_say(problem, "%s already exists; a backup never replaces a file", file);
    char *path = files_resolve(file, problem);
    char *draft = path ? draft_copy(state, path, problem) : NULL;
    bool ok = draft && put_in_place(draft, path, problem);
    discard(draft);
    free(path);
    return ok;
}

static bool load(const char *path, World *world, Buffer *problem)
{
    Database database;
    bool ok = database_open(&database, path, DATABASE_READ, problem) &&
              database_load(&database, world, problem);
    database_close(&database);
    return ok;
}

bool backup_read(const char *state, World *world, Buffer *problem)
{
    const char *folder = getenv("TMPDIR");
    char *place = memory_printf("%s/mudlark", folder && *folder ? folder : P_tmpdir);
    char *draft = draft_copy(state, place, problem);
    bool ok = draft && load(draft, world, problem);
    discard(draft);
    free(place);
    return ok;
}

static bool loads(const char *path, Buffer *problem)
{
    World *world = world_new();
    bool ok = load(path, world, problem);
    world_free(world);
    return ok;
}

/* The files keep their endings, so together they are still a world's state. */
static bool move_aside(const char *state, Buffer *aside, Buffer *problem)
{
    static const char *const endings[] = {".journal0", ".journal1", "-journal", "-shm", "-wal", ""};
    char *name = files_unused_name(state, "replaced");
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT(endings); i++) {
        char *from = memory_printf("%s%s", state, endings[i]);
        char *to = memory_printf("%s%s", name, endings[i]);
        if (rename(from, to))
            ok = errno == ENOENT || problem_cannot(problem, "set aside", from);
        else if (!*endings[i])
            buffer_add_text(aside, name);
        free(from);
        free(to);
    }
    free(name);
    return ok;
}

/* When root restores, the server's own user must still be able to open the result. */
static bool keep_owner(const char *state, const char *draft, Buffer *problem)
{
    struct stat old;
    return geteuid() || stat(state, &old) || !chown(draft, old.st_uid, old.st_gid) ||
           problem_cannot(problem, "set the owner of", draft);
}

bool backup_restore(const char *state, const char *file, Buffer *aside, Buffer *problem)
{
    char *path = files_resolve(state, problem);
    int lock = path ? files_lock(path, problem) : -1;
    char *draft = lock >= 0 ? draft_copy(file, path, problem) : NULL;
    bool ok = draft && loads(draft, problem) && keep_owner(path, draft, problem) &&
              move_aside(path, aside, problem) && put_in_place(draft, path, problem);
    discard(draft);
    if (lock >= 0)
        close(lock);
    free(path);
    return ok;
}
