#include "backups.h"

#include "base/log.h"
#include "store/backup.h"
#include "store/files.h"
#include "store/worker.h"

#include <glob.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* The longest wait for an overdue backup or another try. Not none, or a server that crashed as it
 * started would push out the good backups. */
enum { GRACE_MS = 10 * 60 * 1000 };

struct Backups {
    char *state;
    Worker *worker;

    /* The worker's while it is busy. */
    int64_t last_try, last_backup;
    uint64_t records_tried, records_saved;
    size_t keep;
};

static int compare_names(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

/* Oldest first. Only names that we make match, so one that a person renames is left alone. */
static glob_t list(const Backups *backups, const char *ending)
{
    Buffer pattern = {0};
    for (const char *at = backups->state; *at; at++)
        buffer_printf(&pattern, strchr("*?[\\", *at) ? "\\%c" : "%c", *at);
    buffer_add_text(&pattern, ".backup-");
    for (const char *at = "########-######"; *at; at++)
        buffer_add_text(&pattern, *at == '#' ? "[0-9]" : "-");
    buffer_add_text(&pattern, ending);
    glob_t found = {0};
    if (!glob(pattern.data, GLOB_NOSORT, NULL, &found))
        qsort(found.gl_pathv, found.gl_pathc, sizeof(char *), compare_names);
    buffer_free(&pattern);
    return found;
}

/* `spared` counts as the newest, whatever the clock has done. */
static void prune(const Backups *backups, const char *ending, size_t keep, const char *spared)
{
    glob_t found = list(backups, ending);
    size_t left = found.gl_pathc;
    for (size_t i = 0; i < found.gl_pathc && left > keep; i++) {
        if (!strcmp(found.gl_pathv[i], spared))
            continue;
        unlink(found.gl_pathv[i]);
        left--;
    }
    globfree(&found);
}

/* A backup that filled the disk would stop the server. */
static bool has_room(const char *state, Buffer *problem)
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
    prune(backups, ".partial-*", 0, ""); /* what a kill left */
    char *name = files_unused_name(backups->state, "backup");
    if (has_room(backups->state, problem) && backup_write(backups->state, name, problem)) {
        backups->last_backup = backups->last_try;
        backups->records_saved = backups->records_tried;
        prune(backups, "", backups->keep, name);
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
    if (!backups->state || !(backups->worker = worker_start(back_up, backups, problem))) {
        backups_stop(backups);
        return NULL;
    }
    /* The schedule carries on across restarts. */
    glob_t found = list(backups, "");
    struct stat newest;
    if (found.gl_pathc && !stat(found.gl_pathv[found.gl_pathc - 1], &newest) &&
        newest.st_mtime <= now / 1000)
        backups->last_backup = newest.st_mtime * 1000;
    globfree(&found);
    return backups;
}

void backups_tick(Backups *backups, const Settings *settings, uint64_t records, int64_t now)
{
    int64_t every = settings->backup_every;
    if (!every || !settings->backups_kept || worker_state(backups->worker, NULL) != WORKER_IDLE)
        return;
    /* Names count seconds, so two backups are kept well apart. */
    int64_t pause = every > GRACE_MS ? GRACE_MS : every < 2000 ? 2000 : every;
    if (records == backups->records_saved || now - backups->last_backup < every ||
        now - backups->last_try < pause)
        return;
    backups->last_try = now;
    backups->records_tried = records;
    backups->keep = settings->backups_kept;
    worker_wake(backups->worker);
}

void backups_stop(Backups *backups)
{
    if (!backups)
        return;
    worker_stop(backups->worker, NULL);
    free(backups->state);
    free(backups);
}
