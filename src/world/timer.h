/* timer.h - events that wait on the world's clock. A timer is an entity, so it is stored and
 * rolled back like any other. */
#pragma once
#include "world/world.h"

typedef struct {
    int64_t delay, every; /* milliseconds; `every` is 0 for once */
    const char *name;     /* or NULL. It replaces the owner's timer of that name. */
    const Entity *owner;  /* or NULL for the world. The timer dies with it. */
} Schedule;

/* Takes over `event`, a table. */
Entity *timer_start(World *world, Schedule schedule, Value event);

/* NULL unless that timer is pending. Cancel one with entity_destroy. */
Entity *timer_find(const World *world, const Entity *owner, const char *name);

/* The one due soonest, or NULL. Of two due together, the older comes first unless they are named.
 */
Entity *timer_next(const World *world);
int64_t timer_due(const Entity *timer);

/* A timer is orphaned once its owner, or an entity in a field of its event, is destroyed. It is
 * asleep while one of those is dormant. */
typedef enum { TIMER_READY, TIMER_ASLEEP, TIMER_ORPHANED } TimerState;
TimerState timer_state(const World *world, const Entity *timer);
