#include "vm.h"

#include "base/text.h"

Game *script_game(lua_State *L)
{
    return vm_of(L)->game;
}

void script_charge(lua_State *L, int64_t steps)
{
    budget_charge(&vm_of(L)->budget, L, steps > 0 ? steps : 0);
}

Value script_hold(lua_State *L, Value value)
{
    ARRAY_PUSH(vm_of(L)->held) = (Held){.value = value};
    return value;
}

void *script_hold_block(lua_State *L, void *block)
{
    ARRAY_PUSH(vm_of(L)->held) = (Held){.block = block};
    return block;
}

void vm_release(Vm *vm, uint32_t count)
{
    while (vm->held.count > count) {
        Held held = vm->held.items[--vm->held.count];
        value_release(held.value);
        free(held.block);
    }
}

Buffer *script_scratch(lua_State *L)
{
    Buffer *scratch = &vm_of(L)->scratch;
    buffer_truncate(scratch, 0);
    return scratch;
}

void vm_check(lua_State *L)
{
    Vm *vm = vm_of(L);
    if (vm->game && vm->game->task.has_failed && !vm->budget.spent)
        vm->budget.spent = "the script was stopped here";
    if (vm->budget.spent)
        script_charge(L, 0);
}

void vm_check_loading(lua_State *L)
{
    if (!vm_of(L)->diags)
        luaL_error(L, "call this at the top of a file, as that loads");
}

bool vm_takes_argument(lua_State *L, int index, int n)
{
    lua_Debug about;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">u", &about);
    return about.isvararg || about.nparams >= n;
}

const char *vm_keep_text(lua_State *L, int index)
{
    lua_pushvalue(L, index);
    const char *text = script_check_text(L, -1);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return text;
}

void vm_check_keys(lua_State *L, int index, const char *owner, const char *const *known)
{
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING)
            continue;
        Nearest nearest = {.wanted = lua_tostring(L, -2)};
        const char *const *match = known;
        while (*match && strcmp(*match, nearest.wanted) != 0)
            match++;
        for (const char *const *name = known; !*match && *name; name++)
            nearest_offer(&nearest, *name);
        if (nearest.best)
            luaL_error(L, "%s has no \"%s\"; did you mean \"%s\"?", owner, nearest.wanted,
                       nearest.best);
        script_charge(L, 1);
    }
}

const char *vm_push_hint(lua_State *L, const char *guess)
{
    return guess ? lua_pushfstring(L, "; did you mean \"%s\"?", guess) : lua_pushstring(L, "");
}

static int call_binding(lua_State *L)
{
    Vm *vm = vm_of(L);
    const Binding *binding = lua_touserdata(L, lua_upvalueindex(1));
    if (!vm->game && !binding->works_at_load)
        return luaL_error(L, "\"%s\" needs the world, so call it from a handler or a command",
                          binding->name);
    uint32_t held = vm->held.count;
    int results = binding->function(L);
    vm_release(vm, held);
    /* Whatever a binding has charged for its work, this has the time that it took looked at. */
    script_charge(L, 1);
    vm_check(L);
    return results;
}

static void open_library(lua_State *L, const Library *library, void *context)
{
    lua_pushglobaltable(L);
    luaL_getsubtable(L, -1, library->name);
    for (const Binding *binding = library->bindings; binding->name; binding++) {
        lua_pushlightuserdata(L, (void *)binding);
        lua_pushlightuserdata(L, context);
        lua_pushcclosure(L, call_binding, 2);
        lua_setfield(L, -2, binding->name);
    }
    lua_pop(L, 2);
}

/* An entity's members are the first upvalue: methods, and the numbers of properties. */
static int index_entity(lua_State *L)
{
    lua_pushvalue(L, 2);
    int type = lua_rawget(L, lua_upvalueindex(1));
    if (type == LUA_TNIL) {
        const char *name = luaL_tolstring(L, 2, NULL);
        Nearest nearest = {.wanted = name};
        for (lua_pushnil(L); lua_next(L, lua_upvalueindex(1)); lua_pop(L, 1))
            nearest_offer(&nearest, lua_tostring(L, -2));
        script_charge(L, 100);
        return luaL_error(L, "entities have no \"%s\"; for an attribute, use :get(\"%s\")%s", name,
                          name, vm_push_hint(L, nearest.best));
    }
    if (type == LUA_TNUMBER) {
        const Property *property = &script_properties[lua_tointeger(L, -1)];
        property->push(L, script_check_entity(L, 1), property->field);
    }
    return 1;
}

static void open_entities(lua_State *L)
{
    lua_pushlightuserdata(L, NULL);
    lua_newtable(L);
    lua_getglobal(L, "Entity");
    for (int i = 0; script_properties[i].name; i++) {
        lua_pushinteger(L, i);
        lua_setfield(L, -2, script_properties[i].name);
    }
    lua_pushcclosure(L, index_entity, 1);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, property_assign);
    lua_setfield(L, -2, "__newindex");
    lua_pushcfunction(L, property_tostring);
    lua_setfield(L, -2, "__tostring");
    lua_pushliteral(L, "entity");
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "__name");
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
    lua_pushnil(L);
    lua_setglobal(L, "Entity");
}

Vm *vm_new(Script *script, const Draft *draft)
{
    Vm *vm = NEW(Vm);
    vm->script = script;
    vm->draft = draft;
    lua_State *L = vm->L = budget_new_state(&vm->budget);
    *(Vm **)lua_getextraspace(L) = vm;

    sandbox_open(L);
    seal_open(L);
    control_open(L);
    patterns_open(L);
    EACH (extension, script->extensions)
        if (extension->library)
            open_library(L, extension->library, extension->context);
    open_entities(L);
    lua_getglobal(L, "world");
    lua_getfield(L, -1, "log");
    lua_setglobal(L, "print");
    lua_register(L, "require", load_require);
    sandbox_seal(L);
    lua_settop(L, 0);
    return vm;
}

void vm_free(Vm *vm)
{
    if (!vm)
        return;
    budget_close_state(&vm->budget, vm->L);
    EACH (logic, vm->logics) {
        map_free_values(&(*logic)->strikes);
        ARRAY_FREE((*logic)->own_handlers);
        ARRAY_FREE((*logic)->types);
        ARRAY_FREE((*logic)->logic.unless);
        free(*logic);
    }
    EACH (command, vm->commands)
        free(*command);
    EACH (slot, vm->profiles) {
        if (slot->key) {
            free(((Profile *)slot->value)->name);
            free(slot->value);
        }
    }
    vm_release(vm, 0);
    ARRAY_FREE(vm->logics);
    ARRAY_FREE(vm->commands);
    EACH (wrapper, vm->wrappers)
        free(*wrapper);
    ARRAY_FREE(vm->wrappers);
    ARRAY_FREE(vm->held);
    map_free(&vm->profiles);
    map_free(&vm->misfits);
    buffer_free(&vm->warnings);
    buffer_free(&vm->scratch);
    buffer_free(&vm->fault);
    free(vm);
}
