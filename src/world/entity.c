#include "entity.h"

#include "world/catalog.h"
#include "world/list_patch.h"
#include "world/world.h"

#include <assert.h>
#include <inttypes.h>

/* Looks up a name or, where that is NULL, a field. */
__attribute__((always_inline)) static inline Value in_table(Value table, const char *name,
                                                            int64_t field)
{
    if (table.type != VALUE_TABLE)
        return NIL;
    if (name)
        return table_has_names(table) ? table_get(table, name) : NIL;
    /* Fields come first and are few, so a scan beats a search. */
    const Pair *pair = table.table->items, *end = pair + table.table->count;
    for (; pair < end && pair->key.type == VALUE_INTEGER; pair++)
        if (pair->key.integer >= field)
            return pair->key.integer == field ? pair->value : NIL;
    return NIL;
}

/* Reads it only if it may have the key. */
__attribute__((always_inline)) static inline Value in_definition(const Entity *entity,
                                                                 const char *name, int64_t field)
{
    if (entity->definition_state == DEFINITION_UNREAD && (name || field_is_plain(field)))
        entity_read_definition(entity);
    return in_table(entity_definition_in_hand(entity), name, field);
}

Value edit_original(Value definition, Value key)
{
    Value edit = edit_find(definition, key);
    return edit.type == VALUE_NIL ? table_find(definition, key) : table_at(edit, EDIT_ORIGINAL);
}

/* The built layer, then the files. Out of line, to keep lookups in what has no edits short. */
__attribute__((noinline, cold)) static Value in_design(const Entity *entity, const char *name,
                                                       int64_t field)
{
    Value edit = in_table(in_table(entity->own, NULL, FIELD_EDITS), name, field);
    if (edit.type == VALUE_NIL)
        return in_definition(entity, name, field);
    if (!is_true(table_at(edit, EDIT_FOLLOWS)))
        return table_at(edit, EDIT_VALUE);
    Value replaced =
        in_table(in_table(entity_definition_in_hand(entity), NULL, FIELD_EDITS), name, field);
    return replaced.type == VALUE_NIL ? in_definition(entity, name, field)
                                      : table_at(replaced, EDIT_ORIGINAL);
}

Value entity_design(const Entity *entity, Value key)
{
    return in_design(entity, as_text(key), as_integer(key));
}

const Entity *entity_source(const Entity *entity, Value key)
{
    const Entity *source = entity;
    for (Ancestry at = {entity}; at.entity; ancestry_next(&at)) {
        source = at.entity;
        if (table_find(source->own, key).type != VALUE_NIL ||
            entity_design(source, key).type != VALUE_NIL)
            break;
    }
    return source;
}

/* Inlined, so that fields and attributes each get a loop with no test of which they are. */
__attribute__((always_inline)) static inline Value resolve(const Entity *entity, const char *name,
                                                           int64_t field, bool with_own)
{
    for (Ancestry at = {entity}; at.entity; ancestry_next(&at)) {
        bool sees_play = at.depth ? !kind_has_logics(entity_kind(at.entity)) : with_own;
        Value value = sees_play ? in_table(at.entity->own, name, field) : NIL;
        if (value.type == VALUE_NIL)
            value = at.entity->has_edits ? in_design(at.entity, name, field)
                                         : in_definition(at.entity, name, field);
        if (value.type != VALUE_NIL)
            return value.type == VALUE_ERASED ? NIL : value;
        if (!name && field < FIELD_FIRST_INHERITED)
            break;
    }
    return NIL;
}

Value entity_field(const Entity *entity, Field field)
{
    return resolve(entity, NULL, field, true);
}

Value entity_get(const Entity *entity, const char *attribute)
{
    return attribute ? resolve(entity, attribute, 0, true) : NIL;
}

Value entity_lookup(const Entity *entity, Value key)
{
    return resolve(entity, as_text(key), as_integer(key), true);
}

Value entity_default(const Entity *entity, Value key)
{
    return resolve(entity, as_text(key), as_integer(key), false);
}

Value entity_resolve(const Entity *entity, Value key)
{
    Value value = entity_lookup(entity, key);
    return as_integer(key) == FIELD_LOGICS && is_list_patch(value)
               ? list_patch_apply(entity_default(entity, key), value)
               : value_retain(value);
}

bool entity_has_logic(const Entity *entity, const char *name)
{
    Value logics = entity_field(entity, FIELD_LOGICS);
    if (!is_list_patch(logics))
        return table_lists(logics, name);
    return list_patch_lists(entity_default(entity, value_integer(FIELD_LOGICS)), logics, name);
}

static void add_attributes(Value *all, const Entity *entity, Value source)
{
    EACH (pair, *as_table(source))
        if (pair->key.type == VALUE_TEXT)
            table_put(all, pair->key, value_retain(entity_lookup(entity, pair->key)));
}

Value entity_attributes(const Entity *entity)
{
    Value all = table_new();
    for (Ancestry at = {entity}; at.entity; ancestry_next(&at)) {
        add_attributes(&all, entity, at.entity->own);
        add_attributes(&all, entity, table_at(at.entity->own, FIELD_EDITS));
        add_attributes(&all, entity, entity_definition(at.entity));
    }
    return all;
}

void entity_change(World *world, Entity *entity, Value key, Value value)
{
    Value below = entity_default(entity, key);
    if (as_integer(key) == FIELD_LOGICS && kind_has_logics(entity_kind(entity))) {
        Value patch = list_patch_make(below, value);
        value_release(value);
        value = patch;
    } else if (value_equal(value, below)) {
        value_release(value);
        value = NIL;
    } else if (value.type == VALUE_NIL) {
        value = (Value){.type = VALUE_ERASED};
    }
    world_write(world, entity, key, value);
}

void entity_set_field(World *world, Entity *entity, Field field, Value value)
{
    entity_change(world, entity, value_integer(field), value);
}

void entity_set(World *world, Entity *entity, const char *attribute, Value value)
{
    entity_change(world, entity, world_name(world, attribute), value);
}

Entity *entity_instantiate(World *world, Entity *template)
{
    bool is_item = entity_kind(template) == KIND_ITEM_TEMPLATE;
    assert(is_item || entity_kind(template) == KIND_CHARACTER_TEMPLATE);
    Entity *instance = world_create(world, is_item ? KIND_ITEM : KIND_CHARACTER);
    entity_set_field(world, instance, FIELD_TEMPLATE, entity_value(template));
    return instance;
}

Entity *entity_keyed(World *world, Kind kind, const char *key)
{
    Entity *entity = world_obtain(world, id_from_key(kind, key));
    if (!entity_exists(entity))
        entity_set_field(world, entity, FIELD_KEY, value_text(key));
    return entity;
}

void entity_destroy(World *world, Entity *entity)
{
    const EntityList *items = entity_items(entity);
    while (items->count)
        entity_destroy(world, items->items[items->count - 1]);
    for (const Table *own; (own = as_table(entity->own))->count;)
        world_write(world, entity, own->items[own->count - 1].key, NIL);
}

const char *entity_key(const Entity *entity)
{
    return as_text(entity_field(entity, FIELD_KEY));
}

const char *entity_name(const Entity *entity)
{
    const char *name = as_text(entity_field(entity, FIELD_NAME));
    if (!name && entity)
        name =
            entity_key(entity->template && !entity_is_dynamic(entity) ? entity->template : entity);
    return name ? name : "";
}

int64_t entity_quantity(const Entity *entity)
{
    int64_t quantity = as_integer(entity_field(entity, FIELD_QUANTITY));
    return quantity ? quantity : 1;
}

bool entity_is_player(const Entity *entity)
{
    return entity_field(entity, FIELD_ACCOUNT).type == VALUE_ENTITY;
}

bool entity_is_dynamic(const Entity *entity)
{
    return entity && in_table(entity->own, NULL, FIELD_DYNAMIC).type != VALUE_NIL;
}

Entity *entity_room(const Entity *entity)
{
    while (entity && entity_kind(entity) != KIND_ROOM)
        entity = entity->place;
    return (Entity *)entity;
}

Entity *entity_region(World *world, const Entity *entity)
{
    if (!entity || entity_kind(entity) == KIND_REGION)
        return (Entity *)entity;
    const Entity *member = entity_kind(entity) == KIND_PORTAL ? entity : entity_room(entity);
    return world_find(world, as_entity(entity_field(member, FIELD_REGION)));
}

bool entity_is_within(const Entity *inner, const Entity *outer)
{
    while (inner && inner != outer)
        inner = inner->place;
    return inner != NULL;
}

static bool is_undefined(const Entity *entity)
{
    if (!entity_is_defined(entity))
        return entity_is_dynamic(entity) ? entity->template && is_undefined(entity->template)
                                         : !is_true(entity_field(entity, FIELD_BUILT));
    /* What is demolished stays in its built file until that is written and loaded again. */
    return entity->has_edits && is_true(table_at(entity_definition_in_hand(entity), FIELD_BUILT)) &&
           !is_true(entity_field(entity, FIELD_BUILT));
}

bool entity_is_dormant(const Entity *entity)
{
    if (kind_is_defined(entity_kind(entity)))
        return is_undefined(entity);
    for (; entity && !entity->session; entity = entity->place) {
        if (entity_kind(entity) == KIND_CHARACTER && entity_is_player(entity))
            return false;
        if (entity_kind(entity) == KIND_ROOM)
            return is_undefined(entity);
        if (entity->template && is_undefined(entity->template))
            return true;
    }
    return false;
}

void entity_describe(Buffer *out, const Entity *entity)
{
    const char *kind = kind_name(entity_kind(entity)), *key = entity_key(entity);
    if (key)
        buffer_printf(out, "%s %s", kind, key);
    else
        buffer_printf(out, "%s #%" PRIu64 " (%s)", kind, id_serial(entity->id),
                      entity_name(entity));
}
