/* budget.h - what the scripts of one task may spend between them. */
#pragma once
#include "script/spares.h"

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

enum {
    BUDGET_STEPS = 10000000, /* Lua's instructions, and their worth of work in C */
    BUDGET_MILLISECONDS = 50,
    BUDGET_BYTES = 32 << 20,
    BUDGET_NESTING = 1000, /* of calls */
    MAX_STRING = 1 << 20,
    MAX_STATE_BYTES = 256 << 20,
};

typedef struct {
    const char *spent; /* NULL, or what ran out */
    int64_t steps, max_steps, max_nanoseconds;
    int64_t last_tick, first_cpu_time;
    size_t bytes, max_bytes;
    const uint64_t *unpacked; /* the world's count of things, or NULL */
    uint64_t unpacked_before;
    lua_State *thread; /* the one that is running */
    Spares spares;
} Budget;

/* A state that is held to this budget, which must not move. */
lua_State *budget_new_state(Budget *budget);
void budget_close_state(Budget *budget, lua_State *L);

/* Starts afresh, with so many times a task's steps and time. */
void budget_renew(Budget *budget, int times);

/* Raises an error if it is spent. From then on, so does every instruction. */
void budget_charge(Budget *budget, lua_State *L, int64_t steps);

/* Whether the state as a whole is full, so that no task has its share. */
bool budget_is_hoarded(const Budget *budget);

/* In nanoseconds. */
int64_t budget_clock(clockid_t clock);
