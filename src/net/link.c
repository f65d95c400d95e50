#include "link.h"

#include "base/log.h"
#include "net/input.h"

enum {
    HOLD_MS = 95,
    SLICE_NS = 150000, /* of held output in one flush, before the loop reads again */
    DOOM_MS = 10000,
    BEHIND_LIMIT = 1 << 20,    /* of output that gathers while the socket is full */
    BURST_LIMIT = 8 << 20,     /* of output for one write */
    BACKLOG_LIMIT = 256 << 10, /* of output that may pile up while a batch awaits approval */
    OUT_KEPT = 1536,
    BUSY_OUT_KEPT = 8192, /* while it is well used, as in a crowded room */
};

/* Overheard text goes out at once while there is no more of it than this. */
static const Rate quiet = {.interval_us = 8000, .burst = 250};

void links_start(Net *net)
{
    list_start(&net->links);
    Queues *stages[] = {&net->fresh, &net->gathered, &net->approved};
    for (size_t i = 0; i < COUNT(stages); i++) {
        list_start(&stages[i]->urgent);
        list_start(&stages[i]->held);
    }
    list_start(&net->doomed);
    uv_timer_init(net->loop, &net->hold_timer);
    uv_timer_init(net->loop, &net->doom_timer);
}

void link_start(Link *link, Net *net, const Transport *transport)
{
    *link = (Link){.net = net, .transport = transport};
    list_append(&net->links, &link->all);
}

void link_retire(Link *link)
{
    link->state = LINK_CLOSED;
    link->muted = true;
    list_remove(&link->queue);
    list_remove(&link->batch);
    link->batch_size = 0;
    buffer_free(&link->out);
}

void link_free(Link *link)
{
    link_retire(link);
    list_remove(&link->all);
    list_remove(&link->doomed);
}

Buffer *link_output(Link *link)
{
    Net *net = link->net;
    if (link->turn != net->turn) {
        link->turn = net->turn;
        link->released = link->out.length;
    }
    if (link->out.length > BACKLOG_LIMIT && !link->blocked)
        net_stall(net);
    if (link->out.length > (link->blocked ? BEHIND_LIMIT : BURST_LIMIT) && !link->muted) {
        log_write(LOG_INFO, "closing a connection that has fallen too far behind its output");
        link->muted = true;
        link_close(link);
    }
    if (link->muted) {
        buffer_recycle(&net->discarded, SCRATCH_KEPT);
        return &net->discarded;
    }
    if (!list_holds(&link->queue) && !link->blocked) {
        link->due_ms = net_now(net) + HOLD_MS;
        list_append(&net->fresh.held, &link->queue);
    }
    return &link->out;
}

void link_hurry(Link *link)
{
    if (link->state != LINK_CLOSED && !link->blocked)
        list_append(&link->net->fresh.urgent, &link->queue);
}

static void wake_input(Link *link)
{
    if (link->connection)
        input_wake(link->connection);
}

void link_unblock(Link *link)
{
    link->blocked = false;
    link_hurry(link);
    wake_input(link);
}

void link_drop(Link *link)
{
    link_retire(link);
    link_spare(link);
    link->transport->drop(link);
}

static void on_doom(uv_timer_t *timer)
{
    Net *net = OWNER(timer, Net, doom_timer);
    for (Node *node; (node = list_first(&net->doomed));) {
        Link *link = OWNER(node, Link, doomed);
        if (link->doom_ms > net_now(net)) {
            uv_timer_start(timer, on_doom, link->doom_ms - net_now(net), 0);
            return;
        }
        link_drop(link);
    }
}

void link_doom(Link *link)
{
    Net *net = link->net;
    link->doom_ms = net_now(net) + DOOM_MS;
    list_append(&net->doomed, &link->doomed);
    if (!uv_is_active((uv_handle_t *)&net->doom_timer))
        uv_timer_start(&net->doom_timer, on_doom, DOOM_MS, 0);
}

void link_spare(Link *link)
{
    list_remove(&link->doomed);
}

void link_close(Link *link)
{
    if (link->state != LINK_OPEN)
        return;
    link->state = LINK_CLOSING;
    link_doom(link);
    link_hurry(link);
}

static void send_batch(Link *link)
{
    size_t size = link->batch_size;
    list_remove(&link->batch);
    link->transport->send(link, &(Buffer){.data = link->out.data, .length = size});
    link->batch_size = 0;
    if (size < link->out.length)
        buffer_consume(&link->out, size);
    else
        buffer_recycle(&link->out, size > OUT_KEPT ? BUSY_OUT_KEPT : OUT_KEPT);
    if (link->blocked) {
        list_remove(&link->queue);
    } else if (link->ends && link->state == LINK_CLOSING) {
        link_retire(link);
        link->transport->finish(link);
        wake_input(link);
    }
}

static void gather(Link *link, Node *queue)
{
    if (link->transport->end_batch)
        link->transport->end_batch(link);
    list_remove(&link->queue); /* afterwards, because the transport may add a last word */
    link->batch_size = link->out.length;
    link->ends = link->state == LINK_CLOSING;
    link->muted |= link->ends;
    list_append(queue, &link->batch);
}

/* It is enough that the loop wakes: the server then ends a turn. */
static void on_hold_over(uv_timer_t *timer)
{
    (void)timer;
}

void net_gather(Net *net)
{
    int64_t now = net_now(net);
    for (Node *node; (node = list_first(&net->fresh.urgent));)
        gather(OWNER(node, Link, queue), &net->gathered.urgent);
    for (Node *node; (node = list_first(&net->fresh.held));) {
        Link *link = OWNER(node, Link, queue);
        if (link->due_ms > now && !rate_take(quiet, &net->unheld, now)) {
            /* Links fall due in order, so a timer that is already running is early enough. */
            if (!uv_is_active((uv_handle_t *)&net->hold_timer))
                uv_timer_start(&net->hold_timer, on_hold_over, link->due_ms - now, 0);
            break;
        }
        if (list_holds(&link->batch)) /* or a busy link would go to the back for ever */
            send_batch(link);
        else
            gather(link, &net->gathered.held);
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
    for (Node *node; (node = list_first(&net->approved.urgent));)
        send_batch(OWNER(node, Link, batch));
    uint64_t slice_end = list_first(&net->approved.held) ? uv_hrtime() + SLICE_NS : 0;
    for (Node *node; (node = list_first(&net->approved.held));) {
        send_batch(OWNER(node, Link, batch));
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

void links_stop(Net *net)
{
    for (Node *node; (node = list_take(&net->links));) {
        Link *link = OWNER(node, Link, all);
        if (link->turn == net->turn && link->released < link->out.length)
            buffer_truncate(&link->out, link->released);
        if (link->state != LINK_CLOSED && !link->blocked) {
            link->state = LINK_CLOSING;
            gather(link, &net->approved.urgent);
            send_batch(link);
        }
        link_drop(link);
    }
}
