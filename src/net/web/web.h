/* web.h - other layers' routes on the web port.
 *
 * As in net.h, nothing leaves the process until it is approved, handlers are called from the
 * event loop alone, and none is called after net_close. Routes are copied, but their strings must
 * outlive the Net. The first route that fits is used, and routes come before the built-in files.
 * With the web port off, adding a route does nothing.
 */
#pragma once
#include "net/net.h"

/* Borrowed until the request is answered. Its text is as the visitor sent it, and may not be UTF-8.
 */
typedef struct {
    const char *method;
    const char *path;    /* with its %XX decoded, and any ".." left in */
    const char *query;   /* after the "?", not decoded; "" if there is none */
    const char *headers; /* use web_header */
    const char *address; /* the peer's, or behind the named proxy the one that it forwarded */
    const char *body;    /* followed by a NUL; "" if there is none */
    size_t body_size;
    bool oversized;     /* so the body is empty; see takes_oversized */
    bool was_forwarded; /* it has X-Forwarded-For, from the named proxy or not */
} WebRequest;

/* The value of the last header with this name, in any case, or NULL. */
const char *web_header(const WebRequest *request, const char *name);

/* Starts as 200, plain UTF-8 text, empty, uncached, and with the pages' security policy. */
typedef struct {
    int status;
    const char *type;
    Buffer headers; /* use web_add_header */
    Buffer body;
} WebReply;

/* Such as web_add_header(reply, "Access-Control-Allow-Origin", "*"). Not for users' text. */
void web_add_header(WebReply *reply, const char *name, const char *value);

/* A handler that cannot answer yet calls web_defer. The request and reply then last until
 * web_finish, which must be called once, even if the visitor has gone or the Net has closed.
 * The visitor is kept waiting for 30 seconds at most. */
void web_defer(WebReply *reply);
void web_finish(WebReply *reply);

typedef struct {
    const char *method; /* such as "POST", or NULL for any. "GET" answers HEAD too. */
    const char *path;
    size_t body_limit; /* a longer body is answered with 413, and the handler is not called */
    void *context;
    void (*handle)(void *context, const WebRequest *request, WebReply *reply);
    bool takes_oversized; /* the handler answers a longer body itself */
    bool is_prefix;       /* it takes every path that starts with `path` */
} WebRoute;

void web_route(Net *net, WebRoute route);

typedef struct WebSocket WebSocket;

/* Pings are answered, and dead connections found, without the handlers. */
typedef struct {
    const char *path;
    bool any_origin;      /* otherwise a page from another site is refused with 403 */
    size_t message_limit; /* a longer message closes the socket */
    void *context;
    /* May be NULL. Returns 0 to accept, or an HTTP status such as 503 to refuse. An accepted
     * handshake can still fail, so reserve nothing before `opened`. */
    int (*admit)(void *context, const WebRequest *request);
    /* Returns the `peer` of the later calls. `address` lasts as long as the socket. */
    void *(*opened)(void *context, WebSocket *socket, const char *address);
    /* May be NULL. One whole message, followed by a NUL. Text is valid UTF-8. */
    void (*message)(void *peer, const char *bytes, size_t size, bool binary);
    /* Called once, whoever closed it. The socket is then gone. */
    void (*closed)(void *peer);
} WebSocketRoute;

void web_socket_route(Net *net, WebSocketRoute route);

/* Each sends one message in the next batch. A reader who falls too far behind is closed. */
void web_send_text(WebSocket *socket, const char *text, size_t length);
void web_send_binary(WebSocket *socket, const void *bytes, size_t size);

/* Takes no more messages, and closes once all output has been sent. */
void web_close(WebSocket *socket);
