/* call.c - entering Lua, and what becomes of a call that goes wrong.
 *
 * In play, C enters Lua only through call_run, and only within a task. Calls nest: a script raises
 * an event, whose logics are scripts. All the calls of one task share one budget. A call ends in
 * one of four ways:
 *
 * - It returns, and its changes stay.
 * - A refusal unwinds it, as when world.raise is refused. Its changes are undone, and nobody is at
 *   fault.
 * - An error unwinds it. Its changes are undone, builders are told, and the task goes on.
 * - The budget runs out. That unwinds every call, and the whole task fails.
 *
 * Whichever it is, Lua's stack and the list of held values are left as they were found, and
 * vm->fault is empty.
 */
#include "vm.h"

#include <assert.h>

static const char REFUSAL[] = "mudlark.refusal";
enum { REFUSAL_REASON = 1, REFUSAL_ACTOR, MAX_FRAMES = 12, MAX_MESSAGE = 1000 };

typedef struct {
    ScriptCall call;
    Reply reply;
} Entry;

int call_raise_refusal(lua_State *L, const Entity *actor)
{
    vm_check(L);
    lua_newuserdatauv(L, 0, 2);
    lua_pushstring(L, buffer_text(&script_game(L)->refusal));
    lua_setiuservalue(L, -2, REFUSAL_REASON);
    script_push_entity(L, actor);
    lua_setiuservalue(L, -2, REFUSAL_ACTOR);
    if (luaL_newmetatable(L, REFUSAL)) {
        /* A __close handler is shown the refusal. */
        lua_pushboolean(L, false);
        lua_setfield(L, -2, "__metatable");
    }
    lua_setmetatable(L, -2);
    return lua_error(L);
}

static bool is_refusal(lua_State *L)
{
    return luaL_testudata(L, -1, REFUSAL);
}

void call_unwrap_refusal(lua_State *L)
{
    if (is_refusal(L)) {
        lua_getiuservalue(L, -1, REFUSAL_REASON);
        lua_remove(L, -2);
    }
}

static const char *file_of(const lua_Debug *frame)
{
    return frame->source + (*frame->source == '@' || *frame->source == '=');
}

/* Finds the next frame, from *level on, that is a script's. */
static bool next_frame(lua_State *L, int *level, lua_Debug *frame)
{
    while (lua_getstack(L, (*level)++, frame))
        if (lua_getinfo(L, "Sln", frame) && frame->currentline > 0)
            return true;
    return false;
}

/* Lua shortens a long path in the place that it puts before a message. */
static void add_message(Buffer *out, lua_State *L, const char *message)
{
    lua_Debug frame;
    int level = 0;
    if (next_frame(L, &level, &frame)) {
        const char *end = strstr(message, ": ");
        size_t length = strlen(frame.short_src);
        if (!strncmp(message, frame.short_src, length)) {
            buffer_add_text(out, file_of(&frame));
            message += length;
        } else if (!end || !memmem(message, end - message, ".lua:", strlen(".lua:"))) {
            buffer_printf(out, "%s:%d: ", file_of(&frame), frame.currentline);
        }
    }
    buffer_printf(out, "%.*s", MAX_MESSAGE, message);
}

int call_note_fault(lua_State *L)
{
    Vm *vm = vm_of(L);
    if (vm->fault.length || (is_refusal(L) && !vm->budget.spent))
        return 1;
    const char *message =
        lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "an error was raised with no text";
    add_message(&vm->fault, L, vm->budget.spent ? vm->budget.spent : message);

    lua_Debug frame;
    for (int level = 0, shown = 0; shown < MAX_FRAMES && next_frame(L, &level, &frame); shown++) {
        buffer_printf(&vm->fault, "%s\n  %s:%d", shown ? "" : "\ntraceback:", file_of(&frame),
                      frame.currentline);
        if (frame.name && *frame.name != '?')
            buffer_printf(&vm->fault, ": in %.40s", frame.name);
    }
    return 1;
}

Reply script_reply(lua_State *L)
{
    if (lua_toboolean(L, -2))
        return REPLY_HANDLED;
    if (lua_type(L, -1) == LUA_TSTRING)
        game_refuse_text(script_game(L), lua_tostring(L, -1));
    else if (lua_isboolean(L, -2))
        game_refuse(script_game(L), "script.refused", NULL);
    else
        return REPLY_NONE;
    return REPLY_REFUSED;
}

static int enter(lua_State *L)
{
    Entry *entry = lua_touserdata(L, 1);
    lua_pop(L, 1);
    entry->reply = entry->call.body(L, entry->call.context);
    vm_check(L);
    return 0;
}

/* The refusal is on top. */
static Reply take_refusal(Vm *vm, lua_State *L)
{
    lua_getiuservalue(L, -1, REFUSAL_REASON);
    game_refuse_text(vm->game, lua_tostring(L, -1));
    lua_getiuservalue(L, -2, REFUSAL_ACTOR);
    vm->refused = world_find(vm->game->world, (uintptr_t)lua_touserdata(L, -1));
    return REPLY_REFUSED;
}

static void report(Vm *vm, const Profile *profile, const Entity *self)
{
    Game *game = vm->game;
    Buffer *fault = &vm->fault;
    if (!fault->length)
        buffer_printf(fault, "%s.lua: %s", profile->name,
                      vm->budget.spent ? vm->budget.spent : "errors nest too deeply");
    if (entity_exists(self)) {
        buffer_add_text(fault, "\nrunning for ");
        entity_describe(fault, self);
    }
    game_report(game, "%s", fault->data);
    vm->reported_task = vm->task;
    if (vm->budget.spent)
        task_fail(game, NULL);
}

/* A spent budget unwinds every call. It is the fault of the innermost one that spent half. */
static bool is_at_fault(Vm *vm, int64_t steps_before)
{
    if (vm->budget.spent && (vm->blamed_task == vm->task || steps_before > vm->budget.steps / 2))
        return false;
    vm->blamed_task = vm->task;
    return true;
}

/* Scripts that hoard memory would starve the rest, and nothing in a state is meant to last. */
static void replace_if_hoarded(Vm *vm)
{
    if (!budget_is_hoarded(&vm->budget) || vm->is_being_replaced)
        return;
    vm->is_being_replaced = true;
    game_report(vm->game, "scripts hold nearly %d MiB in their variables, so they start afresh",
                MAX_STATE_BYTES >> 20);
    game_reload(vm->game, NULL, "(no file)");
}

static void add_cost(ScriptCost *cost, uint64_t nanoseconds, bool is_error)
{
    cost->calls++;
    cost->errors += is_error;
    cost->nanoseconds += nanoseconds;
}

static Outcome run_protected(Vm *vm, const Profile *profile, const Entity *self, ScriptCall call)
{
    Game *game = vm->game;
    lua_State *L = vm->budget.thread;
    if (!lua_checkstack(L, LUA_MINSTACK)) {
        task_fail(game, "%s.lua: Lua's stack is full", profile->name);
        return (Outcome){REPLY_FAILED};
    }
    int top = lua_gettop(L);
    int64_t steps = vm->budget.steps;
    uint32_t held = vm->held.count;
    Mark mark = task_mark(game);
    Entry entry = {call};
    Outcome outcome = {REPLY_FAILED};

    lua_pushcfunction(L, call_note_fault);
    lua_pushcfunction(L, enter);
    lua_pushlightuserdata(L, &entry);
    if (lua_pcall(L, 1, 0, top + 1) == LUA_OK) {
        outcome.reply = entry.reply;
        vm->refused = NULL;
    } else if (!vm->budget.spent && is_refusal(L)) {
        task_rewind(game, mark);
        outcome.reply = take_refusal(vm, L);
    } else {
        if (!game->task.has_failed || vm->reported_task != vm->task)
            report(vm, profile, self);
        task_rewind(game, mark);
        outcome.is_at_fault = is_at_fault(vm, steps);
    }
    assert(vm->held.count >= held && lua_gettop(L) > top);
    buffer_truncate(&vm->fault, 0);
    vm_release(vm, held);
    lua_settop(L, top);
    return outcome;
}

Outcome call_run(Vm *vm, Profile *profile, const Entity *self, ScriptCall call)
{
    if (vm->task != vm->game->task.number) {
        vm->task = vm->game->task.number;
        budget_renew(&vm->budget, 1);
        vm->budget.unpacked = &vm->game->world->unpacked;
        vm->budget.unpacked_before = *vm->budget.unpacked;
        replace_if_hoarded(vm);
    }
    uint64_t outer_nested_time = vm->nested_time, start = budget_clock(CLOCK_MONOTONIC);
    vm->nested_time = 0;
    Outcome outcome = run_protected(vm, profile, self, call);
    uint64_t whole = budget_clock(CLOCK_MONOTONIC) - start, own = whole - vm->nested_time;
    vm->nested_time = outer_nested_time + whole;

    add_cost(&profile->cost, own, outcome.is_at_fault);
    add_cost(&vm->script->total_cost, own, outcome.is_at_fault);
    if (own > profile->longest)
        profile->longest = own;
    return outcome;
}

Reply script_call(Script *script, ScriptCall call)
{
    Vm *vm = script->vm;
    IdList *outer_reads = vm->reads;
    vm->reads = call.reads ? call.reads : outer_reads;
    Reply reply = call_run(vm, profile_named(vm, call.name), NULL, call).reply;
    vm->reads = outer_reads;
    return reply;
}
