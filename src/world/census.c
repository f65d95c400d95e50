/* census.c - the index of entities by kind and by template.
 *
 * A roll is a list of entities in no order. Each template has two: its instances that are players,
 * and the rest. The world has one for each kind, for entities that are no template's instance. So
 * listing the instances of a template costs nothing for the rest of the world.
 *
 * What must stay true:
 * - Every entity in the world's map, but a timer, is on exactly one roll, the one that roll_of
 *   gives, at index `list_place`. So it must be taken off before its template or account changes,
 *   and put back afterwards. Removal moves the last entry into the gap.
 * - A template is among the `heirs` of the template that it extends, and of no other.
 * - `irregular` has exactly the entities that is_irregular is true of.
 * - `timer_counts` and `owned_timers` count the timers that have FIELD_OWNER.
 */
#include "census.h"

#include "index.h"
#include "pack.h"

#include <assert.h>

enum { RECOUNT_INTERVAL = 1000 };

static Family *family_of(Entity *template)
{
    Contents *contents = index_contents(template);
    if (!contents->family)
        contents->family = NEW(Family);
    return contents->family;
}

static const Family *read_family(const Entity *template)
{
    static const Family empty;
    return template->contents && template->contents->family ? template->contents->family : &empty;
}

static EntityList *roll_of(World *world, const Entity *entity)
{
    Kind kind = entity_kind(entity);
    if (!entity->template || entity_kind(entity->template) != kind_template(kind))
        return &world->rolls[kind < KIND_COUNT ? kind : KIND_NONE];
    Family *family = family_of(entity->template);
    return entity_is_player(entity) ? &family->players : &family->instances;
}

void census_add(World *world, Entity *entity)
{
    if (entity_kind(entity) == KIND_TIMER)
        return;
    EntityList *roll = roll_of(world, entity);
    entity->list_place = roll->count;
    ARRAY_PUSH(*roll) = entity;
}

void census_remove(World *world, Entity *entity)
{
    if (entity_kind(entity) == KIND_TIMER)
        return;
    EntityList *roll = roll_of(world, entity);
    assert(entity->list_place < roll->count && roll->items[entity->list_place] == entity);
    Entity *last = roll->items[--roll->count];
    roll->items[last->list_place = entity->list_place] = last;
}

void census_change_parent(Entity *heir, Entity *parent)
{
    if (heir->template == parent)
        return;
    if (heir->template) {
        EntityList *heirs = &family_of(heir->template)->heirs;
        uint32_t at = heirs->count - 1;
        while (heirs->items[at] != heir)
            at--;
        heirs->items[at] = heirs->items[--heirs->count];
    }
    if (parent)
        ARRAY_PUSH(family_of(parent)->heirs) = heir;
}

void census_count_timer(World *world, const Entity *timer, int sign)
{
    EntityId owner = as_entity(entity_field(timer, FIELD_OWNER));
    if (!owner)
        return;
    world->owned_timers += sign;
    uintptr_t count = (uintptr_t)map_get(&world->timer_counts, owner) + sign;
    if (count)
        map_put(&world->timer_counts, owner, (void *)count); // NOLINT(performance-no-int-to-ptr)
    else
        map_remove(&world->timer_counts, owner);
}

uint64_t census_total(const World *world)
{
    return world->entities.used + pack_count(world, NULL, NULL) + definitions_count_absent(world);
}

uint32_t census_timers(const World *world, const Entity *owner)
{
    return owner ? (uintptr_t)map_get(&world->timer_counts, owner->id)
                 : world->timers.count - world->owned_timers;
}

static void append(EntityList *list, const EntityList *roll)
{
    EACH (entity, *roll)
        ARRAY_PUSH(*list) = *entity;
}

static void append_own(EntityList *list, const Entity *template, bool only_players)
{
    append(list, &read_family(template)->players);
    if (!only_players)
        append(list, &read_family(template)->instances);
}

const EntityList *census_roll(const World *world, Kind kind)
{
    definitions_fetch_all((World *)world, kind);
    return &world->rolls[kind];
}

void census_kind(const World *world, Kind kind, EntityList *list)
{
    definitions_fetch_all((World *)world, kind);
    census_in_memory(world, kind, list);
}

void census_in_memory(const World *world, Kind kind, EntityList *list)
{
    if (kind == KIND_TIMER)
        EACH (pending, world->timers)
            ARRAY_PUSH(*list) = pending->timer;
    EACH (entity, world->rolls[kind])
        if (entity_exists(*entity))
            ARRAY_PUSH(*list) = *entity;
    if (kind == KIND_CHARACTER || kind == KIND_ITEM)
        EACH (template, world->rolls[kind_template(kind)])
            append_own(list, *template, false);
}

void census_players(const World *world, EntityList *list)
{
    EACH (template, world->rolls[KIND_CHARACTER_TEMPLATE])
        append_own(list, *template, true);
}

static bool is_irregular(const Entity *entity)
{
    bool is_defined = entity_is_defined(entity);
    return is_true(table_at(entity->own, FIELD_EDITS)) ||
           is_true(table_at(entity->own, FIELD_SAVED)) ||
           (is_defined ? is_true(table_at(entity_definition_in_hand(entity), FIELD_EDITS)) ||
                             is_true(table_at(entity->own, FIELD_PATHS))
                       : is_true(table_at(entity->own, FIELD_KEY)) && !entity_is_dynamic(entity));
}

void census_review(World *world, Entity *entity)
{
    if (is_irregular(entity))
        map_put(&world->irregular, entity->id, entity);
    else if (map_remove(&world->irregular, entity->id) && !world->irregular.used)
        map_free(&world->irregular); /* before the first load, all that is stored is in it */
}

void census_irregular(const World *world, EntityList *list)
{
    uint32_t first = list->count;
    EACH (slot, world->irregular)
        if (slot->key)
            ARRAY_PUSH(*list) = slot->value;
    if (list->count > first)
        order_by_id(list->items + first, list->count - first);
}

void census_lineage(const Entity *template, EntityList *list)
{
    uint32_t first = list->count;
    ARRAY_PUSH(*list) = (Entity *)template;
    /* Edits in play and in the files could together close a circle of templates. */
    for (uint32_t i = first; i < list->count; i++)
        EACH (heir, read_family(list->items[i])->heirs)
            if (*heir != template)
                ARRAY_PUSH(*list) = *heir;
}

void census_made_from(const Entity *template, bool only_players, EntityList *list)
{
    EntityList templates = {0};
    census_lineage(template, &templates);
    EACH (member, templates)
        append_own(list, *member, only_players);
    ARRAY_FREE(templates);
}

void census_affected(Entity *defined, EntityList *list)
{
    uint32_t first = list->count;
    census_lineage(defined, list);
    for (uint32_t i = first; i < list->count; i++) {
        const Entity *entity = list->items[i];
        if (!entity->contents || entity_is_player(entity))
            continue;
        append_own(list, entity, false);
        append(list, entity_characters(entity));
        append(list, entity_items(entity));
    }
}

const EntityList *census_instances(const Entity *template)
{
    return &read_family(template)->instances;
}

uint32_t census_users(const World *world, const Entity *template)
{
    const Family *family = read_family(template);
    return family->instances.count + family->players.count + family->heirs.count +
           (entity_kind(template) == KIND_ITEM_TEMPLATE
                ? pack_count(world, pack_is_instance, (void *)template)
                : 0);
}

bool census_is_with_player(const Entity *entity)
{
    while (entity && entity_kind(entity) == KIND_ITEM)
        entity = entity->place;
    return entity_is_player(entity);
}

static int64_t count_at_large(const EntityList *instances)
{
    int64_t count = 0;
    EACH (instance, *instances)
        count += entity_field(*instance, FIELD_ORIGIN).type == VALUE_NIL &&
                 !census_is_with_player(*instance);
    return count;
}

/* Counting looks at every instance, so it waits until what was spare at the last count is used. */
bool census_admits(World *world, Entity *template, int64_t more, int64_t limit)
{
    Family *family = family_of(template);
    if (family->instances.count + more <= limit) {
        family->spare = 0;
        return true;
    }
    if (family->spare < more && world->clock >= family->full_until) {
        family->spare = limit - count_at_large(&family->instances);
        family->full_until = family->spare < more ? world->clock + RECOUNT_INTERVAL : 0;
    }
    if (family->spare < more)
        return false;
    family->spare -= more;
    return true;
}
