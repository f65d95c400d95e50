/* load.c - bringing play in line with the files, at start-up and at a reload.
 *
 * After the commit, three things may be left to do, in this order: move players out of rooms that
 * have gone, send Start to logics that have not had it, and fill the rooms' spawns. An entity that
 * needs one of the last two is "unsettled".
 */
#include "base/text.h"
#include "game/absent.h"
#include "game/events/events.h"
#include "game/game.h"
#include "game/handover.h"
#include "game/roster.h"
#include "game/spawn.h"
#include "world/census.h"
#include "world/definitions.h"
#include "world/pack.h"

#include <assert.h>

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

/* Packs count too, since a thing may leave its pack before it has had its Start. */
void game_note_settled(Game *game)
{
    entity_set(game->world, entity_keyed(game->world, KIND_RECORD, LOAD_RECORD), "settled",
               game->has_unsettled || game->is_starting_packed ? NIL : settled_for(game));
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

static Value list_logics(const Game *game)
{
    Value names = NIL;
    EACH (slot, game->logics)
        if (slot->key)
            table_push(&names, value_text(((const Enrolled *)slot->value)->logic->name));
    return names;
}

static bool has_logic(void *name, Entity *entity)
{
    return entity_has_logic(entity, name);
}

/* The files' own uses of a missing logic are errors, so these are play's. */
static void warn_of_lost_logic(Game *game, const char *name, Diagnostics *diags)
{
    uint64_t count = pack_count(game->world, has_logic, (void *)name);
    EntityList all = {0};
    for (Kind kind = KIND_CHARACTER; kind_has_logics(kind); kind++)
        census_in_memory(game->world, kind, &all);
    EACH (entity, all)
        count += entity_has_logic(*entity, name);
    ARRAY_FREE(all);
    if (count)
        diag_warning(diags, (Where){"logics"},
                     "no file defines the logic \"%s\"; it will do nothing on the %s thing%s that "
                     "play gave it to",
                     name, DECIMAL(count), count == 1 ? "" : "s");
}

void game_load(Game *game, Draft *draft, Diagnostics *diags)
{
    assert(!game->task.is_running);
    bool is_start_up = !game->settings;
    uint64_t starters = hash_starters(game);
    Value old_logics = list_logics(game);
    content_commit(game->content, draft, game->world, diags);
    game->settings = draft_settings(content_current(game->content));
    game->world->pack_after = game->settings->pack_after;
    game->messages = draft_messages(content_current(game->content));
    EACH (extension, game->extensions)
        if (extension->loaded)
            extension->loaded(extension->context, diags);
    EACH (name, *as_table(old_logics))
        if (!logic_find(game, as_text(name->value)))
            warn_of_lost_logic(game, as_text(name->value), diags);
    value_release(old_logics);

    bool is_upgrade = handover_is_arriving(game);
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
    if (is_start_up)
        pack_find_loose(game->world);
    absent_start_logics(game);
    game_note_settled(game);
    tell_players_of_reload(game);

    EACH (extension, game->extensions)
        if (extension->reloaded)
            extension->reloaded(extension->context);
    if (is_start_up)
        definitions_forget_all(game->world);
}
