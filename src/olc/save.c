/* A save takes its texts from the world at once, and then runs as jobs: it checks that the world
 * would load with them, waits until the journal has the building, and replaces each file by a
 * rename. Only the first of the queue has a job, so an older text never replaces a newer one. Jobs
 * change nothing but their Save. The state's edits stay until a load reads the files, so a save
 * that fails or is cut short loses nothing. */
#include "save.h"

#include "base/disk.h"
#include "base/log.h"
#include "base/text.h"
#include "content/proposal.h"
#include "game/reload_queue.h"
#include "game/tell.h"
#include "olc/export.h"

#include <assert.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define SCRATCH ".built.tmp"

enum { MAX_WAITING_SAVES = 16, MAX_REPORT_BYTES = 4096 };

typedef struct Save {
    Job job;
    Saver *saver;
    const Content *content;
    const char *folder;
    uint64_t asker; /* a session's number, or 0 */
    BuiltFiles files;
    Map known;          /* the hashes of the texts that this server has loaded or written there */
    bool is_journalled; /* only the loop may look */
    uint32_t done;      /* of the files */
    Buffer changed;     /* their paths, with commas between */
    Diagnostics problems;
    SaverDone *loaded; /* or NULL, if it is not to be loaded */
    void *context;
} Save;

static void check_that_it_loads(Job *job)
{
    Save *save = (Save *)job;
    ARRAY(const char *) files = {0};
    EACH (file, save->files) {
        ARRAY_PUSH(files) = file->path;
        ARRAY_PUSH(files) = file->text;
    }
    ARRAY_PUSH(files) = NULL;
    proposal_find_new_errors(save->content, files.items, &save->problems);
    ARRAY_FREE(files);
}

/* Leaves the file's text in `old`, which stays empty if there is none. */
static bool may_replace(Save *save, const BuiltFile *file, Buffer *old)
{
    char *path = memory_printf("%s/%s", save->folder, file->path);
    struct stat status;
    bool exists = !lstat(path, &status);
    bool is_read = exists && content_read_text(path, old, &save->problems);
    free(path);
    if (!is_read)
        return !exists;
    if (!text_starts_with(old->data, BUILT_HEADER))
        diag_error(&save->problems, (Where){file->path},
                   "a person wrote this file, so it is left alone; give it another name");
    else if (!map_get(&save->known, text_hash(old->data)))
        diag_error(&save->problems, (Where){file->path},
                   "has changed since it was loaded; reload, and then save again");
    return !save->problems.errors;
}

static bool replace(Save *save, const BuiltFile *file)
{
    const char *name = disk_last_name(file->path);
    int folder = disk_open_parent(save->folder, file->path, true);
    struct stat old;
    bool exists = folder >= 0 && !fstatat(folder, name, &old, AT_SYMLINK_NOFOLLOW);
    bool ok =
        folder >= 0 &&
        (!file->text || disk_write_new(folder, SCRATCH, &(Buffer){file->text, strlen(file->text)},
                                       exists ? &old : NULL)) &&
        disk_replace(folder, name, file->text ? SCRATCH : NULL) && !fsync(folder);
    if (!ok) {
        diag_error(&save->problems, (Where){file->path}, "cannot be written: %s", disk_problem());
        unlinkat(folder, SCRATCH, 0);
    }
    disk_close(folder);
    return ok;
}

static void write_files(Job *job)
{
    Save *save = (Save *)job;
    bool *differs = memory_zeroed(save->files.count), ok = true;
    for (uint32_t i = 0; i < save->files.count && ok; i++) {
        const BuiltFile *file = &save->files.items[i];
        Buffer old = {0};
        ok = may_replace(save, file, &old);
        differs[i] = strcmp(buffer_text(&old), file->text ? file->text : "");
        buffer_free(&old);
    }
    for (; ok && save->done < save->files.count; save->done++) {
        const BuiltFile *file = &save->files.items[save->done];
        if (!differs[save->done])
            continue;
        if (!replace(save, file))
            break;
        buffer_printf(&save->changed, "%s%s", save->changed.length ? ", " : "", file->path);
    }
    free(differs);
}

static void do_nothing(Job *job)
{
    (void)job;
}

static void note_known(Save *save)
{
    const Saver *saver = save->saver;
    EACH (source, *draft_sources(content_current(saver->game->content)))
        if (source->text && text_starts_with(source->text, BUILT_HEADER))
            map_put(&save->known, text_hash(source->text), save);
    EACH (pair, *as_table(saver->written))
        map_put(&save->known, pair->value.integer, save);
}

static void report(Game *game, Save *save)
{
    Buffer text = {0};
    if (save->changed.length)
        messages_format(game->messages, &text, "build.wrote",
                        ARGUMENTS({"files", save->changed.data}));
    if (save->problems.errors) {
        buffer_printf(&text, "%s%.*s", text.length ? "\n" : "", MAX_REPORT_BYTES,
                      save->problems.text.data);
        log_write(LOG_WARNING, "building was not written to files:\n%s", save->problems.text.data);
        messages_format(game->messages, &text, "build.not_written", NULL);
    }
    if (!text.length)
        messages_format(game->messages, &text, "build.up_to_date", NULL);
    Session *asker = session_find(game, save->asker);
    if (asker) {
        tell_session_text(asker, text.data);
        session_wait(asker, false);
    }
    buffer_free(&text);
}

static void load(Game *game, const Save *save)
{
    Buffer paths = {0};
    EACH (file, save->files)
        buffer_printf(&paths, "%s\n", file->path);
    if (!save->problems.errors)
        game_reload(game, NULL, paths.data);
    save->loaded(save->context, save->problems.errors ? save->problems.text.data : NULL);
    buffer_free(&paths);
}

static void save_free(Save *save)
{
    EACH (file, save->files) {
        free(file->path);
        free(file->text);
    }
    ARRAY_FREE(save->files);
    map_free(&save->known);
    buffer_free(&save->changed);
    diag_free(&save->problems);
    free(save);
}

/* The check reads a draft, so it takes its turn among the reloads. */
static void begin(Game *game, Save *save)
{
    if (reload_queue_join(game, &save->job))
        return;
    diag_error(&save->problems, (Where){save->folder}, "too many reloads are waiting; try again");
    save->job.run = do_nothing;
    game->host.start_job(game->host.context, &save->job);
}

static void proceed(Game *game, Job *job)
{
    Save *save = (Save *)job;
    Saver *saver = save->saver;
    if (job->run == check_that_it_loads)
        reload_queue_leave(game, job->cancelled);
    if (job->cancelled && save->loaded)
        save->loaded(save->context, "the server is stopping");
    if (job->cancelled)
        return;
    assert(save == saver->saves.items[0]);
    if (job->run != write_files && !save->problems.errors) {
        /* A file must never tell of what a crash could take from the state. */
        job->run = save->is_journalled ? write_files : do_nothing;
        note_known(save);
        game->host.start_job(game->host.context, job);
        return;
    }
    for (uint32_t i = 0; i < save->done; i++) {
        const BuiltFile *file = &save->files.items[i];
        table_set(&saver->written, file->path,
                  file->text ? value_integer((int64_t)text_hash(file->text)) : NIL);
    }
    report(game, save);
    if (save->loaded)
        load(game, save);
    save_free(save);
    ARRAY_REMOVE(saver->saves, 0);
    if (saver->saves.count)
        begin(game, saver->saves.items[0]);
}

void saver_start(Saver *saver, Session *asker, const Entity *region)
{
    Game *game = saver->game;
    const char *folder = content_folder(game->content);
    if (!folder || saver->saves.count >= MAX_WAITING_SAVES) {
        if (asker)
            tell_session(asker, folder ? "build.busy" : "build.no_folder", NULL);
        return;
    }
    Save *save = NEW(Save);
    *save = (Save){{check_that_it_loads, proceed},
                   saver,
                   game->content,
                   folder,
                   asker ? asker->number : 0,
                   .is_journalled = !game->world->changes.count};
    export_files(game->world, region, &save->files);
    ARRAY_PUSH(saver->saves) = save;
    if (asker)
        session_wait(asker, true);
    if (saver->saves.count == 1)
        begin(game, save);
}

bool saver_save_and_load(Saver *saver, SaverDone *done, void *context)
{
    if (saver->saves.count || !content_folder(saver->game->content))
        return false;
    saver_start(saver, NULL, NULL);
    saver->saves.items[0]->loaded = done;
    saver->saves.items[0]->context = context;
    return true;
}

void saver_note_journalled(Saver *saver)
{
    EACH (save, saver->saves)
        (*save)->is_journalled = true;
}

void saver_free(Saver *saver)
{
    EACH (save, saver->saves)
        save_free(*save);
    ARRAY_FREE(saver->saves);
    value_release(saver->written);
}
