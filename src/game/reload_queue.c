/* reload_queue.c - reloads that have been asked for, one at a time.
 *
 * They wait in game->reloads, and only the first is being read, since a partial one copies the rest
 * from the current draft. Its job touches no world. The switch happens between tasks.
 */
#include "reload_queue.h"

#include "base/log.h"
#include "base/text.h"
#include "content/edits.h"
#include "game/game.h"
#include "game/tell.h"

#include <assert.h>

enum { MAX_WAITING_RELOADS = 16, MAX_REPORT_BYTES = 16384 };

typedef struct Reload {
    Job job;
    const Content *content;
    uint64_t asker; /* a session's number, or 0 */
    char *prefixes;
    Draft *draft;
    Diagnostics diags;
    Job *guest; /* if set, it only keeps this job's place in the queue */
} Reload;

static void read_files(Job *job)
{
    Reload *reload = (Reload *)job;
    ARRAY(const char *) prefixes = {0};
    char *rest = reload->prefixes;
    for (const char *prefix; (prefix = strtok_r(rest, "\n", &rest));)
        ARRAY_PUSH(prefixes) = prefix;
    if (prefixes.count)
        ARRAY_PUSH(prefixes) = NULL;
    reload->draft = content_read(reload->content, prefixes.items, &reload->diags);
    ARRAY_FREE(prefixes);
}

static void report(Game *game, Reload *reload, bool went_well)
{
    Buffer *text = &reload->diags.text;
    log_write(went_well ? LOG_INFO : LOG_WARNING, "%s\n%s",
              went_well ? "reloaded" : "nothing was reloaded:", buffer_text(text));
    if (text->length > MAX_REPORT_BYTES) {
        const char *cut = memrchr(text->data, '\n', MAX_REPORT_BYTES);
        buffer_truncate(text, cut ? (size_t)(cut + 1 - text->data) : 0);
        buffer_add_text(text, "...\n");
    }
    messages_format(game->messages, text, went_well ? "reload.done" : "reload.failed", NULL);

    Session *asker = session_find(game, reload->asker);
    if (asker) {
        tell_session_text(asker, text->data);
        session_wait(asker, false);
    } else {
        game_tell_builders(game, text->data);
    }
}

static void reload_free(Reload *reload)
{
    diag_free(&reload->diags);
    free(reload->prefixes);
    free(reload);
}

static bool has_file(const Draft *draft, const char *prefix)
{
    EACH (file, *draft_sources(draft))
        if (content_path_starts_with(file->path, prefix))
            return true;
    return false;
}

/* Or a misspelt name would be reloaded with success. */
static void check_region_name(Game *game, Reload *reload)
{
    const char *prefix = reload->prefixes;
    if (!reload->draft || !text_ends_with(prefix, ".") || has_file(reload->draft, prefix) ||
        has_file(content_current(game->content), prefix))
        return;
    char *path = memory_printf("%syaml", prefix);
    diag_error(&reload->diags, (Where){path}, "there is no such file");
    free(path);
    content_discard(game->content, reload->draft);
    reload->draft = NULL;
}

static Job *first_job(const Game *game)
{
    Reload *first = game->reloads.items[0];
    return first->guest ? first->guest : &first->job;
}

static void enqueue(Game *game, Reload *reload)
{
    ARRAY_PUSH(game->reloads) = reload;
    if (game->reloads.count == 1)
        game->host.start_job(game->host.context, first_job(game));
}

bool reload_queue_join(Game *game, Job *job)
{
    if (game->reloads.count >= MAX_WAITING_RELOADS)
        return false;
    Reload *place = NEW(Reload);
    place->guest = job;
    enqueue(game, place);
    return true;
}

void reload_queue_leave(Game *game, bool is_cancelled)
{
    reload_free(game->reloads.items[0]);
    ARRAY_REMOVE(game->reloads, 0);
    if (!game->reloads.count)
        return;
    Job *job = first_job(game);
    job->cancelled = is_cancelled;
    if (is_cancelled)
        job->finish(game, job);
    else
        game->host.start_job(game->host.context, job);
}

static void switch_over(Game *game, Job *job)
{
    Reload *reload = (Reload *)job;
    if (job->cancelled) {
        if (reload->draft)
            content_discard(game->content, reload->draft);
        reload_queue_leave(game, true);
        return;
    }
    assert(reload == game->reloads.items[0]);
    check_region_name(game, reload);
    if (reload->draft)
        game_load(game, reload->draft, &reload->diags);
    else
        edits_excuse_unwritten(game->world, &reload->diags);
    report(game, reload, reload->draft);
    reload_queue_leave(game, false);
}

void game_reload(Game *game, Session *asker, const char *prefixes)
{
    if (game->reloads.count >= MAX_WAITING_RELOADS) {
        if (asker)
            tell_session(asker, "reload.busy", NULL);
        return;
    }
    Reload *reload = NEW(Reload);
    *reload = (Reload){{read_files, switch_over},
                       game->content,
                       asker ? asker->number : 0,
                       memory_string(prefixes)};
    if (asker)
        session_wait(asker, true);
    enqueue(game, reload);
}
