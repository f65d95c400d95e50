/* logics.c - the files in logics/. */
#include "vm.h"

#include "base/text.h"
#include "game/tell.h"

enum { MAX_STRIKES = 5 };

/* One entity's run of failures. Only the handler that failed last can end it. */
typedef struct {
    int count, handler;
} Strikes;

typedef struct {
    int handler;
    Entity *self;
    const Event *event;
} Invocation;

static int find_own_handler(const LuaLogic *logic, const char *name)
{
    EACH (handler, logic->own_handlers)
        if (!strcmp(handler->name, name))
            return handler->function;
    return 0;
}

static bool is_condition(const Event *event)
{
    return event->type == OWN_TYPE ? text_starts_with(event->name, "Can")
                                   : event->type < FIRST_ACTION;
}

static Reply invoke(lua_State *L, void *context)
{
    const Invocation *invocation = context;
    script_push_event(L, invocation->event);
    int event = lua_gettop(L);
    lua_rawgeti(L, LUA_REGISTRYINDEX, invocation->handler);
    script_push_entity(L, invocation->self);
    lua_pushvalue(L, event);
    lua_call(L, 2, 2);
    if (invocation->event->answer && lua_type(L, -2) == LUA_TSTRING)
        buffer_add_text(invocation->event->answer, script_check_text(L, -2));
    Adjustment *adjustment = vm_of(L)->adjustment;
    if (adjustment && adjustment->condition == invocation->event)
        adjust_collect(L, event, adjustment);
    /* An action's handler that ends in `return a and b` means no refusal by it. */
    if (lua_isnil(L, -1) && !lua_toboolean(L, -2) && !is_condition(invocation->event))
        return REPLY_NONE;
    return script_reply(L);
}

/* No player can do without their own logic, so it loses only the handler that fails. */
static bool is_struck_whole(const LuaLogic *logic)
{
    return strcmp(logic->logic.name, PLAYER_LOGIC) != 0;
}

static uint64_t strikes_key(const LuaLogic *logic, const Invocation *invocation)
{
    EntityId id = invocation->self->id;
    return is_struck_whole(logic) ? id
                                  : id_from_owner(KIND_SCRATCH, id, event_name(invocation->event));
}

static void strike(LuaLogic *logic, const Invocation *invocation)
{
    uint64_t key = strikes_key(logic, invocation);
    Strikes *strikes = map_get(&logic->strikes, key);
    if (!strikes)
        map_put(&logic->strikes, key, strikes = NEW(Strikes));
    strikes->handler = invocation->handler;
    if (++strikes->count != MAX_STRIKES)
        return;
    Buffer entity = {0};
    entity_describe(&entity, invocation->self);
    game_report(logic->vm->game, "%s: %s keeps failing, and is switched off for %s until a reload",
                logic->file->path,
                is_struck_whole(logic) ? "this logic" : event_name(invocation->event), entity.data);
    buffer_free(&entity);
}

static Strikes *find_strikes(const LuaLogic *logic, const Invocation *invocation)
{
    return logic->strikes.used ? map_get(&logic->strikes, strikes_key(logic, invocation)) : NULL;
}

static Reply handle(Game *game, const Logic *base, Entity *self, const Event *event)
{
    LuaLogic *logic = base->data;
    Invocation invocation = {event->type < HANDLED_TYPES
                                 ? logic->base_handlers[event->type]
                                 : find_own_handler(logic, event_name(event)),
                             self, event};
    const Entity *exempting = logic_exemption(base, event);
    if (exempting && logic->vm->reads) /* a window must hear when that changes */
        ARRAY_PUSH(*logic->vm->reads) = exempting->id;
    if (!invocation.handler || exempting)
        return REPLY_NONE;

    /* Switched off, it lets the world's news pass, but whoever relies on it must not go on. */
    const Strikes *strikes = find_strikes(logic, &invocation);
    if (strikes && strikes->count >= MAX_STRIKES)
        return is_condition(event) || event->type == OWN_TYPE ? REPLY_FAILED : REPLY_NONE;

    Vm *vm = logic->vm;
    bool heeds_refusal = game->task.heeds_refusal;
    const Call *call = vm->call;
    vm->call = NULL;
    Outcome outcome = call_run(vm, logic->profile, self, (ScriptCall){NULL, invoke, &invocation});
    vm->call = call;
    strikes = find_strikes(logic, &invocation);
    if (outcome.is_at_fault)
        strike(logic, &invocation);
    else if (strikes && outcome.reply != REPLY_FAILED && strikes->handler == invocation.handler)
        free(map_remove(&logic->strikes, strikes_key(logic, &invocation)));

    /* The game passes a refusal on only to the task's actor, and none from a mere reaction. */
    bool is_passed_on = heeds_refusal && (is_condition(event) || vm->refused == game->task.actor);
    if (outcome.reply == REPLY_REFUSED && vm->refused && !is_passed_on)
        tell_refusal(game, vm->refused);
    return outcome.reply;
}

static const EventField *entity_field_named(const char *name)
{
    for (const EventField *field = event_fields; field->name; field++)
        if (field->holds == HOLDS_ENTITY && !strcmp(field->name, name))
            return field;
    return NULL;
}

/* Only from the table that has the handler, so that one which replaces it is not exempt too. */
static void add_exemptions(lua_State *L, LuaLogic *logic, int table, const char *name)
{
    int top = lua_gettop(L);
    lua_pushvalue(L, table);
    lua_pushliteral(L, "unless");
    if (lua_rawget(L, -2) == LUA_TTABLE && lua_getfield(L, -1, name) != LUA_TNIL) {
        if (!lua_istable(L, -1))
            luaL_error(L, "unless.%s must be a table, such as {room = \"lit\"}", name);
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
            const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
            const EventField *field = entity_field_named(key);
            if (!field || lua_type(L, -1) != LUA_TSTRING)
                luaL_error(L,
                           "unless.%s must give an attribute's name for an entity of the event, "
                           "such as {room = \"lit\"}",
                           name);
            Exemption unless = {event_type_named(name), name, field, vm_keep_text(L, -1)};
            ARRAY_PUSH(logic->logic.unless) = unless;
        }
    }
    lua_settop(L, top);
}

/* The table, the name and the function are on top. */
static void add_handler(lua_State *L, LuaLogic *logic)
{
    const char *name = vm_keep_text(L, -2);
    EventType type = event_type_named(name);
    if (type < HANDLED_TYPES ? logic->base_handlers[type] : find_own_handler(logic, name))
        return;
    if (!lua_iscfunction(L, -1)) /* what world.extend has added may have more to do */
        add_exemptions(L, logic, -3, name);
    lua_Debug about = {.source = "?"};
    if (!lua_iscfunction(L, -1) || !lua_getupvalue(L, -1, 1)) /* that of world.extend */
        lua_pushvalue(L, -1);
    if (lua_isfunction(L, -1))
        lua_getinfo(L, ">S", &about);
    else
        lua_pop(L, 1);
    lua_pushvalue(L, -1);
    Handler handler = {luaL_ref(L, LUA_REGISTRYINDEX), name};
    if (type >= HANDLED_TYPES &&
        (!strcmp(about.source + 1, logic->file->path) || lua_iscfunction(L, -1)))
        EACH (file, *draft_sources(logic->vm->draft))
            if (!strcmp(about.source + 1, file->path))
                handler = (Handler){handler.function, name, file, about.linedefined};

    if (type < HANDLED_TYPES)
        logic->base_handlers[type] = handler.function;
    else
        ARRAY_PUSH(logic->own_handlers) = handler;
    if (type < HANDLED_TYPES || type == OWN_TYPE)
        ARRAY_PUSH(logic->types) = name;
}

void logics_add(lua_State *L, const SourceFile *file)
{
    if (!lua_istable(L, -1))
        luaL_error(L, "a logic's file must end by returning its table of handlers");
    /* No file lists the logic that every player has. */
    declarations_add(L, file, strcmp(file->name, PLAYER_LOGIC) ? file->name : NULL);
    Vm *vm = vm_of(L);
    LuaLogic *logic = ARRAY_PUSH(vm->logics) = NEW(LuaLogic);
    *logic = (LuaLogic){{file->name, NULL, handle, logic}, vm, profile_of_file(vm, file), file};

    /* A logic may inherit handlers through __index. */
    for (int i = 0; i < MAX_ANCESTORS && lua_istable(L, -1); i++) {
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
            if (lua_type(L, -2) == LUA_TSTRING && lua_isfunction(L, -1))
                add_handler(L, logic);
        if (luaL_getmetafield(L, -1, "__index") == LUA_TNIL)
            break;
        lua_remove(L, -2);
    }
    ARRAY_PUSH(logic->types) = NULL;
    logic->logic.handles = logic->types.items;
}

bool logic_is_lua(const Logic *logic)
{
    return logic->handle == handle;
}
