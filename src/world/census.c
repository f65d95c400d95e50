/* Every entity but a timer is on one roll: its template's, or else its kind's. That costs a pointer
 * each, since its place on the roll is kept where a timer keeps its place in the heap. */
#include "census.h"

#include "index.h"

enum { RECOUNT_INTERVAL = 1000 };

static Lineage *lineage_of(Entity *template)
{
    Contents *contents = index_contents(template);
    if (!contents->lineage)
        contents->lineage = NEW(Lineage);
    return contents->lineage;
}

static const Lineage *read_lineage(const Entity *template)
{
    static const Lineage barren;
    return template->contents && template->contents->lineage ? template->contents->lineage
                                                             : &barren;
}

static EntityList *roll_of(World *world, const Entity *entity)
{
    Kind kind = entity_kind(entity);
    if (!entity->template || entity_kind(entity->template) != kind_template(kind))
        return &world->rolls[kind < KIND_COUNT ? kind : KIND_NONE];
    Lineage *lineage = lineage_of(entity->template);
    return entity_is_player(entity) ? &lineage->players : &lineage->instances;
}

void census_enrol(World *world, Entity *entity)
{
    if (entity_kind(entity) == KIND_TIMER)
        return;
    EntityList *roll = roll_of(world, entity);
    entity->list_place = roll->count;
    ARRAY_PUSH(*roll) = entity;
}

void census_strike(World *world, Entity *entity)
{
    if (entity_kind(entity) == KIND_TIMER)
        return;
    EntityList *roll = roll_of(world, entity);
    Entity *last = roll->items[--roll->count];
    roll->items[last->list_place = entity->list_place] = last;
}

void census_change_parent(Entity *heir, Entity *parent)
{
    if (heir->template == parent)
        return;
    if (heir->template) {
        EntityList *heirs = &lineage_of(heir->template)->heirs;
        uint32_t at = heirs->count - 1;
        while (heirs->items[at] != heir)
            at--;
        heirs->items[at] = heirs->items[--heirs->count];
    }
    if (parent)
        ARRAY_PUSH(lineage_of(parent)->heirs) = heir;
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
    append(list, &read_lineage(template)->players);
    if (!only_players)
        append(list, &read_lineage(template)->instances);
}

void census_kind(const World *world, Kind kind, EntityList *list)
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

void census_made_from(const Entity *template, bool only_players, EntityList *list)
{
    EntityList family = {0};
    ARRAY_PUSH(family) = (Entity *)template;
    for (uint32_t i = 0; i < family.count; i++) {
        const Entity *member = family.items[i];
        append_own(list, member, only_players);
        /* Edits in play and in the files could together close a circle of templates. */
        EACH (heir, read_lineage(member)->heirs)
            if (*heir != template)
                ARRAY_PUSH(family) = *heir;
    }
    ARRAY_FREE(family);
}

const EntityList *census_instances(const Entity *template)
{
    return &read_lineage(template)->instances;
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
    Lineage *lineage = lineage_of(template);
    if (lineage->instances.count + more <= limit) {
        lineage->spare = 0;
        return true;
    }
    if (lineage->spare < more && world->clock >= lineage->full_until) {
        lineage->spare = limit - count_at_large(&lineage->instances);
        lineage->full_until = lineage->spare < more ? world->clock + RECOUNT_INTERVAL : 0;
    }
    if (lineage->spare < more)
        return false;
    lineage->spare -= more;
    return true;
}
