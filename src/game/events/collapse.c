/* collapse.c - destroying dynamic rooms and regions, and getting players out of them first.
 *
 * Rooms are emptied twice. The first time logics run, and may rescue things or do anything else.
 * The second time they are muted, so nobody can be left behind. What is on its way out is in
 * game->doomed, so that it is not destroyed again meanwhile, nor taken for a way out.
 */
#include "events.h"

#include "game/dynamic.h"
#include "game/spawn.h"

static EntityList snapshot(const EntityList *list)
{
    EntityList copy = {0};
    EACH (entity, *list)
        ARRAY_PUSH(copy) = *entity;
    return copy;
}

/* A room, or a region's rooms, dormant ones too. The caller frees the list. */
static EntityList rooms_of(Entity *scope)
{
    EntityList rooms = {0};
    if (entity_kind(scope) == KIND_ROOM)
        ARRAY_PUSH(rooms) = scope;
    EACH (member, *entity_dependents(scope))
        if (entity_kind(*member) == KIND_ROOM)
            ARRAY_PUSH(rooms) = *member;
    return rooms;
}

/* The region or room that is being destroyed around this room, or NULL. */
static Entity *doomed_around(Game *game, Entity *room)
{
    Entity *region = entity_region(game->world, room);
    return is_doomed(game, region) ? region : is_doomed(game, room) ? room : NULL;
}

static bool is_refuge(Game *game, Entity *room)
{
    if (!room || entity_kind(room) != KIND_ROOM || entity_is_dormant(room) ||
        is_true(entity_field(entity_region(game->world, room), FIELD_CLOSED)))
        return false;
    for (; room; room = entity_room(inside_owner(game->world, room)))
        if (doomed_around(game, room))
            return false;
    return true;
}

static Entity *named_way_out(Game *game, const Entity *scope)
{
    Value way = entity_get(scope, "way_out");
    Entity *room = as_text(way) ? world_find_key(game->world, KIND_ROOM, as_text(way))
                                : world_find(game->world, as_entity(way));
    return is_refuge(game, room) ? room : NULL;
}

static Entity *beyond_an_exit(Game *game, Entity *scope)
{
    EntityList rooms = rooms_of(scope);
    Entity *found = NULL, *from = NULL;
    EACH (room, rooms)
        EACH (exit, *room_exits(game->world, *room))
            if (entity_region(game->world, exit->to) != scope && is_refuge(game, exit->to) &&
                (!from || strverscmp(entity_key(*room), entity_key(from)) < 0)) {
                found = exit->to;
                from = *room;
            }
    ARRAY_FREE(rooms);
    return found;
}

/* `scope` is a doomed room or region. */
static Entity *way_out(Game *game, Entity *scope)
{
    Entity *around = entity_room(inside_owner(game->world, scope)), *way = NULL;
    if (around && entity_kind(scope) == KIND_REGION) {
        if (doomed_around(game, around))
            return way_out(game, doomed_around(game, around));
        if (is_refuge(game, around))
            return around;
    }
    if ((way = named_way_out(game, scope)) ||
        (way = named_way_out(game, entity_region(game->world, scope))) ||
        (way = beyond_an_exit(game, scope)))
        return way;
    return is_refuge(game, around) ? around : world_find(game->world, game->settings->start);
}

Entity *dynamic_way_out(Game *game, Entity *room)
{
    Entity *region = entity_region(game->world, room);
    Entity *scope = ARRAY_PUSH(game->doomed) = entity_is_dynamic(region) ? region : room;
    Entity *way = way_out(game, scope);
    game->doomed.count--;
    return way;
}

static void show_out(Game *game, Entity *who, Entity *way)
{
    if (!is_refuge(game, way) || inside_encloses(game->world, who, way))
        way = world_find(game->world, game->settings->start);
    if (!game->logics_are_muted)
        tell(game, who, "rooms.collapsed", NULL);
    event_raise(game, &(Event){FORCE_TRANSPORT, .who = who, .room = way});
}

/* Items hear last, so that one which a player's leaving makes, such as a corpse, hears too. */
static void evacuate(Game *game, Entity *room, const Event *collapse)
{
    Event action = *collapse;
    action.room = room;
    logic_tell(game, room, &action);
    logic_tell_characters(game, room, &action);
    EntityList present = snapshot(entity_characters(room));
    EACH (who, present) {
        if ((*who)->place == room && entity_is_player(*who))
            show_out(game, *who, action.to);
        else if ((*who)->place == room)
            insides_collapse(game, *who);
    }
    ARRAY_FREE(present);
    logic_tell_items(game, room, &action);
    insides_collapse(game, room);
}

static bool touches(Path path, Path room)
{
    return path.from == room.from || path.to == room.from;
}

static void destroy_all(Game *game, const EntityList *list)
{
    while (list->count)
        spawn_destroy(game, list->items[list->count - 1]);
}

static void demolish(Game *game, Entity *room)
{
    destroy_all(game, entity_characters(room));
    destroy_all(game, entity_items(room));
    EntityList portals = snapshot(entity_dependents(room));
    EACH (portal, portals)
        if (entity_kind(*portal) == KIND_PORTAL)
            dynamic_cut_paths(game->world, *portal, touches, (Path){room->id});
    ARRAY_FREE(portals);
    dynamic_destroy(game->world, room);
}

static void evacuate_all(Game *game, Entity *scope, const Event *action)
{
    EntityList rooms = rooms_of(scope);
    EACH (room, rooms)
        evacuate(game, *room, action);
    ARRAY_FREE(rooms);
}

/* From the end of each list, which is where taking out costs least. */
static void demolish_all(Game *game, Entity *scope)
{
    EntityList members = snapshot(entity_dependents(scope)), rooms = rooms_of(scope);
    for (uint32_t i = entity_kind(scope) == KIND_REGION ? members.count : 0; i--;)
        if (entity_kind(members.items[i]) == KIND_PORTAL)
            dynamic_destroy(game->world, members.items[i]);
    for (uint32_t i = rooms.count; i--;)
        demolish(game, rooms.items[i]);
    ARRAY_FREE(members);
    ARRAY_FREE(rooms);

    Entity *owner = world_find(game->world, as_entity(entity_field(scope, FIELD_OUTSIDE)));
    if (owner)
        entity_set_field(game->world, owner, FIELD_INSIDE, NIL);
    dynamic_destroy(game->world, scope);
}

static bool collapse(Game *game, Entity *scope, Value table)
{
    if (!entity_is_dynamic(scope))
        return game_refuse(game, "rooms.permanent", ARGUMENTS({"name", entity_name(scope)}));
    if (is_doomed(game, scope))
        return true;
    ARRAY_PUSH(game->doomed) = scope;
    Value fields = NIL;
    table_set(&fields, "data", value_retain(table_get(table, "data")));
    Event action = {OWN_TYPE, "Collapse", .region = entity_region(game->world, scope),
                    .to = way_out(game, scope), .table = fields};
    if (scope == action.region)
        logic_tell(game, scope, &action);
    evacuate_all(game, scope, &action);

    bool were_muted = game->logics_are_muted;
    game->logics_are_muted = true;
    evacuate_all(game, scope, &action);
    if (!game->task.has_failed && entity_exists(scope))
        demolish_all(game, scope);
    game->logics_are_muted = were_muted;
    game->doomed.count--;
    value_release(fields);
    return true;
}

bool destroy_room(Game *game, Event *event)
{
    return collapse(game, event->room, event->table);
}

bool destroy_region(Game *game, Event *event)
{
    return collapse(game, event->region, event->table);
}

static void find_insides(const World *world, const Entity *thing, EntityList *insides)
{
    Entity *inside = world_find(world, as_entity(table_at(thing->own, FIELD_INSIDE)));
    if (inside)
        ARRAY_PUSH(*insides) = inside;
    EACH (item, *entity_items(thing))
        find_insides(world, *item, insides);
}

void insides_collapse(Game *game, Entity *thing)
{
    EntityList insides = {0};
    if (game->world->dynamic_counts[KIND_REGION])
        find_insides(game->world, thing, &insides);
    EACH (inside, insides)
        if (entity_exists(*inside))
            event_raise(game, &(Event){DESTROY_REGION, .region = *inside});
    ARRAY_FREE(insides);
}
