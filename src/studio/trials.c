/* trials.c - playing a story or a dialog on a stage, off the loop.
 *
 * The stage has no folder, so not even a story's `saveworld` reaches the disk, and it writes
 * nothing to the log. One story and one dialog run at a time, which leaves the other threads to
 * logins and reloads. A story may take seconds, and must not hold up a dialog's writer.
 */
#include "files.h"

#include "base/log.h"
#include "game/reload_queue.h"
#include "story/dialog_play.h"
#include "story/stage.h"
#include "story/story.h"

enum { MAX_SECONDS = 15, MAX_REPORT_BYTES = 256 << 10 };

typedef struct Trial {
    Job job;
    bool (*play)(struct Trial *trial);
    StudioCall *call;
    const char *path, *text, *lines; /* lent by the call */
    const Content *content;
    bool *is_playing; /* in the call's `trials` */
    Strings files;    /* as a ContentSource has them */
    Buffer report;
    bool went_well;
} Trial;

static void run(Job *job)
{
    Trial *trial = (Trial *)job;
    log_mute_thread(true);
    stage_limit_thread(MAX_SECONDS);
    trial->went_well = trial->play(trial);
    stage_limit_thread(0);
    log_mute_thread(false);
}

static void finish(Game *game, Job *job)
{
    (void)game;
    Trial *trial = (Trial *)job;
    StudioCall *call = trial->call;
    *trial->is_playing = false;
    studio_put_boolean(&call->out, "passed", trial->went_well);
    json_put_name(&call->out, "report");
    json_put_text(&call->out, buffer_text(&trial->report),
                  trial->report.length < MAX_REPORT_BYTES ? trial->report.length
                                                          : MAX_REPORT_BYTES);
    studio_finish(call, job->cancelled ? studio_refuse(call, 503, "The server is stopping.")
                                       : studio_admits(call));
    strings_free(&trial->files);
    buffer_free(&trial->report);
    free(trial);
}

static bool play_story(Trial *trial)
{
    ContentSource source = {.files = (const char *const *)trial->files.items,
                            .overrides = story_open_doors};
    return story_run(source, 1, trial->path, trial->text, &trial->report);
}

/* From the start each time, so that nothing is kept for a writer who has gone. */
static bool play_dialog(Trial *trial)
{
    Diagnostics diags = {0};
    DialogFile *file = dialog_file_read(trial->path, trial->text, strlen(trial->text), &diags);
    char *shown = NULL;
    size_t length = 0;
    DialogConsole console = {fmemopen((char *)trial->lines, strlen(trial->lines), "r"),
                             open_memstream(&shown, &length), 1};
    if (!console.in || !console.out)
        abort();
    bool ok = file && dialog_play(&(StartOptions){0}, file, trial->text, console, &trial->report) ==
                          DIALOG_PLAYED;
    fclose(console.in);
    fclose(console.out);
    buffer_add_text(&trial->report, file ? shown : buffer_text(&diags.text));
    free(shown);
    dialog_file_free(file);
    diag_free(&diags);
    return ok;
}

/* The loaded files go behind the built ones. They may have to be read from the cache. */
static void copy_sources(Job *job)
{
    Trial *trial = (Trial *)job;
    EACH (source, *draft_sources(content_current(trial->content))) {
        ARRAY_PUSH(trial->files) = memory_string(source->path);
        ARRAY_PUSH(trial->files) = content_source_text(trial->content, source);
    }
    ARRAY_PUSH(trial->files) = NULL;
}

static void sources_copied(Game *game, Job *job)
{
    reload_queue_leave(game, job->cancelled);
    if (job->cancelled) {
        finish(game, job);
        return;
    }
    *job = (Job){run, finish};
    game->host.start_job(game->host.context, job);
}

static bool start(StudioCall *call, bool (*play)(Trial *trial), bool *is_playing)
{
    const char *path = studio_required(call, "path"), *text = studio_required(call, "text");
    const char *lines = studio_text(call, "lines");
    if (!path || !text || !rights_allow_file(call, path))
        return false;
    if (strlen(text) > MAX_EDITED_BYTES)
        return studio_refuse(call, 413, "That is too long for the studio to play.");
    if (*is_playing)
        return studio_refuse(call, 429, "Another %s is being played. Try again in a moment.",
                             play == play_story ? "story" : "dialog");
    Game *game = call->game;
    Trial *trial = NEW(Trial);
    *trial = (Trial){{run, finish},      play,          call,      path, text,
                     lines ? lines : "", game->content, is_playing};
    if (play == play_story) {
        files_list_built(game, &trial->files);
        trial->job = (Job){copy_sources, sources_copied};
        if (!reload_queue_join(game, &trial->job)) {
            strings_free(&trial->files);
            free(trial);
            return studio_refuse(call, 429, "The server is busy reloading. Try again in a moment.");
        }
    } else {
        game->host.start_job(game->host.context, &trial->job);
    }
    *is_playing = true;
    studio_defer(call);
    return true;
}

static bool run_story(StudioCall *call)
{
    return start(call, play_story, &call->trials->story);
}

static bool run_dialog(StudioCall *call)
{
    return start(call, play_dialog, &call->trials->dialog);
}

/* Where a recording begins. */
static bool run_story_start(StudioCall *call)
{
    const Entity *room = call->who->place;
    if (!room || !entity_key(room))
        return studio_refuse(call, 422, "Enter the game first.");
    studio_put_text(&call->out, "room", entity_key(room));
    return true;
}

const StudioRequest trial_requests[] = {
    {"story_run", run_story, LEVEL_BUILDER, .is_unconfined = true},
    {"story_start", run_story_start, LEVEL_BUILDER, .is_unconfined = true},
    {"dialog_play", run_dialog, LEVEL_BUILDER, .is_unconfined = true},
    {0},
};
