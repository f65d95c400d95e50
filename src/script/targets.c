/* targets.c - a command's `acts_on`. */
#include "vm.h"

typedef struct {
    const LuaTest *test;
    Entity *who, *thing;
    const Call *call;
} Question;

static Reply ask(lua_State *L, void *context)
{
    const Question *question = context;
    lua_rawgeti(L, LUA_REGISTRYINDEX, question->test->function);
    script_push_entity(L, question->who);
    script_push_entity(L, question->thing);
    if (question->call)
        commands_push_call(L, question->call);
    lua_call(L, question->call ? 3 : 2, 1);
    return lua_toboolean(L, -1) ? REPLY_HANDLED : REPLY_NONE;
}

static bool applies(Game *game, const Target *target, Entity *who, Entity *thing, const Call *call)
{
    const LuaTest *test = target->data;
    Vm *vm = test->command->vm;
    const Call *outer = vm->call;
    (void)game;
    vm->call = NULL;
    ScriptCall entry = {NULL, ask, &(Question){test, who, thing, call}};
    Reply reply = call_run(vm, test->command->profile, who, entry).reply;
    vm->call = outer;
    return reply == REPLY_HANDLED;
}

static unsigned read_place(lua_State *L)
{
    static const char *const names[] = {"carried", "items", "characters", "exits", "elsewhere"};
    const char *name = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : luaL_typename(L, -1);
    for (unsigned i = 0; i < COUNT(names); i++)
        if (!strcmp(name, names[i]))
            return 1U << i;
    return luaL_error(L,
                      "\"%s\" is no place to look: use carried, items, characters, exits or "
                      "elsewhere",
                      name);
}

/* Reads the table on top. */
static void read_target(lua_State *L, LuaCommand *command, const char *argument)
{
    int index = command_argument(&command->command, argument);
    if (index < 0)
        luaL_error(L, "\"acts_on\" names %s, which is not in the command's syntax", argument);
    if (!lua_istable(L, -1))
        luaL_error(L, "\"acts_on\" needs a list of places for %s, such as {\"carried\"}", argument);
    Target *target = &command->command.targets[index];
    for (int i = 1; lua_geti(L, -1, i) != LUA_TNIL; i++, lua_pop(L, 1))
        target->places |= read_place(L);
    lua_pop(L, 1);
    if (!target->places)
        luaL_error(L, "\"acts_on\" gives no place to look for %s", argument);
    vm_check_keys(L, lua_gettop(L), "\"acts_on\"",
                  (const char *const[]){"applies", "costly", NULL});
    lua_getfield(L, -1, "costly");
    target->is_costly = lua_toboolean(L, -1);
    if (lua_getfield(L, -2, "applies") != LUA_TNIL) {
        if (!lua_isfunction(L, -1))
            luaL_error(L, "\"applies\" must be a function, not a %s", luaL_typename(L, -1));
        lua_pushvalue(L, -1);
        command->tests[index] = (LuaTest){command, luaL_ref(L, LUA_REGISTRYINDEX)};
        target->applies = applies;
        target->data = &command->tests[index];
    }
    lua_pop(L, 2);
}

void targets_read(lua_State *L, LuaCommand *command)
{
    int type = lua_getfield(L, -1, "acts_on");
    if (type != LUA_TNIL && type != LUA_TTABLE)
        luaL_error(L, "a command's \"acts_on\" must be a table, not a %s", lua_typename(L, type));
    if (type == LUA_TTABLE) {
        script_unseal(L, -1);
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
            if (lua_type(L, -2) != LUA_TSTRING)
                luaL_error(L, "\"acts_on\" goes by the words of the syntax, as in "
                              "{ITEM = {\"carried\"}}");
            read_target(L, command, lua_tostring(L, -2));
        }
    }
    lua_pop(L, 1);
}
