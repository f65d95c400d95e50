/* saving.c - checking a new text for a file, and saving it.
 *
 * A save holds a place among the reloads through four steps, so that no other comes between them:
 * off the loop, it reads a draft with the new text; on the loop, it judges the caller's right to
 * that draft; off the loop, it writes the file; on the loop, it switches to the draft, which cannot
 * fail. So the file and the game both change, or neither does. A check stops after the second step.
 */
#include "files.h"

#include "base/log.h"
#include "base/text.h"
#include "content/edits.h"
#include "content/proposal.h"
#include "game/reload_queue.h"
#include "studio/encoding.h"
#include "studio/world.h"

enum { MAX_FAULT_BYTES = 32 << 10 };

typedef enum { TO_CHECK, TO_SAVE, TO_DELETE } Purpose;

typedef struct {
    Job job;
    StudioCall *call;
    const Content *content;
    Purpose purpose;
    Folder folder;
    const char *path, *version; /* lent by the call */
    char *author;
    Buffer text, bytes;
    Strings built; /* for a check that asks what would be wrong once building is written */
    Buffer old;    /* the text on the disk, at `old_version` */
    char old_version[VERSION_SIZE];
    bool is_conflict;
    Draft *draft;
    Diagnostics diags;
} Saving;

static bool is_story(const char *path)
{
    return text_ends_with(path, ".story");
}

static bool read_old(Saving *saving)
{
    if (!folder_read(&saving->folder, saving->path, &saving->old, saving->old_version))
        return false;
    buffer_truncate(&saving->bytes, 0);
    encode_like(&saving->bytes, saving->text.data, &saving->old);
    return files_decode(&saving->folder, saving->path, &saving->old);
}

/* As when a save is sent again because its answer was lost. */
static bool is_already_so(const Saving *saving)
{
    return saving->purpose == TO_DELETE
               ? !*saving->old_version
               : *saving->old_version && !strcmp(saving->old.data, saving->text.data);
}

static void read_draft(Job *job)
{
    Saving *saving = (Saving *)job;
    if (!read_old(saving))
        return;
    saving->is_conflict = saving->purpose != TO_CHECK && !is_already_so(saving) &&
                          strcmp(saving->version, saving->old_version) != 0;
    if (saving->is_conflict || is_story(saving->path))
        return;
    ARRAY(const char *) files = {0};
    ARRAY_PUSH(files) = saving->path;
    ARRAY_PUSH(files) = saving->purpose == TO_DELETE ? NULL : saving->text.data;
    EACH (each, saving->built)
        ARRAY_PUSH(files) = *each;
    ARRAY_PUSH(files) = NULL;
    saving->draft = proposal_read(saving->content, files.items, &saving->diags);
    ARRAY_FREE(files);
}

static void write_file(Job *job)
{
    Saving *saving = (Saving *)job;
    const Buffer *bytes = saving->purpose == TO_DELETE ? NULL : &saving->bytes;
    if (is_already_so(saving))
        return;
    FolderResult result =
        folder_replace(&saving->folder, saving->path, saving->version, bytes, saving->author);
    if (result == FOLDER_CONFLICT)
        saving->is_conflict = read_old(saving);
    else if (result == FOLDER_DONE)
        folder_version(bytes, saving->old_version);
}

/* All errors, and the warnings that are in this file or about it. */
static void put_faults(const Saving *saving, Buffer *out)
{
    studio_open(out, "faults", '[');
    size_t path_length = strlen(saving->path), limit = out->length + MAX_FAULT_BYTES;
    for (const char *line = buffer_text(&saving->diags.text); *line && out->length < limit;) {
        size_t length = strcspn(line, "\n");
        if (memmem(line, length, saving->path, path_length) ||
            !memmem(line, length, ": warning: ", strlen(": warning: "))) {
            json_put_element(out);
            json_put_text(out, line, length);
        }
        line += length + 1;
    }
    buffer_add_byte(out, ']');
}

static void saving_free(Saving *saving)
{
    folder_free(&saving->folder);
    free(saving->author);
    strings_free(&saving->built);
    buffer_free(&saving->text);
    buffer_free(&saving->bytes);
    buffer_free(&saving->old);
    diag_free(&saving->diags);
    free(saving);
}

static void end(Game *game, Saving *saving, bool went_well)
{
    StudioCall *call = saving->call;
    bool is_cancelled = saving->job.cancelled;
    edits_excuse_unwritten(game->world, &saving->diags);
    put_faults(saving, went_well ? &call->out : &call->details);
    content_discard(game->content, saving->draft);
    saving_free(saving);
    studio_finish(call, went_well);
    reload_queue_leave(game, is_cancelled);
}

/* Whether the step off the loop went well. */
static bool is_unhindered(Saving *saving)
{
    StudioCall *call = saving->call;
    if (saving->job.cancelled)
        return studio_refuse(call, 503, "The server is stopping.");
    if (saving->folder.problem.length)
        return studio_refuse(call, 422, "%s", saving->folder.problem.data);
    if (!saving->is_conflict)
        return true;
    files_put_source(&call->details, "text", saving->old.data);
    studio_put_text(&call->details, "version", saving->old_version);
    return studio_refuse(call, 409, "%s has changed since you opened it.", saving->path);
}

static void switch_over(Game *game, Job *job)
{
    Saving *saving = (Saving *)job;
    bool is_written = is_unhindered(saving);
    if (is_written) {
        log_write(LOG_AUDIT, "%s: %s %s", saving->author,
                  saving->purpose == TO_DELETE ? "deleted" : "saved", saving->path);
        if (saving->draft)
            game_load(game, saving->draft, &saving->diags);
        saving->draft = NULL;
        studio_put_text(&saving->call->out, "version", saving->old_version);
    }
    end(game, saving, is_written);
}

static bool is_allowed(Saving *saving)
{
    StudioCall *call = saving->call;
    if (!saving->job.cancelled && !(studio_admits(call) && rights_allow_file(call, saving->path))) {
        diag_free(&saving->diags);
        return false;
    }
    if (!is_unhindered(saving))
        return false;
    if (saving->purpose == TO_DELETE && !uses_allow_deleting(call, saving->path, saving->draft))
        return false;
    if (saving->diags.errors)
        return saving->purpose == TO_CHECK ||
               studio_refuse(call, 422, "Nothing was changed, because the world would have %s.",
                             saving->diags.errors == 1 ? "an error" : "errors");
    return rights_allow_text(call, saving->path, saving->old.data, saving->text.data) &&
           (!saving->draft || rights_allow_draft(call, saving->path, saving->draft));
}

static void judge(Game *game, Job *job)
{
    Saving *saving = (Saving *)job;
    bool ok = is_allowed(saving);
    if (!ok || saving->purpose == TO_CHECK) {
        if (!ok && saving->call->status == 403 && saving->purpose != TO_CHECK)
            log_write(LOG_AUDIT, "%s: was refused a change to %s", saving->author, saving->path);
        end(game, saving, ok);
        return;
    }
    *job = (Job){write_file, switch_over};
    game->host.start_job(game->host.context, job);
}

static bool start(StudioCall *call, Purpose purpose)
{
    const char *path = studio_required(call, "path");
    if (!path || !rights_allow_file(call, path))
        return false;
    if (rights_is_built(path))
        return studio_refuse(call, 403, "The server writes %s. Change it on the map.", path);
    const char *text = purpose == TO_DELETE ? "" : studio_required(call, "text");
    const char *version = studio_text(call, "version");
    if (!text)
        return false;
    if (strlen(text) > MAX_EDITED_BYTES / 2)
        return studio_refuse(call, 413, "The studio saves at most 1 MiB. Split the file.");

    Saving *saving = NEW(Saving);
    *saving = (Saving){.job = {read_draft, judge},
                       .call = call,
                       .content = call->game->content,
                       .purpose = purpose,
                       .folder = files_folder(call),
                       .path = path,
                       .version = version ? version : "",
                       .author = memory_string(entity_name(call->who))};
    buffer_add_text(&saving->text, text);
    if (purpose == TO_CHECK &&
        json_object_get_boolean(json_object_object_get(call->arguments, "withBuilt")))
        files_list_built(call->game, &saving->built);
    if (!files_decode(&saving->folder, path, &saving->text)) {
        studio_refuse(call, 422, "%s", saving->folder.problem.data);
    } else if (!reload_queue_join(call->game, &saving->job)) {
        studio_refuse(call, 429, "The server is busy reloading. Try again in a moment.");
    } else {
        studio_defer(call);
        return true;
    }
    saving_free(saving);
    return false;
}

static bool run_check(StudioCall *call)
{
    return start(call, TO_CHECK);
}

static bool run_save(StudioCall *call)
{
    return start(call, TO_SAVE);
}

static bool run_delete(StudioCall *call)
{
    return start(call, TO_DELETE);
}

const StudioRequest saving_requests[] = {
    {"file_check", run_check, LEVEL_BUILDER, .is_polled = true},
    {"file_save", run_save, LEVEL_BUILDER},
    {"file_delete", run_delete, LEVEL_BUILDER, .is_unconfined = true},
    {0},
};
