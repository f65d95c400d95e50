#include "store.h"

#include "store/backup.h"
#include "store/lineage.h"
#include "store/recovery.h"
#include "store/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum {
    CLOCK_EVERY_MS = 5000,   /* how much later a crash can make a timer */
    LAGGING_TICKS = 2,       /* with the tick that a record waits for its fold, under a second */
    KEPT_CAPACITY = 4 << 20, /* of buffers, which one huge turn must not leave huge */
};

struct Store {
    World *world;
    int lock;
    struct {
        char *path;
        int file;
    } journals[JOURNAL_COUNT];
    Worker *folder, *syncer;

    Buffer record;
    Mark mark;       /* of the last record appended */
    uint64_t folded; /* the database is known to have reached this sequence number */
    int busy_ticks;
    bool wants_compacting, has_failed;

    /* While the folder is busy, the loop may read `active` and must leave the rest alone. */
    int active;
    bool compacts;
    uint64_t fold_to;
    Journal idle;
    Database database;
};

static bool fold_idle_journal(void *context, Buffer *problem)
{
    Store *store = context;
    const char *path = store->journals[!store->active].path;
    if (!journal_read(&store->idle, path, problem))
        return false;
    Batch batch = {store->database.mark};
    batch_gather(&batch, &store->idle, 1);
    bool ok = batch.mark.sequence == store->fold_to ||
              problem_say(problem, "%s no longer holds what was written to it", path);
    ok = ok && database_fold(&store->database, &batch, problem);
    batch_free(&batch);
    if (store->idle.bytes.capacity > KEPT_CAPACITY)
        journal_free(&store->idle);

    /* Only now that the database is synced may the journal go. */
    if (ok && ftruncate(store->journals[!store->active].file, 0))
        return problem_cannot(problem, "empty", path);
    return ok && (!store->compacts || database_compact(&store->database, problem));
}

static bool sync_journals(void *context, Buffer *problem)
{
    const Store *store = context;
    for (int i = 0; i < JOURNAL_COUNT; i++)
        if (fdatasync(store->journals[i].file))
            return problem_cannot(problem, "sync", store->journals[i].path);
    return true;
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
    Buffer second = {0};
    bool ok = worker_stop(store->folder, problem);
    ok &= worker_stop(store->syncer, ok ? problem : &second);
    store->folder = store->syncer = NULL;
    buffer_free(&second);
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
    if (store->lock >= 0)
        close(store->lock);
    journal_free(&store->idle);
    buffer_free(&store->record);
    free(store);
}

Store *store_open(const char *path, World *world, Buffer *problem)
{
    Store *store = NEW(Store);
    *store = (Store){world, .lock = -1, .journals = {{.file = -1}, {.file = -1}}};
    char *resolved = files_resolve(path, problem);
    bool ok = resolved && (store->lock = files_lock(resolved, problem)) >= 0 &&
              lineage_open(&store->database, resolved, problem) &&
              recovery_run(&store->database, problem) &&
              backup_and_migrate(&store->database, problem) &&
              database_load(&store->database, world, problem) && create_journals(store, problem) &&
              database_renew_id(&store->database, problem);
    free(resolved);
    store->mark = store->database.mark;
    store->folded = store->fold_to = store->mark.sequence;
    if (ok && (store->folder = worker_start(fold_idle_journal, store, problem)) &&
        (store->syncer = worker_start(sync_journals, store, problem)))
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
    Mark mark = {store->mark.database, store->mark.sequence + 1, world->clock, world->last_serial};
    if (!record_encode(&store->record, mark, store->folded, log) && log)
        return true;
    if (!is_usable(store, problem) || !note(store, write_record(store, problem)))
        return false;
    store->mark = mark;
    return true;
}

bool store_append(Store *store, Buffer *problem)
{
    return !store->world->changes.count || append(store, store->world, problem);
}

static void start_fold(Store *store)
{
    store->active = !store->active;
    store->fold_to = store->mark.sequence;
    store->compacts = store->wants_compacting;
    store->wants_compacting = false;
    store->busy_ticks = 0;
    worker_wake(store->folder);
}

bool store_tick(Store *store, Buffer *problem)
{
    const World *world = store->world;
    if (!is_usable(store, problem))
        return false;
    if (world->timers.count && world->clock - (int64_t)store->mark.clock >= CLOCK_EVERY_MS &&
        !append(store, NULL, problem))
        return false;
    WorkerState folder = worker_state(store->folder, problem);
    if (folder == WORKER_FAILED || worker_state(store->syncer, problem) == WORKER_FAILED)
        return note(store, false);

    if (folder == WORKER_IDLE) {
        store->folded = store->fold_to;
        if (store->mark.sequence > store->folded || store->wants_compacting)
            start_fold(store);
    } else if (++store->busy_ticks >= LAGGING_TICKS) {
        worker_wake(store->syncer);
    }
    return true;
}

bool store_sync(Store *store, Buffer *problem)
{
    return is_usable(store, problem) && note(store, sync_journals(store, problem));
}

void store_compact(Store *store)
{
    store->wants_compacting = true;
}

bool store_close(Store *store, Buffer *problem)
{
    const World *world = store->world;
    bool has_moved =
        world->clock != (int64_t)store->mark.clock || world->last_serial != store->mark.last_serial;
    Buffer later = {0};
    bool ok = is_usable(store, problem) && (!has_moved || append(store, NULL, problem));
    ok &= stop_workers(store, ok ? problem : &later);
    ok = ok && recovery_run(&store->database, problem) &&
         (store->database.mark.sequence == store->mark.sequence ||
          problem_say(problem, "the journals of %s no longer hold what was written to them",
                      store->database.path)) &&
         (!store->wants_compacting || database_compact(&store->database, problem));
    if (ok)
        database_tidy_on_close(&store->database);
    else
        sync_journals(store, &later); /* they are all that has the last of the play */
    buffer_free(&later);
    free_store(store);
    return ok;
}

StoreFigures store_figures(const Store *store)
{
    return (StoreFigures){store->mark.sequence, store->mark.sequence - store->folded};
}
