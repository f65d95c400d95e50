/* websocket.c - WebSockets on any route: the handshake, reading messages, pings and closing.
 *
 * wslay checks and unmasks what arrives, and answers Ping, Close and a broken frame. Its context
 * takes 8 KB, so sockets share one, and a socket keeps it only while a message is partly read.
 * Between messages a WebSocket has no state but its own struct.
 */
#include "site.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <unistd.h>
#include <wslay/wslay.h>

enum { PING_MS = 15000, PINGS_UNANSWERED = 2, KEY_LENGTH = 24 };

struct Decoder {
    wslay_event_context_ptr wslay;
    WebSocket *user;
    const char *unread, *end;
    int64_t balance; /* bytes given to wslay, less the sizes of frames begun: 0 between frames */
    bool in_message, in_control_frame;
    Buffer message, answers;
};

static ssize_t give_bytes(wslay_event_context_ptr wslay, uint8_t *bytes, size_t room, int flags,
                          void *context)
{
    (void)flags;
    Decoder *decoder = context;
    size_t size = decoder->end - decoder->unread;
    if (!size) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    size = size < room ? size : room;
    memcpy(bytes, decoder->unread, size);
    decoder->unread += size;
    decoder->balance += (int64_t)size;
    return (ssize_t)size;
}

static ssize_t take_answer(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t size,
                           int flags, void *context)
{
    (void)wslay, (void)flags;
    buffer_add(&((Decoder *)context)->answers, bytes, size);
    return (ssize_t)size;
}

static void on_frame(wslay_event_context_ptr wslay,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    Decoder *decoder = context;
    uint64_t size = frame->payload_length; /* under 2 GB, and in its shortest form: wslay checks */
    decoder->balance -= (int64_t)size + (size < 126 ? 6 : size <= UINT16_MAX ? 8 : 14);
    decoder->in_control_frame = wslay_is_ctrl_frame(frame->opcode);
    if (decoder->in_control_frame)
        return;
    decoder->in_message = true;
    if (decoder->message.length + size > decoder->user->route.message_limit) {
        wslay_event_queue_close(wslay, WSLAY_CODE_MESSAGE_TOO_BIG, NULL, 0);
        wslay_event_shutdown_read(wslay);
    }
}

static void on_payload(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_frame_recv_chunk_arg *part, void *context)
{
    (void)wslay;
    Decoder *decoder = context;
    if (!decoder->in_control_frame)
        buffer_add(&decoder->message, part->data, part->data_length);
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    Decoder *decoder = context;
    WebSocket *self = decoder->user;
    if (decoder->in_control_frame)
        return;
    if (self->route.message && self->socket->state == SOCKET_OPEN &&
        wslay_event_get_read_enabled(wslay))
        self->route.message(self->peer, buffer_text(&decoder->message), decoder->message.length,
                            message->opcode == WSLAY_BINARY_FRAME);
    buffer_recycle(&decoder->message, SCRATCH_KEPT);
    decoder->in_message = false;
}

static Decoder *borrow_decoder(Site *site)
{
    static const struct wslay_event_callbacks callbacks = {
        give_bytes, take_answer, NULL, on_frame, on_payload, NULL, on_message};
    Decoder *decoder = site->spare_decoder;
    site->spare_decoder = NULL;
    if (decoder)
        return decoder;
    decoder = NEW(Decoder);
    if (wslay_event_context_server_init(&decoder->wslay, &callbacks, decoder))
        abort(); /* out of memory, as everywhere */
    wslay_event_config_set_no_buffering(decoder->wslay, true);
    return decoder;
}

void decoder_free(Decoder *decoder)
{
    if (!decoder)
        return;
    wslay_event_context_free(decoder->wslay);
    buffer_free(&decoder->message);
    buffer_free(&decoder->answers);
    free(decoder);
}

static void send_message(WebSocket *self, MessageKind kind, const void *bytes, size_t size)
{
    frames_queue(socket_output(self->socket), kind, bytes, size);
    socket_hurry(self->socket);
}

static void send_answers(WebSocket *self, Decoder *decoder)
{
    Socket *socket = self->socket;
    wslay_event_send(decoder->wslay);
    send_message(self, MESSAGE_FRAMED, decoder->answers.data, decoder->answers.length);
    buffer_free(&decoder->answers);
    if (!wslay_event_get_close_sent(decoder->wslay))
        return;
    self->said_close = socket->muted = true; /* nothing may follow a Close */
    socket->ended |= wslay_event_get_close_received(decoder->wslay);
    socket_close(socket);
}

static void receive(Socket *socket, const char *bytes, size_t size)
{
    WebSocket *self = socket->owner;
    Site *site = socket->net->site;
    Decoder *decoder = self->decoder ? self->decoder : borrow_decoder(site);
    self->pings = 0;
    self->decoder = decoder;
    decoder->user = self;
    decoder->unread = bytes;
    decoder->end = bytes + size;
    wslay_event_recv(decoder->wslay); /* which queues a Close if it fails */
    if (wslay_event_want_write(decoder->wslay))
        send_answers(self, decoder);
    if (socket->state == SOCKET_OPEN && !decoder->balance && !decoder->in_message) {
        decoder_free(site->spare_decoder);
        site->spare_decoder = decoder;
        self->decoder = NULL;
    }
    if (socket->ended)
        socket_close(socket);
}

static const Buffer *encode(Socket *socket, const Buffer *batch)
{
    static const uint8_t normal_close[] = {0x88, 2, 1000 >> 8, 1000 & 0xFF};
    WebSocket *self = socket->owner;
    Buffer *frames = &socket->net->encoded;
    frames_encode(frames, batch);
    if (socket->ends && !self->said_close)
        buffer_add(frames, normal_close, sizeof normal_close);
    self->said_close |= socket->ends;
    return frames;
}

static void free_web_socket(Socket *socket)
{
    WebSocket *self = socket->owner;
    /* A player's connection must be freed even now, and itself knows to call no handler. */
    if (!socket->net->closing || socket->connection)
        self->route.closed(self->peer);
    address_leave(&socket->net->site->sockets_by_address, &self->counted);
    list_remove(&self->all);
    decoder_free(self->decoder);
    free(self);
}

static bool is_busy(const Socket *socket)
{
    return ((const WebSocket *)socket->owner)->decoder;
}

/* Only players' sockets are taken up again. The pages on other routes reconnect. */
static void depart(Socket *socket, Cargo *cargo)
{
    cargo_address(cargo, "peer", &((WebSocket *)socket->owner)->counted);
    if (socket->connection)
        play_carry(cargo, socket->connection, socket);
}

static const Protocol protocol = {.read_size = 4096,
                                  .receive = receive,
                                  .free = free_web_socket,
                                  .encode = encode,
                                  .name = "websocket",
                                  .depart = depart,
                                  .is_busy = is_busy};

static void on_ping_time(uv_timer_t *timer)
{
    Site *site = OWNER(timer, Site, ping_timer);
    if (site->net->is_stalled) /* no ping could go out, so none could be answered */
        return;
    for (ListNode *node = site->web_sockets.next; node != &site->web_sockets; node = node->next) {
        WebSocket *self = OWNER(node, WebSocket, all);
        Socket *socket = self->socket;
        if (socket->deaf && !socket->blocked) /* its answer may be waiting to be read */
            self->pings = 0;
        if (self->pings++ < PINGS_UNANSWERED)
            frames_queue(socket_output(socket), MESSAGE_PING, "?", 1);
        else
            socket_drop(socket);
    }
}

void websockets_start(Site *site)
{
    int interval = site->net->options.ping_ms ? site->net->options.ping_ms : PING_MS;
    list_start(&site->web_sockets);
    uv_timer_init(site->net->loop, &site->ping_timer);
    uv_timer_start(&site->ping_timer, on_ping_time, interval, interval);
}

/* It says nothing of the world, so it need not wait for the gate. */
static void send_handshake(Socket *socket, const char *key)
{
    uint8_t digest[SHA_DIGEST_LENGTH], proof[2 * SHA_DIGEST_LENGTH];
    Buffer text = {0};
    buffer_printf(&text, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key); /* RFC 6455, 1.3 */
    EVP_EncodeBlock(proof, SHA1((uint8_t *)text.data, text.length, digest), sizeof digest);
    buffer_truncate(&text, 0);
    buffer_printf(&text,
                  "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                  "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n",
                  proof);
    socket_send(socket, &text);
    buffer_free(&text);
}

static const WebSocketRoute *find_route(const Site *site, const char *path)
{
    EACH (route, site->socket_routes)
        if (!strcmp(route->path, path))
            return route;
    return NULL;
}

bool websocket_accept(Socket *socket, const Address *peer, const WebRequest *request,
                      WebReply *refusal)
{
    Site *site = socket->net->site;
    const WebSocketRoute *route = find_route(site, request->path);
    const char *key = web_header(request, "Sec-WebSocket-Key");
    const char *version = web_header(request, "Sec-WebSocket-Version");
    refusal->status = !route                                                                   ? 404
                      : !key || strlen(key) != KEY_LENGTH || !version || strcmp(version, "13") ? 400
                      : !route->any_origin && !site_is_origin(site, peer, request)             ? 403
                      : route->admit ? route->admit(route->context, request)
                                     : 0;
    if (refusal->status) {
        web_add_header(refusal, "Sec-WebSocket-Version", "13");
        return false;
    }
    WebSocket *self = socket->owner = NEW(WebSocket);
    *self = (WebSocket){socket, *route, .counted = *peer};
    snprintf(self->address, sizeof self->address, "%s", request->address);
    list_append(&site->web_sockets, &self->all);
    socket->protocol = &protocol;
    socket_clear_deadline(socket);
    socket_listen(socket, true);
    send_handshake(socket, key);
    self->peer = self->route.opened(self->route.context, self, self->address);
    return true;
}

Socket *websocket_arrive(Net *net, int descriptor, Cargo *cargo)
{
    const WebSocketRoute *route = net->site ? find_route(net->site, "/play") : NULL;
    if (!route || !cargo_integer(cargo, "player", 0)) {
        close(descriptor);
        return NULL;
    }
    Socket *socket = socket_open(net, descriptor, &protocol, false);
    if (!socket)
        return NULL;
    WebSocket *self = socket->owner = NEW(WebSocket);
    *self = (WebSocket){socket, *route};
    cargo_address(cargo, "peer", &self->counted);
    address_enter(&net->site->sockets_by_address, &self->counted, 0);
    list_append(&net->site->web_sockets, &self->all);
    self->peer = play_carry(cargo, NULL, socket);
    return socket;
}

void web_send_text(WebSocket *socket, const char *text, size_t length)
{
    send_message(socket, MESSAGE_TEXT, text, length);
}

void web_send_binary(WebSocket *socket, const void *bytes, size_t size)
{
    send_message(socket, MESSAGE_BINARY, bytes, size);
}

void web_close(WebSocket *socket)
{
    socket_close(socket->socket);
}
