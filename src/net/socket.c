#include "socket.h"

#include "net/tls.h"

#include <assert.h>
#include <errno.h>
#include <openssl/ssl.h>
#include <unistd.h>

enum { HANDSHAKE_MS = 10000, DEADLINE_CHECK_MS = 500 };

static void on_event(uv_poll_t *poll, int status, int events);

static void watch(Socket *socket)
{
    bool reads = !socket->ended && (!socket->deaf || socket->state == SOCKET_CLOSED);
    bool writes = socket->blocked || socket->wants_room;
    int events = (reads ? UV_READABLE : 0) | (writes ? UV_WRITABLE : 0);
    if (events != socket->polled_events && !uv_is_closing((uv_handle_t *)&socket->poll))
        uv_poll_start(&socket->poll, socket->polled_events = events, on_event);
}

void socket_listen(Socket *socket, bool listening)
{
    socket->deaf = !listening;
    watch(socket);
}

void socket_want_room(Socket *socket, bool wanted)
{
    socket->wants_room = wanted;
    watch(socket);
}

bool socket_is_ready(const Socket *socket)
{
    return !socket->tls || tls_is_ready(socket->tls);
}

/* Returns how much the kernel took, or -1 having dropped the socket. */
static ssize_t transmit(Socket *socket, const Buffer *bytes)
{
    ssize_t sent = send(socket->descriptor, bytes->data, bytes->length, MSG_NOSIGNAL);
    if (sent >= 0)
        return sent;
    if (errno == EAGAIN || errno == EINTR)
        return 0;
    socket_drop(socket);
    return -1;
}

void socket_send(Socket *socket, const Buffer *bytes)
{
    Buffer *encrypted = &socket->net->encrypted;
    if (socket->tls) {
        tls_send(socket->tls, encrypted, bytes, socket->ends);
        bytes = encrypted;
    }
    ssize_t sent = bytes->length && !socket->blocked ? transmit(socket, bytes) : 0;
    if (sent >= 0 && (size_t)sent < bytes->length) {
        buffer_add(&socket->unsent, bytes->data + sent, bytes->length - sent);
        socket->blocked = true;
        list_remove(&socket->queue);
        watch(socket);
    }
    buffer_recycle(encrypted, SCRATCH_KEPT);
}

static void send_unsent(Socket *socket)
{
    ssize_t sent = transmit(socket, &socket->unsent);
    if (sent <= 0)
        return;
    buffer_consume(&socket->unsent, sent);
    if (socket->unsent.length)
        return;
    buffer_free(&socket->unsent);
    gate_unblock(socket);
    watch(socket);
}

static void decrypt(Socket *socket, const char *bytes, size_t size)
{
    Buffer *plain = &socket->net->decrypted;
    socket->ended = !tls_receive(socket->tls, bytes, size, plain);
    if (tls_wants_to_send(socket->tls))
        socket_send(socket, &(Buffer){0});
    if (socket->state == SOCKET_OPEN)
        socket->protocol->receive(socket, plain->data, plain->length);
    buffer_truncate(plain, 0);
}

static void receive(Socket *socket)
{
    char bytes[SOCKET_READ_LIMIT];
    assert(socket->protocol->read_size <= sizeof bytes);
    ssize_t size = recv(socket->descriptor, bytes, socket->protocol->read_size, 0);
    if (size < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    socket->ended |= !size;
    if (size < 0 || (!size && socket->state == SOCKET_CLOSED))
        socket_drop(socket);
    else if (socket->state == SOCKET_OPEN && socket->tls && size)
        decrypt(socket, bytes, size);
    else if (socket->state == SOCKET_OPEN)
        socket->protocol->receive(socket, bytes, size);
    watch(socket);
}

static void on_event(uv_poll_t *poll, int status, int events)
{
    Socket *socket = OWNER(poll, Socket, poll);
    if (status < 0)
        socket_drop(socket);
    if (events & UV_WRITABLE && socket->blocked)
        send_unsent(socket);
    if (events & UV_WRITABLE && socket->wants_room && !socket->blocked)
        socket->protocol->has_room(socket);
    if (!(events & UV_READABLE))
        return;
    receive(socket);
    const NetHandlers *handlers = &socket->net->handlers;
    if (handlers->between_reads)
        handlers->between_reads(handlers->context);
}

static void on_closed(uv_handle_t *handle)
{
    Socket *socket = OWNER(handle, Socket, poll);
    Net *net = socket->net;
    close(socket->descriptor);
    socket->protocol->free(socket);
    assert(!list_holds(&socket->queue) && !list_holds(&socket->with_deadline));
    list_remove(&socket->all);
    SSL_free(socket->tls);
    buffer_free(&socket->unsent);
    free(socket);
    net_release(net);
}

void socket_drop(Socket *socket)
{
    gate_remove(socket);
    socket_clear_deadline(socket);
    if (!uv_is_closing((uv_handle_t *)&socket->poll))
        uv_close((uv_handle_t *)&socket->poll, on_closed);
}

/* Closing with input unread would reset the connection, and could cost the peer our last words.
 * So we read on until it closes too. */
void socket_shut_down(Socket *socket)
{
    if (socket->ended || shutdown(socket->descriptor, SHUT_WR))
        socket_drop(socket);
    watch(socket);
}

static void drop_overdue(uv_timer_t *timer)
{
    Net *net = OWNER(timer, Net, deadline_timer);
    for (ListNode *node = net->with_deadline.next; node != &net->with_deadline;) {
        Socket *socket = OWNER(node, Socket, with_deadline);
        node = node->next;
        if (socket->deadline_ms <= net_now(net))
            socket_drop(socket);
    }
    if (!list_first(&net->with_deadline))
        uv_timer_stop(timer);
}

void socket_set_deadline(Socket *socket, int64_t milliseconds)
{
    Net *net = socket->net;
    if (socket->state == SOCKET_CLOSED)
        return;
    socket->deadline_ms = net_now(net) + milliseconds;
    list_append(&net->with_deadline, &socket->with_deadline);
    if (!uv_is_active((uv_handle_t *)&net->deadline_timer))
        uv_timer_start(&net->deadline_timer, drop_overdue, DEADLINE_CHECK_MS, DEADLINE_CHECK_MS);
}

void socket_clear_deadline(Socket *socket)
{
    list_remove(&socket->with_deadline);
}

void sockets_start(Net *net)
{
    list_start(&net->sockets);
    list_start(&net->with_deadline);
    uv_timer_init(net->loop, &net->deadline_timer);
}

Socket *socket_open(Net *net, int descriptor, const Protocol *protocol, bool encrypted)
{
    Socket *socket = NEW(Socket);
    *socket = (Socket){net, protocol, .descriptor = descriptor};
    if (uv_poll_init_socket(net->loop, &socket->poll, descriptor)) {
        close(descriptor);
        free(socket);
        return NULL;
    }
    net->open_handles++;
    list_append(&net->sockets, &socket->all);
    socket->tls = encrypted ? tls_start(net) : NULL;
    socket_set_deadline(socket, HANDSHAKE_MS);
    watch(socket);
    return socket;
}
