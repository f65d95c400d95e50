#include "websocket.h"

#include "net/web/frames.h"
#include "net/web/http.h"

#include <strings.h>

enum { PING_MS = 15000, PINGS_UNANSWERED = 2, MESSAGE_KEPT = 256, HOST_LIMIT = 300 };

struct WebSocket {
    Link link;
    Visitor *visitor;
    WebSocketRoute route;
    void *peer;
    Buffer message; /* so far */
    Node all;       /* in Site.sockets, once it is open */
    int pings;      /* since it was last heard */
    bool deaf;      /* we have stopped reading it */
    bool overlong, said_close;
    Address address;
};

Link *websocket_link(WebSocket *socket)
{
    return &socket->link;
}

/* libwebsockets would have us wait for its writable callback, at the price of four more system
 * calls a message. It keeps whatever the socket does not take, so we wait only when it has some. */
static void send_output(Link *link, const Buffer *batch)
{
    WebSocket *socket = OWNER(link, WebSocket, link);
    struct lws *wsi = socket->visitor->wsi;
    Buffer *wire = &link->net->wire;
    bool says_close = link->ends && !socket->said_close;
    if (!batch->length && !says_close)
        return;
    buffer_add(wire, (char[LWS_PRE]){0}, LWS_PRE);
    frames_encode(wire, batch);
    if (says_close) {
        uint16_t status =
            htons(socket->overlong ? LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE : LWS_CLOSE_STATUS_NORMAL);
        Buffer close = {0};
        frames_queue(&close, MESSAGE_CLOSE, &status, sizeof status);
        frames_encode(wire, &close);
        buffer_free(&close);
        socket->said_close = true;
    }
    if (lws_write(wsi, (uint8_t *)wire->data + LWS_PRE, wire->length - LWS_PRE, LWS_WRITE_HTTP) < 0)
        link_drop(link);
    else if ((link->blocked = lws_partial_buffered(wsi)))
        lws_callback_on_writable(wsi);
    buffer_recycle(wire, SCRATCH_KEPT);
}

/* The peer's answer to our close frame ends it. */
static void finish(Link *link)
{
    (void)link;
}

static void drop(Link *link)
{
    visitor_drop(OWNER(link, WebSocket, link)->visitor);
}

static void listen_or_not(Link *link, bool listening)
{
    WebSocket *socket = OWNER(link, WebSocket, link);
    socket->deaf = !listening;
    lws_rx_flow_control(socket->visitor->wsi, listening);
}

static const Transport transport = {send_output, finish, drop, listen_or_not};

int websocket_peer_closed(WebSocket *socket)
{
    bool is_answer = socket->said_close;
    link_retire(&socket->link); /* otherwise libwebsockets answers, and nothing may follow that */
    link_doom(&socket->link);
    return is_answer;
}

void websocket_writable(WebSocket *socket)
{
    if (socket->link.blocked && !lws_partial_buffered(socket->visitor->wsi))
        link_unblock(&socket->link);
}

void websocket_heard(WebSocket *socket)
{
    socket->pings = 0;
}

void websocket_receive(WebSocket *socket, const char *bytes, size_t size)
{
    struct lws *wsi = socket->visitor->wsi;
    Buffer *message = &socket->message;
    websocket_heard(socket);
    if (socket->link.state != LINK_OPEN)
        return;
    if (message->length + size + lws_remaining_packet_payload(wsi) > socket->route.message_limit) {
        socket->overlong = true;
        link_close(&socket->link);
        return;
    }
    buffer_add(message, bytes, size);
    if (!lws_is_final_fragment(wsi) || lws_remaining_packet_payload(wsi))
        return;
    if (socket->route.message)
        socket->route.message(socket->peer, message->data, message->length,
                              lws_frame_is_binary(wsi));
    buffer_recycle(message, MESSAGE_KEPT);
}

static void on_ping_time(uv_timer_t *timer)
{
    Site *site = OWNER(timer, Site, ping_timer);
    if (site->net->is_stalled) /* no ping could go out, so none could be answered */
        return;
    for (Node *node = site->sockets.next; node != &site->sockets; node = node->next) {
        WebSocket *socket = OWNER(node, WebSocket, all);
        if (socket->deaf && !socket->link.blocked) /* its answer may be waiting to be read */
            websocket_heard(socket);
        if (socket->pings++ < PINGS_UNANSWERED)
            frames_queue(link_output(&socket->link), MESSAGE_PING, "?", 1);
        else
            link_drop(&socket->link);
    }
}

void websockets_start(Site *site)
{
    int interval = site->net->options.ping_ms ? site->net->options.ping_ms : PING_MS;
    list_start(&site->sockets);
    uv_timer_init(site->net->loop, &site->ping_timer);
    uv_timer_start(&site->ping_timer, on_ping_time, interval, interval);
}

/* Browsers always name the page's origin. Other clients need not, and can claim any. */
static bool is_own_origin(const Visitor *visitor)
{
    static const char header[] = "x-forwarded-host:";
    char *origin = visitor_header(visitor, WSI_TOKEN_ORIGIN);
    char *host = visitor_header(visitor, WSI_TOKEN_HOST);
    char forwarded[HOST_LIMIT];
    bool was_forwarded =
        visitor->from_proxy && lws_hdr_custom_copy(visitor->wsi, forwarded, sizeof forwarded,
                                                   header, sizeof header - 1) > 0;
    const char *site = origin ? strstr(origin, "://") : NULL;
    bool own = !origin || (site && host && !strcasecmp(site + 3, host)) ||
               (site && was_forwarded && !strcasecmp(site + 3, forwarded));
    free(origin);
    free(host);
    return own;
}

static const WebSocketRoute *find_route(const Visitor *visitor)
{
    char *path = visitor_header(visitor, WSI_TOKEN_GET_URI);
    const WebSocketRoute *found = NULL;
    EACH (route, visitor->site->socket_routes)
        if (path && !strcmp(route->path, path))
            found = route;
    free(path);
    return found;
}

int websocket_admit(Visitor *visitor, const char *protocol)
{
    if (visitor->site->net->closing)
        return -1;
    if (strcasecmp(protocol, "websocket"))
        return http_refuse(visitor, 400);
    const WebSocketRoute *route = find_route(visitor);
    if (!route)
        return http_refuse(visitor, 404);
    if (!route->any_origin && !is_own_origin(visitor))
        return http_refuse(visitor, 403);
    Address address = visitor_address(visitor);
    WebRequest request = {route->path, address.text, ""};
    int status = route->admit ? route->admit(route->context, &request) : 0;
    return status ? http_refuse(visitor, status) : 0;
}

int websocket_open(Visitor *visitor)
{
    const WebSocketRoute *route = find_route(visitor);
    if (!route)
        return -1;
    WebSocket *socket = visitor->socket = NEW(WebSocket);
    *socket = (WebSocket){.visitor = visitor, .route = *route, .address = visitor_address(visitor)};
    link_start(&socket->link, visitor->site->net, &transport);
    list_append(&visitor->site->sockets, &socket->all);
    socket->peer = socket->route.opened(socket->route.context, socket, socket->address.text);
    return 0;
}

void websocket_free(Visitor *visitor)
{
    WebSocket *socket = visitor->socket;
    if (!socket)
        return;
    link_free(&socket->link);
    /* A player's connection must be freed even now, and itself knows to call no handler. */
    if (!visitor->site->net->closing || socket->link.connection)
        socket->route.closed(socket->peer);
    list_remove(&socket->all);
    buffer_free(&socket->message);
    free(socket);
    visitor->socket = NULL;
}

void web_send_text(WebSocket *socket, const char *text, size_t length)
{
    frames_queue(link_output(&socket->link), MESSAGE_TEXT, text, length);
    link_hurry(&socket->link);
}

void web_send_binary(WebSocket *socket, const void *bytes, size_t size)
{
    frames_queue(link_output(&socket->link), MESSAGE_BINARY, bytes, size);
    link_hurry(&socket->link);
}

void web_close(WebSocket *socket)
{
    link_close(&socket->link);
}
