/* control.c - pcall, xpcall and coroutines.
 *
 * Whatever catches an error undoes what the failed code changed, and nothing catches a spent
 * budget. Lua turns hooks off while one runs, and an error from the hook leaves them off until a
 * protected call ends. So no script's code may run in between, as a message handler would, or a
 * dead coroutine's __close.
 */
#include "vm.h"

enum { COROUTINE_STEPS = 200, CATCH_STEPS = 20 };

/* Lua 5.4.4 does not count how deeply coroutine.close nests, and overflows C's stack. */
enum { MAX_SWITCHES = 50 };

typedef struct {
    Mark mark;
    uint32_t held;
} Catch;

static Catch catch_begin(lua_State *L)
{
    Vm *vm = vm_of(L);
    script_charge(L, CATCH_STEPS);
    return (Catch){vm->game ? task_mark(vm->game) : (Mark){0}, vm->held.count};
}

static void catch_error(lua_State *L, Catch catch)
{
    Vm *vm = vm_of(L);
    vm_check(L);
    vm_release(vm, catch.held);
    if (vm->game)
        task_rewind(vm->game, catch.mark);
    call_unwrap_refusal(L);
}

/* Once the budget is spent, the place where that happened is what the builder needs to know. */
static int note_spent(lua_State *L)
{
    return vm_of(L)->budget.spent ? call_note_fault(L) : 1;
}

/* Calls what is at `index`, and leaves a boolean there before the results or the error. It cannot
 * yield, or its savepoint might outlive the task. */
static bool call_caught(lua_State *L, int index)
{
    luaL_checkany(L, index);
    Catch catch = catch_begin(L);
    lua_pushcfunction(L, note_spent);
    lua_insert(L, index);
    bool went_well = lua_pcall(L, lua_gettop(L) - index - 1, LUA_MULTRET, index) == LUA_OK;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (!went_well)
        catch_error(L, catch);
    lua_pushboolean(L, went_well);
    lua_replace(L, index);
    return went_well;
}

static int protected_call(lua_State *L)
{
    call_caught(L, 1);
    return lua_gettop(L);
}

static int handled_call(lua_State *L)
{
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 2);
    lua_insert(L, 1);
    lua_remove(L, 3);
    if (!call_caught(L, 2)) {
        lua_pushvalue(L, 1);
        lua_insert(L, 3);
        call_caught(L, 3);
        lua_settop(L, 4);
        lua_remove(L, 3);
    }
    return lua_gettop(L) - 1;
}

static int finish_body(lua_State *L, int status, lua_KContext context)
{
    (void)context;
    return status == LUA_OK || status == LUA_YIELD ? lua_gettop(L) - 1 : lua_error(L);
}

static int run_body(lua_State *L)
{
    lua_pushcfunction(L, note_spent);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_rotate(L, 1, 2);
    return finish_body(L, lua_pcallk(L, lua_gettop(L) - 2, LUA_MULTRET, 1, 0, finish_body), 0);
}

static int create(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TFUNCTION);
    script_charge(L, COROUTINE_STEPS);
    lua_State *thread = lua_newthread(L);
    lua_pushvalue(L, 1);
    lua_pushcclosure(L, run_body, 1);
    lua_xmove(L, thread, 1);
    return 1;
}

/* Runs Lua's own resume or close, the first upvalue, on the coroutine that is the first argument.
 * Leaves only its results, and returns the first. */
static bool switch_to(lua_State *L)
{
    Vm *vm = vm_of(L);
    luaL_checktype(L, 1, LUA_TTHREAD);
    if (vm->switches == MAX_SWITCHES)
        luaL_error(L, "coroutines nest more than %d deep", MAX_SWITCHES);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    vm->budget.thread = lua_tothread(L, 2);
    vm->switches++;
    int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
    vm->switches--;
    vm->budget.thread = L;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    vm_check(L);
    if (status != LUA_OK)
        lua_error(L);
    return lua_toboolean(L, 1);
}

static int resume_or_close(lua_State *L)
{
    Catch catch = catch_begin(L);
    if (!switch_to(L))
        catch_error(L, catch);
    return lua_gettop(L);
}

static int resume_wrapped(lua_State *L)
{
    script_charge(L, CATCH_STEPS);
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_insert(L, 1);
    return switch_to(L) ? lua_gettop(L) - 1 : lua_error(L);
}

static int wrap(lua_State *L)
{
    create(L);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, -2);
    lua_pushcclosure(L, resume_wrapped, 2);
    return 1;
}

static void replace(lua_State *L, const char *name, lua_CFunction function, const char *uses)
{
    lua_getfield(L, -1, uses);
    lua_pushcclosure(L, function, 1);
    lua_setfield(L, -2, name);
}

void control_open(lua_State *L)
{
    lua_register(L, "pcall", protected_call);
    lua_register(L, "xpcall", handled_call);
    lua_getglobal(L, "coroutine");
    replace(L, "create", create, "create");
    replace(L, "wrap", wrap, "resume");
    replace(L, "resume", resume_or_close, "resume");
    replace(L, "close", resume_or_close, "close");
    lua_pop(L, 1);
}
