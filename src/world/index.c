/* index.c - keeps the world's indexes in step with its fields.
 *
 * Fields are the truth, and are all that is stored. An index is a faster way to ask about them: an
 * entity's `place` and `template` pointers, what each holder contains, and those of census.c,
 * layout.c, total.c, timer.c and pack_index.c. Every write, rollback and load calls index_prepare
 * before it changes a key, and index_update after. So no index needs an undo of its own.
 *
 * What must stay true:
 * - `place` and `template` point at the entities that FIELD_PLACE and FIELD_TEMPLATE name. Such an
 *   entity may be empty, because a load can meet the contents before the holder.
 * - An entity with a place is in exactly one list of that place, and each list is in order of id.
 * - A cache of types whose stamp is the world's `cache_stamp` covers every logic that it speaks
 *   for. Setting its stamp to 0 drops one cache. Raising `cache_stamp` drops them all, and is only
 *   for a change to what others inherit from.
 */
#include "index.h"

#include "world/packs.h"
#include "world/path.h"

#include <assert.h>

Contents *index_contents(Entity *entity)
{
    if (!entity->contents)
        entity->contents = NEW(Contents);
    return entity->contents;
}

Ties *index_ties(Entity *entity)
{
    Contents *contents = index_contents(entity);
    if (!contents->ties)
        contents->ties = NEW(Ties);
    return contents->ties;
}

static void free_ties(Ties *ties)
{
    if (!ties)
        return;
    free(ties->total);
    free(ties->exits.items);
    free(ties->entrances.items);
    free(ties->dependents.items);
    if (ties->members) {
        free(ties->members->rooms.items);
        free(ties->members->portals.items);
        free(ties->members);
    }
    free(ties);
}

void index_trim(Entity *entity)
{
    Ties *ties = ties_of(entity);
    if (ties && !ties->exits.count && !ties->entrances.count && !ties->dependents.count &&
        !ties->members && !ties->total) {
        free_ties(ties);
        entity->contents->ties = NULL;
    }
    const Contents *contents = entity->contents;
    if (contents && !contents->ties && !contents->pack && index_is_unused(entity))
        index_free(entity);
}

void index_free(Entity *entity)
{
    Contents *contents = entity->contents;
    if (!contents)
        return;
    entity->contents = NULL;
    free(contents->characters.items);
    free(contents->items.items);
    types_clear(&contents->items_cache);
    free_ties(contents->ties);
    if (contents->family) {
        free(contents->family->instances.items);
        free(contents->family->players.items);
        free(contents->family->heirs.items);
        free(contents->family);
    }
    free(contents);
}

static const EntityList none;

const EntityList *entity_characters(const Entity *room)
{
    return room && room->contents ? &room->contents->characters : &none;
}

const EntityList *entity_dependents(const Entity *entity)
{
    return ties_of(entity) ? &ties_of(entity)->dependents : &none;
}

bool index_is_unused(const Entity *entity)
{
    const Contents *contents = entity->contents;
    const Members *members = ties_of(entity) ? ties_of(entity)->members : NULL;
    return !contents || !(contents->items.count || contents->characters.count ||
                          entity_dependents(entity)->count || contents->family ||
                          (members && (members->rooms.count || members->portals.count)));
}

const EntityList *entity_items(const Entity *holder)
{
    if (!holder || !holder->contents)
        return &none;
    if (holder->contents->pack && !holder->contents->pack->is_open)
        pack_open(holder->contents->pack);
    return &holder->contents->items;
}

TypeSet *entity_items_cache(Entity *holder)
{
    return &index_contents(holder)->items_cache;
}

static EntityList *list_holding(const Entity *entity)
{
    Contents *contents = index_contents(entity->place);
    return entity_kind(entity) == KIND_CHARACTER ? &contents->characters : &contents->items;
}

uint32_t position_by_id(const EntityList *list, EntityId id)
{
    uint32_t low = 0, high = list->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (list->items[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Entity *referent(World *world, const Entity *entity, Field field)
{
    EntityId id = as_entity(entity_field(entity, field));
    return id ? world_obtain(world, id) : NULL;
}

static void update_place(World *world, Entity *entity)
{
    if (entity->place) {
        totals_count(entity, -1);
        EntityList *list = list_holding(entity);
        uint32_t at = position_by_id(list, entity->id);
        assert(at < list->count && list->items[at] == entity);
        ARRAY_REMOVE(*list, at);
    }
    if ((entity->place = referent(world, entity, FIELD_PLACE))) {
        EntityList *list = list_holding(entity);
        ARRAY_INSERT(*list, position_by_id(list, entity->id)) = entity;
        if (entity_kind(entity) != KIND_ITEM)
            return;
        totals_count(entity, 1);
        TypeSet *cache = entity_items_cache(entity->place);
        if (entity->handled.stamp == world->cache_stamp)
            types_join(cache, entity->handled.types);
        else
            cache->stamp = 0;
    }
}

static void forget_cache(World *world, Entity *entity)
{
    entity->handled.stamp = 0;
    if (entity->place && entity_kind(entity) == KIND_ITEM)
        entity_items_cache(entity->place)->stamp = 0;
    world->cache_stamp += index_is_inherited_from(entity);
}

static void update_template(World *world, Entity *entity)
{
    Entity *template = referent(world, entity, FIELD_TEMPLATE);
    if (kind_is_defined(entity_kind(entity)))
        census_change_parent(entity, template);
    entity->template = template;
}

static bool decides_roll(const Entity *entity, int64_t field)
{
    return (field == FIELD_TEMPLATE || field == FIELD_ACCOUNT) &&
           kind_template(entity_kind(entity)) != KIND_COUNT;
}

static bool decides_regularity(const Entity *entity, int64_t field)
{
    return kind_is_defined(entity_kind(entity)) &&
           (field == FIELD_KEY || field == FIELD_EDITS || field == FIELD_SAVED ||
            field == FIELD_DYNAMIC || field == FIELD_PATHS);
}

static void tie(World *world, Entity *dependent, EntityId id, bool is_tied)
{
    if (id_kind(id) < KIND_ROOM || id_kind(id) > KIND_REGION)
        return;
    Entity *anchor = world_obtain(world, id);
    EntityList *list = &index_ties(anchor)->dependents;
    uint32_t at = position_by_id(list, dependent->id);
    if (is_tied) {
        ARRAY_INSERT(*list, at) = dependent;
        return;
    }
    assert(at < list->count && list->items[at] == dependent);
    ARRAY_REMOVE(*list, at);
    if (!list->count && !entity_exists(anchor))
        ARRAY_PUSH(world->emptied) = id;
}

/* Adds it to the dependents of what its own field names, or takes it off. */
static void tie_all(World *world, Entity *entity, Field field, bool is_tied)
{
    Value value = table_at(entity->own, field);
    tie(world, entity, as_entity(value), is_tied);
    for (Path path = {0}; path_next(value, &path);) {
        tie(world, entity, path.from, is_tied);
        tie(world, entity, path.to, is_tied);
    }
}

static bool is_tie(int64_t field)
{
    return field == FIELD_REGION || field == FIELD_PATHS || field == FIELD_OWNER;
}

void index_prepare(World *world, Entity *entity, Value key)
{
    int64_t field = as_integer(key);
    if (is_tie(field))
        tie_all(world, entity, field, false);
    if (field == FIELD_DYNAMIC)
        world->dynamic_counts[entity_kind(entity)] -= entity_is_dynamic(entity);
    if (field == FIELD_BUILT || field == FIELD_REGION || field == FIELD_PATHS ||
        field == FIELD_DYNAMIC)
        layout_withdraw(world, entity, field);
    else if (decides_roll(entity, field))
        census_remove(world, entity);
    else if (field == FIELD_OWNER)
        census_count_timer(world, entity, -1);
    else if (field == FIELD_PACKED)
        pack_unindex(world, entity);
}

void index_update(World *world, Entity *entity, Value key)
{
    totals_forget(world, entity, key);
    if (is_tie(as_integer(key)))
        tie_all(world, entity, as_integer(key), true);
    switch (as_integer(key)) {
    case FIELD_DYNAMIC:
        world->dynamic_counts[entity_kind(entity)] += entity_is_dynamic(entity);
        layout_admit(world, entity);
        break;
    case FIELD_PLACE:
        update_place(world, entity);
        break;
    case FIELD_TEMPLATE:
        update_template(world, entity);
        forget_cache(world, entity);
        break;
    case FIELD_LOGICS:
    case FIELD_ACCOUNT:
        forget_cache(world, entity);
        break;
    case FIELD_BUILT:
    case FIELD_REGION:
    case FIELD_PATHS:
        layout_admit(world, entity);
        if (as_integer(key) == FIELD_BUILT)
            forget_cache(world, entity);
        break;
    case FIELD_DUE:
        if (entity_kind(entity) == KIND_TIMER)
            timer_reindex(world, entity);
        break;
    case FIELD_OWNER:
        census_count_timer(world, entity, 1);
        break;
    case FIELD_PACKED:
        pack_index(world, entity);
        break;
    default:
        break;
    }
    if (decides_roll(entity, as_integer(key)))
        census_add(world, entity);
    if (decides_regularity(entity, as_integer(key)))
        census_review(world, entity);
}
