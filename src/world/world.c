/* world.c - the map of entities, and the log of changes.
 *
 * What must stay true:
 * - An entity's own table changes only in world_apply, which keeps the indexes in step.
 * - Undoing the log from its end gives back the world as it was at any savepoint. The log holds a
 *   reference to each key and value in it.
 * - An entity is freed only by world_settle, so pointers last for the turn. `emptied` lists the
 *   candidates.
 * - Before stored state mentions a room or template, that entity's key is stored too. An id is only
 *   a hash, so the key could not be recovered once the files drop it.
 */
#include "world.h"

#include "base/text.h"
#include "world/census.h"
#include "world/index.h"
#include "world/packs.h"

#include <assert.h>

/* A turn that loads a world leaves a log far larger than play needs. */
enum { KEPT_LOG_CAPACITY = 16384 };

World *world_new(void)
{
    World *world = NEW(World);
    world->cache_stamp = 1;
    world->layout_is_stale = true;
    world->packs = NEW(Packs);
    world->definitions = definitions_new();
    return world;
}

static void free_entity(World *world, Entity *entity)
{
    value_release(entity->own);
    value_release(entity_definition_in_hand(entity));
    index_free(entity);
    pool_give(&world->entity_pool, entity);
}

void world_free(World *world)
{
    world_settle(world);
    EACH (slot, world->entities)
        if (slot->key)
            free_entity(world, slot->value);
    for (size_t i = 0; i < COUNT(world->recent_names); i++)
        value_release(world->recent_names[i]);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        ARRAY_FREE(world->rolls[kind]);
    map_free_values(&world->summed);
    packs_free(world->packs);
    definitions_free(world->definitions);
    map_free(&world->timer_counts);
    map_free(&world->irregular);
    map_free(&world->loose_portals);
    map_free(&world->entities);
    pool_free(&world->entity_pool);
    ARRAY_FREE(world->changes);
    ARRAY_FREE(world->timers);
    ARRAY_FREE(world->emptied);
    free(world);
}

Entity *world_find(const World *world, EntityId id)
{
    Entity *entity = id ? map_get(&world->entities, id) : NULL;
    if (entity_exists(entity))
        return entity;
    if (!entity && catalog_number(definitions_catalog(world), id) != NOT_IN_CATALOG)
        return world_obtain((World *)world, id);
    return pack_fetch(world, id);
}

Entity *world_find_key(const World *world, Kind kind, const char *key)
{
    Entity *entity = world_find(world, id_from_key(kind, key));
    const char *found = entity ? entity_key(entity) : NULL;
    return found && !strcmp(found, key) ? entity : NULL;
}

Entity *world_obtain(World *world, EntityId id)
{
    Entity *entity = map_get(&world->entities, id);
    if (!entity) {
        entity = pool_take(&world->entity_pool, sizeof(Entity));
        entity->id = id;
        map_put(&world->entities, id, entity);
        census_add(world, entity);
        if (kind_is_defined(id_kind(id)))
            definitions_attach(world, entity);
        if (!entity_is_defined(entity))
            ARRAY_PUSH(world->emptied) = id;
    }
    return entity;
}

Entity *world_create(World *world, Kind kind)
{
    return world_obtain(world, id_make(kind, ++world->last_serial));
}

static int compare_entities(const void *left, const void *right)
{
    EntityId a = (*(Entity *const *)left)->id, b = (*(Entity *const *)right)->id;
    return (a > b) - (a < b);
}

void order_by_id(Entity **entities, size_t count)
{
    if (count)
        qsort(entities, count, sizeof(Entity *), compare_entities);
}

void order_uniquely(EntityList *list)
{
    order_by_id(list->items, list->count);
    uint32_t kept = 0;
    EACH (entity, *list)
        if (!kept || list->items[kept - 1] != *entity)
            list->items[kept++] = *entity;
    list->count = kept;
}

static int compare_ids(const void *left, const void *right)
{
    EntityId a = *(const EntityId *)left, b = *(const EntityId *)right;
    return (a > b) - (a < b);
}

void order_ids_uniquely(IdList *ids)
{
    if (!ids->count)
        return;
    qsort(ids->items, ids->count, sizeof(EntityId), compare_ids);
    uint32_t kept = 1;
    EACH (id, *ids)
        if (*id != ids->items[kept - 1])
            ids->items[kept++] = *id;
    ids->count = kept;
}

static int compare_keys(const void *left, const void *right)
{
    const Entity *a = *(Entity *const *)left, *b = *(Entity *const *)right;
    int order = (int)entity_kind(a) - (int)entity_kind(b);
    return order ? order : strverscmp(entity_key(a), entity_key(b));
}

void order_by_key(Entity **entities, size_t count)
{
    if (count)
        qsort(entities, count, sizeof(Entity *), compare_keys);
}

void world_list(const World *world, Kind kind, EntityList *list)
{
    uint32_t first = list->count;
    census_kind(world, kind, list);
    if (list->count > first)
        order_by_id(list->items + first, list->count - first);
}

Value world_name(World *world, const char *name)
{
    Value *recent = &world->recent_names[text_hash(name) % COUNT(world->recent_names)];
    if (recent->type == VALUE_NIL || strcmp(recent->text->data, name)) {
        Value fresh = value_text(name);
        value_release(*recent);
        *recent = fresh;
    }
    return *recent;
}

static void apply_edit(World *world, Entity *entity, Value key, Value edit)
{
    index_prepare(world, entity, key);
    Value field = value_integer(FIELD_EDITS), edits = value_retain(table_find(entity->own, field));
    table_put(&entity->own, field, NIL); /* so that it is not shared, and need not be copied */
    table_put(&edits, key, edit);
    table_put(&entity->own, field, edits);
    index_update(world, entity, key);
}

/* The indexes follow one key at a time, so the built layer changes an edit at a time. Edits are
 * compared by address, because an index may point into one. */
static void apply_edits(World *world, Entity *entity, Value edits)
{
    Value old = value_retain(table_at(entity->own, FIELD_EDITS));
    entity->has_edits = true;
    EACH (edit, *as_table(old))
        if (table_find(edits, edit->key).type == VALUE_NIL)
            apply_edit(world, entity, edit->key, NIL);
    EACH (edit, *as_table(edits))
        if (as_table(table_find(old, edit->key)) != as_table(edit->value))
            apply_edit(world, entity, edit->key, value_retain(edit->value));
    entity->has_edits = edits.type != VALUE_NIL;
    value_release(old);
}

void world_apply(World *world, Entity *entity, Value key, Value value)
{
    if (as_integer(key) == FIELD_EDITS && kind_is_defined(entity_kind(entity)))
        apply_edits(world, entity, value);
    index_prepare(world, entity, key);
    table_put(&entity->own, key, value);
    if (!entity->own.table->count) {
        value_release(entity->own);
        entity->own = NIL;
        ARRAY_PUSH(world->emptied) = entity->id;
    }
    index_update(world, entity, key);
}

static void record(World *world, Entity *entity, Value key, Value old, Value value)
{
    ARRAY_PUSH(world->changes) =
        (Change){entity, value_retain(key), value_retain(old), value_retain(value)};
    world_apply(world, entity, key, value);
}

/* Stores the key of what files define, so that state can name it even after they stop. */
static void anchor(World *world, Entity *entity)
{
    if (!entity || table_at(entity->own, FIELD_KEY).type != VALUE_NIL)
        return;
    Value key = table_at(entity_definition(entity), FIELD_KEY);
    if (key.type != VALUE_NIL)
        record(world, entity, value_integer(FIELD_KEY), NIL, value_retain(key));
}

static void anchor_mentioned(World *world, Value value)
{
    if (kind_is_defined(id_kind(as_entity(value))))
        anchor(world, world_find(world, value.entity));
    else if (value.type == VALUE_TABLE)
        EACH (pair, *value.table)
            anchor_mentioned(world, pair->value);
}

void world_write(World *world, Entity *entity, Value key, Value value)
{
    Value old = table_find(entity->own, key);
    if (value_equal(old, value)) {
        value_release(value);
        return;
    }
    Kind kind = entity_kind(entity);
    if (value.type != VALUE_NIL && kind != KIND_SCRATCH && as_integer(key) != FIELD_KEY) {
        if (kind_is_defined(kind))
            anchor(world, entity);
        anchor_mentioned(world, value);
    }
    world->revision++;
    record(world, entity, key, old, value);
}

void world_rollback(World *world, Savepoint savepoint)
{
    assert(savepoint <= world->changes.count);
    while (world->changes.count > savepoint) {
        Change change = world->changes.items[--world->changes.count];
        world->revision++;
        world_apply(world, change.entity, change.key, change.old);
        value_release(change.key);
        value_release(change.new);
    }
}

static bool is_garbage(const Entity *entity)
{
    if (!entity || entity->own.type != VALUE_NIL || !index_is_unused(entity))
        return false;
    if (entity_is_defined(entity)) /* the catalog can make it again */
        return entity->definition_state == DEFINITION_UNREAD && !entity->is_queued &&
               layout_is_without(entity);
    /* Templates are kept even when empty, because instances point at them. */
    return !kind_is_template(entity_kind(entity));
}

void world_settle(World *world)
{
    pack_complete_log(world);
    EACH (change, world->changes) {
        value_release(change->key);
        value_release(change->old);
        value_release(change->new);
    }
    EACH (id, world->emptied) {
        Entity *entity = map_get(&world->entities, *id);
        if (is_garbage(entity)) {
            census_remove(world, entity);
            if (entity_is_defined(entity))
                definitions_detach(world, entity);
            free_entity(world, map_remove(&world->entities, *id));
        }
    }

    world->changes.count = world->emptied.count = world->changes_seen_by_packs = 0;
    if (world->changes.capacity > KEPT_LOG_CAPACITY)
        ARRAY_FREE(world->changes);
    if (world->emptied.capacity > KEPT_LOG_CAPACITY)
        ARRAY_FREE(world->emptied);
}

void world_expect(World *world, EntityId id, uint32_t keys)
{
    uint32_t candidates = world->emptied.count;
    Entity *entity = world_obtain(world, id);
    world->emptied.count = candidates; /* it will not be empty */
    if (entity->own.type == VALUE_NIL)
        entity->own = table_with_room(keys);
}

void world_restore(World *world, EntityId id, Value key, Value value)
{
    world_apply(world, world_obtain(world, id), key, value);
}

void world_define(World *world, EntityId id, Value definition)
{
    Entity *entity = world_obtain(world, id);
    /* A room that stays as it is but for its looks keeps its place, and the exits that lead there.
     */
    Value old = entity_definition_in_hand(entity);
    bool stays = id_kind(id) == KIND_ROOM && entity_is_defined(entity) &&
                 definition.type != VALUE_NIL &&
                 value_equal(table_at(old, FIELD_BUILT), table_at(definition, FIELD_BUILT));
    if (!stays)
        layout_withdraw(world, entity, FIELD_BUILT);
    value_release(entity_definition_in_hand(entity));
    entity->definition_state = definition.type == VALUE_NIL ? UNDEFINED : DEFINITION_READ;
    entity->filed.table = definition.table;
    /* The stored key and the files' can be one text. */
    Value key = entity->own.type == VALUE_TABLE ? table_at(definition, FIELD_KEY) : NIL;
    if (key.type != VALUE_NIL && value_equal(key, table_at(entity->own, FIELD_KEY)))
        table_put(&entity->own, value_integer(FIELD_KEY), value_retain(key));
    index_prepare(world, entity, value_integer(FIELD_TEMPLATE));
    index_update(world, entity, value_integer(FIELD_TEMPLATE));
    if (!stays)
        layout_admit(world, entity);
    census_review(world, entity);
}
