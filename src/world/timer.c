/* timer.c - timers, and the binary heap that orders them.
 *
 * What must stay true: a timer is in the heap exactly when it has FIELD_DUE. Its `list_place` is
 * its index there, counted from 1, or else 0. No entry is sooner than its parent. Ties go by id, so
 * timers fire in the same order after a rollback or a restart.
 */
#include "timer.h"

#include "index.h"

#include <assert.h>

static EntityId named_id(const Entity *owner, const char *name)
{
    return id_from_owner(KIND_TIMER, owner ? owner->id : 0, name);
}

Entity *timer_start(World *world, Schedule schedule, Value event)
{
    Entity *timer = schedule.name ? world_obtain(world, named_id(schedule.owner, schedule.name))
                                  : world_create(world, KIND_TIMER);
    entity_set_field(world, timer, FIELD_DUE, value_integer(world->clock + schedule.delay));
    entity_set_field(world, timer, FIELD_EVERY,
                     schedule.every ? value_integer(schedule.every) : NIL);
    if (schedule.name && !entity_key(timer))
        entity_set_field(world, timer, FIELD_KEY, value_text(schedule.name));
    entity_set_field(world, timer, FIELD_EVENT, event);
    entity_set_field(world, timer, FIELD_OWNER, entity_value(schedule.owner));
    return timer;
}

Entity *timer_find(const World *world, const Entity *owner, const char *name)
{
    Entity *timer = world_find(world, named_id(owner, name));
    return timer && timer_state(world, timer) != TIMER_ORPHANED ? timer : NULL;
}

Entity *timer_next(const World *world)
{
    return world->timers.count ? world->timers.items[0].timer : NULL;
}

int64_t timer_due(const Entity *timer)
{
    return as_integer(entity_field(timer, FIELD_DUE));
}

static TimerState worsen(const World *world, TimerState state, Value value)
{
    if (value.type != VALUE_ENTITY || state == TIMER_ORPHANED)
        return state;
    const Entity *entity = world_find(world, value.entity);
    if (!entity)
        return TIMER_ORPHANED;
    return entity_is_dormant(entity) ? TIMER_ASLEEP : state;
}

TimerState timer_state(const World *world, const Entity *timer)
{
    TimerState state = worsen(world, TIMER_READY, entity_field(timer, FIELD_OWNER));
    EACH (pair, *as_table(entity_field(timer, FIELD_EVENT)))
        state = worsen(world, state, pair->value);
    return state;
}

static bool is_sooner(Pending a, Pending b)
{
    return a.due != b.due ? a.due < b.due : a.id < b.id;
}

static void seat(TimerHeap *heap, uint32_t place, Pending pending)
{
    heap->items[place - 1] = pending;
    pending.timer->list_place = place;
}

static void sift(TimerHeap *heap, uint32_t place, Pending pending)
{
    for (; place > 1 && is_sooner(pending, heap->items[place / 2 - 1]); place /= 2)
        seat(heap, place, heap->items[place / 2 - 1]);
    for (uint32_t child; (child = 2 * place) <= heap->count; place = child) {
        child += child < heap->count && is_sooner(heap->items[child], heap->items[child - 1]);
        if (!is_sooner(heap->items[child - 1], pending))
            break;
        seat(heap, place, heap->items[child - 1]);
    }
    seat(heap, place, pending);
}

void timer_reindex(World *world, Entity *timer)
{
    TimerHeap *heap = &world->timers;
    assert(!timer->list_place || heap->items[timer->list_place - 1].timer == timer);
    if (entity_field(timer, FIELD_DUE).type != VALUE_NIL) {
        Pending pending = {timer_due(timer), timer->id, timer};
        if (!timer->list_place)
            ARRAY_PUSH(*heap) = pending;
        sift(heap, timer->list_place ? timer->list_place : heap->count, pending);
    } else if (timer->list_place) {
        Pending last = heap->items[--heap->count];
        if (last.timer != timer)
            sift(heap, timer->list_place, last);
        timer->list_place = 0;
    }
}
