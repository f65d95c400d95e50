#include "http.h"

#include "base/text.h"
#include "net/link.h"
#include "net/web/files.h"

enum { CHUNK_SIZE = 64 * 1024, STALL_SECONDS = 30, STALL_CHECK_US = 200000 };

struct Exchange {
    Link link; /* holds no output, but has the flush release the reply */
    Visitor *visitor;
    bool was_forwarded;
    Address address;
    WebRoute route;
    Buffer request_body;
    enum { READING, ANSWERED, RELEASED, WRITING, DRAINING } stage;
    bool head_only;
    bool body_expected, body_ended;
    bool last; /* the rest of the request was not read, so no other can follow it */
    WebReply reply;
    Content content;
    size_t written;
};

static const char *status_text(int status)
{
    static const struct {
        int status;
        const char *text;
    } texts[] = {
        {200, "OK"},
        {302, "Found"},
        {304, "Not Modified"},
        {400, "Bad Request"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {411, "Length Required"},
        {413, "Content Too Large"},
        {429, "Too Many Requests"},
        {503, "Service Unavailable"},
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        if (texts[i].status == status)
            return texts[i].text;
    return "";
}

void web_add_header(WebReply *reply, const char *name, const char *value)
{
    buffer_printf(&reply->headers, "%s: %s\r\n", name, value);
}

static WebReply new_reply(int status)
{
    return (WebReply){status, "text/plain; charset=utf-8"};
}

/* Empty, but for the room that libwebsockets wants before what it writes. */
static Buffer *start_write(Visitor *visitor)
{
    Buffer *wire = &visitor->site->net->wire;
    buffer_add(wire, (char[LWS_PRE]){0}, LWS_PRE);
    return wire;
}

static bool finish_write(Visitor *visitor, Buffer *wire)
{
    int sent = lws_write(visitor->wsi, (uint8_t *)wire->data + LWS_PRE, wire->length - LWS_PRE,
                         LWS_WRITE_HTTP);
    buffer_truncate(wire, 0);
    return sent >= 0;
}

static void add_head(Buffer *out, const WebReply *reply, size_t size, bool last)
{
    buffer_printf(out,
                  "HTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n"
                  "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n%s%s\r\n",
                  reply->status, status_text(reply->status), reply->type, size,
                  buffer_text(&reply->headers), last ? "Connection: close\r\n" : "");
}

int http_refuse(Visitor *visitor, int status)
{
    WebReply reply = new_reply(status);
    Buffer *wire = start_write(visitor);
    add_head(wire, &reply, 0, true);
    finish_write(visitor, wire);
    return -1;
}

static void release(Link *link, const Buffer *batch)
{
    (void)batch;
    Exchange *exchange = OWNER(link, Exchange, link);
    if (exchange->stage != ANSWERED || link->net->closing)
        return;
    exchange->stage = RELEASED;
    lws_callback_on_writable(exchange->visitor->wsi);
}

static void drop(Link *link)
{
    visitor_drop(OWNER(link, Exchange, link)->visitor);
}

static const Transport transport = {release, drop, drop};

static int answer(Exchange *exchange)
{
    WebReply *reply = &exchange->reply;
    if (reply->status >= 400 && !reply->body.length)
        buffer_printf(&reply->body, "%s\n", status_text(reply->status));
    if (reply->body.length)
        exchange->content = (Content){reply->body.data, reply->body.length};
    exchange->stage = ANSWERED;
    lws_set_timeout(exchange->visitor->wsi, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
    link_hurry(&exchange->link);
    return 0;
}

static int fail(Exchange *exchange, int status)
{
    exchange->reply.status = status;
    exchange->last = true;
    return answer(exchange);
}

static int call_route(Exchange *exchange, bool oversized)
{
    const Buffer *body = &exchange->request_body;
    WebRequest request = {
        exchange->route.path,   exchange->address.text, buffer_text(body), body->length, oversized,
        exchange->was_forwarded};
    web_add_header(&exchange->reply, "Content-Security-Policy", page_policy);
    web_add_header(&exchange->reply, "Cache-Control", "no-store");
    exchange->route.handle(exchange->route.context, &request, &exchange->reply);
    return answer(exchange);
}

static bool find_route(Exchange *exchange, const char *method, const char *path)
{
    EACH (route, exchange->visitor->site->routes) {
        if (!strcmp(route->method, method) && !strcmp(route->path, path)) {
            exchange->route = *route;
            return true;
        }
    }
    return false;
}

/* 0 if it is not given, and -1 if it is not a length. */
static int64_t body_length(const Visitor *visitor)
{
    char *header = visitor_header(visitor, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    int64_t length = 0;
    if (header && (!text_integer(header, &length) || length < 0))
        length = -1;
    free(header);
    return length;
}

static int begin_post(Exchange *exchange, const char *path, int64_t length)
{
    if (!find_route(exchange, "POST", path))
        return fail(exchange, 405);
    bool oversized = (uint64_t)length > exchange->route.body_limit;
    if (oversized && !exchange->route.takes_oversized)
        return fail(exchange, 413);
    if (!oversized && lws_hdr_total_length(exchange->visitor->wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH))
        return 0;
    exchange->last = true; /* libwebsockets would wait for the body */
    return call_route(exchange, oversized);
}

static int begin_get(Exchange *exchange, const char *path)
{
    Visitor *visitor = exchange->visitor;
    if (find_route(exchange, "GET", path))
        return call_route(exchange, false);
    char *cached = visitor_header(visitor, WSI_TOKEN_HTTP_IF_NONE_MATCH);
    exchange->content = files_get(visitor->site->net->options.art, path, cached, &exchange->reply);
    free(cached);
    return answer(exchange);
}

int http_begin(Visitor *visitor, const char *path)
{
    struct lws *wsi = visitor->wsi;
    if (visitor->exchange || visitor->site->net->closing)
        return -1;
    Exchange *exchange = visitor->exchange = NEW(Exchange);
    *exchange =
        (Exchange){.visitor = visitor,
                   .was_forwarded = lws_hdr_total_length(wsi, WSI_TOKEN_X_FORWARDED_FOR) > 0,
                   .address = visitor_address(visitor),
                   .head_only = lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI),
                   .reply = new_reply(200)};
    link_start(&exchange->link, visitor->site->net, &transport);

    int64_t length = body_length(visitor);
    exchange->body_expected = length > 0;
    if (length < 0)
        return fail(exchange, 400);
    if (lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_TRANSFER_ENCODING))
        return fail(exchange, 411);
    if (lws_hdr_total_length(wsi, WSI_TOKEN_POST_URI))
        return begin_post(exchange, path, length);
    if (!exchange->head_only && !lws_hdr_total_length(wsi, WSI_TOKEN_GET_URI))
        return fail(exchange, 405);
    return length ? fail(exchange, 413) : begin_get(exchange, path);
}

int http_add_body(Visitor *visitor, const char *bytes, size_t size)
{
    Exchange *exchange = visitor->exchange;
    if (!exchange || exchange->stage != READING)
        return 0;
    buffer_add(&exchange->request_body, bytes, size);
    return exchange->request_body.length > exchange->route.body_limit;
}

int http_end_body(Visitor *visitor)
{
    Exchange *exchange = visitor->exchange;
    /* With requests pipelined behind a body, libwebsockets 4.1 reports its end for ever. */
    if (!exchange || exchange->body_ended || exchange->stage == DRAINING ||
        visitor->site->net->closing)
        return -1;
    exchange->body_ended = true;
    if (exchange->stage == READING)
        return call_route(exchange, false);
    lws_set_timeout(visitor->wsi, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
    return 0;
}

/* Closing while a refused body still arrives would reset the connection, and lose the reply. */
static int close_after_body(Exchange *exchange)
{
    if (!exchange->body_expected || exchange->body_ended)
        return -1;
    exchange->stage = DRAINING;
    link_doom(&exchange->link);
    return 0;
}

int http_write(Visitor *visitor)
{
    Exchange *exchange = visitor->exchange;
    if (!exchange || (exchange->stage != RELEASED && exchange->stage != WRITING))
        return 0;
    const Content *content = &exchange->content;
    bool bodiless = exchange->head_only || exchange->reply.status == 304;
    size_t left = bodiless ? 0 : content->size - exchange->written;
    size_t size = left < CHUNK_SIZE ? left : CHUNK_SIZE;

    Buffer *wire = start_write(visitor);
    if (exchange->stage == RELEASED)
        add_head(wire, &exchange->reply, content->size, exchange->last);
    exchange->stage = WRITING;
    bool was_read = download_read(content, wire, exchange->written, size);
    if (!finish_write(visitor, wire) || !was_read)
        return -1;
    exchange->written += size;
    if (size < left || lws_partial_buffered(visitor->wsi)) {
        lws_set_timeout(visitor->wsi, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
        lws_set_timer_usecs(visitor->wsi, STALL_CHECK_US);
        lws_callback_on_writable(visitor->wsi);
        return 0;
    }
    if (exchange->last)
        return close_after_body(exchange);
    http_free(visitor);
    if (lws_http_transaction_completed(visitor->wsi))
        return -1;
    visitor_rest(visitor);
    return 0;
}

/* libwebsockets reads nothing during a reply, yet polls for it. A visitor who has stopped reading
 * and sends more would keep the loop spinning. */
int http_check_stall(Visitor *visitor)
{
    if (!visitor->exchange || visitor->exchange->stage != WRITING)
        return 0;
    lws_set_timer_usecs(visitor->wsi, STALL_CHECK_US);
    return recv(lws_get_socket_fd(visitor->wsi), &(char){0}, 1, MSG_PEEK) >= 0;
}

void http_free(Visitor *visitor)
{
    Exchange *exchange = visitor->exchange;
    if (!exchange)
        return;
    visitor->exchange = NULL;
    link_free(&exchange->link);
    content_close(&exchange->content);
    buffer_free(&exchange->request_body);
    buffer_free(&exchange->reply.headers);
    buffer_free(&exchange->reply.body);
    free(exchange);
}
