/* attributes.c - lasting state: the attributes of entities, of records and of the world. */
#include "api.h"

#include "base/log.h"
#include "base/text.h"
#include "content/schema.h"

AttributePath api_check_path(lua_State *L, int index)
{
    if (lua_type(L, index) == LUA_TSTRING)
        return (AttributePath){script_check_text(L, index)};
    luaL_argexpected(L, lua_istable(L, index), index, "a name or a list of keys");
    const Table *keys = as_table(script_check_value(L, index));
    luaL_argcheck(L, keys->count && keys->count <= VALUE_MAX_DEPTH && as_text(keys->items[0].value),
                  index, "a path is an attribute's name, and then up to 31 keys");
    NestedKey *inner = script_hold_block(L, memory_resize(NULL, keys->count * sizeof *inner));
    for (uint32_t i = 0; i < keys->count; i++) {
        ValueType type = keys->items[i].value.type;
        luaL_argcheck(L,
                      as_integer(keys->items[i].key) == i + 1 &&
                          (type == VALUE_TEXT || type == VALUE_INTEGER),
                      index, "each key of a path is a text or a whole number");
        inner[i] = (NestedKey){as_text(keys->items[i].value), as_integer(keys->items[i].value)};
    }
    return (AttributePath){inner->name, inner + 1, keys->count - 1};
}

static Value follow(Value value, AttributePath path)
{
    return nested_get(value, path.keys, path.count);
}

/* The fallback follows the path, which is at `index`. */
static int push_or_fallback(lua_State *L, Value value, int index)
{
    bool is_gone = value.type == VALUE_ENTITY && script_game(L) && !script_find(L, value.entity);
    if (value.type == VALUE_NIL || is_gone)
        lua_settop(L, index + 1);
    else
        script_push_value(L, value);
    return 1;
}

/* What `add` stores, which it also pushes. */
static Value push_sum(lua_State *L, Value old, int index)
{
    luaL_argexpected(L, lua_type(L, index) == LUA_TNUMBER, index, "number");
    if (old.type != VALUE_NIL && !is_numeric(old))
        luaL_error(L, "cannot add to an attribute that is not a number");
    int64_t sum;
    if (old.type != VALUE_NUMBER && lua_isinteger(L, index) &&
        __builtin_add_overflow(as_integer(old), lua_tointeger(L, index), &sum))
        luaL_error(L, "the sum is too large for a whole number");
    script_push_value(L, old.type == VALUE_NIL ? value_integer(0) : old);
    lua_pushvalue(L, index);
    lua_arith(L, LUA_OPADD);
    return script_check_value(L, -1);
}

/* Held. */
static Value whole_with(lua_State *L, Value old, AttributePath path, Value part)
{
    if (!path.count)
        return part;
    int64_t copied = 0;
    Value whole =
        script_hold(L, nested_with(old, path.keys, path.count, value_retain(part), &copied));
    script_charge(L, 4 * copied);
    if (!value_fits(whole))
        luaL_error(L, "the attribute \"%s\" would be larger than 1 MiB, or nested too deeply",
                   path.name);
    return whole;
}

void api_warn_of_misfit(lua_State *L, const Entity *entity, const char *name, Value value)
{
    Vm *vm = vm_of(L);
    if (schema_fits(vm->draft, entity, name, value, NULL) || map_get(&vm->misfits, text_hash(name)))
        return;
    map_put(&vm->misfits, text_hash(name), vm);
    luaL_where(L, 1);
    Buffer warning = {0}, notice = {0};
    buffer_printf(&warning, "%swarning: ", lua_tostring(L, -1));
    schema_fits(vm->draft, entity, name, value, &warning);
    log_write(LOG_WARNING, "%s", warning.data);
    buffer_printf(&vm->warnings, "%s\n", warning.data);
    messages_format(vm->game->messages, &notice, "report", ARGUMENTS({"fault", warning.data}));
    game_tell_builders(vm->game, buffer_text(&notice));
    buffer_free(&warning);
    buffer_free(&notice);
    lua_pop(L, 1);
}

/* Counting and updating tables are most of what scripts do, so those go unchecked. */
static bool is_worth_checking(Value old, Value value)
{
    return value.type != old.type || value.type == VALUE_TEXT;
}

static void store(lua_State *L, Entity *entity, AttributePath path, Value part)
{
    Game *game = script_game(L);
    if (!entity)
        return;
    Value old = entity_get(entity, path.name), value = whole_with(L, old, path, part);
    if (is_worth_checking(old, value))
        api_warn_of_misfit(L, entity, path.name, value);
    /* The event has more to do only for a listener, a trace, the limits on new names, or "no". */
    if ((old.type != VALUE_NIL || value.type == VALUE_NIL) && !schema_is_switch(value) &&
        !logic_handles(game, entity, MODIFY_ATTRIBUTE, NULL) && !game->traces.count) {
        entity_set(game->world, entity, path.name, value_retain(value));
        return;
    }
    Event event = {MODIFY_ATTRIBUTE, .entity = entity, .attribute = path.name, .value = value};
    if (!event_raise(game, &event) && !game->task.has_failed)
        luaL_error(L, "%s", buffer_text(&game->refusal));
}

static int get(lua_State *L)
{
    const Entity *entity = script_check_entity(L, 1);
    AttributePath path = api_check_path(L, 2);
    return push_or_fallback(L, follow(entity_get(entity, path.name), path), 2);
}

/* `entity` is NULL for the world. */
static int push_effective(lua_State *L, const Entity *entity, const char *name, Value value)
{
    value = script_hold(L, schema_effective(vm_of(L)->draft, entity, name, value));
    script_push_value(L, value.type == VALUE_ENTITY && !script_find(L, value.entity) ? NIL : value);
    return 1;
}

static int effective(lua_State *L)
{
    const Entity *entity = script_check_entity(L, 1), gone = {script_check_id(L, 1)};
    const char *name = script_check_text(L, 2);
    return push_effective(L, entity ? entity : &gone, name, entity_get(entity, name));
}

static int get_default(lua_State *L)
{
    const Entity *entity = script_check_entity(L, 1);
    AttributePath path = api_check_path(L, 2);
    Value name = script_hold(L, value_text(path.name));
    return push_or_fallback(L, follow(entity_default(entity, name), path), 2);
}

static int set(lua_State *L)
{
    Entity *entity = api_check_changeable(L);
    AttributePath path = api_check_path(L, 2);
    store(L, entity, path, script_check_value(L, 3));
    return 0;
}

static int add(lua_State *L)
{
    Entity *entity = api_check_changeable(L);
    AttributePath path = api_check_path(L, 2);
    store(L, entity, path, push_sum(L, follow(entity_get(entity, path.name), path), 3));
    return 1;
}

static int total(lua_State *L)
{
    const Entity *holder = script_check_entity(L, 1);
    const char *name = script_check_text(L, 2);
    if (vm_of(L)->reads)
        script_note_contents(L, holder);
    double sum = entity_total(script_game(L)->world, holder, name);
    lua_Integer whole;
    script_charge(L, 10);
    if (lua_numbertointeger(sum, &whole) && (double)whole == sum)
        lua_pushinteger(L, whole);
    else
        lua_pushnumber(L, sum);
    return 1;
}

const Binding entity_attribute_bindings[] = {
    {"get", "key Key; fallback? any", "any",
     "Returns an attribute. Returns `fallback` if the attribute is nil or a destroyed entity. A "
     "table is returned as a copy.",
     get},
    {"effective", "name string", "any",
     "Returns an attribute. Returns the declared default if the attribute is nil or does not fit "
     "its [declaration](declarations.md).",
     effective},
    {"set", "key Key; value any", NULL,
     "Sets an attribute, and sends `ModifyAttribute`. Templates cannot be changed.", set},
    {"add", "key Key; amount number", "number",
     "Adds to a numeric attribute, and returns the sum. Nil counts as 0.", add},
    {"default", "key Key; fallback? any", "any",
     "Returns the value that the attribute would have if play had not changed it.", get_default},
    {"total", "attribute string", "number",
     "Adds up an attribute, such as \"weight\", over all items inside the entity at any depth. "
     "Each value is multiplied by the item's quantity.",
     total},
    {0},
};

static Value world_default(lua_State *L, const char *name)
{
    return table_get(draft_settings(vm_of(L)->draft)->attributes, name);
}

static Value world_attribute(lua_State *L, const char *name)
{
    const Entity *record = script_find(L, id_from_key(KIND_RECORD, WORLD_RECORD));
    Value own = record ? table_get(record->own, name) : NIL;
    return own.type == VALUE_NIL ? world_default(L, name) : own.type == VALUE_ERASED ? NIL : own;
}

/* As an entity does, the world stores only what differs from its files. */
static void world_store(lua_State *L, AttributePath path, Value part)
{
    World *world = script_game(L)->world;
    Value old = world_attribute(L, path.name), value = whole_with(L, old, path, part);
    if (is_worth_checking(old, value))
        api_warn_of_misfit(L, NULL, path.name, value);
    value = schema_switch(vm_of(L)->draft, NULL, path.name, value);
    if (value_equal(value, world_default(L, path.name)))
        value = NIL;
    else if (value.type == VALUE_NIL)
        value.type = VALUE_ERASED;
    world_write(world, entity_keyed(world, KIND_RECORD, WORLD_RECORD),
                script_hold(L, value_text(path.name)), value_retain(value));
}

static int world_get(lua_State *L)
{
    AttributePath path = api_check_path(L, 1);
    return push_or_fallback(L, follow(world_attribute(L, path.name), path), 1);
}

static int world_effective(lua_State *L)
{
    const char *name = script_check_text(L, 1);
    return push_effective(L, NULL, name, world_attribute(L, name));
}

static int world_get_default(lua_State *L)
{
    AttributePath path = api_check_path(L, 1);
    return push_or_fallback(L, follow(world_default(L, path.name), path), 1);
}

static int world_set(lua_State *L)
{
    AttributePath path = api_check_path(L, 1);
    world_store(L, path, script_check_value(L, 2));
    return 0;
}

static int world_add(lua_State *L)
{
    AttributePath path = api_check_path(L, 1);
    world_store(L, path, push_sum(L, follow(world_attribute(L, path.name), path), 2));
    return 1;
}

static int world_record(lua_State *L)
{
    /* The server keeps records of its own, which no name given here can reach. */
    const char *key = lua_pushfstring(L, WORLD_RECORD "/%s", script_check_text(L, 1));
    record_push(L, key);
    return 1;
}

const Binding world_attribute_bindings[] = {
    {"get", "key Key; fallback? any", "any",
     "Returns one of the world's own attributes. Their first values are the `attributes` in "
     "world.yaml.",
     world_get},
    {"effective", "name string", "any",
     "Like `Entity:effective`, for one of the world's own attributes.", world_effective},
    {"set", "key Key; value any", NULL, "Sets one of the world's own attributes.", world_set},
    {"add", "key Key; amount number", "number",
     "Adds to one of the world's own attributes, and returns the sum.", world_add},
    {"default", "key Key; fallback? any", "any",
     "Returns the value that world.yaml gives one of the world's own attributes.",
     world_get_default, true},
    {"record", "name string", "Entity",
     "Returns the record of this name: a saved set of attributes, with `get`, `set`, `add` and "
     "`attributes`.",
     world_record},
    {0},
};
