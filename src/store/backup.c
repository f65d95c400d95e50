#include "backup.h"

#include "base/disk.h"
#include "base/log.h"
#include "store/lineage.h"
#include "store/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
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

/* The journals are read first: whatever leaves them after that is in the database by then. The copy
 * keeps its format, so that the release which wrote the state can restore it. */
static bool copy_state(const char *state, const char *empty_file, Buffer *problem)
{
    Recovery recovery;
    Database source = {0}, copy = {0};
    bool ok = read_journals(&recovery, state, problem) &&
              database_open(&source, state, DATABASE_READ, problem) &&
              database_copy(&source, empty_file, problem) &&
              database_open(&copy, empty_file, DATABASE_EDIT, problem) &&
              recovery_fold(&recovery, &copy, problem) && database_renew_id(&copy, problem);
    /* A damaged backup would push a good one out. Its fault is the state's, so it has that name.
     */
    Database checked = copy;
    checked.path = source.path;
    ok = ok && database_load(&checked, NULL, problem);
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

/* These two make a file beside `destination`, and return its name or NULL. */
static char *draft_empty(const char *destination, Buffer *problem)
{
    char *draft = memory_printf("%s.partial-XXXXXX", destination);
    int file = mkostemp(draft, O_CLOEXEC);
    if (file >= 0) {
        close(file);
        return draft;
    }
    problem_cannot(problem, "create", destination);
    free(draft);
    return NULL;
}

static char *draft_copy(const char *state, const char *destination, Buffer *problem)
{
    char *source = realpath(state, NULL);
    if (!source) {
        problem_cannot(problem, "read", state);
        return NULL;
    }
    char *draft = draft_empty(destination, problem);
    bool ok = draft && copy_state(source, draft, problem);
    free(source);
    if (ok)
        return draft;
    discard(draft);
    return NULL;
}

static bool put_in_place(const char *draft, const char *path, Buffer *problem)
{
    int file = open(draft, O_WRONLY | O_CLOEXEC);
    bool is_synced = (file >= 0 && !fsync(file)) || problem_cannot(problem, "sync", draft);
    disk_close(file);
    return is_synced && (!rename(draft, path) || problem_cannot(problem, "create", path)) &&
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

/* Migrates it, and has it overrule the backups beside `state`, both or neither. */
static bool adopt(Database *database, const char *state, Buffer *problem)
{
    bool ok = sql_run(database, problem, "BEGIN IMMEDIATE") &&
              database_migrate(database, problem) && lineage_overrule(database, state, problem);
    return sql_end(database, ok, problem);
}

bool backup_and_migrate(Database *database, Buffer *problem)
{
    if (database->format == FORMAT_VERSION)
        return true;
    char label[32];
    snprintf(label, sizeof label, "format%d", database->format);
    char *name = files_unused_name(database->path, label);
    bool is_copied = backup_write(database->path, name, problem);
    bool ok = is_copied && adopt(database, database->path, problem);
    if (ok)
        log_write(LOG_NOTICE, "%s is now in format %d. The state as it was is kept in %s",
                  database->path, FORMAT_VERSION, name);
    else if (is_copied)
        unlink(name); /* or a service that keeps trying would fill the disk */
    free(name);
    return ok;
}

bool backup_read(const char *state, World *world, Buffer *problem)
{
    const char *folder = getenv("TMPDIR");
    char *place = memory_printf("%s/mudlark", folder && *folder ? folder : P_tmpdir);
    char *draft = draft_copy(state, place, problem);
    Database database = {0};
    bool ok = draft && database_open(&database, draft, DATABASE_EDIT, problem) &&
              database_migrate(&database, problem) && database_load(&database, world, problem);
    database_close(&database);
    discard(draft);
    free(place);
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
    char *copy = memory_string(state);
    bool ok = geteuid() || (stat(state, &old) && stat(dirname(copy), &old)) ||
              !chown(draft, old.st_uid, old.st_gid) ||
              problem_cannot(problem, "set the owner of", draft);
    free(copy);
    return ok;
}

static bool ready_draft(const char *draft, const char *state, Buffer *problem)
{
    Database database;
    World *world = world_new();
    bool ok = database_open(&database, draft, DATABASE_EDIT, problem) &&
              adopt(&database, state, problem) && database_load(&database, world, problem);
    database_close(&database);
    world_free(world);
    return ok && keep_owner(state, draft, problem);
}

bool backup_restore(const char *state, const char *file, Buffer *aside, Buffer *problem)
{
    char *path = files_resolve(state, problem), *draft = NULL;
    int lock = path ? files_lock(path, problem) : -1, hold = -1;
    if (lock >= 0 && files_hold(path, &hold, problem))
        draft = file ? draft_copy(file, path, problem) : draft_empty(path, problem);
    bool ok = draft && ready_draft(draft, path, problem) && move_aside(path, aside, problem) &&
              put_in_place(draft, path, problem);
    discard(draft);
    disk_close(hold);
    disk_close(lock);
    free(path);
    return ok;
}
