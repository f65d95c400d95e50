/* site.h - the web port: libwebsockets on the loop, and what its sockets have in common. */
#pragma once
#include "net/listener.h"
#include "net/web/web.h"

#include <libwebsockets.h>

struct Site {
    Net *net;
    struct lws_context *context;
    struct lws_vhost *host;
    ARRAY(WebRoute) routes;
    ARRAY(WebSocketRoute) socket_routes;
    Address proxy;
    Map visitors_by_address;
    Node sockets; /* every WebSocket */
    uv_timer_t ping_timer;
    Node idle; /* visitors between two requests, longest there first */
    uv_timer_t idle_timer;
    struct json_tokener *tokener;
    uv_idle_t run_down;
    int turns_run_down;
};

typedef struct Exchange Exchange;

/* One socket. It carries requests, one at a time, until it becomes a WebSocket. */
typedef struct {
    Site *site;
    struct lws *wsi;
    Address peer;
    bool from_proxy;
    Exchange *exchange;
    WebSocket *socket;
    Node idle;
    uint64_t idle_since;
} Visitor;

bool site_open(Net *net, Buffer *problem);
void site_close(Net *net);
Accepted site_accept;

/* A header of the current request, or NULL. The caller frees it. */
char *visitor_header(const Visitor *visitor, enum lws_token_indexes name);

/* Who is really asking: behind the named proxy, the address that it forwarded. */
Address visitor_address(const Visitor *visitor);

/* Gives the visitor a while to send its next request. */
void visitor_rest(Visitor *visitor);

/* Ends the connection, and leaves libwebsockets to notice from the loop. */
void visitor_drop(Visitor *visitor);
