/* layout.c - rooms' exits and regions' members. Play seldom changes them, so they are worked out
 * afresh when next wanted. */
#include "index.h"

#include "world/direction.h"
#include "world/order.h"

static int compare_exits(const void *left, const void *right)
{
    const Exit *a = left, *b = right;
    int order = direction_rank(a->direction) - direction_rank(b->direction);
    if (!order)
        order = strverscmp(a->direction, b->direction);
    return order ? order : strcmp(entity_key(a->portal), entity_key(b->portal));
}

static Entity *live(const World *world, Value reference)
{
    Entity *entity = world_find(world, as_entity(reference));
    return entity && !entity_is_dormant(entity) ? entity : NULL;
}

static void add_exits(World *world, Entity *portal)
{
    const Table *paths = as_table(entity_field(portal, FIELD_PATHS));
    for (const Pair *path = paths->items; path + 2 < paths->items + paths->count; path += 3) {
        Entity *from = live(world, path[0].value), *to = live(world, path[2].value);
        if (from && to)
            ARRAY_PUSH(index_contents(from)->exits) = (Exit){as_text(path[1].value), portal, to};
    }
}

static Members *members_of(Entity *region)
{
    Contents *contents = index_contents(region);
    if (!contents->members)
        contents->members = NEW(Members);
    return contents->members;
}

static void rebuild_exits(World *world)
{
    EntityList rooms = {0};
    EACH (slot, world->entities) {
        Entity *entity = slot->value;
        if (id_kind(slot->key) == KIND_ROOM) {
            index_contents(entity)->exits.count = 0;
            ARRAY_PUSH(rooms) = entity;
        } else if (id_kind(slot->key) == KIND_REGION) {
            members_of(entity)->rooms.count = members_of(entity)->portals.count = 0;
        }
    }
    EACH (slot, world->entities)
        if (id_kind(slot->key) == KIND_PORTAL && !entity_is_dormant(slot->value))
            add_exits(world, slot->value);
    EACH (room, rooms) {
        ExitList *exits = &(*room)->contents->exits;
        if (exits->count > 1)
            qsort(exits->items, exits->count, sizeof(Exit), compare_exits);
    }
    ARRAY_FREE(rooms);
    world->layout_is_stale = false;
    world->members_are_stale = true;
}

static void rebuild_members(World *world)
{
    EACH (slot, world->entities) {
        Kind kind = id_kind(slot->key);
        if ((kind != KIND_ROOM && kind != KIND_PORTAL) || entity_is_dormant(slot->value))
            continue;
        Entity *region = entity_region(world, slot->value);
        if (region) {
            Members *members = members_of(region);
            EntityList *list = kind == KIND_ROOM ? &members->rooms : &members->portals;
            ARRAY_PUSH(*list) = slot->value;
        }
    }
    EACH (slot, world->entities) {
        if (id_kind(slot->key) != KIND_REGION)
            continue;
        Members *members = members_of(slot->value);
        order_by_key(members->rooms.items, members->rooms.count);
        order_by_key(members->portals.items, members->portals.count);
    }
    world->members_are_stale = false;
}

static const Contents *layout_of(World *world, const Entity *entity, bool with_members)
{
    static const Contents nothing;
    if (world->layout_is_stale)
        rebuild_exits(world);
    if (with_members && world->members_are_stale)
        rebuild_members(world);
    return entity && entity->contents ? entity->contents : &nothing;
}

const ExitList *room_exits(World *world, const Entity *room)
{
    return &layout_of(world, room, false)->exits;
}

static const Members *region_members(World *world, const Entity *region)
{
    static const Members nobody;
    const Members *members = layout_of(world, region, true)->members;
    return members ? members : &nobody;
}

const EntityList *region_rooms(World *world, const Entity *region)
{
    return &region_members(world, region)->rooms;
}

const EntityList *region_portals(World *world, const Entity *region)
{
    return &region_members(world, region)->portals;
}
