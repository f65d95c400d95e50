/* budget.c - counts a task's steps, time and memory.
 *
 * Steps are counted by a hook on Lua's instructions, and by bindings that charge for their work in
 * C. Memory is counted by the state's allocator. Once `spent` is set it stays set until
 * budget_renew, and the hook then raises an error at every instruction, so no pcall can carry on.
 */
#include "budget.h"

#include <stdlib.h>

/* Few enough that the slowest instructions cannot add up to much between two looks at the clock. */
enum { STEPS_PER_HOOK = 50, STRING_HEADER = 64 };

#ifdef __SANITIZE_ADDRESS__
enum { SLOWNESS = 10 };
#else
enum { SLOWNESS = 1 };
#endif

int64_t budget_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

/* It is not a script's fault that what it asks for was packed. */
static int64_t time_for_unpacking(const Budget *budget)
{
    enum { NANOSECONDS_A_THING = 1500, MOST_THINGS = 300000 };
    uint64_t things = budget->unpacked ? *budget->unpacked - budget->unpacked_before : 0;
    return (int64_t)(things < MOST_THINGS ? things : MOST_THINGS) * NANOSECONDS_A_THING * SLOWNESS;
}

/* Time is the thread's own, so that a busy machine fails no script. Reading that takes a system
 * call, so it waits for a tick of the coarse clock, which few tasks live to see. */
static bool is_out_of_time(Budget *budget)
{
    int64_t last_tick = budget->last_tick;
    budget->last_tick = budget_clock(CLOCK_MONOTONIC_COARSE);
    if (!last_tick || last_tick == budget->last_tick)
        return false;
    int64_t cpu_time = budget_clock(CLOCK_THREAD_CPUTIME_ID);
    if (!budget->first_cpu_time)
        budget->first_cpu_time = cpu_time;
    return cpu_time - budget->first_cpu_time > budget->max_nanoseconds + time_for_unpacking(budget);
}

static void hook(lua_State *L, lua_Debug *frame)
{
    void *context;
    lua_getallocf(L, &context);
    Budget *budget = context;
    if (!budget->spent && lua_getstack(L, BUDGET_NESTING, frame))
        budget->spent = "the script's calls nest too deeply";
    budget_charge(budget, L, STEPS_PER_HOOK);
}

void budget_charge(Budget *budget, lua_State *L, int64_t steps)
{
    if (!budget->spent) {
        budget->steps += steps < budget->max_steps ? steps : budget->max_steps;
        if (budget->steps < budget->max_steps && !is_out_of_time(budget))
            return;
        budget->spent = "the script ran for too long";
    }
    lua_sethook(L, hook, LUA_MASKCOUNT, 1);
    lua_pushstring(L, budget->spent);
    lua_error(L);
}

/* A refusal here would come with no file and line. So a block that is only somewhat over is
 * granted, and the next instruction raises the error. */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Budget *budget = context;
    bool is_long_string = !block && old_size == LUA_TSTRING && size > MAX_STRING + STRING_HEADER;
    old_size = block ? old_size : 0;
    if (!size) {
        budget->bytes -= old_size;
        spares_give(&budget->spares, block, old_size);
        return NULL;
    }
    size_t bytes = budget->bytes - old_size + size;
    if (size > old_size && (bytes > budget->max_bytes || is_long_string)) {
        if (!budget->spent)
            budget->spent = is_long_string ? "the script made a string longer than 1 MiB"
                                           : "the script used too much memory";
        lua_sethook(budget->thread, hook, LUA_MASKCOUNT, 1);
        if (bytes > budget->max_bytes + BUDGET_BYTES)
            return NULL;
    }
    block = spares_resize(&budget->spares, block, old_size, size);
    if (block)
        budget->bytes = bytes;
    return block;
}

lua_State *budget_new_state(Budget *budget)
{
    *budget = (Budget){.max_bytes = BUDGET_BYTES};
    budget->thread = lua_newstate(allocate, budget);
    if (!budget->thread)
        abort();
    budget_renew(budget, 1);
    return budget->thread;
}

void budget_close_state(Budget *budget, lua_State *L)
{
    lua_close(L);
    spares_free(&budget->spares);
}

void budget_renew(Budget *budget, int times)
{
    size_t max_bytes = budget->bytes + BUDGET_BYTES;
    budget->spent = NULL;
    budget->steps = budget->last_tick = budget->first_cpu_time = 0;
    budget->max_steps = (int64_t)BUDGET_STEPS * times;
    budget->max_nanoseconds = INT64_C(1000000) * BUDGET_MILLISECONDS * SLOWNESS * times;
    budget->max_bytes = max_bytes < MAX_STATE_BYTES ? max_bytes : MAX_STATE_BYTES;
    lua_sethook(budget->thread, hook, LUA_MASKCOUNT, STEPS_PER_HOOK);
}

bool budget_is_hoarded(const Budget *budget)
{
    return budget->max_bytes == MAX_STATE_BYTES;
}
