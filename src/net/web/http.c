/* http.c - requests and replies on one socket, until it closes or becomes a WebSocket.
 *
 * A visitor has one exchange at a time. The next request waits in `input`, and the socket is not
 * read further, until the reply has left: so replies keep their order, and memory is bounded.
 * A reply's head and first part go through the gate. That approves the rest, which follows as the
 * socket has room.
 */
#include "site.h"

#include <assert.h>
#include <ctype.h>
#include <http_parser.h>
#include <strings.h>
#include <unistd.h>

enum {
    HEAD_LIMIT = 16 * 1024,
    PART_SIZE = 64 * 1024,
    REQUEST_MS = 10000,   /* for its head, and again for its body */
    BODY_BYTES_A_MS = 16, /* a long body gets more time, at this rate */
    KEEP_ALIVE_MS = 15000,
    STALL_MS = 30000,
    SOCKETS_BESIDES_PLAYERS = 100, /* for one address: a room full of phones, loading pages */
};

typedef struct Exchange Exchange;

typedef struct {
    Socket *socket;
    Address peer;
    Buffer input;
    Exchange *exchange;
} Visitor;

struct Exchange {
    Visitor *visitor; /* NULL if it left while the reply was deferred */
    enum { READING, DEFERRED, AT_GATE, SENDING, SENT } stage;
    bool is_read; /* to its end. A refusal is sent before that. */
    bool is_last;

    http_parser parser;
    Buffer target;
    Buffer headers; /* names and values by turns, each ended by a NUL */
    bool in_value;
    Buffer body;
    Address address;
    WebRequest request;
    WebRoute route; /* with no handler for a file */

    WebReply reply;
    Download download;
    size_t sent, unsent; /* of the download */
};

const char *web_header(const WebRequest *request, const char *name)
{
    const char *found = NULL;
    for (const char *at = request->headers; *at;) {
        const char *value = at + strlen(at) + 1;
        if (!strcasecmp(at, name))
            found = value;
        at = value + strlen(value) + 1;
    }
    return found;
}

void web_add_header(WebReply *reply, const char *name, const char *value)
{
    buffer_printf(&reply->headers, "%s: %s\r\n", name, value);
}

static void free_exchange(Exchange *exchange)
{
    Buffer *buffers[] = {&exchange->target, &exchange->headers, &exchange->body,
                         &exchange->reply.headers, &exchange->reply.body};
    for (size_t i = 0; i < COUNT(buffers); i++)
        buffer_free(buffers[i]);
    download_close(&exchange->download);
    free(exchange);
}

static void add_head(Buffer *out, const Exchange *exchange)
{
    const WebReply *reply = &exchange->reply;
    char date[sizeof "Thu, 01 Jan 1970 00:00:00 GMT"];
    strftime(date, sizeof date, "%a, %d %b %Y %T GMT",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    buffer_printf(out,
                  "HTTP/1.1 %d %s\r\nDate: %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n"
                  "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n%s%s\r\n",
                  reply->status, http_status_str(reply->status), date, reply->type,
                  exchange->download.size, buffer_text(&reply->headers),
                  exchange->is_last ? "Connection: close\r\n" : "");
}

static void add_part(Buffer *out, Exchange *exchange)
{
    Socket *socket = exchange->visitor->socket;
    size_t size = exchange->unsent < PART_SIZE ? exchange->unsent : PART_SIZE;
    socket_set_deadline(socket, STALL_MS);
    if (!download_read(&exchange->download, out, exchange->sent, size))
        socket_drop(socket);
    exchange->sent += size;
    exchange->unsent -= size;
}

static void answer(Exchange *exchange)
{
    Socket *socket = exchange->visitor->socket;
    WebReply *reply = &exchange->reply;
    if (reply->status >= 400 && !reply->body.length)
        buffer_printf(&reply->body, "%s\n", http_status_str(reply->status));
    if (reply->body.length)
        exchange->download = (Download){reply->body.data, reply->body.length};
    if (exchange->parser.method != HTTP_HEAD && reply->status != 304)
        exchange->unsent = exchange->download.size;
    exchange->is_last |= !exchange->is_read;
    exchange->stage = AT_GATE;
    Buffer *out = socket_output(socket);
    add_head(out, exchange);
    add_part(out, exchange);
    socket_hurry(socket);
}

static void refuse(Exchange *exchange, int status)
{
    exchange->reply.status = status;
    exchange->is_last = true;
    answer(exchange);
}

void web_defer(WebReply *reply)
{
    Exchange *exchange = OWNER(reply, Exchange, reply);
    exchange->stage = DEFERRED;
    socket_set_deadline(exchange->visitor->socket, STALL_MS);
}

void web_finish(WebReply *reply)
{
    Exchange *exchange = OWNER(reply, Exchange, reply);
    assert(exchange->stage == DEFERRED);
    if (exchange->visitor)
        answer(exchange);
    else
        free_exchange(exchange);
}

static void handle(Exchange *exchange)
{
    WebRequest *request = &exchange->request;
    WebReply *reply = &exchange->reply;
    request->body = buffer_text(&exchange->body);
    request->body_size = exchange->body.length;
    if (exchange->route.handle) {
        web_add_header(reply, "Content-Security-Policy", page_policy);
        web_add_header(reply, "Cache-Control", "no-store");
        exchange->route.handle(exchange->route.context, request, reply);
    } else {
        exchange->download = files_get(exchange->visitor->socket->net->site, request, reply);
    }
    if (exchange->stage == READING)
        answer(exchange);
}

/* The parser gives each piece of the head in as many parts as it arrived in. */
static int add_to_head(Exchange *exchange, Buffer *buffer, const char *bytes, size_t size)
{
    buffer_add(buffer, bytes, size);
    if (exchange->target.length + exchange->headers.length <= HEAD_LIMIT)
        return memchr(bytes, '\0', size) != NULL;
    refuse(exchange, 431);
    return 1;
}

static void end_value(Exchange *exchange)
{
    Buffer *headers = &exchange->headers;
    while (isblank((uint8_t)headers->data[headers->length - 1]))
        headers->length--;
    buffer_add_byte(headers, '\0');
    exchange->in_value = false;
}

static int on_target(http_parser *parser, const char *bytes, size_t size)
{
    Exchange *exchange = parser->data;
    return add_to_head(exchange, &exchange->target, bytes, size);
}

/* The parser would allow "Content-Length : 5", which a proxy might read differently. */
static int on_name(http_parser *parser, const char *bytes, size_t size)
{
    Exchange *exchange = parser->data;
    if (exchange->in_value)
        end_value(exchange);
    return memchr(bytes, ' ', size) || add_to_head(exchange, &exchange->headers, bytes, size);
}

static int on_value(http_parser *parser, const char *bytes, size_t size)
{
    Exchange *exchange = parser->data;
    if (!exchange->in_value) {
        buffer_add_byte(&exchange->headers, '\0');
        exchange->in_value = true;
    }
    return add_to_head(exchange, &exchange->headers, bytes, size);
}

/* In place. False for a broken escape, or one for NUL. */
static bool decode_path(char *path)
{
    for (const char *at = path; (*path = *at); at++, path++) {
        if (*at != '%')
            continue;
        if (!isxdigit((uint8_t)at[1]) || !isxdigit((uint8_t)at[2]) ||
            !(*path = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16)))
            return false;
        at += 2;
    }
    return true;
}

static char *target_field(Buffer *target, const struct http_parser_url *url, int field)
{
    if (!(url->field_set & 1 << field))
        return target->data + target->length;
    char *start = target->data + url->field_data[field].off;
    start[url->field_data[field].len] = '\0';
    return start;
}

static bool describe_request(Exchange *exchange)
{
    const Visitor *visitor = exchange->visitor;
    WebRequest *request = &exchange->request;
    Buffer *target = &exchange->target;
    struct http_parser_url url = {0};
    if (http_parser_parse_url(target->data, target->length, false, &url))
        return false;
    char *path = target_field(target, &url, UF_PATH);
    *request = (WebRequest){http_method_str(exchange->parser.method),
                            *path ? path : "/",
                            target_field(target, &url, UF_QUERY),
                            buffer_text(&exchange->headers),
                            exchange->address.text,
                            ""};
    request->was_forwarded = web_header(request, "X-Forwarded-For");
    exchange->address = site_asker(visitor->socket->net->site, &visitor->peer, request);
    return decode_path(path);
}

static void expect_body(Exchange *exchange, uint64_t size)
{
    static char go_on[] = "HTTP/1.1 100 Continue\r\n\r\n";
    Socket *socket = exchange->visitor->socket;
    socket_set_deadline(socket, REQUEST_MS + (int64_t)(size / BODY_BYTES_A_MS));
    if (web_header(&exchange->request, "Expect"))
        socket_send(socket, &(Buffer){go_on, strlen(go_on)});
}

static int on_head_end(http_parser *parser)
{
    Exchange *exchange = parser->data;
    WebRequest *request = &exchange->request;
    const Site *site = exchange->visitor->socket->net->site;
    if (exchange->in_value)
        end_value(exchange);
    if (!describe_request(exchange))
        return -1;
    exchange->is_last = !http_should_keep_alive(parser) || !parser->http_minor;
    uint64_t size = parser->flags & F_CONTENTLENGTH ? parser->content_length : 0;
    const WebRoute *route = site_route(site, request);
    if (route)
        exchange->route = *route;
    request->oversized = size > exchange->route.body_limit;

    if (web_header(request, "Transfer-Encoding")) {
        refuse(exchange, 411);
        return -1;
    }
    if (!route) {
        site_list_methods(site, request->path, &exchange->reply);
        refuse(exchange, 405);
    } else if (request->oversized && route->takes_oversized) {
        handle(exchange);
    } else if (request->oversized) {
        refuse(exchange, 413);
    } else if (size) {
        expect_body(exchange, size);
    }
    return 0;
}

static int on_body(http_parser *parser, const char *bytes, size_t size)
{
    Exchange *exchange = parser->data;
    if (exchange->stage == READING)
        buffer_add(&exchange->body, bytes, size);
    return 0;
}

static int on_request_end(http_parser *parser)
{
    http_parser_pause(parser, true);
    return 0;
}

static void parse(Visitor *visitor)
{
    static const http_parser_settings callbacks = {.on_url = on_target,
                                                   .on_header_field = on_name,
                                                   .on_header_value = on_value,
                                                   .on_headers_complete = on_head_end,
                                                   .on_body = on_body,
                                                   .on_message_complete = on_request_end};
    Exchange *exchange = visitor->exchange;
    if (!exchange) {
        exchange = visitor->exchange = NEW(Exchange);
        *exchange = (Exchange){visitor, .reply = {200, "text/plain; charset=utf-8"}};
        http_parser_init(&exchange->parser, HTTP_REQUEST);
        exchange->parser.data = exchange;
        socket_set_deadline(visitor->socket, REQUEST_MS);
    }
    Buffer *input = &visitor->input;
    buffer_consume(input,
                   http_parser_execute(&exchange->parser, &callbacks, input->data, input->length));
    enum http_errno stop = HTTP_PARSER_ERRNO(&exchange->parser);
    exchange->is_read = stop != HPE_OK;
    if (stop != HPE_OK && stop != HPE_PAUSED && exchange->stage == READING)
        refuse(exchange, 400);
}

/* A request for any other protocol, such as h2c, is answered as if it had not asked. */
static bool asks_for_websocket(const Exchange *exchange)
{
    const char *protocol = web_header(&exchange->request, "Upgrade");
    return exchange->parser.upgrade && exchange->parser.method == HTTP_GET && protocol &&
           !strcasecmp(protocol, "websocket");
}

static void free_visitor(Visitor *visitor)
{
    if (visitor->exchange && visitor->exchange->stage == DEFERRED)
        visitor->exchange->visitor = NULL;
    else if (visitor->exchange)
        free_exchange(visitor->exchange);
    buffer_free(&visitor->input);
    free(visitor);
}

/* Reads and handles what it can of the input. The visitor is gone if it became a WebSocket. */
static void advance(Visitor *visitor)
{
    Socket *socket = visitor->socket;
    if (visitor->input.length && !(visitor->exchange && visitor->exchange->is_read))
        parse(visitor);
    Exchange *exchange = visitor->exchange;
    if (exchange && exchange->is_read && exchange->stage == READING) {
        if (!asks_for_websocket(exchange)) {
            handle(exchange);
        } else if (!websocket_accept(socket, &visitor->peer, &exchange->request,
                                     &exchange->reply)) {
            refuse(exchange, exchange->reply.status);
        } else {
            socket->protocol->receive(socket, visitor->input.data, visitor->input.length);
            free_visitor(visitor);
            return;
        }
    }
    bool owes_reply = exchange && exchange->stage != READING && exchange->stage != SENT;
    /* Only a last exchange stays SENT. Its refused body is read first, to keep the peer sending. */
    if (!owes_reply && (socket->ended || (exchange && exchange->is_read)))
        socket_close(socket);
    socket_listen(socket, !visitor->input.length);
}

static void receive(Socket *socket, const char *bytes, size_t size)
{
    Visitor *visitor = socket->owner;
    buffer_add(&visitor->input, bytes, size);
    advance(visitor);
}

static void end_reply(Visitor *visitor)
{
    Exchange *exchange = visitor->exchange;
    exchange->stage = SENT;
    socket_want_room(visitor->socket, false);
    socket_set_deadline(visitor->socket, exchange->is_last ? REQUEST_MS : KEEP_ALIVE_MS);
    if (exchange->is_last)
        return;
    free_exchange(exchange);
    visitor->exchange = NULL;
    if (!visitor->input.length)
        buffer_free(&visitor->input);
}

/* No handler may be called from here, so anything more is left to has_room. */
static void sent(Socket *socket)
{
    Visitor *visitor = socket->owner;
    Exchange *exchange = visitor->exchange;
    if (!exchange || exchange->stage != AT_GATE || socket->out.length)
        return;
    exchange->stage = SENDING;
    if (exchange->unsent || exchange->is_last || visitor->input.length || socket->ended)
        socket_want_room(socket, true);
    else
        end_reply(visitor);
}

static void has_room(Socket *socket)
{
    Visitor *visitor = socket->owner;
    assert(visitor->exchange->stage == SENDING);
    if (visitor->exchange->unsent) {
        Buffer part = {0};
        add_part(&part, visitor->exchange);
        socket_send(socket, &part);
        buffer_free(&part);
    } else if (socket->state == SOCKET_OPEN) {
        end_reply(visitor);
        advance(visitor);
    }
}

static void free_http(Socket *socket)
{
    Visitor *visitor = socket->owner;
    address_leave(&socket->net->site->sockets_by_address, &visitor->peer);
    free_visitor(visitor);
}

static bool is_busy(const Socket *socket)
{
    const Visitor *visitor = socket->owner;
    return visitor->exchange || visitor->input.length;
}

static void depart(Socket *socket, Cargo *cargo)
{
    cargo_address(cargo, "peer", &((Visitor *)socket->owner)->peer);
}

static const Protocol protocol = {SOCKET_READ_LIMIT, receive,           free_http,
                                  has_room,          .sent = sent,      .name = "http",
                                  .depart = depart,  .is_busy = is_busy};

/* For an address that has been counted. */
static Socket *welcome(Net *net, int descriptor, const Address *address, bool encrypted)
{
    Socket *socket = socket_open(net, descriptor, &protocol, encrypted);
    if (!socket) {
        address_leave(&net->site->sockets_by_address, address);
        return NULL;
    }
    Visitor *visitor = socket->owner = NEW(Visitor);
    *visitor = (Visitor){socket, *address};
    return socket;
}

void site_accept(Net *net, int descriptor, const Address *address, bool encrypted)
{
    Map *counts = &net->site->sockets_by_address;
    int players = site_is_proxy(net->site, address) ? 0 : net->options.connections_per_address;
    if (address_enter(counts, address, players ? players + SOCKETS_BESIDES_PLAYERS : 0))
        welcome(net, descriptor, address, encrypted);
    else
        close(descriptor);
}

Socket *http_arrive(Net *net, int descriptor, Cargo *cargo)
{
    if (!net->site) {
        close(descriptor);
        return NULL;
    }
    Address peer = {0};
    cargo_address(cargo, "peer", &peer);
    address_enter(&net->site->sockets_by_address, &peer, 0);
    return welcome(net, descriptor, &peer, false);
}
