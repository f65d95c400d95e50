/* load.c - bringing play in line with the files, at start-up and at a reload.
 *
 * Reloads wait in game->reloads, and only the first is being read, since a partial one copies the
 * rest from the current draft. Its job touches no world. The switch happens between tasks.
 */
#include "base/log.h"
#include "base/text.h"
#include "content/unwritten.h"
#include "game/absent.h"
#include "game/events/events.h"
#include "game/game.h"
#include "game/handover.h"
#include "game/reload_queue.h"
#include "game/roster.h"
#include "game/spawn.h"
#include "world/census.h"
#include "world/definitions.h"
#include "world/pack.h"

#include <assert.h>

enum { MAX_WAITING_RELOADS = 16, MAX_REPORT_BYTES = 16384 };

#define LOAD_RECORD "load"

static void evict_if_need_be(Game *game, void *who)
{
    evict(game, who);
}

static void fill_room(Game *game, void *room)
{
    event_raise(game, &(Event){RESPAWN, .room = room});
}

static bool is_active_player(const Entity *entity)
{
    return entity_kind(entity) == KIND_CHARACTER && entity->place && entity_is_player(entity);
}

/* Changes when a logic gains or loses its Start. */
static uint64_t hash_starters(const Game *game)
{
    uint64_t hash = 0;
    EACH (slot, game->logics)
        if (slot->key && types_have(&((const Enrolled *)slot->value)->types, ON_START))
            hash += slot->key;
    return hash;
}

/* The state notes the definitions and starters for which every Start has run and every spawn has
 * fired. So a restart with the same ones need not read every definition to learn that. */
static Value settled_for(const Game *game)
{
    return value_integer(
        (int64_t)(draft_hash(content_current(game->content)) + hash_starters(game)));
}

static bool was_settled(const Game *game)
{
    const Entity *record = world_find_key(game->world, KIND_RECORD, LOAD_RECORD);
    return value_equal(entity_get(record, "settled"), settled_for(game));
}

void game_note_settled(Game *game)
{
    entity_set(game->world, entity_keyed(game->world, KIND_RECORD, LOAD_RECORD), "settled",
               game->has_unsettled ? NIL : settled_for(game));
}

static bool is_unsettled(Game *game, Entity *entity)
{
    return logic_needs_start(game, entity) ||
           (entity_kind(entity) == KIND_ROOM && spawn_is_unsettled(game, entity));
}

/* All that the load may have brought something to do for, and more. */
static void list_suspects(Game *game, bool suspects_all, EntityList *suspects)
{
    if (suspects_all || game->has_unsettled ||
        !content_affected(game->content, game->world, suspects)) {
        for (Kind kind = KIND_CHARACTER; kind_has_logics(kind); kind++)
            census_kind(game->world, kind, suspects);
        return;
    }
    /* How many a room lacks depends on whether they stack. */
    for (uint32_t i = 0, count = suspects->count; i < count; i++) {
        Entity *origin = spawn_origin(game, suspects->items[i]);
        if (origin)
            ARRAY_PUSH(*suspects) = origin;
    }
    census_players(game->world, suspects);
}

/* One whose respawn failed has no timer to try again. */
static void list_stranded_rooms(Game *game, EntityList *suspects)
{
    EntityList rooms = {0};
    census_in_memory(game->world, KIND_ROOM, &rooms);
    EACH (room, rooms)
        if (spawn_is_stranded(game, *room))
            ARRAY_PUSH(*suspects) = *room;
    ARRAY_FREE(rooms);
}

/* In order of id. */
static void find_unsettled(Game *game, bool is_start_up, uint64_t old_starters, EntityList *found)
{
    EntityList suspects = {0};
    list_suspects(game, is_start_up ? !was_settled(game) : hash_starters(game) != old_starters,
                  &suspects);
    if (is_start_up)
        list_stranded_rooms(game, &suspects);
    EACH (each, suspects) {
        Entity *entity = *each;
        Kind kind = entity_kind(entity);
        if (kind_has_logics(kind) && (kind != KIND_CHARACTER || entity->place) &&
            (is_active_player(entity) || is_unsettled(game, entity)))
            ARRAY_PUSH(*found) = entity;
    }
    ARRAY_FREE(suspects);
    order_uniquely(found);
    game->has_unsettled = false;
}

/* Each in a task of their own, since one budget would not do for thousands. */
static void tell_players_of_reload(Game *game)
{
    for (uint32_t i = 0; i < game->online.count; i++) {
        Entity *who = game->online.items[i]->character;
        task_begin(game, NULL);
        logic_tell(game, who, &(Event){OWN_TYPE, "FilesReloaded", .who = who});
        task_end(game);
    }
}

void game_load(Game *game, Draft *draft, Diagnostics *diags)
{
    assert(!game->task.is_running);
    bool is_start_up = !game->settings;
    uint64_t starters = hash_starters(game);
    content_commit(game->content, draft, game->world, diags);
    game->settings = draft_settings(content_current(game->content));
    game->world->pack_after = game->settings->pack_after;
    game->messages = draft_messages(content_current(game->content));
    EACH (extension, game->extensions)
        if (extension->loaded)
            extension->loaded(extension->context, diags);

    bool is_upgrade = handover_is_resuming(game);
    handover_finish(game);

    EntityList unsettled = {0};
    find_unsettled(game, is_start_up, starters, &unsettled);
    EACH (entity, unsettled) {
        if (!is_active_player(*entity))
            continue;
        bool stays =
            (*entity)->session || (is_upgrade && timer_find(game->world, *entity, LINGER_TIMER));
        if (is_start_up && !stays) /* they were online at a crash */
            session_leave_world(game, *entity);
        else
            task_insist(game, *entity, evict_if_need_be, *entity);
    }
    EACH (entity, unsettled) {
        if (entity_kind(*entity) == KIND_CHARACTER && !(*entity)->place)
            continue;
        task_begin(game, NULL);
        logic_start(game, *entity);
        if (!task_end(game))
            game->has_unsettled = true;
    }
    EACH (entity, unsettled)
        if (entity_kind(*entity) == KIND_ROOM && spawn_is_unsettled(game, *entity))
            task_insist(game, NULL, fill_room, *entity);
    ARRAY_FREE(unsettled);
    game_note_settled(game);
    if (is_start_up)
        pack_find_loose(game->world);
    absent_start_logics(game);
    tell_players_of_reload(game);

    EACH (extension, game->extensions)
        if (extension->reloaded)
            extension->reloaded(extension->context);
    if (is_start_up)
        definitions_forget_all(game->world);
}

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
        unwritten_excuse(game->world, &reload->diags);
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
