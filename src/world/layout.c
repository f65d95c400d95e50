/* layout.c - each room's exits, and each region's rooms and portals.
 *
 * The truth is in the fields: a portal's FIELD_PATHS, and FIELD_REGION. From them we derive two
 * sorted lists. A room's exits are the paths that leave it, where the portal and both rooms are not
 * dormant. A region's members are its rooms and portals that are not dormant, in order of key.
 *
 * Building changes one entity at a time, so the lists are patched: layout_withdraw takes the entity
 * out before its field changes, and layout_admit puts it back afterwards. Where a patch cannot know
 * what to touch, as after a load or when a room goes, it sets a flag instead, and the next reader
 * rebuilds everything.
 *
 * What must stay true:
 * - Unless `layout_is_stale`, the exits equal what a rebuild would give. While it is set they may
 *   point at freed text, so read them only through layout_of.
 * - Unless that or `members_are_stale` is set, the same holds for the members. They have their own
 *   flag because play needs exits, but seldom members.
 * - If a path was left out because a room was missing, `has_loose_paths` is set. A new room may
 *   then complete that path, so it forces a rebuild.
 * - Dynamic rooms, portals and regions are always patched. A dynamic room comes before the paths
 *   that name it and goes after them, and its region does the same for it.
 */
#include "index.h"

#include "world/path.h"

#include <assert.h>

static int compare_exits(const void *left, const void *right)
{
    const Exit *a = left, *b = right;
    int order = direction_rank(a->direction) - direction_rank(b->direction);
    if (!order)
        order = strverscmp(a->direction, b->direction);
    return order ? order : strcmp(entity_key(a->portal), entity_key(b->portal));
}

static Entity *live(const World *world, EntityId id)
{
    Entity *entity = world_find(world, id);
    return entity && !entity_is_dormant(entity) ? entity : NULL;
}

static void add_exits(World *world, Entity *portal)
{
    Value paths = entity_field(portal, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        Entity *from = live(world, path.from), *to = live(world, path.to);
        if (from && to)
            ARRAY_PUSH(index_contents(from)->exits) = (Exit){path.direction, portal, to};
        else
            world->has_loose_paths = true;
    }
}

static void sort_exits(ExitList *exits)
{
    if (exits->count > 1)
        qsort(exits->items, exits->count, sizeof(Exit), compare_exits);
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
    world->has_loose_paths = false;
    EACH (room, world->rolls[KIND_ROOM])
        index_contents(*room)->exits.count = 0;
    EACH (portal, world->rolls[KIND_PORTAL])
        if (!entity_is_dormant(*portal))
            add_exits(world, *portal);
    EACH (room, world->rolls[KIND_ROOM])
        sort_exits(&(*room)->contents->exits);
    world->layout_is_stale = false;
    world->members_are_stale = true;
}

static bool is_laid_out(Kind kind)
{
    return kind == KIND_ROOM || kind == KIND_PORTAL;
}

/* Its region's list of rooms or of portals, whichever it is; or NULL. */
static EntityList *member_list(World *world, const Entity *member)
{
    Entity *region = entity_region(world, member);
    if (!region)
        return NULL;
    Members *members = members_of(region);
    return entity_kind(member) == KIND_ROOM ? &members->rooms : &members->portals;
}

static void rebuild_members(World *world)
{
    assert(!world->layout_is_stale);
    EACH (region, world->rolls[KIND_REGION])
        members_of(*region)->rooms.count = members_of(*region)->portals.count = 0;
    for (Kind kind = KIND_ROOM; is_laid_out(kind); kind++)
        EACH (member, world->rolls[kind]) {
            EntityList *list = entity_is_dormant(*member) ? NULL : member_list(world, *member);
            if (list)
                ARRAY_PUSH(*list) = *member;
        }
    EACH (region, world->rolls[KIND_REGION]) {
        Members *members = members_of(*region);
        order_by_key(members->rooms.items, members->rooms.count);
        order_by_key(members->portals.items, members->portals.count);
    }
    world->members_are_stale = false;
}

static uint32_t position(const EntityList *list, const Entity *member)
{
    uint32_t low = 0, high = list->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (strverscmp(entity_key(list->items[middle]), entity_key(member)) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The exits of the room from which a path leads; or NULL. */
static ExitList *exits_from(World *world, Path path)
{
    Entity *from = live(world, path.from);
    return from ? &index_contents(from)->exits : NULL;
}

/* Whether the lists can be patched for this entity. Marks them stale if it is a region with
 * members, or has no key to be found by. */
static bool can_patch(World *world, const Entity *entity)
{
    Kind kind = entity_kind(entity);
    bool may_have_members = entity->has_edits || entity->definition.type != VALUE_NIL ||
                            is_true(table_at(entity->own, FIELD_BUILT));
    if ((kind == KIND_REGION && may_have_members) || (is_laid_out(kind) && !entity_key(entity)))
        world->layout_is_stale = true;
    return is_laid_out(kind) && !world->layout_is_stale && !entity_is_dormant(entity);
}

void layout_withdraw(World *world, Entity *entity, Field field)
{
    /* Its copies are dormant while it is. */
    if (field == FIELD_BUILT && is_laid_out(entity_kind(entity)) && index_is_inherited_from(entity))
        world->layout_is_stale = true;
    if (!can_patch(world, entity))
        return;
    /* Nothing says which paths lead to a room. */
    if (entity_kind(entity) == KIND_ROOM && field == FIELD_BUILT)
        world->layout_is_stale = true;
    EntityList *list = world->members_are_stale ? NULL : member_list(world, entity);
    uint32_t place = list ? position(list, entity) : 0;
    if (list && place < list->count && list->items[place] == entity)
        ARRAY_REMOVE(*list, place);
    Value paths = entity_field(entity, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        ExitList *exits = exits_from(world, path);
        for (uint32_t i = exits ? exits->count : 0; i--;)
            if (exits->items[i].portal == entity)
                ARRAY_REMOVE(*exits, i);
    }
}

void layout_admit(World *world, Entity *entity)
{
    if (!can_patch(world, entity))
        return;
    EntityList *list = world->members_are_stale ? NULL : member_list(world, entity);
    if (list) {
        uint32_t at = position(list, entity);
        ARRAY_INSERT(*list, at) = entity;
    }
    if (entity_kind(entity) == KIND_ROOM) {
        world->layout_is_stale |= world->has_loose_paths && !entity_is_dynamic(entity);
        return;
    }
    add_exits(world, entity);
    Value paths = entity_field(entity, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        ExitList *exits = exits_from(world, path);
        if (exits)
            sort_exits(exits);
    }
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
