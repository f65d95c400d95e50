/* extend.c - world.extend: changing a module, logic, window or command while the files load.
 *
 * The table is changed in place, so whoever has required it gets the change, its own functions
 * too. A command is extended by its name, since several commands, in Lua or C, may share a line.
 */
#include "vm.h"

#include "base/text.h"
#include "game/task.h"

#define COMMANDS "commands/"

/* In the registry: for each extended command, a table with `run`. */
static const char EXTENDED[] = "mudlark.extended";

/* Its upvalues are the new function and the one that was there. */
static int call_with_original(lua_State *L)
{
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_rotate(L, 1, 2);
    lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

static int do_nothing(lua_State *L)
{
    (void)L;
    return 0;
}

/* A script may change what was typed, but not use the authority of whoever typed it. */
static int run_original_command(lua_State *L)
{
    Vm *vm = vm_of(L);
    const char *name = lua_tostring(L, lua_upvalueindex(1)), *text = script_check_text(L, 2);
    if (!vm->call || strcmp(vm->call->command->name, name) != 0 ||
        script_check_entity(L, 1) != vm->call->who)
        return luaL_error(L, "call it as original(who, text), for whoever gave the command");
    Call call = *vm->call;
    if (strcmp(text, call.text) != 0)
        call = (Call){.who = call.who, .level = LEVEL_PLAYER, .text = text_skip(text)};
    Reply reply = call.who->place ? command_offer(vm->game, name, call) : REPLY_HANDLED;
    if (reply == REPLY_FAILED)
        task_fail(vm->game, NULL);
    vm_check(L);
    if (reply == REPLY_REFUSED)
        return script_push_refusal(L, false);
    lua_pushstring(L, reply == REPLY_NONE ? "pass" : NULL);
    return 1;
}

static void push_command(lua_State *L, const char *name)
{
    if (script_push_entry(L, EXTENDED, name) != LUA_TNIL)
        return;
    lua_newtable(L);
    lua_pushstring(L, name);
    lua_pushcclosure(L, run_original_command, 1);
    lua_setfield(L, -2, "run");
    luaL_where(L, 1);
    lua_rawseti(L, -2, 1);
    script_set_entry(L, EXTENDED, name);
}

static int refuse_unknown(lua_State *L, int target, const char *owner, const char *name)
{
    Nearest nearest = {name};
    for (lua_pushnil(L); lua_next(L, target); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TSTRING && lua_isfunction(L, -1))
            nearest_offer(&nearest, lua_tostring(L, -2));
    return luaL_error(L, "%s has no function \"%s\" to extend%s", owner, name,
                      vm_push_hint(L, nearest.best));
}

static int extend(lua_State *L)
{
    enum { NAME = 1, CHANGES, TARGET, KEY, FUNCTION };
    const char *owner = script_check_text(L, NAME);
    luaL_checktype(L, CHANGES, LUA_TTABLE);
    if (!vm_of(L)->diags)
        return luaL_error(L, "call world.extend at the top of a file, as that loads");
    lua_settop(L, CHANGES);
    if (text_starts_with(owner, COMMANDS))
        push_command(L, owner + strlen(COMMANDS));
    else
        load_require(L);
    lua_copy(L, -1, TARGET);
    lua_settop(L, TARGET);
    if (!lua_istable(L, TARGET))
        return luaL_error(L, "%s.lua returns no table, so it cannot be extended", owner);

    for (lua_pushnil(L); lua_next(L, CHANGES);) {
        if (lua_type(L, KEY) != LUA_TSTRING || !lua_isfunction(L, FUNCTION))
            return luaL_error(L, "world.extend takes a table of functions, by their names");
        const char *name = lua_tostring(L, KEY);
        if (lua_getfield(L, TARGET, name) == LUA_TNIL && strstr(owner, "logics/")) {
            lua_pop(L, 1);
            lua_pushcfunction(L, do_nothing);
        }
        if (!lua_isfunction(L, -1))
            return refuse_unknown(L, TARGET, owner, name);
        lua_pushcclosure(L, call_with_original, 2);
        lua_setfield(L, TARGET, name);
    }
    return 0;
}

const Binding world_extension_bindings[] = {
    {"extend", "name string; functions table<string,function>", NULL,
     "[Changes functions](scripting.md#changing-stock) of a module, such as \"combat\", or of "
     "\"logics/NAME\", \"windows/NAME\" or \"commands/NAME\". Each gets the function that it "
     "replaces as an extra first argument. Call it at the top of a file.",
     extend, true},
    {0},
};

void extend_add_commands(lua_State *L)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, EXTENDED);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        const char *name = lua_tostring(L, -2);
        lua_rawgeti(L, -1, 1);
        if (vm_of(L)->has_all_commands && !commands_exist(vm_of(L), name))
            luaL_error(L, "%sthere is no command \"%s\" to extend", lua_tostring(L, -1), name);
        lua_getfield(L, -2, "run");
        commands_add_wrapper(L, name);
        lua_pop(L, 1);
    }
}
