/* events.c - raising events, asking conditions, sending actions and granting commands. */
#include "api.h"

#include "base/text.h"
#include "game/spawn.h"
#include "game/ticket.h"

/* What the game's own work on an event is worth, roughly. */
enum { EVENT_STEPS = 40 };

Event api_read_event(lua_State *L, Value table)
{
    Event event;
    script_charge(L, EVENT_STEPS);
    if (!event_from_table(script_game(L)->world, table, &event))
        luaL_error(L, "expected a table with a type, such as {type = \"Vision\", ...}");
    Buffer *problem = script_scratch(L);
    if (!event_check_fields(&event, problem))
        luaL_error(L, "%s", buffer_text(problem));
    const char *logic = script_resolve(L, "logics/", event.logic);
    if (logic == event.logic)
        return event;
    Value resolved = value_retain(table);
    table_set(&resolved, "logic", value_text(logic));
    event_from_table(script_game(L)->world, script_hold(L, resolved), &event);
    return event;
}

static void warn_of_misfits(lua_State *L, const Event *event)
{
    if (event->type == MODIFY_ATTRIBUTE && event->entity && event->attribute)
        api_warn_of_misfit(L, event->entity, event->attribute, event->value);
    if ((event->type == SPAWN_ITEM || event->type == SPAWN_CHARACTER) && event->template)
        EACH (pair, *as_table(table_get(event->table, "attributes")))
            if (as_text(pair->key))
                api_warn_of_misfit(L, event->template, as_text(pair->key), pair->value);
}

bool api_event_is_stale(lua_State *L, const Event *event)
{
    Game *game = script_game(L);
    EACH (pair, *as_table(event->table)) {
        if (pair->value.type != VALUE_ENTITY || world_find(game->world, pair->value.entity))
            continue;
        for (const EventField *field = event_fields; field->name && as_text(pair->key); field++)
            if (field->holds == HOLDS_ENTITY && !strcmp(field->name, as_text(pair->key)))
                return !game_refuse(game, "gone", NULL);
    }
    Buffer *problem = script_scratch(L);
    if (!event_check(vm_of(L)->draft, event, problem) || spawn_is_runaway(game, event, problem))
        luaL_error(L, "%s", buffer_text(problem));
    warn_of_misfits(L, event);
    return false;
}

/* If it happens, pushes what it made or moved. */
static bool happens(lua_State *L, Event *event)
{
    *event = api_read_event(L, script_check_value(L, 1));
    if (event->type == VISION && lua_getfield(L, 1, "content") == LUA_TSTRING)
        event->content = lua_tostring(L, -1); /* with its mentions, which no value keeps */
    if (api_event_is_stale(L, event) || !event_raise(script_game(L), event))
        return false;
    const Entity *made = event_outcome(event);
    if (made)
        script_push_entity(L, made);
    else
        lua_pushboolean(L, true);
    return true;
}

static int raise_event(lua_State *L)
{
    Event event;
    return happens(L, &event) ? 1 : call_raise_refusal(L, event_actor(&event));
}

static int try(lua_State *L)
{
    Event event;
    return happens(L, &event) ? 1 : script_push_refusal(L, false);
}

static int refuse(lua_State *L)
{
    Game *game = script_game(L);
    game_refuse_text(game, script_check_text(L, 1));
    return call_raise_refusal(L, game->task.actor);
}

const Binding world_event_bindings[] = {
    {"raise", "event Event", "Entity|true",
     "Makes an event happen. Returns the entity that the event made or moved, or else "
     "true. If the event is refused, the script stops, everything that it did is undone, and the "
     "character who acted is told why.",
     raise_event},
    {"try", "event Event", "Entity|boolean result; string? reason",
     "Like `world.raise`, but a refusal returns false and the reason, and undoes nothing.", try},
    {"refuse", "reason string", NULL,
     "Stops the script and undoes what it did, as a refused `world.raise` does, with a reason of "
     "your own.",
     refuse},
    {0},
};

static Event check_message(lua_State *L, bool wants_condition)
{
    Event event = api_read_event(L, script_check_value(L, 2));
    const char *name = event_name(&event);
    if (event.type >= HANDLED_TYPES && event.type != OWN_TYPE)
        luaL_error(L, "\"%s\" is an event, so use world.raise", name);
    if (wants_condition && !text_starts_with(name, "Can"))
        luaL_error(L, "\"%s\" is not a condition: those start with \"Can\"", name);
    if (!wants_condition && event.type < FIRST_ACTION)
        luaL_error(L, "\"%s\" is a condition, so use query", name);
    return event;
}

static int query(lua_State *L)
{
    Game *game = script_game(L);
    Entity *entity = script_check_entity(L, 1);
    Event condition = check_message(L, true);
    if (entity ? adjust_ask(L, 2, entity, &condition) : game_refuse(game, "gone", NULL))
        return script_push_boolean(L, true);
    return script_push_refusal(L, false);
}

static int react(lua_State *L)
{
    Entity *entity = script_check_entity(L, 1);
    Event action = check_message(L, false);
    logic_tell(script_game(L), entity, &action);
    return 0;
}

static int offer(lua_State *L)
{
    Entity *entity = script_check_entity(L, 1);
    Event action = check_message(L, false);
    return script_push_boolean(L, logic_offer(script_game(L), entity, &action));
}

static int has_logic(lua_State *L)
{
    const Entity *entity = script_check_entity(L, 1);
    const char *name = script_resolve(L, "logics/", script_check_text(L, 2));
    return script_push_boolean(L, entity_has_logic(entity, name) ||
                                      (entity_is_player(entity) && !strcmp(name, PLAYER_LOGIC)));
}

static int change_grant(lua_State *L, bool is_granted)
{
    Entity *entity = api_check_changeable(L);
    const char *name = script_check_text(L, 2);
    if (is_granted && !commands_include(vm_of(L), name))
        return luaL_error(L, "no file in commands/ defines \"%s\"", name);
    Value old = entity_field(entity, FIELD_COMMANDS);
    if (!entity || table_lists(old, name) == is_granted)
        return 0;
    Value list = table_without(old, name);
    if (is_granted)
        table_push(&list, value_text(name));
    entity_set_field(script_game(L)->world, entity, FIELD_COMMANDS, list);
    return 0;
}

static int grant(lua_State *L)
{
    return change_grant(L, true);
}

static int revoke_grant(lua_State *L)
{
    return change_grant(L, false);
}

static int queue(lua_State *L)
{
    Entity *who = script_check_entity(L, 1);
    const char *line = script_check_text(L, 2);
    return script_push_boolean(L, who && command_queue(script_game(L), who, line));
}

static int resume(lua_State *L)
{
    const Entity *who = script_check_entity(L, 1);
    const Call *call = vm_of(L)->call;
    Value progress = script_check_value(L, 2);
    luaL_argexpected(L, is_true(progress), 2, "progress");
    script_charge(L, EVENT_STEPS);
    return script_push_boolean(L, call && call->who == who &&
                                      command_resume(script_game(L), call, value_retain(progress)));
}

static int file_report(lua_State *L)
{
    Game *game = script_game(L);
    const Entity *who = script_check_entity(L, 1);
    const char *kind = script_check_text(L, 2), *text = script_check_text(L, 3);
    luaL_argexpected(L, who && entity_kind(who) == KIND_CHARACTER, 1, "character");
    script_charge(L, EVENT_STEPS);
    return ticket_report(game, who, kind, text) ? script_push_boolean(L, true)
                                                : script_push_refusal(L, false);
}

const Binding entity_logic_bindings[] = {
    {"query", "condition Event", "boolean allowed; string? reason",
     "Asks the entity's logics a condition. Returns false and the reason at the first refusal, or "
     "if the entity has been destroyed. What handlers "
     "[adjust](scripting.md#adjusting-a-condition) is put into the table that you gave.",
     query},
    {"react", "action Event", NULL,
     "Sends an action to all the entity's logics. If one fails, only that one is undone.", react},
    {"offer", "action Event", "boolean",
     "Sends an action to the entity's logics, one by one, until one returns true. Returns whether "
     "one did.",
     offer},
    {"queue", "line string", "boolean",
     "Makes the player run this line as a separate task, at the level `player`, before their next "
     "typed line. Returns false unless this player started the current task. Also returns false if "
     "the current task was itself queued.",
     queue},
    {"resume", "progress any", "boolean",
     "Makes the current command run again as a separate task, before the player's next line, with "
     "this value in `call.progress`. Returns false unless this player started the current task; in "
     "that case, finish the work now.",
     resume},
    {"file_report", "kind string; text string", "boolean filed; string? reason",
     "Sends the builders a report from this character, such as a \"bug\", which `reports` lists. "
     "False, with the reason, if too many are open.",
     file_report},
    {"has_logic", "name string", "boolean",
     "Whether the entity has this logic. To add or remove one, raise `AddLogic` or `DelLogic`.",
     has_logic},
    {"grant", "command string", NULL,
     "Makes the entity grant a command that is marked `granted`, to itself or to the characters "
     "near it.",
     grant},
    {"revoke", "command string", NULL, "Makes the entity stop granting the command.", revoke_grant},
    {0},
};
