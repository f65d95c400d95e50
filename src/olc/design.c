#include "design.h"

#include "content/edits.h"

Value design_get(const Entity *entity, Value key)
{
    return kind_is_defined(entity_kind(entity)) ? edit_design(entity, key)
                                                : entity_lookup(entity, key);
}

bool design_is_written(const Entity *entity)
{
    return entity->definition.type != VALUE_NIL &&
           !is_true(table_at(entity->definition, FIELD_BUILT));
}

bool design_exists(const Entity *entity)
{
    return entity_exists(entity) &&
           !(kind_is_defined(entity_kind(entity)) && entity_is_dormant(entity));
}

Value design_keys(const Entity *entity)
{
    Value keys = value_retain(table_at(entity->definition, FIELD_EDITS));
    EACH (edit, *as_table(table_at(entity->own, FIELD_EDITS)))
        table_put(&keys, edit->key, value_retain(edit->value));
    return keys;
}

static void put_edit(World *world, Entity *entity, Value key, Value edit)
{
    Value edits = value_retain(table_at(entity->own, FIELD_EDITS));
    table_put(&edits, key, edit);
    if (!as_table(edits)->count) {
        value_release(edits);
        edits = NIL;
    }
    world_write(world, entity, value_integer(FIELD_EDITS), edits);
}

/* An edit is kept even if the loaded files agree with it, since `saveregion` may have written
 * something else that the next load will bring. */
static void record(World *world, Entity *entity, Value key, Value value)
{
    Value original = edit_original(entity->definition, key), edit = table_new();
    table_put(&edit, value_integer(EDIT_VALUE), value_retain(value));
    if (value_equal(value, original))
        table_put(&edit, value_integer(EDIT_FOLLOWS), value_boolean(true));
    else
        table_put(&edit, value_integer(EDIT_SEEN), value_integer(edit_fingerprint(original)));
    put_edit(world, entity, key, edit);
}

/* What the entity's own table must have for the design to show. */
static Value override_for(const Entity *entity, Value key, Value value)
{
    Value defined = table_find(entity->definition, key);
    /* A load acts on these before design_absorb can correct what an older built file says. */
    bool is_urgent = as_integer(key) == FIELD_BUILT ||
                     (as_integer(key) == FIELD_SPAWNS && entity_kind(entity) == KIND_ROOM);
    if (!is_urgent && value_equal(value, defined) &&
        value_equal(value, edit_original(entity->definition, key)))
        return NIL;
    if (value.type != VALUE_NIL)
        return value;
    bool is_inherited = key.type == VALUE_TEXT || key.integer >= FIELD_FIRST_INHERITED;
    Value inherited = is_inherited ? entity_lookup(entity->template, key) : NIL;
    return inherited.type != VALUE_NIL ? inherited : (Value){VALUE_ERASED};
}

void design_set(World *world, Entity *entity, Value key, Value value)
{
    if (!kind_is_defined(entity_kind(entity))) {
        entity_change(world, entity, key, value);
        return;
    }
    record(world, entity, key, value);
    world_write(world, entity, key, value_retain(override_for(entity, key, value)));
    value_release(value);
}

void design_note(World *world, Entity *entity, Value key, Value value)
{
    if (value_equal(value, entity_lookup(entity, key))) {
        design_set(world, entity, key, value);
        return;
    }
    if (kind_is_defined(entity_kind(entity)))
        record(world, entity, key, value);
    value_release(value);
}

static void absorb_edit(World *world, Entity *entity, Value key, Value edit)
{
    Value value = table_at(edit, EDIT_VALUE), own = table_find(entity->own, key);
    bool is_played =
        own.type > VALUE_ERASED && !value_equal(own, value) &&
        (value.type != VALUE_NIL || !value_equal(own, entity_lookup(entity->template, key)));
    bool is_moot = design_is_written(entity) &&
                   (as_integer(key) == FIELD_BUILT || as_integer(key) == FIELD_REGION);
    bool follows = is_true(table_at(edit, EDIT_FOLLOWS));
    if (follows)
        value = edit_original(entity->definition, key);

    /* The same value may have been set again to accept an edit that it hides. */
    Value saved = edit_find(entity->definition, key);
    bool is_accepting =
        !follows && is_true(saved) && !value_equal(value, table_at(saved, EDIT_ORIGINAL)) &&
        as_integer(table_at(saved, EDIT_SEEN)) != as_integer(table_at(edit, EDIT_SEEN));
    if (is_moot || (!is_accepting && value_equal(value, table_find(entity->definition, key)))) {
        put_edit(world, entity, key, NIL);
        if (!is_played && (own.type != VALUE_ERASED || follows || value.type == VALUE_NIL))
            world_write(world, entity, key, NIL);
    } else if (follows) {
        (is_played ? design_note : design_set)(world, entity, key, value_retain(value));
    }
}

static void absorb_entity(Game *game, void *context)
{
    Entity *entity = context;
    Value edits = value_retain(table_at(entity->own, FIELD_EDITS));
    EACH (edit, *as_table(edits))
        absorb_edit(game->world, entity, edit->key, edit->value);
    if (entity_kind(entity) == KIND_ROOM && is_true(table_at(edits, FIELD_SPAWNS)))
        event_raise(game, &(Event){RESPAWN, .room = entity});
    value_release(edits);
}

void design_absorb(Game *game)
{
    EntityList edited = {0};
    EACH (slot, game->world->entities)
        if (kind_is_defined(id_kind(slot->key)) &&
            is_true(table_at(((Entity *)slot->value)->own, FIELD_EDITS)))
            ARRAY_PUSH(edited) = slot->value;
    EACH (entity, edited)
        task_insist(game, NULL, absorb_entity, *entity);
    ARRAY_FREE(edited);
}
