/* gate.c - holds output back until the turn that made it is on the disk.
 *
 * A player must never read of something that a crash could undo. So output waits in its socket's
 * `out`, and moves through three stages, each with an urgent and a held queue of sockets:
 *
 *   fresh     The socket has output that is in no batch yet.
 *   gathered  As a sync of the journal began, net_gather noted the length of `out` in `batch_size`.
 *             The sync covers every turn that wrote those bytes. Later turns append behind them.
 *   approved  The sync has ended (net_approve), and net_send may write those bytes.
 *
 * What must stay true:
 * - Only approved bytes leave, from the front of `out`, so order is kept.
 * - One sync runs at a time: nothing is still gathered when net_gather is called.
 * - `queue` is the socket's place in a fresh queue, and `batch` its place in a gathered or approved
 *   one. It may have both. Gathering it again makes its batch longer, and all of that waits.
 * - A batch ends between two messages, because callers append whole messages.
 * - A blocked socket is in no fresh queue. It joins one when the kernel has taken what was unsent.
 *
 * Held output is what a player only overhears. It waits up to HOLD_MS to share one write.
 */
#include "base/log.h"
#include "net/input.h"
#include "net/socket.h"

#include <assert.h>

enum {
    HOLD_MS = 95,
    SLICE_NS = 150000, /* of held output in one flush, before the loop reads again */
    CLOSE_MS = 10000,
    BEHIND_LIMIT = 1 << 20,    /* of output that gathers while the socket is full */
    BURST_LIMIT = 8 << 20,     /* of output for one write */
    BACKLOG_LIMIT = 256 << 10, /* of output that may pile up while a batch awaits approval */
    OUT_KEPT = 1536,
    BUSY_OUT_KEPT = 8192, /* while it is well used, as in a crowded room */
};

/* Overheard text goes out at once while there is no more of it than this. */
static const Rate quiet = {.interval_us = 8000, .burst = 250};

void gate_start(Net *net)
{
    Queues *stages[] = {&net->fresh, &net->gathered, &net->approved};
    for (size_t i = 0; i < COUNT(stages); i++) {
        list_start(&stages[i]->urgent);
        list_start(&stages[i]->held);
    }
    uv_timer_init(net->loop, &net->hold_timer);
}

void gate_remove(Socket *socket)
{
    socket->state = SOCKET_CLOSED;
    socket->muted = true;
    list_remove(&socket->queue);
    list_remove(&socket->batch);
    socket->batch_size = 0;
    buffer_free(&socket->out);
}

Buffer *socket_output(Socket *socket)
{
    Net *net = socket->net;
    if (socket->turn != net->turn) {
        socket->turn = net->turn;
        socket->released = socket->out.length;
    }
    if (socket->out.length > BACKLOG_LIMIT && !socket->blocked)
        net_stall(net);
    if (socket->out.length > (socket->blocked ? BEHIND_LIMIT : BURST_LIMIT) && !socket->muted) {
        log_write(LOG_INFO, "closing a connection that has fallen too far behind its output");
        socket->muted = true;
        socket_close(socket);
    }
    if (socket->muted) {
        buffer_recycle(&net->discarded, SCRATCH_KEPT);
        return &net->discarded;
    }
    if (!list_holds(&socket->queue) && !socket->blocked) {
        socket->due_ms = net_now(net) + HOLD_MS;
        list_append(&net->fresh.held, &socket->queue);
    }
    return &socket->out;
}

void socket_hurry(Socket *socket)
{
    if (socket->state != SOCKET_CLOSED && !socket->blocked)
        list_append(&socket->net->fresh.urgent, &socket->queue);
}

static void wake_input(Socket *socket)
{
    if (socket->connection)
        input_wake(socket->connection);
}

void gate_unblock(Socket *socket)
{
    socket->blocked = false;
    socket_hurry(socket);
    wake_input(socket);
}

void socket_close(Socket *socket)
{
    if (socket->state != SOCKET_OPEN)
        return;
    socket->state = SOCKET_CLOSING;
    socket_set_deadline(socket, CLOSE_MS);
    socket_hurry(socket);
}

static void send_batch(Socket *socket)
{
    const Protocol *protocol = socket->protocol;
    size_t size = socket->batch_size;
    assert(socket->state != SOCKET_CLOSED && size <= socket->out.length);
    list_remove(&socket->batch);
    const Buffer batch = {.data = socket->out.data, .length = size};
    socket_send(socket, protocol->encode ? protocol->encode(socket, &batch) : &batch);
    buffer_recycle(&socket->net->encoded, SCRATCH_KEPT);
    socket->batch_size = 0;
    if (size < socket->out.length)
        buffer_consume(&socket->out, size);
    else
        buffer_recycle(&socket->out, size > OUT_KEPT / 2 ? BUSY_OUT_KEPT : OUT_KEPT);
    if (protocol->sent)
        protocol->sent(socket);
    if (!socket->blocked && socket->ends && socket->state == SOCKET_CLOSING) {
        gate_remove(socket);
        socket_shut_down(socket);
        wake_input(socket);
    }
}

static void gather(Socket *socket, ListNode *queue)
{
    assert(!socket->blocked && socket->state != SOCKET_CLOSED);
    if (socket->protocol->end_batch)
        socket->protocol->end_batch(socket);
    list_remove(&socket->queue); /* afterwards, because the protocol may add a last word */
    socket->batch_size = socket->out.length;
    socket->ends = socket->state == SOCKET_CLOSING;
    socket->muted |= socket->ends;
    list_append(queue, &socket->batch);
}

/* It is enough that the loop wakes: the server then ends a turn. */
static void on_hold_over(uv_timer_t *timer)
{
    (void)timer;
}

void net_gather(Net *net)
{
    assert(!list_first(&net->gathered.urgent) && !list_first(&net->gathered.held));
    int64_t now = net_now(net);
    for (ListNode *node; (node = list_first(&net->fresh.urgent));)
        gather(OWNER(node, Socket, queue), &net->gathered.urgent);
    for (ListNode *node; (node = list_first(&net->fresh.held));) {
        Socket *socket = OWNER(node, Socket, queue);
        if (socket->due_ms > now && !rate_take(quiet, &net->unheld, now)) {
            /* Sockets fall due in order, so a timer that is already running is early enough. */
            if (!uv_is_active((uv_handle_t *)&net->hold_timer))
                uv_timer_start(&net->hold_timer, on_hold_over, socket->due_ms - now, 0);
            break;
        }
        if (list_holds(&socket->batch)) /* or a busy socket would go to the back for ever */
            send_batch(socket);
        else
            gather(socket, &net->gathered.held);
    }
    net->awaits_approval = true;
}

void net_approve(Net *net)
{
    list_splice(&net->approved.urgent, &net->gathered.urgent);
    list_splice(&net->approved.held, &net->gathered.held);
    net->awaits_approval = net->is_stalled = false;
}

void net_send(Net *net)
{
    for (ListNode *node; (node = list_first(&net->approved.urgent));)
        send_batch(OWNER(node, Socket, batch));
    uint64_t slice_end = list_first(&net->approved.held) ? uv_hrtime() + SLICE_NS : 0;
    for (ListNode *node; (node = list_first(&net->approved.held));) {
        send_batch(OWNER(node, Socket, batch));
        if (list_first(&net->approved.held) && uv_hrtime() > slice_end) {
            uv_timer_start(&net->hold_timer, on_hold_over, 0, 0);
            break;
        }
    }
    net->turn++;
}

void net_flush(Net *net)
{
    net_gather(net);
    net_approve(net);
    net_send(net);
}

void net_stall(Net *net)
{
    net->is_stalled = net->awaits_approval;
}

bool net_is_stalled(const Net *net)
{
    return net->is_stalled;
}

void gate_drain(Socket *socket)
{
    if (socket->state == SOCKET_CLOSED)
        return;
    if (socket->blocked)
        socket->batch_size = socket->out.length;
    else
        gather(socket, &socket->net->approved.urgent);
    send_batch(socket);
}

void gate_stop(Net *net)
{
    for (ListNode *node; (node = list_take(&net->sockets));) {
        Socket *socket = OWNER(node, Socket, all);
        if (socket->turn == net->turn && socket->released < socket->out.length) /* not saved */
            buffer_truncate(&socket->out, socket->released);
        if (socket->state != SOCKET_CLOSED && !socket->blocked) {
            socket->state = SOCKET_CLOSING;
            gather(socket, &net->approved.urgent);
            send_batch(socket);
        }
        socket_drop(socket);
    }
}
