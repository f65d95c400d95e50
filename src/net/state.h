/* state.h - what the files of this layer share. Other layers use net.h and web.h. */
#pragma once
#include "base/map.h"
#include "base/rate.h"
#include "net/list.h"
#include "net/net.h"

#include <openssl/types.h>

typedef struct Listener Listener;
typedef struct Site Site;

/* Where in Net.rendered a message is, for one kind of client. */
typedef struct {
    uint32_t look;
    size_t start, length;
} Rendering;

/* Sockets that have output, by whether it may wait to share a write. */
typedef struct {
    ListNode urgent, held;
} Queues;

struct Net {
    uv_loop_t *loop;
    NetOptions options;
    NetHandlers handlers;
    time_t started;
    bool closing;
    int open_handles; /* the last one to close frees the Net */
    int descriptor_limit;

    Listener *telnet_listener, *tls_listener, *web_listener;
    struct json_object *inherited; /* while opening after an upgrade, the listeners from before */
    SSL_CTX *tls;
    Site *site; /* NULL with the web port off */
    Map players_by_address;
    ARRAY(pid_t) relays; /* see relay.h */

    /* socket.c */
    ListNode sockets, with_deadline;
    uv_timer_t deadline_timer;

    /* gate.c */
    uint32_t turn; /* counts calls of net_send */
    Queues fresh, gathered, approved;
    bool awaits_approval, is_stalled;
    Allowance unheld;
    uv_timer_t hold_timer;

    /* input.c */
    Rate command_rate;
    ListNode ready, throttled;
    uv_idle_t ready_idle;
    uv_timer_t throttle_timer;

    /* Scratch space, which holds nothing from one call to the next. */
    Buffer discarded, rendered, line, encoded, encrypted, decrypted;
    ARRAY(Rendering) renderings;
};

static inline int64_t net_now(const Net *net)
{
    return (int64_t)uv_now(net->loop);
}

/* Something that points at the Net has gone. Counterpart of open_handles++. */
void net_release(Net *net);

/* Empties a buffer, and gives its memory back if there is much of it. */
static inline void buffer_recycle(Buffer *buffer, size_t kept_capacity)
{
    if (buffer->capacity > kept_capacity)
        buffer_free(buffer);
    else
        buffer_truncate(buffer, 0);
}

enum { SCRATCH_KEPT = 64 * 1024 };
