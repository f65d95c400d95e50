/* layout.c - each room's exits, and each region's rooms and portals.
 *
 * The truth is in the fields: a portal's FIELD_PATHS, and FIELD_REGION. From them we derive two
 * sorted lists. A room's exits are the paths that leave it, where the portal and both rooms are not
 * dormant. A region's members are its rooms and portals that are not dormant, in order of key.
 *
 * Building and reloads change one entity at a time, so the lists are patched: layout_withdraw takes
 * the entity out before it changes, and layout_admit puts it back afterwards. Where a patch would
 * cost too much, or cannot know what to touch, it sets `layout_is_stale` instead, and the next
 * reader rebuilds everything. A new world starts so.
 *
 * What is just as the catalog has it joins the lists only when one of them is asked for. So they
 * hold only entities marked `is_way` or `is_member`, as all are that layout_admit has seen.
 *
 * What must stay true, unless `layout_is_stale`:
 * - With `has_all_ways`, every portal that the catalog links to a room is marked. Likewise for a
 *   region's members. Only such lists are lent, so completing another never changes them.
 * - Each path of a marked portal that is not dormant is among the exits of one room and the
 * entrances of the other, or else the portal is in `loose_portals`.
 * - A loose path lacks a room, unless `loose_may_fit` is set. The next reader then tries them all
 *   again, so read the lists only through layout_of. While stale, they may point at what is freed.
 * - A region's members do not depend on whether it exists. They are sorted when first asked for,
 *   because play needs exits, but seldom members.
 * - A dynamic room comes before the paths that name it and goes after them.
 */
#include "index.h"

#include "world/path.h"

#include <assert.h>

/* Taking out each of a room's ways is a search among the rest. */
enum { MAX_PATCHED_WAYS = 2000, MAX_FORGOTTEN_WAYS = 100 };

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

static uint32_t exit_position(const ExitList *exits, const Exit *exit)
{
    uint32_t low = 0, high = exits->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (compare_exits(&exits->items[middle], exit) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_exits(World *world, Entity *portal)
{
    assert(portal->is_way); /* or its definition could be forgotten under the exits */
    Value paths = entity_field(portal, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        Entity *from = live(world, path.from), *to = live(world, path.to);
        if (!from || !to) {
            map_put(&world->loose_portals, portal->id, portal);
            continue;
        }
        Exit exit = {path.direction, portal, to};
        ExitList *exits = &index_ties(from)->exits;
        uint32_t at = world->layout_is_stale ? exits->count : exit_position(exits, &exit);
        ARRAY_INSERT(*exits, at) = exit;
        Ties *far = index_ties(to);
        ARRAY_PUSH(far->entrances) = portal->id;
    }
}

static Ties *ties_by_id(const World *world, EntityId id)
{
    return ties_of(map_get(&world->entities, id));
}

static void remove_exits(World *world, const Entity *portal)
{
    map_remove(&world->loose_portals, portal->id);
    Value paths = entity_field(portal, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        Ties *from = ties_by_id(world, path.from), *to = ties_by_id(world, path.to);
        for (uint32_t i = from ? from->exits.count : 0; i--;)
            if (from->exits.items[i].portal == portal)
                ARRAY_REMOVE(from->exits, i);
        for (uint32_t i = to ? to->entrances.count : 0; i--;)
            if (to->entrances.items[i] == portal->id)
                ARRAY_REMOVE(to->entrances, i);
    }
}

static bool is_laid_out(Kind kind)
{
    return kind == KIND_ROOM || kind == KIND_PORTAL;
}

static Members *members_of(Entity *region)
{
    Ties *ties = index_ties(region);
    if (!ties->members)
        ties->members = NEW(Members);
    return ties->members;
}

/* NULL if it names no region. */
static Members *members_around(World *world, const Entity *member)
{
    EntityId region = as_entity(entity_field(member, FIELD_REGION));
    return region ? members_of(world_obtain(world, region)) : NULL;
}

static EntityList *list_for(Members *members, const Entity *member)
{
    return entity_kind(member) == KIND_ROOM ? &members->rooms : &members->portals;
}

/* Where it is, or would go. */
static uint32_t member_position(Members *members, const Entity *member)
{
    const EntityList *list = list_for(members, member);
    uint32_t low = 0, high = list->count;
    while (!members->is_sorted && low < high && list->items[low] != member)
        low++;
    while (members->is_sorted && low < high) {
        uint32_t middle = (low + high) / 2;
        if (strverscmp(entity_key(list->items[middle]), entity_key(member)) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_member(World *world, Entity *member)
{
    Members *members = members_around(world, member);
    if (!members)
        return;
    EntityList *list = list_for(members, member);
    uint32_t at = members->is_sorted ? member_position(members, member) : list->count;
    ARRAY_INSERT(*list, at) = member;
}

static void remove_member(World *world, const Entity *member)
{
    Members *members = members_around(world, member);
    if (!members)
        return;
    EntityList *list = list_for(members, member);
    uint32_t at = member_position(members, member);
    if (at < list->count && list->items[at] == member)
        ARRAY_REMOVE(*list, at);
    if (!list->count) /* its region may have waited only for this */
        ARRAY_PUSH(world->emptied) = as_entity(entity_field(member, FIELD_REGION));
}

static void rebuild(World *world)
{
    map_free(&world->loose_portals);
    EACH (region, world->rolls[KIND_REGION]) {
        Members *members = ties_of(*region) ? ties_of(*region)->members : NULL;
        if (members) {
            members->rooms.count = members->portals.count = 0;
            members->is_sorted = false;
        }
    }
    EACH (room, world->rolls[KIND_ROOM]) {
        Ties *ties = ties_of(*room);
        if (ties)
            ties->exits.count = ties->entrances.count = 0;
        if ((*room)->is_member && !entity_is_dormant(*room))
            add_member(world, *room);
    }
    EACH (portal, world->rolls[KIND_PORTAL]) {
        if (entity_is_dormant(*portal))
            continue;
        if ((*portal)->is_member)
            add_member(world, *portal);
        if ((*portal)->is_way)
            add_exits(world, *portal);
    }
    EACH (room, world->rolls[KIND_ROOM]) {
        ExitList *exits = ties_of(*room) ? &ties_of(*room)->exits : NULL;
        if (exits && exits->count > 1)
            qsort(exits->items, exits->count, sizeof(Exit), compare_exits);
    }
    world->layout_is_stale = world->loose_may_fit = false;
}

static void fit_loose_portals(World *world)
{
    Map loose = world->loose_portals;
    world->loose_portals = (Map){0};
    EACH (slot, loose) {
        if (!slot->key)
            continue;
        remove_exits(world, slot->value);
        add_exits(world, slot->value);
    }
    map_free(&loose);
    world->loose_may_fit = false;
}

/* Those of its exits and entrances. */
static void list_attached(const World *world, const Ties *room, EntityList *portals)
{
    EACH (exit, room->exits)
        ARRAY_PUSH(*portals) = exit->portal;
    EACH (id, room->entrances)
        ARRAY_PUSH(*portals) = map_get(&world->entities, *id);
}

static void detach_room(World *world, Entity *room)
{
    EntityList portals = {0};
    list_attached(world, index_ties(room), &portals);
    world->layout_is_stale |= portals.count > MAX_PATCHED_WAYS;
    for (uint32_t i = 0; i < portals.count && !world->layout_is_stale; i++) {
        remove_exits(world, portals.items[i]);
        map_put(&world->loose_portals, portals.items[i]->id, portals.items[i]);
    }
    world->loose_may_fit = true;
    ARRAY_FREE(portals);
}

/* Whether it is in the lists, and they can be patched. Marks them stale if it has no key to be
 * found by. */
static bool can_patch(World *world, const Entity *entity)
{
    if (world->layout_is_stale || !is_laid_out(entity_kind(entity)) || entity_is_dormant(entity))
        return false;
    world->layout_is_stale = !entity_key(entity);
    return !world->layout_is_stale;
}

void layout_withdraw(World *world, Entity *entity, Field field)
{
    /* Its copies are dormant while it is. */
    if (field == FIELD_BUILT && is_laid_out(entity_kind(entity)) &&
        index_is_inherited_from(entity) && entity->contents->family->heirs.count)
        world->layout_is_stale = true;
    if (!can_patch(world, entity))
        return;
    if (entity->is_member)
        remove_member(world, entity);
    if (entity_kind(entity) == KIND_PORTAL)
        remove_exits(world, entity);
    else if (field == FIELD_BUILT)
        detach_room(world, entity);
}

void layout_admit(World *world, Entity *entity)
{
    entity->is_member = is_laid_out(entity_kind(entity));
    entity->is_way = entity_kind(entity) == KIND_PORTAL;
    if (!can_patch(world, entity))
        return;
    add_member(world, entity);
    if (entity_kind(entity) == KIND_PORTAL)
        add_exits(world, entity);
    else if (!entity_is_dynamic(entity))
        world->loose_may_fit = true;
}

static uint32_t count_ways(const World *world, EntityId room)
{
    const Ties *ties = ties_by_id(world, room);
    return ties ? ties->exits.count + ties->entrances.count : 0;
}

static void lose_way(World *world, EntityId room)
{
    Ties *ties = ties_by_id(world, room);
    if (!ties)
        return;
    ties->has_all_ways = false;
    if (count_ways(world, room))
        return;
    index_trim(map_get(&world->entities, room));
    ARRAY_PUSH(world->emptied) = room;
}

bool layout_let_go(World *world, Entity *entity)
{
    if (!entity->is_way)
        return true;
    Value paths = entity_field(entity, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);)
        if (count_ways(world, path.from) + count_ways(world, path.to) > MAX_FORGOTTEN_WAYS)
            return false;
    if (!world->layout_is_stale)
        remove_exits(world, entity);
    for (Path path = {0}; path_next(paths, &path);) {
        lose_way(world, path.from);
        lose_way(world, path.to);
    }
    entity->is_way = false;
    return true;
}

bool layout_is_without(const Entity *entity)
{
    const Ties *ties = ties_of(entity);
    return !entity->is_member && !entity->is_way &&
           !(ties && (ties->exits.count || ties->entrances.count));
}

static void bring_up_to_date(World *world)
{
    if (world->layout_is_stale)
        rebuild(world);
    if (world->loose_may_fit)
        fit_loose_portals(world);
}

static void complete_ways(World *world, Entity *room)
{
    const Catalog *catalog = definitions_catalog(world);
    Links links = catalog_links(catalog, room->id);
    uint32_t added = 0;
    EACH (number, links) {
        Entity *portal = world_obtain(world, catalog_id(catalog, *number));
        if (portal->is_way)
            continue;
        portal->is_way = true;
        world->layout_is_stale |= ++added > MAX_PATCHED_WAYS;
        if (!world->layout_is_stale && !entity_is_dormant(portal))
            add_exits(world, portal);
    }
    index_ties(room)->has_all_ways = true;
}

static const Ties *layout_of(World *world, const Entity *room)
{
    static const Ties nothing;
    if (!room || entity_kind(room) != KIND_ROOM)
        return &nothing;
    if (!ties_of(room) || !ties_of(room)->has_all_ways)
        complete_ways(world, (Entity *)room);
    bring_up_to_date(world);
    return ties_of(room);
}

const ExitList *room_exits(World *world, const Entity *room)
{
    return &layout_of(world, room)->exits;
}

void room_portals(World *world, const Entity *room, EntityList *portals)
{
    list_attached(world, layout_of(world, room), portals);
    EACH (slot, world->loose_portals) {
        Value paths = entity_field(slot->value, FIELD_PATHS);
        for (Path path = {0}; path_next(paths, &path);)
            if (path.from == room->id || path.to == room->id)
                ARRAY_PUSH(*portals) = slot->value;
    }
}

static void complete_members(World *world, const Entity *region, Members *members, Kind kind)
{
    const Catalog *catalog = definitions_catalog(world);
    Links links = catalog_links(catalog, region->id);
    EACH (number, links) {
        EntityId id = catalog_id(catalog, *number);
        Entity *member = id_kind(id) == kind ? world_obtain(world, id) : NULL;
        if (!member || member->is_member)
            continue;
        member->is_member = true;
        members->is_sorted = false;
        if (!entity_is_dormant(member))
            add_member(world, member);
    }
}

static const EntityList *region_members(World *world, const Entity *region, Kind kind)
{
    static const EntityList nobody;
    if (!region || entity_kind(region) != KIND_REGION)
        return &nobody;
    bring_up_to_date(world);
    Members *members = members_of((Entity *)region);
    bool *has_all = kind == KIND_ROOM ? &members->has_all_rooms : &members->has_all_portals;
    if (!*has_all)
        complete_members(world, region, members, kind);
    *has_all = true;
    if (!members->is_sorted) {
        order_by_key(members->rooms.items, members->rooms.count);
        order_by_key(members->portals.items, members->portals.count);
        members->is_sorted = true;
    }
    return kind == KIND_ROOM ? &members->rooms : &members->portals;
}

const EntityList *region_rooms(World *world, const Entity *region)
{
    return region_members(world, region, KIND_ROOM);
}

const EntityList *region_portals(World *world, const Entity *region)
{
    return region_members(world, region, KIND_PORTAL);
}
