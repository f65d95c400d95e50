#include "link.h"

#include "base/log.h"
#include "net/input.h"

enum {
    HOLD_MS = 95,
    SLICE_NS = 150000, /* of held output in one flush, before the loop reads again */
    DOOM_MS = 10000,
    BEHIND_LIMIT = 1 << 20, /* of output that gathers while the socket is full */
    BURST_LIMIT = 8 << 20,  /* of output for one write */
    OUT_KEPT = 1536,
    BUSY_OUT_KEPT = 8192, /* while it is well used, as in a crowded room */
};

/* Overheard text goes out at once while there is no more of it than this. */
static const Rate quiet = {.interval_us = 8000, .burst = 250};

void links_start(Net *net)
{
    list_start(&net->links);
    list_start(&net->urgent);
    list_start(&net->held);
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
        list_append(&net->held, &link->queue);
    }
    return &link->out;
}

void link_hurry(Link *link)
{
    if (link->state != LINK_CLOSED && !link->blocked)
        list_append(&link->net->urgent, &link->queue);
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

static void send_output(Link *link)
{
    link->transport->send(link);
    list_remove(&link->queue); /* afterwards, because the transport may add a last word */
    buffer_recycle(&link->out, link->out.length > OUT_KEPT ? BUSY_OUT_KEPT : OUT_KEPT);
    if (link->state != LINK_CLOSING)
        return;
    link->muted = true;
    if (!link->blocked) {
        link_retire(link);
        link->transport->finish(link);
        wake_input(link);
    }
}

/* It is enough that the loop wakes: the server then flushes. */
static void on_hold_over(uv_timer_t *timer)
{
    (void)timer;
}

static void send_held(Net *net)
{
    int64_t now = net_now(net), wait = 0;
    uint64_t slice_end = 0;
    for (Node *node; (node = list_first(&net->held));) {
        Link *link = OWNER(node, Link, queue);
        if (link->due_ms > now && !rate_take(quiet, &net->unheld, now)) {
            wait = link->due_ms - now;
            break;
        }
        if (!slice_end)
            slice_end = uv_hrtime() + SLICE_NS;
        else if (uv_hrtime() > slice_end)
            break;
        send_output(link);
    }
    /* Links fall due in order, so a timer that is already running is early enough. */
    if (list_first(&net->held) && (!wait || !uv_is_active((uv_handle_t *)&net->hold_timer)))
        uv_timer_start(&net->hold_timer, on_hold_over, wait, 0);
}

void net_flush(Net *net)
{
    for (Node *node; (node = list_first(&net->urgent));)
        send_output(OWNER(node, Link, queue));
    if (list_first(&net->held))
        send_held(net);
    net->turn++;
}

void links_stop(Net *net)
{
    for (Node *node; (node = list_take(&net->links));) {
        Link *link = OWNER(node, Link, all);
        if (link->turn == net->turn && link->released < link->out.length)
            buffer_truncate(&link->out, link->released);
        if (link->state != LINK_CLOSED && !link->blocked) {
            link->state = LINK_CLOSING;
            send_output(link);
        }
        link_drop(link);
    }
}
