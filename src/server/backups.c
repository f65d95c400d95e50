#include "backups.h"

#include "base/log.h"
#include "store/backup.h"
#include "store/files.h"
#include "store/lineage.h"
#include "store/worker.h"

#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

/* The longest wait for an overdue backup or another try. Not none, or a server that crashed as it
 * started would push out the good backups. */
enum { GRACE_MS = 10 * 60 * 1000 };

struct Backups {
    char *state;
    Worker *worker;

    /* The worker's while it is busy. */
    int64_t last_try, last_backup; /* on the steady clock */
    bool has_backup;
    uint64_t records_tried, records_saved;
    size_t keep;
};

/* What a kill left. */
static void remove_drafts(const char *state)
{
    glob_t found = files_list(state, "backup", ".partial-*");
    for (size_t i = 0; i < found.gl_pathc; i++)
        unlink(found.gl_pathv[i]);
    globfree(&found);
}

/* Removes only those that `newest` descends from. */
static void rotate(const Backups *backups, const char *newest)
{
    Strings own = lineage_own_backups(backups->state, newest);
    size_t left = own.count;
    EACH (path, own)
        if (left > backups->keep && strcmp(*path, newest)) {
            unlink(*path);
            left--;
        }
    strings_free(&own);
}

bool backups_have_room(const char *state, Buffer *problem)
{
    struct stat file;
    struct statvfs disk;
    if (stat(state, &file) || statvfs(state, &disk))
        return problem_cannot(problem, "read", state);
    return !disk.f_blocks || disk.f_bavail * disk.f_frsize / 2 > (uint64_t)file.st_size ||
           problem_say(problem, "the disk that holds %s is nearly full", state);
}

static bool back_up(void *context, Buffer *problem)
{
    Backups *backups = context;
    remove_drafts(backups->state);
    char *name = files_unused_name(backups->state, "backup");
    if (backups_have_room(backups->state, problem) && backup_write(backups->state, name, problem)) {
        backups->last_backup = backups->last_try;
        backups->has_backup = true;
        backups->records_saved = backups->records_tried;
        rotate(backups, name);
        log_write(LOG_INFO, "Backed up to %s", name);
    } else {
        log_write(LOG_ERROR, "No backup was made: %s", buffer_text(problem));
        buffer_truncate(problem, 0);
    }
    free(name);
    return true;
}

Backups *backups_start(const char *state, int64_t now, Buffer *problem)
{
    Backups *backups = NEW(Backups);
    *backups = (Backups){files_resolve(state, problem), .last_try = now};
    if (!backups->state || !(backups->worker = worker_start(back_up, backups, -1, problem))) {
        backups_stop(backups);
        return NULL;
    }
    /* The schedule carries on across restarts. A backup from the future is of unknown age. */
    Strings own = lineage_own_backups(backups->state, backups->state);
    struct stat newest;
    if (own.count && !stat(own.items[own.count - 1], &newest)) {
        int64_t age = time(NULL) - newest.st_mtime;
        backups->has_backup = age >= 0;
        backups->last_backup = now - age * 1000;
    }
    strings_free(&own);
    return backups;
}

void backups_tick(Backups *backups, const Settings *settings, uint64_t records, int64_t now)
{
    int64_t every = settings->backup_every;
    if (!every || !settings->backups_kept || worker_state(backups->worker, NULL) != WORKER_IDLE)
        return;
    /* Names count seconds, so two backups are kept well apart. */
    int64_t pause = every > GRACE_MS ? GRACE_MS : every < 2000 ? 2000 : every;
    if (records == backups->records_saved ||
        (backups->has_backup && now - backups->last_backup < every) ||
        now - backups->last_try < pause)
        return;
    backups->last_try = now;
    backups->records_tried = records;
    backups->keep = settings->backups_kept;
    worker_wake(backups->worker);
}

int64_t backups_age(Backups *backups, int64_t now)
{
    if (worker_state(backups->worker, NULL) != WORKER_IDLE)
        return BACKUP_IN_HAND;
    return backups->has_backup ? now - backups->last_backup : BACKUP_NONE;
}

void backups_stop(Backups *backups)
{
    if (!backups)
        return;
    worker_stop(backups->worker, NULL);
    free(backups->state);
    free(backups);
}
