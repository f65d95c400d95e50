/* timers.c - events that happen later, and the clocks. */
#include "api.h"

#include "world/census.h"
#include "world/pack.h"

#include <time.h>

/* Once the world has more timers than its size explains, only owners with few may start more. */
enum { TIMERS_PER_ENTITY = 4, FEW_TIMERS = 32 };

static void check_not_runaway(lua_State *L, Schedule schedule)
{
    const World *world = script_game(L)->world;
    int64_t limit = script_game(L)->settings->instances, all = world->timers.count;
    if (!limit || all < limit)
        return;
    int64_t entities = (int64_t)census_total(world) - all;
    int64_t own = census_timers(world, schedule.owner);
    bool is_crowded = all >= limit + TIMERS_PER_ENTITY * entities;
    int64_t most = !schedule.owner ? limit + entities : is_crowded ? FEW_TIMERS : limit;
    if (own >= most && !(schedule.name && timer_find(world, schedule.owner, schedule.name)))
        luaL_error(L, "stopped timers from multiplying: %s has %I waiting (limits.instances)",
                   schedule.owner ? luaL_tolstring(L, 1, NULL) : "the world", (lua_Integer)own);
}

/* A name alone is an action, and an action goes to the timer's owner. Held. */
static Value check_owned_event(lua_State *L, int index, EntityId owner, Schedule *schedule)
{
    Value table = script_check_value(L, index);
    if (table.type == VALUE_TEXT) {
        Value name = table;
        schedule->name = schedule->name ? schedule->name : as_text(name);
        table = NIL;
        table_set(&table, "type", value_retain(name));
        script_hold(L, table);
    }
    EventType type = api_read_event(L, table).type;
    if (type >= FIRST_EVENT && type != OWN_TYPE)
        return table;
    Value wrapped = NIL;
    table_set(&wrapped, "type", value_text(event_type_name(DO_ACTION)));
    table_set(&wrapped, "entity", value_entity(owner));
    table_set(&wrapped, "action", value_retain(table));
    return script_hold(L, wrapped);
}

/* The arguments are the owner if it has one, the duration, the event, a name and a first delay. */
static int start(lua_State *L, bool has_owner, bool repeats)
{
    int first = 1 + has_owner;
    if (has_owner)
        record_make(L, script_check_id(L, 1));
    Schedule schedule = {.owner = has_owner ? script_check_entity(L, 1) : NULL};
    schedule.delay = script_check_duration(L, first);
    schedule.name = lua_isnoneornil(L, first + 2) ? NULL : script_check_text(L, first + 2);
    if (repeats) {
        schedule.every = schedule.delay > MIN_TIMER_INTERVAL ? schedule.delay : MIN_TIMER_INTERVAL;
        schedule.delay = luaL_opt(L, script_check_duration, first + 3, schedule.every);
    }
    Value table = has_owner ? check_owned_event(L, first + 1, script_check_id(L, 1), &schedule)
                            : script_check_value(L, first + 1);
    Event event = api_read_event(L, table);
    if (api_event_is_stale(L, &event) || (has_owner && !schedule.owner))
        return 0;
    check_not_runaway(L, schedule);
    retime_note(vm_of(L), schedule);
    script_push_entity(L, game_schedule(script_game(L), schedule, value_retain(event.table)));
    return 1;
}

/* The arguments are an owner and a name, or one of the world's names, or a timer. */
static Entity *check_timer(lua_State *L, bool has_owner)
{
    World *world = script_game(L)->world;
    if (!has_owner && lua_islightuserdata(L, 1)) {
        luaL_argexpected(L, id_kind(script_check_id(L, 1)) == KIND_TIMER, 1, "timer");
        Entity *timer = script_check_entity(L, 1);
        return timer && timer_state(world, timer) != TIMER_ORPHANED ? timer : NULL;
    }
    const Entity *owner = has_owner ? script_check_entity(L, 1) : NULL;
    const char *name = script_check_text(L, 1 + has_owner);
    script_find(L, id_from_owner(KIND_TIMER, owner ? owner->id : 0, name));
    return has_owner && !owner ? NULL : timer_find(world, owner, name);
}

static int cancel(lua_State *L, bool has_owner)
{
    Entity *timer = check_timer(L, has_owner);
    if (timer)
        entity_destroy(script_game(L)->world, timer);
    return script_push_boolean(L, timer);
}

static int remaining(lua_State *L, bool has_owner)
{
    const Entity *timer = check_timer(L, has_owner);
    int64_t left = timer ? timer_due(timer) - script_game(L)->world->clock : 0;
    if (timer)
        return api_push_seconds(L, left > 0 ? left : 0);
    lua_pushnil(L);
    return 1;
}

static int entity_after(lua_State *L)
{
    return start(L, true, false);
}

static int entity_every(lua_State *L)
{
    return start(L, true, true);
}

static int entity_cancel(lua_State *L)
{
    return cancel(L, true);
}

static int entity_remaining(lua_State *L)
{
    return remaining(L, true);
}

const Binding entity_timer_bindings[] = {
    {"after", "delay Duration; event Event|string; name? string", "Entity? timer",
     "Like `world.after`, but the timer belongs to the entity and is cancelled when the entity is "
     "destroyed. It can send an action to the entity: `self:after(5, \"Ring\")` is short for "
     "`self:after(5, {type = \"Ring\"}, \"Ring\")`.",
     entity_after},
    {"every", "interval Duration; event Event|string; name? string; first? Duration",
     "Entity? timer", "Like `Entity:after`, but repeats as `world.every` does.", entity_every},
    {"cancel", "name string", "boolean",
     "Cancels the entity's timer of this name. Returns whether there was one.", entity_cancel},
    {"remaining", "name string", "number?",
     "Returns the seconds until the entity's timer of this name fires, or nil if there is none.",
     entity_remaining},
    {0},
};

static int world_after(lua_State *L)
{
    return start(L, false, false);
}

static int world_every(lua_State *L)
{
    return start(L, false, true);
}

static int world_cancel(lua_State *L)
{
    return cancel(L, false);
}

static int world_remaining(lua_State *L)
{
    return remaining(L, false);
}

static int world_time(lua_State *L)
{
    return api_push_seconds(L, script_game(L)->world->clock);
}

static int real_time(lua_State *L)
{
    lua_pushinteger(L, script_game(L)->real_time);
    return 1;
}

static int date(lua_State *L)
{
    time_t seconds = luaL_optinteger(L, 1, script_game(L)->real_time);
    struct tm parts;
    char text[40];
    luaL_argcheck(L, gmtime_r(&seconds, &parts), 1, "out of range");
    lua_pushlstring(L, text, strftime(text, sizeof text, "%Y-%m-%d %H:%M", &parts));
    return 1;
}

static int seconds(lua_State *L)
{
    return api_push_seconds(L, script_check_duration(L, 1));
}

static int revision(lua_State *L)
{
    World *world = script_game(L)->world;
    /* A window follows only what it reads, so it must never be served from a script's cache. */
    world->revision += !!vm_of(L)->reads;
    lua_pushinteger(L, (lua_Integer)world->revision);
    return 1;
}

const Binding world_timer_bindings[] = {
    {"after", "delay Duration; event Event; name? string", "Entity? timer",
     "Starts a timer that raises the event after the delay. The timer survives a restart. It is "
     "cancelled if an entity that its event names is destroyed. It replaces an earlier timer of "
     "the same name.",
     world_after},
    {"every", "interval Duration; event Event; name? string; first? Duration", "Entity? timer",
     "Like `world.after`, but repeats, at most ten times a second. It first fires after `first`, "
     "or after one interval if `first` is nil.",
     world_every},
    {"cancel", "timer Entity|string", "boolean",
     "Cancels a timer, or the world's timer of this name, and returns whether it was pending.",
     world_cancel},
    {"remaining", "timer Entity|string", "number?",
     "Returns the seconds until the timer fires, or nil if there is no such timer.",
     world_remaining},
    {"time", "", "number",
     "Returns the world's clock, in seconds. It stops while the server is not running. Timers use "
     "this clock.",
     world_time},
    {"revision", "", "integer",
     "Returns a number that is the same only while nothing in the world has changed. Keep it "
     "beside an answer that is costly to work out, to know when that still holds.",
     revision},
    {"real_time", "", "integer", "Returns the real time, in seconds since 1970.", real_time},
    {"date", "real_time? integer", "string",
     "Returns a real time as text in UTC, such as \"2030-01-31 18:45\". The default is now.", date},
    {"seconds", "duration Duration", "number", "Converts a duration, such as \"15m\", to seconds.",
     seconds, true},
    {0},
};
