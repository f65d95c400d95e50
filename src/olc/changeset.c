#include "changeset.h"

#include "base/styled.h"
#include "content/edits.h"
#include "content/schema.h"
#include "content/spawns.h"
#include "game/absent.h"
#include "game/confinement.h"
#include "game/events/events.h"
#include "game/spawn.h"
#include "game/view.h"
#include "world/census.h"

#include <ctype.h>

enum { MAX_TYPED_KEY = 60 };

Changeset changeset_begin(Game *game, Entity *who)
{
    return (Changeset){game, game->world, who, .start = task_mark(game)};
}

Entity *changeset_altered(const Changeset *changes, Value alteration)
{
    return world_find(changes->world, as_entity(table_at(alteration, ALTERED_ENTITY)));
}

/* Holds the alteration at `index` to the builder's limit. One that goes on with the same entity
 * needs no second look. */
static void check_limit(Changeset *changes, int64_t index, const Entity *entity)
{
    if (!changes->is_forbidden && design_exists(entity) &&
        changeset_altered(changes, table_at(changes->alterations, index - 1)) != entity)
        changes->is_forbidden = !confinement_allows(changes->game, changes->who, entity);
}

/* Whether it names something that a script made, which no file could. */
static bool names_dynamic(const World *world, Value value)
{
    EACH (pair, *as_table(value))
        if (names_dynamic(world, pair->value))
            return true;
    return entity_is_dynamic(world_find(world, as_entity(value)));
}

/* Takes over `old`. */
static void record(Changeset *changes, Entity *entity, Value key, Value old, Value value)
{
    check_limit(changes, as_table(changes->alterations)->count + 1, entity);
    if (entity_is_dynamic(entity) || names_dynamic(changes->world, value))
        changes->is_forbidden = !game_refuse(changes->game, "build.dynamic", NULL);
    Pair pairs[] = {{value_integer(ALTERED_ENTITY), entity_value(entity)},
                    {value_integer(ALTERED_KEY), value_retain(key)},
                    {value_integer(ALTERED_FROM), old},
                    {value_integer(ALTERED_TO), value_retain(value)}};
    table_push(&changes->alterations, table_from_pairs(pairs, COUNT(pairs)));
}

void changeset_set(Changeset *changes, Entity *entity, Value key, Value value)
{
    /* `undo` may bring back a "no" from before the attribute was declared. */
    if (as_text(key)) {
        Value given = value;
        value = value_retain(
            schema_switch(content_current(changes->game->content), entity, as_text(key), given));
        value_release(given);
    }
    record(changes, entity, key, design_resolve(entity, key), value);
    design_set(changes->world, entity, key, value);
}

void changeset_set_field(Changeset *changes, Entity *entity, Field field, Value value)
{
    changeset_set(changes, entity, value_integer(field), value);
}

void changeset_note(Changeset *changes, Entity *entity, Value key, Value old, Value value)
{
    record(changes, entity, key, old, value);
    design_note(changes->world, entity, key, value);
}

Entity *changeset_make(Changeset *changes, Kind kind, const char *key, const Entity *region)
{
    Entity *entity = entity_keyed(changes->world, kind, key);
    if (design_exists(entity) || strcmp(entity_key(entity), key)) {
        changeset_refuse(changes, "build.taken", entity);
        return NULL;
    }
    if (region)
        changeset_set_field(changes, entity, FIELD_REGION, entity_value(region));
    changeset_set_field(changes, entity, FIELD_BUILT, value_boolean(true));
    return entity;
}

void changeset_revert(Changeset *changes, Entity *entity)
{
    Value keys = design_keys(entity);
    Buffer unused = {0};
    EACH (pair, *as_table(entity->own))
        if (edit_key_name(&unused, pair->key))
            table_put(&keys, pair->key, value_boolean(true));
    buffer_free(&unused);
    EACH (pair, *as_table(keys))
        changeset_set(changes, entity, pair->key,
                      value_retain(edit_original(entity_definition(entity), pair->key)));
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
        census_made_from(entity, false, &waiting);
        order_by_id(waiting.items, waiting.count);
        absent_start_logics(game);
    }
    EACH (each, waiting)
        if ((*each == entity || (*each)->place) && logic_needs_start(game, *each))
            logic_start(game, *each);
    ARRAY_FREE(waiting);
}

static void clear_out(Changeset *changes, Entity *room)
{
    Entity *refuge = design_exists(changes->refuge)
                         ? changes->refuge
                         : world_find(changes->world, changes->game->settings->start);
    for (uint32_t i = entity_characters(room)->count; i--;) {
        const EntityList *present = entity_characters(room);
        if (i >= present->count || !entity_is_player(present->items[i]))
            continue;
        /* A room that is gone can no longer be left in the usual way. */
        Entity *who = present->items[i];
        entity_set_field(changes->world, who, FIELD_PLACE, entity_value(refuge));
        tell(changes->game, who, "build.room_gone", NULL);
        view_room(changes->game, who);
        evict(changes->game, who);
    }
}

static void settle(Changeset *changes, Entity *entity, Field field)
{
    Game *game = changes->game;
    if (field == FIELD_SPAWNS && entity_kind(entity) == KIND_ROOM)
        settle_spawns(game, entity);
    if (field == FIELD_LOGICS || field == FIELD_TEMPLATE)
        start_logics(game, entity);
    if (field == FIELD_CLOSED)
        EACH (session, game->online)
            evict(game, (*session)->character);
    if (field == FIELD_BUILT && !design_exists(entity)) {
        entity_set_field(changes->world, entity, FIELD_STARTED, NIL);
        clear_out(changes, entity);
    }
}

static bool conclude(Changeset *changes)
{
    /* The limit is judged again here, for what is new or now leads from other rooms. */
    EACH (alteration, *as_table(changes->alterations))
        check_limit(changes, alteration->key.integer,
                    changeset_altered(changes, alteration->value));
    if (changes->is_forbidden)
        return false;
    EACH (alteration, *as_table(changes->alterations)) {
        Entity *entity = changeset_altered(changes, alteration->value);
        if (entity)
            settle(changes, entity, as_integer(table_at(alteration->value, ALTERED_KEY)));
    }
    EACH (alteration, *as_table(changes->alterations)) {
        Entity *entity = changeset_altered(changes, alteration->value);
        if (entity && !validate_change(changes, entity, table_at(alteration->value, ALTERED_KEY)))
            return false;
    }
    return true;
}

bool changeset_end(Changeset *changes, bool went_well, const char *label)
{
    went_well = went_well && conclude(changes);
    if (!went_well)
        task_rewind(changes->game, changes->start);
    else if (!changes->skips_history && changes->alterations.type != VALUE_NIL)
        undo_remember(changes, label);
    *building_revision(changes->game) += went_well;
    value_release(changes->alterations);
    return went_well;
}

bool changeset_confirm(Changeset *changes, const char *key, const Entity *entity)
{
    Buffer name = {0};
    entity_describe(&name, entity);
    tell(changes->game, changes->who, key, ARGUMENTS({"name", name.data}));
    buffer_free(&name);
    return true;
}

bool changeset_confirm_change(Changeset *changes, const Entity *entity)
{
    bool is_instance =
        entity->template && !kind_is_defined(entity_kind(entity)) && !entity_is_player(entity);
    changeset_confirm(changes, "builder.changed", entity);
    if (is_instance)
        tell(changes->game, changes->who, "build.only_this_one",
             ARGUMENTS({"kind", kind_name(entity_kind(entity))},
                       {"key", entity_key(entity->template)}));
    return true;
}

bool changeset_refuse(Changeset *changes, const char *key, const Entity *entity)
{
    Buffer name = {0};
    entity_describe(&name, entity);
    game_refuse(changes->game, key, ARGUMENTS({"name", name.data}));
    buffer_free(&name);
    return false;
}

Value changeset_parse_key(Changeset *changes, const char *typed)
{
    bool is_plain = strlen(typed) <= MAX_TYPED_KEY;
    for (const unsigned char *at = (const unsigned char *)typed; *at; at++)
        is_plain = is_plain && (isalnum(*at) || *at == '_' || *at == '-' || *at >= 0x80);
    Value key = is_plain ? edit_parse_word(typed) : NIL;
    if (key.type == VALUE_NIL)
        game_refuse(changes->game, "build.bad_key", ARGUMENTS({"key", typed}));
    return key;
}

Value changeset_parse_text(const char *markup)
{
    if (!markup)
        return NIL;
    Buffer styled = {0};
    styled_from_markup(&styled, markup);
    Value text = value_text(buffer_text(&styled));
    buffer_free(&styled);
    return text;
}
