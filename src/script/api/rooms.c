/* rooms.c - finding ways between rooms, and the copies in an instance. */
#include "api.h"

enum { DEFAULT_ROOMS_SEARCHED = 10000, EXIT_STEPS = 10 };

/* The arguments of path_to, and then what it keeps on the stack. */
enum { START = 1, GOAL, OPTIONS, THROUGH, QUEUE, CAME_FROM };

static lua_Integer read_limit(lua_State *L, const char *name, lua_Integer fallback)
{
    if (lua_isnil(L, OPTIONS))
        return fallback;
    lua_getfield(L, OPTIONS, name);
    int is_integer = lua_isnil(L, -1);
    lua_Integer limit = is_integer ? fallback : lua_tointegerx(L, -1, &is_integer);
    if (!is_integer || limit < 0)
        luaL_error(L, "\"%s\" must be a whole number, 0 or more", name);
    lua_pop(L, 1);
    return limit;
}

/* Calls the function at `index` with the value on top, which it pops. */
static bool approves(lua_State *L, int index)
{
    lua_pushvalue(L, index);
    lua_insert(L, -2);
    lua_call(L, 1, 1);
    bool is_approved = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return is_approved;
}

static bool is_goal(lua_State *L, const Entity *room, const Entity *goal)
{
    if (goal)
        return room == goal;
    script_push_entity(L, room);
    return approves(L, GOAL);
}

/* CAME_FROM has, by each room's id, the id of the room before it and then, by the negative of
 * that id, the place of the exit among that room's. Lua's tables, since any step may raise. */
static lua_Integer recall(lua_State *L, int table, lua_Integer key)
{
    lua_rawgeti(L, table, key);
    lua_Integer value = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return value;
}

static void note(lua_State *L, int table, lua_Integer key, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_rawseti(L, table, key);
}

static int push_path(lua_State *L, const Entity *room, lua_Integer steps)
{
    World *world = script_game(L)->world;
    lua_createtable(L, (int)steps, 0);
    for (; steps; steps--) {
        lua_Integer id = (lua_Integer)room->id, place = recall(L, CAME_FROM, -id);
        const Entity *from = world_find(world, recall(L, CAME_FROM, id));
        const ExitList *exits = room_exits(world, from);
        if (place >= exits->count || exits->items[place].to != room)
            return luaL_error(L, "the exits changed during the search");
        api_push_exit(L, from, exits->items[place]);
        lua_rawseti(L, -2, steps);
        room = from;
    }
    return 1;
}

/* Queues the rooms next to this one that have not been met. Returns the queue's new length. */
static lua_Integer spread(lua_State *L, const Entity *room, lua_Integer queued)
{
    World *world = script_game(L)->world;
    /* `through` may change the list, so it is fetched afresh at each step. */
    for (uint32_t i = 0; i < room_exits(world, room)->count; i++) {
        Exit exit = room_exits(world, room)->items[i];
        lua_Integer id = (lua_Integer)exit.to->id;
        script_charge(L, EXIT_STEPS);
        if (recall(L, CAME_FROM, id))
            continue;
        if (!lua_isnil(L, THROUGH)) {
            api_push_exit(L, room, exit);
            if (!approves(L, THROUGH))
                continue;
        }
        note(L, CAME_FROM, id, (lua_Integer)room->id);
        note(L, CAME_FROM, -id, i);
        note(L, QUEUE, ++queued, id);
    }
    return queued;
}

static int refuse_unknown(lua_State *L, const char *wanted, const char *key)
{
    return luaL_error(L, "there is no %s \"%s\"%s", wanted, key,
                      vm_push_hint(L, draft_nearest_key(vm_of(L)->draft, KIND_ROOM, key)));
}

static int path_to(lua_State *L)
{
    lua_settop(L, OPTIONS);
    const Entity *start = entity_room(script_check_entity(L, START)), *goal = NULL;
    if (lua_type(L, GOAL) == LUA_TSTRING) {
        const char *key = script_check_text(L, GOAL);
        if (!(goal = world_find_key(script_game(L)->world, KIND_ROOM, key)))
            return refuse_unknown(L, "room", key);
    } else if (!lua_isfunction(L, GOAL) && !(goal = entity_room(script_check_entity(L, GOAL)))) {
        start = NULL;
    }
    if (lua_isnil(L, OPTIONS)) {
        lua_pushnil(L);
    } else {
        luaL_checktype(L, OPTIONS, LUA_TTABLE);
        lua_getfield(L, OPTIONS, "through");
    }
    lua_Integer most_steps = read_limit(L, "steps", INT32_MAX);
    lua_Integer most_rooms = read_limit(L, "rooms", DEFAULT_ROOMS_SEARCHED);
    lua_newtable(L);
    lua_newtable(L);
    lua_Integer queued = start != NULL, steps = 0, last_of_ring = 1;
    if (start) {
        note(L, QUEUE, 1, (lua_Integer)start->id);
        note(L, CAME_FROM, (lua_Integer)start->id, (lua_Integer)start->id);
    }
    for (lua_Integer next = 1; next <= queued && next <= most_rooms; next++) {
        const Entity *room = script_find(L, recall(L, QUEUE, next));
        if (room && is_goal(L, room, goal))
            return push_path(L, room, steps);
        if (room && steps < most_steps)
            queued = spread(L, room, queued);
        if (next == last_of_ring) {
            last_of_ring = queued;
            steps++;
        }
    }
    lua_pushnil(L);
    return 1;
}

static int copy_of(lua_State *L)
{
    World *world = script_game(L)->world;
    const Entity *region = entity_region(world, script_check_entity(L, 1)), *original = NULL;
    if (lua_islightuserdata(L, 2)) {
        original = script_check_entity(L, 2);
    } else {
        const char *key = script_check_text(L, 2);
        if (!(original = world_find_key(world, KIND_ROOM, key)) &&
            !(original = world_find_key(world, KIND_PORTAL, key)))
            return refuse_unknown(L, "room or portal", key);
    }
    const Entity *found = region && entity_region(world, original) == region ? original : NULL;
    script_charge(L, EXIT_STEPS + entity_dependents(region)->count / 4);
    EACH (member, *entity_dependents(region))
        if (original && !found && (*member)->template == original)
            found = *member;
    script_push_entity(L, found);
    return 1;
}

const Binding entity_room_bindings[] = {
    {"path_to", "goal Entity|string|function; options? table", "Exit[]?",
     "Returns the exits of a shortest way from the entity's room to the goal's, or nil. The goal "
     "may be a room's key, or a function that tests a room. The options are `through`, a function "
     "that tests an exit; `steps`, the most in the way; and `rooms`, the most to search (10,000).",
     path_to},
    {"copy_of", "original string|Entity", "Entity?",
     "Returns the copy of this room or portal in the region that the entity is, or is in. In the "
     "original's own region, returns the original.",
     copy_of},
    {0},
};
