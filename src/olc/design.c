#include "design.h"

#include "content/edits.h"
#include "olc/changeset.h"
#include "world/census.h"
#include "world/references.h"

#include <assert.h>

Value design_get(const Entity *entity, Value key)
{
    return kind_is_defined(entity_kind(entity)) ? entity_design(entity, key)
                                                : entity_lookup(entity, key);
}

Value design_resolve(const Entity *entity, Value key)
{
    return kind_is_defined(entity_kind(entity)) ? value_retain(entity_design(entity, key))
                                                : entity_resolve(entity, key);
}

bool design_is_written(const Entity *entity)
{
    return entity_is_defined(entity) &&
           !is_true(table_at(entity_definition_in_hand(entity), FIELD_BUILT));
}

bool design_exists(const Entity *entity)
{
    return entity_exists(entity) &&
           !(kind_is_defined(entity_kind(entity)) && entity_is_dormant(entity));
}

Value design_keys(const Entity *entity)
{
    Value keys = value_retain(table_at(entity_definition_in_hand(entity), FIELD_EDITS));
    EACH (edit, *as_table(table_at(entity->own, FIELD_EDITS)))
        table_put(&keys, edit->key, value_retain(edit->value));
    return keys;
}

static void put_edit(World *world, Entity *entity, Value key, Value edit)
{
    assert(kind_is_defined(entity_kind(entity)) && as_integer(key) != FIELD_EDITS);
    Value edits = value_retain(table_at(entity->own, FIELD_EDITS));
    table_put(&edits, key, edit);
    if (!as_table(edits)->count) {
        value_release(edits);
        edits = NIL;
    }
    world_write(world, entity, value_integer(FIELD_EDITS), edits);
}

/* An edit is kept even if the loaded files agree with it, since `saveregion` may have written
 * something else that the next load will bring. Takes over `value`. */
static void record(World *world, Entity *entity, Value key, Value value)
{
    Value original = edit_original(entity_definition(entity), key), edit = table_new();
    if (value_equal(value, original)) {
        table_put(&edit, value_integer(EDIT_FOLLOWS), value_boolean(true));
        value_release(value);
    } else {
        table_put(&edit, value_integer(EDIT_SEEN), value_integer(edit_fingerprint(original)));
        table_put(&edit, value_integer(EDIT_VALUE), value);
    }
    put_edit(world, entity, key, edit);
}

void design_set(World *world, Entity *entity, Value key, Value value)
{
    if (kind_is_defined(entity_kind(entity))) {
        record(world, entity, key, value);
        world_write(world, entity, key, NIL);
    } else {
        entity_change(world, entity, key, value);
    }
}

void design_note(World *world, Entity *entity, Value key, Value value)
{
    Value shown = entity_resolve(entity, key);
    design_set(world, entity, key, value);
    entity_change(world, entity, key, shown);
}

/* Gives play what the key showed in format 1, if the layers below it now show something else. */
static void finish_migration(World *world, Entity *entity, Value key, Value edit)
{
    put_edit(world, entity, key, NIL);
    Value shown = entity_resolve(entity, key), finished = value_retain(edit);
    table_put(&finished, value_integer(EDIT_MIGRATED), NIL);
    put_edit(world, entity, key, finished);
    entity_change(world, entity, key, shown);
}

/* Whether the loaded files say all that the edit does. */
static bool is_absorbed(const Entity *entity, Value key, Value edit)
{
    if (as_integer(key) == FIELD_BUILT || as_integer(key) == FIELD_REGION)
        if (design_is_written(entity))
            return true;
    /* The same value may have been set again, to accept a change to the file that it hides. */
    Value value = entity_design(entity, key), saved = edit_find(entity_definition(entity), key);
    bool is_accepting =
        is_true(saved) && !value_equal(value, table_at(saved, EDIT_ORIGINAL)) &&
        as_integer(table_at(saved, EDIT_SEEN)) != as_integer(table_at(edit, EDIT_SEEN));
    return !is_accepting && value_equal(value, table_find(entity_definition(entity), key));
}

static void absorb_entity(Game *game, void *context)
{
    Entity *entity = context;
    Value edits = value_retain(table_at(entity->own, FIELD_EDITS));
    EACH (edit, *as_table(edits)) {
        if (is_true(table_at(edit->value, EDIT_MIGRATED)))
            finish_migration(game->world, entity, edit->key, edit->value);
        if (is_absorbed(entity, edit->key, edit->value))
            put_edit(game->world, entity, edit->key, NIL);
    }
    if (entity_kind(entity) == KIND_ROOM && is_true(table_at(edits, FIELD_SPAWNS)))
        event_raise(game, &(Event){RESPAWN, .room = entity});
    value_release(edits);
}

void design_absorb(Game *game)
{
    EntityList edited = {0};
    census_irregular(game->world, &edited);
    EACH (entity, edited)
        if ((*entity)->has_edits)
            task_insist(game, NULL, absorb_entity, *entity);
    ARRAY_FREE(edited);
}

void design_list_near(World *world, const Entity *named, EntityList *list)
{
    Kind kind = entity_kind(named);
    census_irregular(world, list);
    if (kind == KIND_ROOM) {
        room_portals(world, named, list);
    } else if (kind == KIND_REGION) {
        EACH (room, *region_rooms(world, named))
            ARRAY_PUSH(*list) = *room;
        EACH (portal, *region_portals(world, named))
            ARRAY_PUSH(*list) = *portal;
    } else {
        references_to(world, named->id, list);
    }
    order_uniquely(list);
}
