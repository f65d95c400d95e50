/* turn.c - the server's turns, from the first to a clean stop.
 *
 * No byte leaves for a player until the changes that it tells of are synced. So a turn always ends
 * in the same order: windows redraw, the changes go to the journal, and only then is output handed
 * on. Output passes through three stages. It is gathered as a sync begins, approved when that sync
 * ends, and then sent. If the journal cannot be written the process ends, with the rest unsent.
 */
#include "server.h"

#include "base/log.h"
#include "server/backups.h"
#include "server/upgrade.h"

#include <assert.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

enum {
    TURN_NS = 1000000,  /* of input, after which its sync begins while more is read */
    SLICE_NS = 2000000, /* of timers, before input is looked at again */
    ALARM_STEP_MS = 25, /* timers due within one step share a waking and a write */
    STALL_TICKS = 2,    /* of one sync, after which play waits for the disk */
    SLOW_TICKS = 8,     /* and after which the log says so */
};

static const int handled_signals[SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP, SIGUSR2};

static Game *set_clock(Server *server)
{
    Game *game = server->engine->game;
    game_set_time(game, (int64_t)uv_now(&server->loop) + server->clock_offset, time(NULL));
    return game;
}

Game *server_game(Server *server)
{
    if (server->turn_began)
        return server->engine->game;
    server->turn_began = uv_hrtime();
    return set_clock(server);
}

/* Nothing more may be sent, since it would tell of what is not stored. */
static _Noreturn void halt(const Buffer *problem)
{
    log_write(LOG_ERROR, "stopping, because state cannot be saved: %s", buffer_text(problem));
    _exit(EXIT_FAILURE);
}

static void journal(Server *server)
{
    Buffer problem = {0};
    game_end_turn(server->engine->game);
    if (!store_append(server->store, &problem))
        halt(&problem);
    world_settle(server->engine->world);
    if (server->must_check && !store_check(server->store, &problem))
        halt(&problem);
    server->must_check = false;
}

/* One sync runs at a time, and the output gathered as it began is approved when it ends. The turns
 * that are played meanwhile share the next. */
static void sync_and_flush(Server *server)
{
    assert(!server->engine->world->changes.count); /* the journal has them all */
    Buffer problem = {0};
    SyncState state = store_sync_state(server->store, &problem);
    if (state == STORE_FAILED)
        halt(&problem);
    if (state != STORE_SYNCING) {
        if (server->sync_ticks >= SLOW_TICKS)
            log_write(LOG_INFO, "the disk has caught up, and play goes on");
        server->sync_ticks = 0;
        net_approve(server->net);
        http_approve(server->engine->http);
        http_gather(server->engine->http);
    }
    server->is_syncing = state != STORE_SYNCED;
    if (state == STORE_SYNCED) {
        net_flush(server->net);
        http_approve(server->engine->http);
        return;
    }
    if (state == STORE_UNSYNCED)
        store_start_sync(server->store);
    net_send(server->net);
    if (state == STORE_UNSYNCED)
        net_gather(server->net);
}

/* It is enough that the loop wakes: it then ends a turn. */
static void on_synced(uv_poll_t *bell, int status, int events)
{
    (void)status, (void)events;
    eventfd_read(store_sync_bell(((Server *)bell->data)->store), &(eventfd_t){0});
}

/* Output cannot leave while the disk stalls, so no more of it is made. */
static void note_slow_sync(Server *server)
{
    if (++server->sync_ticks == STALL_TICKS)
        net_stall(server->net);
    if (server->sync_ticks == SLOW_TICKS)
        log_write(LOG_WARNING, "the disk is slow to sync, so play waits for it");
}

void turn_end(Server *server)
{
    journal(server);
    sync_and_flush(server);
    if (server->turn_began)
        metrics_note_turn(&server->metrics, uv_hrtime() - server->turn_began);
    server->turn_began = 0;
}

void turn_end_and_sync(Server *server)
{
    server->must_check = true;
    journal(server);
    Buffer problem = {0};
    if (!store_sync(server->store, &problem))
        halt(&problem);
    sync_and_flush(server);
}

void turn_end_if_long(void *context)
{
    Server *server = context;
    if (server->turn_began && uv_hrtime() - server->turn_began > TURN_NS)
        turn_end(server);
}

static void run_timers(uv_timer_t *alarm)
{
    Server *server = alarm->data;
    Game *game = server_game(server);
    uint64_t deadline = uv_hrtime() + SLICE_NS;
    server->alarm_due = INT64_MAX;
    while (!net_is_stalled(server->net) && game_step(game) && uv_hrtime() < deadline) {
    }
}

static void set_alarm(Server *server)
{
    const Game *game = set_clock(server);
    int64_t due = game_next_due(game), now = game->world->clock;
    if (due >= server->alarm_due || net_is_stalled(server->net))
        return;
    server->alarm_due = due;
    int64_t rounded = (due + ALARM_STEP_MS - 1) / ALARM_STEP_MS * ALARM_STEP_MS;
    uv_timer_start(&server->alarm, run_timers, due > now ? rounded - now : 0, 0);
}

static void stop(Server *server)
{
    log_write(LOG_INFO, "stopping");
    server->is_stopping = true;
    game_stop(server_game(server));
    turn_end_and_sync(server);
    upgrade_stop(server->upgrade);
    jobs_cancel_waiting(server);
    watch_stop(server->watcher);
    party_service_stop(server->engine->party);
    http_stop(server->engine->http);
    net_close(server->net);
    uv_close((uv_handle_t *)&server->before_sleep, NULL);
    uv_close((uv_handle_t *)&server->after_waking, NULL);
    uv_close((uv_handle_t *)&server->alarm, NULL);
    uv_close((uv_handle_t *)&server->tick, NULL);
    uv_close((uv_handle_t *)&server->sync_bell, NULL);
    for (size_t i = 0; i < COUNT(server->signals); i++)
        uv_close((uv_handle_t *)&server->signals[i], NULL);
}

static void before_sleep(uv_prepare_t *handle)
{
    Server *server = handle->data;
    if (server->must_stop) {
        stop(server);
        return;
    }
    turn_end(server);
    upgrade_proceed(server->upgrade);
    set_alarm(server);
}

static void after_waking(uv_check_t *handle)
{
    turn_end(handle->data);
}

static void tick(uv_timer_t *timer)
{
    Server *server = timer->data;
    const Game *game = set_clock(server);
    Buffer problem = {0};
    turn_end(server);
    if (!store_tick(server->store, &problem))
        halt(&problem);
    if (server->is_syncing)
        note_slow_sync(server);
    net_reap(server->net);
    backups_tick(server->backups, game->settings, store_figures(server->store).records,
                 (int64_t)uv_now(&server->loop));
}

static void take_signal(uv_signal_t *handle, int number)
{
    Server *server = handle->data;
    Buffer problem = {0};
    if (number == SIGUSR2)
        upgrade_request(server, NULL);
    else if (number != SIGHUP)
        server->must_stop = true;
    else if (!net_options(server->net)->certificate)
        log_write(LOG_INFO, "SIGHUP: there is no certificate to read again");
    else if (net_reload_certificate(server->net, &problem))
        log_write(LOG_INFO, "read the certificate again");
    else
        log_write(LOG_ERROR, "keeping the old certificate: %s", buffer_text(&problem));
    buffer_free(&problem);
}

void turn_block_signals(bool blocked)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT(handled_signals); i++)
        sigaddset(&set, handled_signals[i]);
    pthread_sigmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}

void turn_begin_all(Server *server)
{
    uv_loop_t *loop = &server->loop;
    uv_update_time(loop);
    server->clock_offset = server->engine->world->clock - (int64_t)uv_now(loop);
    server->alarm_due = INT64_MAX;

    uv_prepare_init(loop, &server->before_sleep);
    uv_check_init(loop, &server->after_waking);
    uv_timer_init(loop, &server->alarm);
    uv_timer_init(loop, &server->tick);
    uv_poll_init(loop, &server->sync_bell, store_sync_bell(server->store));
    server->before_sleep.data = server->after_waking.data = server;
    server->alarm.data = server->tick.data = server->sync_bell.data = server;
    uv_poll_start(&server->sync_bell, UV_READABLE, on_synced);
    uv_prepare_start(&server->before_sleep, before_sleep);
    uv_check_start(&server->after_waking, after_waking);
    uv_timer_start(&server->tick, tick, STORE_TICK_MS, STORE_TICK_MS);
    for (size_t i = 0; i < COUNT(handled_signals); i++) {
        uv_signal_init(loop, &server->signals[i]);
        server->signals[i].data = server;
        uv_signal_start(&server->signals[i], take_signal, handled_signals[i]);
    }
    turn_block_signals(false);
}
