/* relay.c - see relay.h.
 *
 * Each side of a session is read only while the other has taken all that was meant for it, so the
 * server's limits on slow readers and fast writers still hold.
 */
#include "relay.h"

#include "net/tls.h"

#include <errno.h>
#include <fcntl.h>
#include <openssl/ssl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_SIZE = 16384, CLOSE_MS = 10000 };

typedef struct {
    uv_poll_t poll;
    int descriptor;
    Buffer unsent;
    bool has_ended;    /* nothing more will come from it */
    bool is_shut_down; /* it has been told the same */
} Side;

struct Relayed {
    SSL *tls;
    Side peer, server;
    int parents_end;
    uv_timer_t deadline; /* runs once the server has finished with it */
};

int relay_add(Relay *relay, const Socket *socket)
{
    int pair[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, pair))
        return -1;
    Relayed *relayed = ARRAY_PUSH(relay->sessions) = NEW(Relayed);
    *relayed = (Relayed){socket->tls,
                         {.descriptor = socket->descriptor, .has_ended = socket->ended},
                         {.descriptor = pair[0]},
                         pair[1]};
    buffer_add(&relayed->peer.unsent, socket->unsent.data, socket->unsent.length);
    return pair[1];
}

static void close_side(Side *side)
{
    uv_close((uv_handle_t *)&side->poll, NULL);
    close(side->descriptor);
    buffer_free(&side->unsent);
}

static void close_session(uv_timer_t *deadline)
{
    Relayed *relayed = OWNER(deadline, Relayed, deadline);
    close_side(&relayed->peer);
    close_side(&relayed->server);
    SSL_free(relayed->tls);
    uv_close((uv_handle_t *)deadline, NULL);
}

/* What a side that has gone cannot take is thrown away. Reading it then finds its end. */
static void flush(Side *side, const Side *source)
{
    Buffer *unsent = &side->unsent;
    ssize_t sent =
        unsent->length ? send(side->descriptor, unsent->data, unsent->length, MSG_NOSIGNAL) : 0;
    if (sent < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    if (sent >= 0 && (size_t)sent < unsent->length) {
        buffer_consume(unsent, sent);
        return;
    }
    buffer_free(unsent);
    if (source->has_ended && !side->is_shut_down)
        shutdown(side->descriptor, SHUT_WR);
    side->is_shut_down = source->has_ended;
}

static void receive(Relayed *relayed, Side *side)
{
    char bytes[READ_SIZE];
    ssize_t size = recv(side->descriptor, bytes, sizeof bytes, 0);
    if (size < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    side->has_ended = size <= 0;
    Buffer plain = {0};
    if (side == &relayed->server)
        plain = (Buffer){bytes, size > 0 ? size : 0};
    else if (size > 0)
        side->has_ended = !tls_receive(relayed->tls, bytes, size, &relayed->server.unsent);
    tls_send(relayed->tls, &relayed->peer.unsent, &plain, relayed->server.has_ended);
}

static void on_event(uv_poll_t *poll, int status, int events);

static void watch(Side *side, bool reads, int more)
{
    int events = (reads && !side->has_ended ? UV_READABLE : 0) |
                 (side->unsent.length ? UV_WRITABLE : 0) | more;
    uv_poll_start(&side->poll, events, on_event);
}

static void advance(Relayed *relayed)
{
    flush(&relayed->peer, &relayed->server);
    flush(&relayed->server, &relayed->peer);
    if (relayed->peer.is_shut_down && relayed->server.is_shut_down) {
        close_session(&relayed->deadline);
        return;
    }
    bool is_closing = uv_is_active((uv_handle_t *)&relayed->deadline);
    watch(&relayed->peer, !relayed->server.unsent.length, 0);
    watch(&relayed->server, !relayed->peer.unsent.length && tls_is_ready(relayed->tls),
          is_closing ? 0 : UV_DISCONNECT);
}

static void on_event(uv_poll_t *poll, int status, int events)
{
    Relayed *relayed = poll->data;
    Side *side = OWNER(poll, Side, poll);
    if (status < 0 && side == &relayed->peer) {
        close_session(&relayed->deadline);
        return;
    }
    if (status < 0 || events & UV_READABLE)
        receive(relayed, side);
    if ((status < 0 || events & UV_DISCONNECT || relayed->server.has_ended) &&
        !uv_is_active((uv_handle_t *)&relayed->deadline))
        uv_timer_start(&relayed->deadline, close_session, CLOSE_MS, 0);
    advance(relayed);
}

static int compare_descriptors(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

/* Above all, it must not keep the lock on the state, or any port. */
static void close_the_rest(const Relay *relay, int leash)
{
    ARRAY(int) kept = {0};
    ARRAY_PUSH(kept) = leash;
    EACH (relayed, relay->sessions) {
        ARRAY_PUSH(kept) = (*relayed)->peer.descriptor;
        ARRAY_PUSH(kept) = (*relayed)->server.descriptor;
    }
    qsort(kept.items, kept.count, sizeof(int), compare_descriptors);
    int next = STDERR_FILENO + 1;
    EACH (descriptor, kept) {
        while (next < *descriptor)
            close(next++);
        next = *descriptor + 1;
    }
    closefrom(next);
    ARRAY_FREE(kept);
}

static _Noreturn void run(const Relay *relay, int leash, void (*shed)(void *context), void *context)
{
    /* It ends after the server, so that a stop's last words get through. */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    prctl(PR_SET_NAME, "mudlark-relay");
    close_the_rest(relay, leash);
    uv_loop_t loop;
    if (read(leash, &(char){0}, 1) || close(leash) || uv_loop_init(&loop))
        _exit(EXIT_FAILURE);
    shed(context);
    EACH (each, relay->sessions) {
        Relayed *relayed = *each;
        uv_poll_init_socket(&loop, &relayed->peer.poll, relayed->peer.descriptor);
        uv_poll_init_socket(&loop, &relayed->server.poll, relayed->server.descriptor);
        uv_timer_init(&loop, &relayed->deadline);
        relayed->peer.poll.data = relayed->server.poll.data = relayed;
        advance(relayed);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    _exit(EXIT_SUCCESS);
}

bool relay_start(Relay *relay, void (*shed)(void *context), void *context)
{
    int leash[2];
    if (pipe2(leash, O_CLOEXEC))
        return false;
    pid_t process = fork();
    if (!process)
        run(relay, leash[0], shed, context);
    close(leash[0]);
    if (process < 0) {
        close(leash[1]);
        return false;
    }
    relay->process = process;
    relay->leash = leash[1];
    return true;
}

void relay_cancel(Relay *relay)
{
    if (relay->process) {
        kill(relay->process, SIGKILL);
        while (waitpid(relay->process, NULL, 0) < 0 && errno == EINTR) {
        }
        close(relay->leash);
    }
    EACH (relayed, relay->sessions) {
        close((*relayed)->server.descriptor);
        close((*relayed)->parents_end);
        buffer_free(&(*relayed)->peer.unsent);
        free(*relayed);
    }
    ARRAY_FREE(relay->sessions);
}
