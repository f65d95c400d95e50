#include "rescue.h"

#include "store/lineage.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <unistd.h>

bool watched_start(Watched *watched, const char *database, Buffer *problem)
{
    *watched = (Watched){{{memory_string(database)},
                          {memory_printf("%s-wal", database)},
                          {memory_printf("%s-shm", database)},
                          {files_journal(database, 0)},
                          {files_journal(database, 1)}}};
    for (int i = 0; i < WATCHED_COUNT; i++)
        if (stat(watched->files[i].path, &watched->files[i].status))
            return problem_cannot(problem, "find", watched->files[i].path);
    return true;
}

void watched_free(Watched *watched)
{
    for (int i = 0; i < WATCHED_COUNT; i++)
        free(watched->files[i].path);
}

/* NULL if nothing has. While we hold a file open, its inode's number is not used again. */
static const char *what_befell(const Watched *watched, int index)
{
    struct stat now, then = watched->files[index].status;
    if (stat(watched->files[index].path, &now))
        return errno == ENOENT || errno == ENOTDIR ? "was removed" : "went out of reach";
    return now.st_dev != then.st_dev || now.st_ino != then.st_ino ? "was replaced" : NULL;
}

bool watched_are_in_place(const Watched *watched, Buffer *problem)
{
    for (int i = 0; i < WATCHED_COUNT; i++) {
        const char *fate = what_befell(watched, i);
        if (fate)
            return problem_say(problem, "%s %s while in use", watched->files[i].path, fate);
    }
    return true;
}

uint64_t watched_stamp(const Watched *watched)
{
    uint64_t stamp = 0;
    for (int i = WATCHED_DATABASE; i <= WATCHED_WAL; i++) {
        struct stat status = {0};
        stat(watched->files[i].path, &status);
        stamp +=
            (uint64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec + status.st_size;
    }
    return stamp;
}

bool rescue_verify(const Database *database, Buffer *problem)
{
    Database fresh;
    bool is_whole = database_open(&fresh, database->path, DATABASE_READ, NULL) &&
                    !memcmp(&fresh.mark, &database->mark, sizeof(JournalMark)) &&
                    database_load(&fresh, NULL, NULL);
    database_close(&fresh);
    return is_whole || problem_say(problem, "%s was overwritten while in use", database->path);
}

static bool write_world(const char *path, const World *world, Buffer *problem)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, OWNER_ONLY);
    if (file < 0)
        return problem_cannot(problem, "create", path);
    close(file);
    Database database;
    Buffer bytes = {0};
    bool ok = database_open(&database, path, DATABASE_EDIT, problem);
    Batch batch = {{database.mark.database, 1, world->clock, world->last_serial}};
    if (ok) {
        batch_add_world(&batch, &bytes, world);
        ok = database_fold(&database, &batch, problem);
    }
    database_close(&database);
    batch_free(&batch);
    buffer_free(&bytes);
    if (!ok)
        unlink(path);
    return ok && files_sync_folder(path, problem);
}

/* Returns the new file's name, or NULL. The state's own folder may have gone too. */
static char *write_somewhere(const char *database, const World *world, Buffer *problem)
{
    const char *name = strrchr(database, '/') + 1, *temporary = getenv("TMPDIR");
    char *own = memory_string(database), *parent = memory_string(database), *file = NULL;
    const char *folders[] = {dirname(own), dirname(dirname(parent)),
                             temporary && *temporary ? temporary : "/var/tmp"};
    for (size_t i = 0; !file && i < COUNT(folders); i++) {
        char *stem = memory_printf("%s/%s", folders[i], name);
        file = files_unused_name(stem, "rescued");
        free(stem);
        buffer_add_text(problem, "; ");
        if (!write_world(file, world, problem)) {
            free(file);
            file = NULL;
        }
    }
    free(own);
    free(parent);
    return file;
}

void rescue_world(const Watched *watched, const World *world, Buffer *problem)
{
    const char *database = watched->files[WATCHED_DATABASE].path;
    Buffer failures = {0};
    char *file = write_somewhere(database, world, &failures);
    if (file) {
        problem_say(problem, ". The whole state is now in %s", file);
        lineage_say_command(problem, "To go on from it", "restore", database, file);
        /* SQLite would apply our log to whatever database has taken the name. */
        for (int i = WATCHED_WAL; i <= WATCHED_SHM; i++)
            if (what_befell(watched, WATCHED_DATABASE) && !what_befell(watched, i))
                unlink(watched->files[i].path);
    } else {
        problem_say(problem, ". No new file could be written either%s. Restore a backup",
                    buffer_text(&failures));
    }
    free(file);
    buffer_free(&failures);
}
