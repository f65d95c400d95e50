/* store.c - appends turns to a journal, and has two threads sync and fold it.
 *
 * There are two journals. The game's thread appends to the active one. To fold, it swaps them, and
 * the folding thread writes the idle one into the database and empties it. The syncing thread calls
 * fdatasync on whichever journals were written to. They share no lock: each field of Store belongs
 * to one thread at a time, as its comments say.
 *
 * What must stay true:
 * - `folded` <= `fold_to` <= `mark.sequence`. Every record after `folded` is in a journal or in
 *   the database.
 * - A journal is emptied only after the database has synced all that it held.
 * - The journals swap only when the last fold has succeeded, so the new active one is empty.
 * - After a failed write or sync, nothing more is appended.
 */
#include "store.h"

#include "base/disk.h"
#include "base/log.h"
#include "store/backup.h"
#include "store/lineage.h"
#include "store/recovery.h"
#include "store/rescue.h"
#include "store/worker.h"
#include "world/pack.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    CLOCK_EVERY_MS = 5000,   /* how much later a crash can make a timer */
    BUSY_RECORDS = 100,      /* since the last fold: play is busy, and rewrites the same rows... */
    BUSY_FOLD_TICKS = 4,     /* ...so folds are this far apart */
    KEPT_CAPACITY = 4 << 20, /* of buffers, which one huge turn must not leave huge */
};

struct Store {
    World *world;
    int lock, bell;
    struct {
        char *path;
        int file;
        bool is_dirty;   /* written to since the last sync began */
        bool is_syncing; /* the syncer's while it is busy */
    } journals[JOURNAL_COUNT];
    Worker *folder, *syncer;
    Watched watched;
    bool is_displaced; /* a file is gone or replaced; the syncer's while it is busy */

    Buffer record;
    JournalMark mark; /* of the last record appended */
    uint64_t folded;  /* the database is known to have reached this sequence number */
    int busy_ticks;   /* for which the next fold has been put off */
    bool wants_compacting, has_failed, has_logged_lock, is_rescued;

    /* While the folder is busy, the loop may read `active` and must leave the rest alone. */
    int active;
    bool compacts;
    bool is_locked_out; /* so the last fold is still to do */
    bool is_spoiled;    /* a file no longer holds what was written to it */
    uint64_t stamp;     /* of the database, as we left it */
    uint64_t fold_to;
    Journal idle;
    Database database;
};

static bool was_touched(const Store *store)
{
    return watched_stamp(&store->watched) != store->stamp;
}

static bool is_unspoiled(Store *store, Buffer *problem)
{
    if (!was_touched(store))
        return true;
    store->stamp = watched_stamp(&store->watched);
    store->is_spoiled = !rescue_verify(&store->database, problem);
    return !store->is_spoiled;
}

static bool fold_idle_journal(Store *store, Buffer *problem)
{
    const char *path = store->journals[!store->active].path;
    if (!journal_read(&store->idle, path, problem))
        return false;
    Batch batch = {store->database.mark};
    batch_gather(&batch, &store->idle, 1);
    store->is_spoiled = batch.mark.sequence != store->fold_to;
    bool ok = store->is_spoiled
                  ? problem_say(problem, "%s no longer holds what was written to it", path)
                  : database_fold(&store->database, &batch, problem);
    batch_free(&batch);
    if (store->idle.bytes.capacity > KEPT_CAPACITY)
        journal_free(&store->idle);

    /* Only now that the database is synced may the journal go. */
    if (ok && ftruncate(store->journals[!store->active].file, 0))
        return problem_cannot(problem, "empty", path);
    return ok && (!store->compacts || database_compact(&store->database, problem));
}

/* Another program's lock is no failure, because the journals have the play. */
static bool forgive_lock(Store *store, Buffer *problem, size_t length_before)
{
    store->is_locked_out = !store->is_spoiled && database_was_locked(&store->database);
    if (store->is_locked_out)
        buffer_truncate(problem, length_before);
    return store->is_locked_out;
}

static bool fold(void *context, Buffer *problem)
{
    Store *store = context;
    store->is_locked_out = false;
    if (!is_unspoiled(store, problem))
        return false;
    bool ok = fold_idle_journal(store, problem) || forgive_lock(store, problem, 0);
    store->stamp = watched_stamp(&store->watched);
    return ok;
}

/* A journal is of no use without the other files, so they must still be there afterwards. */
static bool sync_journals(void *context, Buffer *problem)
{
    Store *store = context;
    for (int i = 0; i < JOURNAL_COUNT; i++)
        if (store->journals[i].is_syncing && fdatasync(store->journals[i].file))
            return problem_cannot(problem, "sync", store->journals[i].path);
    store->is_displaced = !watched_are_in_place(&store->watched, problem);
    return !store->is_displaced;
}

/* A kill can leave a fold written but not synced, and the journals are about to go. */
static bool sync_last_fold(const Store *store, Buffer *problem)
{
    char *path = memory_printf("%s-wal", store->database.path);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool ok =
        (file < 0 ? errno == ENOENT : !fdatasync(file)) || problem_cannot(problem, "sync", path);
    disk_close(file);
    free(path);
    return ok;
}

static bool create_journals(Store *store, Buffer *problem)
{
    for (int i = 0; i < JOURNAL_COUNT; i++) {
        char *path = store->journals[i].path = files_journal(store->database.path, i);
        store->journals[i].file =
            open(path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, OWNER_ONLY);
        if (store->journals[i].file < 0)
            return problem_cannot(problem, "create", path);
    }
    /* Skipped records must be gone for good before their sequence numbers are used again. */
    return files_sync_folder(store->database.path, problem);
}

static bool stop_workers(Store *store, Buffer *problem)
{
    bool ok = worker_stop(store->folder, problem);
    ok &= worker_stop(store->syncer, ok ? problem : NULL);
    store->folder = store->syncer = NULL;
    return ok;
}

static void free_store(Store *store)
{
    for (int i = 0; i < JOURNAL_COUNT; i++) {
        if (store->journals[i].file >= 0)
            close(store->journals[i].file);
        free(store->journals[i].path);
    }
    database_close(&store->database);
    disk_close(store->lock);
    disk_close(store->bell);
    watched_free(&store->watched);
    journal_free(&store->idle);
    buffer_free(&store->record);
    free(store);
}

static bool start_workers(Store *store, Buffer *problem)
{
    database_stop_waiting(&store->database);
    store->stamp = watched_stamp(&store->watched);
    if ((store->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) < 0)
        return problem_cannot(problem, "start saving to", store->database.path);
    return (store->folder = worker_start(fold, store, -1, problem)) &&
           (store->syncer = worker_start(sync_journals, store, store->bell, problem));
}

Store *store_open(const char *path, World *world, Buffer *problem)
{
    Store *store = NEW(Store);
    *store = (Store){world, .lock = -1, .bell = -1, .journals = {{.file = -1}, {.file = -1}}};
    char *resolved = files_resolve(path, problem);
    bool ok = resolved && (store->lock = files_lock(resolved, problem)) >= 0 &&
              lineage_open(&store->database, resolved, problem) && sync_last_fold(store, problem) &&
              recovery_run(&store->database, problem) &&
              backup_and_migrate(&store->database, problem) &&
              database_load(&store->database, world, problem) && create_journals(store, problem) &&
              database_renew_id(&store->database, problem);
    free(resolved);
    store->mark = store->database.mark;
    store->folded = store->fold_to = store->mark.sequence;
    if (ok && watched_start(&store->watched, store->database.path, problem) &&
        start_workers(store, problem))
        return store;
    stop_workers(store, problem);
    free_store(store);
    return NULL;
}

/* After a failure a journal may end in half a record, which nothing must follow. */
static bool is_usable(const Store *store, Buffer *problem)
{
    return !store->has_failed || problem_say(problem, "saving has already failed");
}

static bool note(Store *store, bool ok)
{
    store->has_failed |= !ok;
    return ok;
}

static bool write_record(Store *store, Buffer *problem)
{
    const Buffer *record = &store->record;
    for (size_t done = 0; done < record->length;) {
        ssize_t wrote =
            write(store->journals[store->active].file, record->data + done, record->length - done);
        if (wrote >= 0)
            done += wrote;
        else if (errno != EINTR)
            return problem_cannot(problem, "write", store->journals[store->active].path);
    }
    if (record->capacity > KEPT_CAPACITY)
        buffer_free(&store->record);
    return true;
}

/* With no log, stores the clock and the last serial alone. */
static bool append(Store *store, const World *log, Buffer *problem)
{
    const World *world = store->world;
    JournalMark mark = {store->mark.database, store->mark.sequence + 1, world->clock,
                        world->last_serial};
    if (!record_encode(&store->record, mark, store->folded, log) && log)
        return true;
    if (!is_usable(store, problem) || !note(store, write_record(store, problem)))
        return false;
    store->mark = mark;
    store->journals[store->active].is_dirty = true;
    return true;
}

bool store_append(Store *store, Buffer *problem)
{
    pack_complete_log(store->world);
    return !store->world->changes.count || append(store, store->world, problem);
}

/* Memory has everything, whatever has become of the files. */
static bool rescue(Store *store, Buffer *problem)
{
    if (!store->is_rescued)
        rescue_world(&store->watched, store->world, problem);
    store->is_rescued = true;
    return note(store, false);
}

bool store_check(Store *store, Buffer *problem)
{
    return is_usable(store, problem) &&
           (watched_are_in_place(&store->watched, problem) || rescue(store, problem));
}

static void start_fold(Store *store)
{
    assert(store->folded == store->fold_to && store->fold_to <= store->mark.sequence);
    store->active = !store->active;
    store->fold_to = store->mark.sequence;
    store->busy_ticks = 0;
    store->compacts = store->wants_compacting;
    store->wants_compacting = false;
    worker_wake(store->folder);
}

static void log_lock(Store *store)
{
    if (store->is_locked_out && !store->has_logged_lock)
        log_write(LOG_WARNING,
                  "another program has locked %s. Play is saved in the journals until it lets go",
                  store->database.path);
    else if (!store->is_locked_out && store->has_logged_lock)
        log_write(LOG_INFO, "%s is no longer locked", store->database.path);
    store->has_logged_lock = store->is_locked_out;
}

bool store_tick(Store *store, Buffer *problem)
{
    const World *world = store->world;
    if (!store_check(store, problem))
        return false;
    if (world->timers.count && world->clock - (int64_t)store->mark.clock >= CLOCK_EVERY_MS &&
        !append(store, NULL, problem))
        return false;
    WorkerState folder = worker_state(store->folder, problem);
    if (folder == WORKER_FAILED)
        return store->is_spoiled ? rescue(store, problem) : note(store, false);
    if (folder == WORKER_BUSY)
        return true;

    log_lock(store);
    if (store->is_locked_out) {
        worker_wake(store->folder);
        return true;
    }
    store->folded = store->fold_to;
    uint64_t waiting = store->mark.sequence - store->folded;
    bool is_too_soon = waiting >= BUSY_RECORDS && ++store->busy_ticks < BUSY_FOLD_TICKS;
    if ((waiting && !is_too_soon) || store->wants_compacting || was_touched(store))
        start_fold(store);
    return true;
}

/* Takes how the last sync went. */
static bool note_sync(Store *store, bool ok, Buffer *problem)
{
    return !ok && store->is_displaced ? rescue(store, problem) : note(store, ok);
}

SyncState store_sync_state(Store *store, Buffer *problem)
{
    WorkerState syncer = worker_state(store->syncer, problem);
    if (!note_sync(store, syncer != WORKER_FAILED, problem) || !is_usable(store, problem))
        return STORE_FAILED;
    if (syncer == WORKER_BUSY)
        return STORE_SYNCING;
    return store->journals[0].is_dirty || store->journals[1].is_dirty ? STORE_UNSYNCED
                                                                      : STORE_SYNCED;
}

static void begin_sync(Store *store)
{
    for (int i = 0; i < JOURNAL_COUNT; i++) {
        store->journals[i].is_syncing = store->journals[i].is_dirty;
        store->journals[i].is_dirty = false;
    }
}

void store_start_sync(Store *store)
{
    begin_sync(store);
    worker_wake(store->syncer);
}

int store_sync_bell(const Store *store)
{
    return store->bell;
}

bool store_sync(Store *store, Buffer *problem)
{
    if (!is_usable(store, problem) ||
        !note_sync(store, worker_wait(store->syncer, problem), problem))
        return false;
    begin_sync(store);
    return note_sync(store, sync_journals(store, problem), problem);
}

void store_locks(const Store *store, int locks[STORE_LOCKS])
{
    locks[0] = store->lock;
    locks[1] = store->database.hold;
}

void store_compact(Store *store)
{
    store->wants_compacting = true;
}

static bool fold_the_rest(Store *store, Buffer *problem)
{
    Database *database = &store->database;
    size_t length = problem->length;
    if (!is_unspoiled(store, problem))
        return false;
    if (!recovery_run(database, problem) ||
        (store->wants_compacting && !database_compact(database, problem))) {
        if (!forgive_lock(store, problem, length))
            return false;
        log_write(LOG_WARNING,
                  "another program has locked %s. The last of the play is in the journals beside "
                  "it, which the next start needs",
                  database->path);
        return true;
    }
    if ((store->is_spoiled = database->mark.sequence != store->mark.sequence))
        return problem_say(problem, "the journals of %s no longer hold what was written to them",
                           database->path);
    database_tidy_on_close(database);
    return true;
}

bool store_close(Store *store, Buffer *problem)
{
    const World *world = store->world;
    bool has_moved =
        world->clock != (int64_t)store->mark.clock || world->last_serial != store->mark.last_serial;
    bool ok = store_check(store, problem) && (!has_moved || append(store, NULL, problem)) &&
              store_sync(store, problem);
    ok &= stop_workers(store, ok ? problem : NULL);
    ok = ok && fold_the_rest(store, problem);
    if (store->is_spoiled)
        rescue(store, problem);
    free_store(store);
    return ok;
}

StoreFigures store_figures(const Store *store)
{
    return (StoreFigures){store->mark.sequence, store->mark.sequence - store->folded};
}
