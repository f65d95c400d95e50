/* telling.c - what players and the log get from scripts. */
#include "api.h"

#include "base/log.h"
#include "game/sight.h"
#include "game/tell.h"

enum { MAX_LOG_LINE = 2000, LOG_STEPS = 5000 };

/* The option's entities: one, or a list. Held. */
static EntityList entities_option(lua_State *L, int index, const char *name)
{
    int type = lua_getfield(L, index, name);
    if (type == LUA_TNIL)
        return (EntityList){0};
    if (type == LUA_TLIGHTUSERDATA) {
        Entity **one = script_hold_block(L, memory_resize(NULL, sizeof(Entity *)));
        *one = script_check_entity(L, -1);
        return (EntityList){one, *one != NULL};
    }
    if (type != LUA_TTABLE)
        luaL_error(L, "\"%s\" must be an entity or a list of entities, not a %s", name,
                   lua_typename(L, type));
    return script_check_entities(L, lua_gettop(L));
}

typedef struct {
    EntityList except, to;
    Audience audience;
} Options;

static Options check_options(lua_State *L, int index)
{
    if (lua_isnoneornil(L, index))
        return (Options){0};
    luaL_checktype(L, index, LUA_TTABLE);
    /* A misspelt `to` or `except` would tell those who should not hear. */
    static const char *const names[] = {"except", "to", "speaker", "channel", NULL};
    vm_check_keys(L, index, "an audience", names);
    Options options = {0};
    options.except = entities_option(L, index, "except");
    options.to = entities_option(L, index, "to");
    if (lua_getfield(L, index, "speaker") != LUA_TNIL)
        options.audience.speaker = script_check_entity(L, -1);
    if (lua_getfield(L, index, "channel") != LUA_TNIL)
        options.audience.channel = script_check_text(L, -1);
    return options;
}

static void add_listeners(const Game *game, EntityList *listeners, const EntityList *characters)
{
    ARRAY_RESERVE(*listeners, characters->count);
    EACH (character, *characters)
        if (tell_hearer(game, *character))
            ARRAY_PUSH(*listeners) = *character;
}

/* With no region, all who are online. */
static void add_online(Game *game, EntityList *listeners, const Entity *region)
{
    EACH (session, game->online)
        if (!region || entity_region(game->world, (*session)->character) == region)
            ARRAY_PUSH(*listeners) = (*session)->character;
}

static void add_both_sides(Game *game, EntityList *listeners, const Entity *portal)
{
    Value paths = entity_field(portal, FIELD_PATHS);
    Map seen = {0};
    EACH (pair, *as_table(paths)) {
        Entity *room = world_find(game->world, as_entity(pair->value));
        if (room && !map_get(&seen, room->id)) {
            map_put(&seen, room->id, room);
            add_listeners(game, listeners, entity_characters(room));
        }
    }
    map_free(&seen);
}

/* Takes over the list. */
static int deliver(lua_State *L, EntityList listeners, const Options *options, const char *text)
{
    Audience audience = options->audience;
    audience.only = script_hold_block(L, listeners.items);
    script_charge(L, 10 + (int64_t)listeners.count * (1 + options->except.count));
    EACH (listener, listeners) {
        bool is_left_out = false;
        EACH (excepted, options->except)
            is_left_out |= *excepted == *listener;
        if (!is_left_out)
            listeners.items[audience.count++] = *listener;
    }
    if (audience.count)
        tell_audience_text(script_game(L), audience, text);
    task_may_continue(script_game(L));
    return 0;
}

static int entity_tell(lua_State *L)
{
    Game *game = script_game(L);
    const char *text = script_check_text(L, 2);
    Options options = check_options(L, 3);
    Entity *entity = script_check_entity(L, 1);
    while (entity && entity_kind(entity) == KIND_ITEM)
        entity = entity->place;

    EntityList listeners = {0};
    if (!entity)
        return 0;
    if (tell_hearer(game, entity))
        ARRAY_PUSH(listeners) = entity;
    else if (entity_kind(entity) == KIND_ROOM)
        add_listeners(game, &listeners, entity_characters(entity));
    else if (entity_kind(entity) == KIND_REGION)
        add_online(game, &listeners, entity);
    else if (entity_kind(entity) == KIND_PORTAL)
        add_both_sides(game, &listeners, entity);
    return deliver(L, listeners, &options, text);
}

static int counted(lua_State *L)
{
    Entity *item = script_check_entity(L, 1);
    lua_Integer quantity = luaL_optinteger(L, 2, entity_quantity(item));
    Buffer text = api_take_scratch(L);
    sight_mention(script_game(L), &text, (Referent){item, quantity});
    return api_push_taken(L, text);
}

/* NULL unless the first argument is played by a client that wants the package in the second. */
static Session *check_receiver(lua_State *L)
{
    const Entity *who = script_check_entity(L, 1);
    const char *package = script_check_text(L, 2);
    for (const char *at = package; at == package || *at; at++)
        luaL_argcheck(L, *at > ' ' && *at <= '~', 2, "a package is a name such as Char.Vitals");
    return who && who->session && session_wants(who->session, package) ? who->session : NULL;
}

static int send_gmcp(lua_State *L)
{
    Session *session = check_receiver(L);
    if (!session)
        return 0;
    Value data = script_check_value_for(L, 3, session->character);
    Buffer json = {0};
    if (data.type != VALUE_NIL)
        sight_add_gmcp(script_game(L), &json, session->character, data);
    script_hold_block(L, json.data);
    script_charge(L, 100 + 4 * (int64_t)json.length);
    session_send_data(session, lua_tostring(L, 2), buffer_text(&json));
    task_may_continue(script_game(L));
    return 0;
}

static int wants(lua_State *L)
{
    return script_push_boolean(L, check_receiver(L));
}

const Binding entity_telling_bindings[] = {
    {"tell", "text string; audience? Audience", NULL,
     "Shows a line to a character. For a room or region, shows it to everyone there; for a portal, "
     "to everyone at either end; for an item, to the character who holds it or those in its room. "
     "Markup tags in the text are shown as they are.",
     entity_tell},
    {"counted", "quantity? integer", "string",
     "Returns the name of an item or item template with a quantity, such as \"a lantern\" or \"3 "
     "coins\". The default quantity is the whole stack.",
     counted},
    {"send", "package string; data? any", NULL,
     "Sends GMCP to a player, if the player's client wants the package. An entity in `data` is "
     "sent as what that player calls it. GMCP from the client reaches the player's logics as the "
     "action `Gmcp` "
     "(who, package, data).",
     send_gmcp},
    {"wants", "package string", "boolean", "Whether the player's client wants this GMCP package.",
     wants},
    {0},
};

static int world_tell(lua_State *L)
{
    const char *text = script_check_text(L, 1);
    Options options = check_options(L, 2);
    EntityList listeners = {0};
    if (options.to.items)
        add_listeners(script_game(L), &listeners, &options.to);
    else
        add_online(script_game(L), &listeners, NULL);
    return deliver(L, listeners, &options, text);
}

static int write_log(lua_State *L)
{
    int count = lua_gettop(L);
    script_charge(L, LOG_STEPS);
    luaL_where(L, 1);
    for (int i = 1; i <= count; i++) {
        lua_pushstring(L, i > 1 ? " " : "");
        luaL_tolstring(L, i, NULL);
        lua_concat(L, 3);
    }
    log_write(LOG_INFO, "%.*s", MAX_LOG_LINE, lua_tostring(L, -1));
    return 0;
}

const Binding world_telling_bindings[] = {
    {"tell", "text string; audience? Audience", NULL,
     "Shows a line to all players online, or only to `audience.to`.", world_tell},
    {"log", "... any", NULL, "Writes a line to the server's log. `print` is the same.", write_log,
     true},
    {0},
};
