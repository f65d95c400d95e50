#include "socket.h"

#include "net/telnet/compress.h"
#include "net/telnet/telnet.h"
#include "net/tls.h"

#include <errno.h>
#include <openssl/ssl.h>
#include <unistd.h>

enum { READ_SIZE = 4096 };

typedef struct {
    Link link;
    Telnet telnet;
    int descriptor;
    int events; /* being polled for */
    bool greeted;
    Compressor *compressor;
    SSL *tls;
    Buffer unsent; /* as it goes on the wire */
    uv_poll_t poll;
} Socket;

static void on_event(uv_poll_t *poll, int status, int events);

static void watch(Socket *socket)
{
    const Input *input = &socket->telnet.connection.input;
    int events =
        (input->full || input->ended ? 0 : UV_READABLE) | (socket->unsent.length ? UV_WRITABLE : 0);
    if (events != socket->events && !uv_is_closing((uv_handle_t *)&socket->poll))
        uv_poll_start(&socket->poll, socket->events = events, on_event);
}

/* Returns how much the socket took, or -1 having dropped the link. */
static ssize_t transmit(Socket *socket, const Buffer *bytes)
{
    ssize_t sent = send(socket->descriptor, bytes->data, bytes->length, MSG_NOSIGNAL);
    if (sent >= 0)
        return sent;
    if (errno == EAGAIN || errno == EINTR)
        return 0;
    link_drop(&socket->link);
    return -1;
}

static const Buffer *compressed(Socket *socket, const Buffer *plain, bool last)
{
    Buffer *packed = &socket->link.net->packed;
    bool wanted = telnet_has(&socket->telnet, FEATURE_MCCP2) && !last;
    if (!wanted && !socket->compressor)
        return plain;
    if (!socket->compressor)
        socket->compressor = compress_start(packed);
    if (plain->length || !wanted)
        compress_add(socket->compressor, packed, plain, !wanted);
    if (!wanted) {
        compress_free(socket->compressor);
        socket->compressor = NULL;
    }
    return packed;
}

static void end_batch(Link *link)
{
    Socket *socket = OWNER(link, Socket, link);
    if (!link->net->closing && (link->state == LINK_OPEN || socket->telnet.connection.input.ended))
        terminal_show_prompt(&socket->telnet);
}

static void send_output(Link *link, const Buffer *batch)
{
    Socket *socket = OWNER(link, Socket, link);
    Net *net = link->net;
    const Buffer *bytes = compressed(socket, batch, link->ends);
    if (socket->tls) {
        tls_send(socket->tls, &net->wire, bytes, link->ends);
        bytes = &net->wire;
    }
    ssize_t sent = bytes->length ? transmit(socket, bytes) : 0;
    if (sent >= 0 && (size_t)sent < bytes->length) {
        buffer_add(&socket->unsent, bytes->data + sent, bytes->length - sent);
        link->blocked = true;
        watch(socket);
    }
    buffer_recycle(&net->packed, SCRATCH_KEPT);
    buffer_recycle(&net->wire, SCRATCH_KEPT);
}

/* All of this has been approved. */
static void send_unsent(Socket *socket)
{
    ssize_t sent = transmit(socket, &socket->unsent);
    if (sent <= 0)
        return;
    buffer_consume(&socket->unsent, sent);
    if (socket->unsent.length)
        return;
    buffer_free(&socket->unsent);
    watch(socket);
    link_unblock(&socket->link);
}

static void greet(Socket *socket)
{
    socket->greeted = true;
    negotiation_offer(&socket->telnet);
    connection_opened(&socket->telnet.connection);
}

/* Returns false at the end of the session. */
static bool decrypt(Socket *socket, const char *bytes, size_t size)
{
    Link *link = &socket->link;
    Buffer *plain = &link->net->wire;
    bool open = tls_receive(socket->tls, bytes, size, plain);
    if (!socket->greeted && tls_is_ready(socket->tls)) {
        link_spare(link);
        greet(socket);
    }
    if (tls_wants_to_send(socket->tls))
        link_hurry(link);
    telnet_receive(&socket->telnet, plain->data, plain->length);
    buffer_truncate(plain, 0);
    return open;
}

static void receive(Socket *socket)
{
    Link *link = &socket->link;
    Connection *connection = &socket->telnet.connection;
    char bytes[READ_SIZE];
    ssize_t size = recv(socket->descriptor, bytes, sizeof bytes, 0);
    if (size < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    if (size < 0 || (!size && link->state == LINK_CLOSED)) {
        link_drop(link);
        return;
    }
    bool open = size;
    if (open && link->state == LINK_OPEN && socket->tls)
        open = decrypt(socket, bytes, size);
    else if (open && link->state == LINK_OPEN)
        telnet_receive(&socket->telnet, bytes, size);
    if (!open) {
        connection->input.ended = true;
        watch(socket);
    }
    input_run(connection);
}

static void on_event(uv_poll_t *poll, int status, int events)
{
    Socket *socket = OWNER(poll, Socket, poll);
    if (status < 0)
        link_drop(&socket->link);
    if (events & UV_WRITABLE)
        send_unsent(socket);
    if (events & UV_READABLE)
        receive(socket);
}

static void on_closed(uv_handle_t *handle)
{
    Socket *socket = OWNER(handle, Socket, poll);
    Net *net = socket->link.net;
    close(socket->descriptor);
    telnet_free(&socket->telnet);
    link_free(&socket->link);
    compress_free(socket->compressor);
    SSL_free(socket->tls);
    buffer_free(&socket->unsent);
    free(socket);
    net_release(net);
}

static void drop(Link *link)
{
    uv_handle_t *handle = (uv_handle_t *)&OWNER(link, Socket, link)->poll;
    if (!uv_is_closing(handle))
        uv_close(handle, on_closed);
}

/* Closing with input unread would reset the connection, and could cost the peer our last words.
 * So we read on until it closes too. */
static void finish(Link *link)
{
    Socket *socket = OWNER(link, Socket, link);
    if (shutdown(socket->descriptor, SHUT_WR) || socket->telnet.connection.input.ended)
        link_drop(link);
}

static void listen_or_not(Link *link, bool listening)
{
    (void)listening;
    watch(OWNER(link, Socket, link));
}

static const Transport transport = {send_output, finish, drop, listen_or_not, end_batch};

/* At once, so that refused connections cannot use up descriptors. */
static void turn_away(Socket *socket, bool encrypted)
{
    Buffer text = {0};
    render_lines(&text, socket->link.net->options.crowded, socket->telnet.connection.look);
    if (!encrypted)
        transmit(socket, &text);
    buffer_free(&text);
    shutdown(socket->descriptor, SHUT_WR);
    link_drop(&socket->link);
}

static void accept_socket(Net *net, int descriptor, const Address *address, bool encrypted)
{
    Socket *socket = NEW(Socket);
    socket->descriptor = descriptor;
    if (uv_poll_init_socket(net->loop, &socket->poll, descriptor)) {
        close(descriptor);
        free(socket);
        return;
    }
    net->open_handles++;
    link_start(&socket->link, net, &transport);
    if (!connection_start(&socket->telnet.connection, &socket->link, &terminal_client, address)) {
        turn_away(socket, encrypted);
        return;
    }
    watch(socket);
    if (encrypted) {
        socket->tls = tls_start(net);
        link_doom(&socket->link);
    } else {
        greet(socket);
    }
}

void socket_accept_plain(Net *net, int descriptor, const Address *address)
{
    accept_socket(net, descriptor, address, false);
}

void socket_accept_tls(Net *net, int descriptor, const Address *address)
{
    accept_socket(net, descriptor, address, true);
}
