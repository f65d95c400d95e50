/* upgrade.c - from the asking to the moment of the exec. Play goes on all the while. */
#include "upgrade.h"

#include "base/log.h"
#include "base/text.h"
#include "game/handover.h"
#include "game/tell.h"

#include <pthread.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/stat.h>

enum {
    DRY_RUN_MS = 10 * 60 * 1000,
    GRACE_MS = 2000,     /* for what can be tried again: a password's check, a request, a message */
    PATIENCE_MS = 60000, /* for what cannot */
    LOOK_MS = 20,
    REPORT_LIMIT = 8192,
};

typedef enum {
    IDLE,
    AWAITING_PARTY, /* no new game can begin from here on */
    DRY_RUNNING,
    AWAITING_QUIET,
    LEAVING, /* signals are held, and the loop has one more look at those that came before */
} Phase;

struct Upgrade {
    Server *server;
    const char *program; /* as it was named, so a link that has been moved is followed afresh */
    Phase phase;
    uint64_t asker;
    bool must_repeat; /* it was asked for again, so the dry run may be out of date */
    uint64_t deadline;
    uv_timer_t timer;

    uv_process_t child;
    uv_pipe_t output;
    int open_handles; /* of those two */
    Buffer report;
    struct stat tried_program;
    int64_t status;
    int signal;

    struct sigaction actions[SIGNAL_COUNT];
    bool is_stopped;
};

void upgrade_tell(Game *game, uint64_t asker, const char *key, const Argument *arguments)
{
    EACH (session, game->online)
        if ((*session)->number == asker || account_level((*session)->account) == LEVEL_ADMIN)
            tell_session(*session, key, arguments);
}

static uint64_t now(const Upgrade *upgrade)
{
    return uv_now(&upgrade->server->loop);
}

/* It is enough that the loop wakes. */
static void wake(uv_timer_t *timer)
{
    (void)timer;
}

static void enter(Upgrade *upgrade, Phase phase, uint64_t milliseconds)
{
    upgrade->phase = phase;
    upgrade->deadline = now(upgrade) + milliseconds;
    party_service_drain(upgrade->server->engine->party, phase != IDLE);
    http_drain(upgrade->server->engine->http, phase == AWAITING_QUIET);
    if (phase == IDLE)
        uv_timer_stop(&upgrade->timer);
    else
        uv_timer_start(&upgrade->timer, wake, 0, LOOK_MS);
}

/* Another program may have written the reason, so it is cleaned. */
static void give_up(Upgrade *upgrade, const char *reason)
{
    Buffer clean = {0};
    text_clean(&clean, reason, strlen(reason) - text_ends_with(reason, "\n"));
    log_write(LOG_ERROR, "Not upgraded: %s", buffer_text(&clean));
    upgrade_tell(server_game(upgrade->server), upgrade->asker, "upgrade.failed",
                 ARGUMENTS({"reason", buffer_text(&clean)}));
    buffer_free(&clean);
    enter(upgrade, upgrade->must_repeat ? AWAITING_PARTY : IDLE, 0);
    turn_end(upgrade->server);
}

static void free_if_done(Upgrade *upgrade)
{
    if (!upgrade->is_stopped || upgrade->open_handles)
        return;
    buffer_free(&upgrade->report);
    free(upgrade);
}

static void on_closed(uv_handle_t *handle)
{
    Upgrade *upgrade = handle->data;
    upgrade->open_handles--;
    free_if_done(upgrade);
}

static void close_once(void *handle)
{
    if (!uv_is_closing(handle))
        uv_close(handle, on_closed);
}

static void on_exit_of_child(uv_process_t *child, int64_t status, int signal)
{
    Upgrade *upgrade = child->data;
    upgrade->status = status;
    upgrade->signal = signal;
    close_once(child);
}

static void lend_room(uv_handle_t *output, size_t suggested, uv_buf_t *room)
{
    (void)suggested;
    Upgrade *upgrade = output->data;
    *room = uv_buf_init(buffer_reserve(&upgrade->report, REPORT_LIMIT), REPORT_LIMIT);
}

static void on_output(uv_stream_t *output, ssize_t size, const uv_buf_t *room)
{
    (void)room;
    Buffer *report = &((Upgrade *)output->data)->report;
    size_t length = report->length + (size > 0 ? size : 0);
    buffer_truncate(report, length < REPORT_LIMIT ? length : REPORT_LIMIT);
    if (size < 0)
        close_once(output);
}

static void begin_dry_run(Upgrade *upgrade)
{
    Server *server = upgrade->server;
    const NetOptions *net = net_options(server->net);
    char *running = memory_printf("--dry-run=%d:%d:%d:%d", HANDOVER_VERSION, net->telnet_port,
                                  net->tls_port, net->web_port);
    ARRAY(char *) arguments = {0};
    for (char **argument = server->options.arguments; *argument; argument++)
        ARRAY_PUSH(arguments) = *argument;
    ARRAY_INSERT(arguments, 2) = running;
    ARRAY_PUSH(arguments) = NULL;

    enter(upgrade, DRY_RUNNING, DRY_RUN_MS);
    upgrade->must_repeat = false;
    buffer_truncate(&upgrade->report, 0);
    stat(upgrade->program, &upgrade->tried_program);
    uv_pipe_init(&server->loop, &upgrade->output, false);
    upgrade->open_handles = 2;
    uv_stdio_container_t streams[] = {
        {UV_IGNORE},
        {UV_IGNORE},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, .data.stream = (uv_stream_t *)&upgrade->output}};
    int error =
        uv_spawn(&server->loop, &upgrade->child,
                 &(uv_process_options_t){on_exit_of_child, upgrade->program, arguments.items,
                                         .stdio_count = COUNT(streams), .stdio = streams});
    upgrade->child.data = upgrade->output.data = upgrade;
    if (error) {
        buffer_printf(&upgrade->report, "cannot run it: %s", strerror(-error));
        on_exit_of_child(&upgrade->child, EXIT_FAILURE, 0);
        close_once(&upgrade->output);
    } else {
        uv_read_start((uv_stream_t *)&upgrade->output, lend_room, on_output);
    }
    ARRAY_FREE(arguments);
    free(running);
}

static void end_dry_run(Upgrade *upgrade)
{
    if (!uv_is_closing((uv_handle_t *)&upgrade->child))
        uv_process_kill(&upgrade->child, SIGKILL);
    close_once(&upgrade->output);
}

static void judge_dry_run(Upgrade *upgrade)
{
    const char *report = buffer_text(&upgrade->report);
    if (!upgrade->status && !upgrade->signal && text_ends_with(report, DRY_RUN_PASSED)) {
        enter(upgrade, AWAITING_QUIET, PATIENCE_MS);
        return;
    }
    const char *cause = now(upgrade) >= upgrade->deadline ? "it took too long to load the world"
                        : upgrade->signal                 ? strsignal(upgrade->signal)
                        : *report                         ? report
                                                          : "it did not answer as Mudlark does";
    char *reason = memory_printf("%s: %s", upgrade->program, cause);
    give_up(upgrade, reason);
    free(reason);
}

static bool is_out_of_date(const Upgrade *upgrade)
{
    struct stat status;
    const struct stat *then = &upgrade->tried_program;
    return upgrade->must_repeat ||
           (!stat(upgrade->program, &status) &&
            (status.st_ino != then->st_ino || status.st_size != then->st_size ||
             memcmp(&status.st_mtim, &then->st_mtim, sizeof status.st_mtim)));
}

static bool is_quiet(const Upgrade *upgrade)
{
    const Server *server = upgrade->server;
    if (server->light_running || handover_is_busy(server->engine->game))
        return false;
    return now(upgrade) + PATIENCE_MS >= upgrade->deadline + GRACE_MS ||
           (!server->heavy_running && !net_is_busy(server->net));
}

static pthread_t loop_thread;

static void redirect(int signal)
{
    pthread_kill(loop_thread, signal);
}

/* A signal that waits for the thread which calls exec is kept for the next program. */
static void hold_signals(Upgrade *upgrade)
{
    loop_thread = pthread_self();
    turn_block_signals(true);
    const struct sigaction action = {.sa_handler = redirect, .sa_flags = SA_RESTART};
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(upgrade->server->signals[i].signum, &action, &upgrade->actions[i]);
}

static void release_signals(const Upgrade *upgrade)
{
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(upgrade->server->signals[i].signum, &upgrade->actions[i], NULL);
    turn_block_signals(false);
}

static void leave(Upgrade *upgrade)
{
    if (!is_quiet(upgrade) || is_out_of_date(upgrade)) {
        release_signals(upgrade);
        upgrade->phase = AWAITING_QUIET;
        return;
    }
    Buffer problem = {0};
    handover_exec(upgrade->server, upgrade->program, upgrade->asker, &problem);
    release_signals(upgrade);
    give_up(upgrade, buffer_text(&problem));
    buffer_free(&problem);
}

static void await_quiet(Upgrade *upgrade)
{
    if (is_out_of_date(upgrade)) {
        begin_dry_run(upgrade);
    } else if (is_quiet(upgrade)) {
        hold_signals(upgrade);
        upgrade->phase = LEAVING;
        uv_timer_start(&upgrade->timer, wake, 0, LOOK_MS);
    } else if (now(upgrade) >= upgrade->deadline) {
        give_up(upgrade, "the server has had slow work in hand for a minute; try again");
    }
}

/* The rooms close at the upgrade, so the last team first has a while to read its score. */
static void await_party(Upgrade *upgrade)
{
    const Engine *engine = upgrade->server->engine;
    if (party_service_is_playing(engine->party))
        upgrade->deadline = now(upgrade) + engine->game->settings->party_countdown;
    else if (now(upgrade) >= upgrade->deadline)
        begin_dry_run(upgrade);
}

void upgrade_proceed(Upgrade *upgrade)
{
    switch (upgrade->phase) {
    case IDLE:
        break;
    case AWAITING_PARTY:
        await_party(upgrade);
        break;
    case DRY_RUNNING:
        if (!upgrade->open_handles)
            judge_dry_run(upgrade);
        else if (now(upgrade) >= upgrade->deadline)
            end_dry_run(upgrade);
        break;
    case AWAITING_QUIET:
        await_quiet(upgrade);
        break;
    case LEAVING:
        leave(upgrade);
        break;
    }
}

void upgrade_request(void *context, Session *asker)
{
    Server *server = context;
    Upgrade *upgrade = server->upgrade;
    bool must_wait = party_service_is_playing(server->engine->party);
    log_write(LOG_INFO, "Upgrading to %s%s", upgrade->program,
              must_wait ? ", once the party games in progress have ended" : "");
    upgrade->asker = asker ? asker->number : 0;
    upgrade_tell(server_game(server), upgrade->asker,
                 must_wait ? "upgrade.after_party" : "upgrade.begun", NULL);
    if (upgrade->phase == IDLE)
        enter(upgrade, AWAITING_PARTY, 0);
    else
        upgrade->must_repeat = true;
}

Upgrade *upgrade_start(Server *server)
{
    Upgrade *upgrade = NEW(Upgrade);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    *upgrade = (Upgrade){server, (const char *)getauxval(AT_EXECFN)};
    uv_timer_init(&server->loop, &upgrade->timer);
    upgrade->timer.data = upgrade;
    handover_on_request(server->engine->game, upgrade_request);
    return upgrade;
}

void upgrade_stop(Upgrade *upgrade)
{
    handover_on_request(upgrade->server->engine->game, NULL);
    if (upgrade->phase == LEAVING)
        release_signals(upgrade);
    if (upgrade->open_handles)
        end_dry_run(upgrade);
    upgrade->is_stopped = true;
    upgrade->open_handles++;
    close_once(&upgrade->timer);
}
