#include "work.h"

#include "base/styled.h"
#include "content/edits.h"
#include "content/schema.h"
#include "game/events.h"
#include "game/remit.h"
#include "game/spawn.h"
#include "game/view.h"
#include "world/spawns.h"

#include <ctype.h>

enum { MAX_TYPED_KEY = 60 };

Work work_begin(Game *game, Entity *who)
{
    return (Work){game, game->world, who, .start = task_mark(game)};
}

static Entity *altered_entity(const Work *work, Value alteration)
{
    return world_find(work->world, as_entity(table_at(alteration, ALTERED_ENTITY)));
}

/* Whether it is the first of a run of alterations to one entity. */
static bool starts_run(const Work *work, int64_t index, const Entity *entity)
{
    return altered_entity(work, table_at(work->alterations, index - 1)) != entity;
}

/* Takes over `old`. */
static void record(Work *work, Entity *entity, Value key, Value old, Value value)
{
    if (!work->is_forbidden && design_exists(entity) &&
        starts_run(work, as_table(work->alterations)->count + 1, entity))
        work->is_forbidden = !remit_covers(work->game, work->who, entity);
    Pair pairs[] = {{value_integer(ALTERED_ENTITY), entity_value(entity)},
                    {value_integer(ALTERED_KEY), value_retain(key)},
                    {value_integer(ALTERED_FROM), old},
                    {value_integer(ALTERED_TO), value_retain(value)}};
    table_push(&work->alterations, table_from_pairs(pairs, COUNT(pairs)));
}

void work_set(Work *work, Entity *entity, Value key, Value value)
{
    /* `undo` may bring back a "no" from before the attribute was declared. */
    if (as_text(key)) {
        Value given = value;
        value = value_retain(
            schema_switch(content_current(work->game->content), entity, as_text(key), given));
        value_release(given);
    }
    record(work, entity, key, value_retain(design_get(entity, key)), value);
    design_set(work->world, entity, key, value);
}

void work_set_field(Work *work, Entity *entity, Field field, Value value)
{
    work_set(work, entity, value_integer(field), value);
}

void work_note(Work *work, Entity *entity, Value key, Value old, Value value)
{
    record(work, entity, key, old, value);
    design_note(work->world, entity, key, value);
}

Entity *work_make(Work *work, Kind kind, const char *key, const Entity *region)
{
    Entity *entity = entity_keyed(work->world, kind, key);
    if (design_exists(entity) || strcmp(entity_key(entity), key)) {
        work_refuse(work, "build.taken", entity);
        return NULL;
    }
    if (region)
        work_set_field(work, entity, FIELD_REGION, entity_value(region));
    work_set_field(work, entity, FIELD_BUILT, value_boolean(true));
    return entity;
}

void work_revert(Work *work, Entity *entity)
{
    Value keys = design_keys(entity);
    Buffer unused = {0};
    EACH (pair, *as_table(entity->own))
        if (edit_key_name(&unused, pair->key))
            table_put(&keys, pair->key, value_boolean(true));
    buffer_free(&unused);
    EACH (pair, *as_table(keys))
        work_set(work, entity, pair->key,
                 value_retain(edit_original(entity->definition, pair->key)));
    value_release(keys);
}

/* Takes away what the spawns that are gone have made, and fires the new ones. */
static void settle_spawns(Game *game, Entity *room)
{
    Value records = value_retain(entity_field(room, FIELD_SPAWNED)), kept = NIL;
    EACH (record, *as_table(records)) {
        if (spawns_include(entity_field(room, FIELD_SPAWNS), record->value))
            table_push(&kept, value_retain(record->value));
        else
            spawn_withdraw(game, room, record->value);
    }
    value_release(records);
    entity_set_field(game->world, room, FIELD_SPAWNED, kept);
    if (design_exists(room))
        event_raise(game, &(Event){RESPAWN, .room = room});
}

static void start_logics(Game *game, Entity *entity)
{
    EntityList waiting = {0};
    if (kind_has_logics(entity_kind(entity))) {
        ARRAY_PUSH(waiting) = entity;
    } else {
        world_list(game->world,
                   entity_kind(entity) == KIND_ITEM_TEMPLATE ? KIND_ITEM : KIND_CHARACTER,
                   &waiting);
    }
    EACH (each, waiting)
        if ((*each == entity || (*each)->place) && logic_needs_start(game, *each))
            logic_start(game, *each);
    ARRAY_FREE(waiting);
}

static void clear_out(Work *work, Entity *room)
{
    Entity *refuge = design_exists(work->refuge)
                         ? work->refuge
                         : world_find(work->world, work->game->settings->start);
    for (uint32_t i = entity_characters(room)->count; i--;) {
        const EntityList *present = entity_characters(room);
        if (i >= present->count || !entity_is_player(present->items[i]))
            continue;
        /* A room that is gone can no longer be left in the usual way. */
        Entity *who = present->items[i];
        entity_set_field(work->world, who, FIELD_PLACE, entity_value(refuge));
        tell(work->game, who, "build.room_gone", NULL);
        view_room(work->game, who);
        evict(work->game, who);
    }
}

static void settle(Work *work, Entity *entity, Field field)
{
    Game *game = work->game;
    if (field == FIELD_SPAWNS && entity_kind(entity) == KIND_ROOM)
        settle_spawns(game, entity);
    if (field == FIELD_LOGICS || field == FIELD_TEMPLATE)
        start_logics(game, entity);
    if (field == FIELD_CLOSED)
        EACH (session, game->online)
            evict(game, (*session)->character);
    if (field == FIELD_BUILT && !design_exists(entity)) {
        entity_set_field(work->world, entity, FIELD_STARTED, NIL);
        clear_out(work, entity);
    }
}

/* The limit is judged again here, for what is new or now leads from other rooms. */
static bool is_permitted(Work *work)
{
    EACH (alteration, *as_table(work->alterations)) {
        const Entity *entity = altered_entity(work, alteration->value);
        if (!work->is_forbidden && design_exists(entity) &&
            starts_run(work, alteration->key.integer, entity))
            work->is_forbidden = !remit_covers(work->game, work->who, entity);
    }
    return !work->is_forbidden;
}

static bool conclude(Work *work)
{
    if (!is_permitted(work))
        return false;
    EACH (alteration, *as_table(work->alterations)) {
        Entity *entity = altered_entity(work, alteration->value);
        if (entity)
            settle(work, entity, as_integer(table_at(alteration->value, ALTERED_KEY)));
    }
    EACH (alteration, *as_table(work->alterations)) {
        Entity *entity = altered_entity(work, alteration->value);
        if (entity && !soundness_check(work, entity, table_at(alteration->value, ALTERED_KEY)))
            return false;
    }
    return true;
}

bool work_end(Work *work, bool went_well, const char *label)
{
    went_well = went_well && conclude(work);
    if (!went_well)
        task_rewind(work->game, work->start);
    else if (!work->is_undoing && work->alterations.type != VALUE_NIL)
        undo_remember(work, label);
    value_release(work->alterations);
    return went_well;
}

Reply work_run(Game *game, const Call *call)
{
    Work work = work_begin(game, call->who);
    char *label = memory_printf("%s%s%s", call->command->name, *call->text ? " " : "", call->text);
    bool went_well = work_end(&work, ((const Tool *)call->command)->use(&work, call), label);
    free(label);
    return went_well ? REPLY_HANDLED : REPLY_REFUSED;
}

bool work_confirm(Work *work, const char *key, const Entity *entity)
{
    Buffer name = {0};
    entity_describe(&name, entity);
    tell(work->game, work->who, key, ARGUMENTS({"name", name.data}));
    buffer_free(&name);
    return true;
}

bool work_confirm_change(Work *work, const Entity *entity)
{
    bool is_instance =
        entity->template && !kind_is_defined(entity_kind(entity)) && !entity_is_player(entity);
    work_confirm(work, "builder.changed", entity);
    if (is_instance)
        tell(work->game, work->who, "build.only_this_one",
             ARGUMENTS({"kind", kind_name(entity_kind(entity))},
                       {"key", entity_key(entity->template)}));
    return true;
}

bool work_refuse(Work *work, const char *key, const Entity *entity)
{
    Buffer name = {0};
    entity_describe(&name, entity);
    game_refuse(work->game, key, ARGUMENTS({"name", name.data}));
    buffer_free(&name);
    return false;
}

Entity *work_find(Work *work, const char *words)
{
    Entity *found = match_subject(work->game, work->who, words);
    if (!found || design_exists(found))
        return found && remit_covers(work->game, work->who, found) ? found : NULL;
    game_refuse(work->game, "nothing_called", ARGUMENTS({"words", words}));
    return NULL;
}

Value work_parse_key(Work *work, const char *typed)
{
    bool is_plain = strlen(typed) <= MAX_TYPED_KEY;
    for (const unsigned char *at = (const unsigned char *)typed; *at; at++)
        is_plain = is_plain && (isalnum(*at) || *at == '_' || *at == '-' || *at >= 0x80);
    Value key = is_plain ? edit_parse_word(typed) : NIL;
    if (key.type == VALUE_NIL)
        game_refuse(work->game, "build.bad_key", ARGUMENTS({"key", typed}));
    return key;
}

Value work_parse_text(const char *markup)
{
    if (!markup)
        return NIL;
    Buffer styled = {0};
    styled_from_markup(&styled, markup);
    Value text = value_text(buffer_text(&styled));
    buffer_free(&styled);
    return text;
}
