/* clock.c - what happens because time has passed. */
#include "base/text.h"
#include "game/absent.h"
#include "game/game.h"
#include "game/pace.h"
#include "game/spawn.h"
#include "game/tell.h"
#include "world/definitions.h"
#include "world/pack.h"

enum {
    SWEEP_INTERVAL = 2000,
    ASLEEP_INTERVAL = 10000, /* how often a timer that names something dormant looks again */
};

/* What one entity's timers may start of further timers, beyond replacing named ones. */
static const Rate chained_timers = {.interval_us = 10000, .burst = 5000};

void game_set_time(Game *game, int64_t clock, int64_t real_time)
{
    game->world->clock = clock;
    game->real_time = real_time;
}

static void report_slowing(Game *game, Entity *source)
{
    if (!game_allow(game, "slowed", source ? source->id : 0, (Rate){600000000, 1}))
        return;
    Buffer name = {0};
    if (source)
        entity_describe(&name, source);
    game_report(game, "a timer%s%s starts another at once; it is slowed to one each %d ms",
                source ? " of " : "", buffer_text(&name), MIN_TIMER_INTERVAL);
    buffer_free(&name);
}

Entity *game_schedule(Game *game, Schedule schedule, Value event)
{
    Entity *source = game->task.self;
    if (schedule.every && schedule.every < MIN_TIMER_INTERVAL)
        schedule.every = MIN_TIMER_INTERVAL;
    if (game->task.is_timer && schedule.delay < MIN_TIMER_INTERVAL) {
        schedule.delay = MIN_TIMER_INTERVAL;
        report_slowing(game, source);
    }
    bool is_new = !schedule.name || !timer_find(game->world, schedule.owner, schedule.name);
    if (game->task.is_timer && is_new &&
        !game_allow(game, "timers", source ? source->id : 0, chained_timers)) {
        task_fail(game, "stopped timers that multiply");
        value_release(event);
        return NULL;
    }
    return timer_start(game->world, schedule, event);
}

static void postpone(Game *game, Entity *timer, int64_t interval)
{
    int64_t now = game->world->clock, next = timer_due(timer) + interval;
    entity_set_field(game->world, timer, FIELD_DUE,
                     value_integer(next > now ? next : now + interval));
}

static void raise_scheduled(Game *game, Value table, const Entity *owner)
{
    Event event;
    Buffer problem = {0};
    if (!event_from_table(game->world, table, &event) ||
        !event_check(content_current(game->content), &event, &problem)) {
        game_report(game, "a timer was dropped: %s", buffer_text(&problem));
    } else if (spawn_is_runaway(game, &event, &problem)) {
        if (game_allow(game, "runaway", event.template->id, (Rate){60000000, 1}))
            game_report(game, "a timer's %s: %s", event_name(&event), buffer_text(&problem));
    } else if (event.type == LEAVE_WORLD) {
        session_leave_world(game, event.who);
    } else {
        task_begin(game, NULL);
        game->task.is_timer = true;
        task_attribute(game, owner);
        task_attribute(game, event.who);
        event_attempt(game, &event);
        task_end(game);
    }
    buffer_free(&problem);
}

static void fire(Game *game, Entity *timer)
{
    TimerState state = timer_state(game->world, timer);
    Value event = entity_field(timer, FIELD_EVENT);
    int64_t every = as_integer(entity_field(timer, FIELD_EVERY));
    const Entity *owner = world_find(game->world, as_entity(entity_field(timer, FIELD_OWNER)));

    /* Before the task, so that one which fails does not come straight back. */
    if (state == TIMER_ASLEEP)
        postpone(game, timer, ASLEEP_INTERVAL);
    else if (state == TIMER_READY && every)
        postpone(game, timer, every);
    else
        entity_destroy(game->world, timer);
    if (state == TIMER_READY)
        raise_scheduled(game, event, owner);
}

static void sweep(Game *game)
{
    int64_t now = game->world->clock, timeout = game->settings->login_timeout;
    game->next_sweep = now + SWEEP_INTERVAL;
    EACH (slot, game->sessions) {
        Session *session = slot->value;
        if (session && !session->account && !session->is_waiting && timeout &&
            now - session->opened_at > timeout)
            session_end(session, messages_find(game->messages, "login.timeout"));
    }

    Map in_use = {0};
    EACH (slot, game->allowances) {
        if (slot->key && ((Allowance *)slot->value)->paid_until_us > now * 1000)
            map_put(&in_use, slot->key, slot->value);
        else
            free(slot->value);
    }
    map_free(&game->allowances);
    game->allowances = in_use;
}

static int64_t sweep_due(const Game *game)
{
    bool has_work = game->allowances.used || game->sessions.used > game->online.count;
    return has_work ? game->next_sweep : INT64_MAX;
}

static void warn_of_shutdown(Game *game)
{
    static const int64_t seconds_before[] = {3600, 1800, 600, 300, 120, 60, 30, 10, 0};
    int64_t left = (game->shutdown_at - game->next_warning) / 1000;
    if (!left) {
        game->shutdown_at = 0;
        game->host.stop(game->host.context);
        return;
    }
    tell_audience(game, (Audience){0}, left > 60 ? "shutdown.minutes" : "shutdown.seconds",
                  ARGUMENTS({"count", DECIMAL(left > 60 ? left / 60 : left)}));
    size_t next = 0;
    while (next + 1 < COUNT(seconds_before) && seconds_before[next] >= left)
        next++;
    game->next_warning = game->shutdown_at - seconds_before[next] * 1000;
}

void game_shut_down(Game *game, int64_t delay)
{
    game->next_warning = game->world->clock;
    game->shutdown_at = delay < 0 ? 0 : game->world->clock + delay;
    if (delay < 0)
        tell_audience(game, (Audience){0}, "shutdown.cancelled", NULL);
    else
        warn_of_shutdown(game);
}

static int64_t warning_due(const Game *game)
{
    return game->shutdown_at ? game->next_warning : INT64_MAX;
}

int64_t game_next_due(const Game *game)
{
    if (game->queued.count || game->is_starting_packed)
        return game->world->clock;
    const Entity *timer = timer_next(game->world);
    int64_t due = sweep_due(game) < warning_due(game) ? sweep_due(game) : warning_due(game);
    due = pace_due(game) < due ? pace_due(game) : due;
    due = pack_due(game->world) < due ? pack_due(game->world) : due;
    due = definitions_due(game->world) < due ? definitions_due(game->world) : due;
    return timer && timer_due(timer) < due ? timer_due(timer) : due;
}

static void start_packed(Game *game)
{
    absent_step(game);
    if (!game->is_starting_packed)
        game_note_settled(game);
}

bool game_step(Game *game)
{
    Entity *timer = timer_next(game->world);
    bool timer_is_due = timer && timer_due(timer) <= game->world->clock;
    if (pace_due(game) <= game->world->clock)
        pace_release(game);
    /* Timers and resumed commands take turns, so that neither can starve the other. */
    if (game->queued.count && (!timer_is_due || game->task.is_timer))
        session_run_queued(game);
    else if (warning_due(game) <= game->world->clock)
        warn_of_shutdown(game);
    else if (sweep_due(game) <= game->world->clock)
        sweep(game);
    else if (timer_is_due)
        fire(game, timer);
    else if (game->is_starting_packed)
        start_packed(game);
    else
        return false;
    return true;
}
