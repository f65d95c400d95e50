#include "site.h"

#include "base/log.h"
#include "base/text.h"
#include "net/tls.h"
#include "net/web/http.h"
#include "net/web/play.h"
#include "net/web/websocket.h"

#include <json.h>
#include <unistd.h>

enum {
    HEADER_LIMIT = 16 * 1024,
    REQUEST_SECONDS = 10,
    KEEP_ALIVE_SECONDS = 15,
    SOCKETS_BESIDES_PLAYERS = 100, /* for one address: a room full of phones, loading pages */
    RECEIVE_SIZE = 512,            /* every WebSocket keeps a buffer of this size */
    TURNS_TO_RUN_DOWN = 4,
};

char *visitor_header(const Visitor *visitor, enum lws_token_indexes name)
{
    int length = lws_hdr_total_length(visitor->wsi, name);
    if (length <= 0)
        return NULL;
    char *value = memory_zeroed(length + 2);
    lws_hdr_copy(visitor->wsi, value, length + 2, name);
    return value;
}

Address visitor_address(const Visitor *visitor)
{
    Address address = visitor->peer;
    char *chain = visitor->from_proxy ? visitor_header(visitor, WSI_TOKEN_X_FORWARDED_FOR) : NULL;
    if (chain) { /* the proxy wrote the last entry; the client may have written the others */
        const char *comma = strrchr(chain, ',');
        address_parse(&address, text_skip(comma ? comma + 1 : chain));
    }
    free(chain);
    return address;
}

void visitor_drop(Visitor *visitor)
{
    shutdown(lws_get_socket_fd(visitor->wsi), SHUT_RDWR);
    lws_rx_flow_control(visitor->wsi, true);
}

/* The library keeps its timeouts in a sorted list, which every request would walk twice. */
void visitor_rest(Visitor *visitor)
{
    lws_set_timeout(visitor->wsi, NO_PENDING_TIMEOUT, 0);
    visitor->idle_since = uv_now(visitor->site->net->loop);
    list_append(&visitor->site->idle, &visitor->idle);
}

static void drop_idle_visitors(uv_timer_t *timer)
{
    Site *site = OWNER(timer, Site, idle_timer);
    for (Node *node; (node = list_first(&site->idle));) {
        Visitor *visitor = OWNER(node, Visitor, idle);
        if (uv_now(timer->loop) < visitor->idle_since + KEEP_ALIVE_SECONDS * 1000)
            break;
        list_remove(node);
        visitor_drop(visitor);
    }
}

static void free_visitor(Visitor *visitor)
{
    list_remove(&visitor->idle);
    http_free(visitor);
    websocket_free(visitor);
    address_leave(&visitor->site->visitors_by_address, &visitor->peer);
    lws_set_opaque_user_data(visitor->wsi, NULL);
    free(visitor);
}

/* A result other than 0 closes the socket. */
static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *bytes,
                    size_t size)
{
    if (reason == LWS_CALLBACK_OPENSSL_LOAD_EXTRA_SERVER_VERIFY_CERTS)
        tls_adopt_context(lws_context_user(lws_get_context(wsi)), user);
    Visitor *visitor = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!visitor || visitor->wsi != wsi)
        return 0;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        list_remove(&visitor->idle);
        return http_begin(visitor, bytes);
    case LWS_CALLBACK_HTTP_BODY:
        return http_add_body(visitor, bytes, size);
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        return http_end_body(visitor);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return http_write(visitor);
    case LWS_CALLBACK_TIMER:
        return http_check_stall(visitor);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return websocket_admit(visitor, bytes);
    case LWS_CALLBACK_ESTABLISHED:
        list_remove(&visitor->idle);
        return websocket_open(visitor);
    case LWS_CALLBACK_RECEIVE:
        websocket_receive(visitor->socket, bytes, size);
        return 0;
    case LWS_CALLBACK_RECEIVE_PONG:
        websocket_heard(visitor->socket);
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        websocket_writable(visitor->socket);
        return 0;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        return websocket_peer_closed(visitor->socket);
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        free_visitor(visitor);
        return 0;
    case LWS_CALLBACK_CLOSED_HTTP:
        http_free(visitor);
        return 0;
    default:
        return 0;
    }
}

void site_accept(Net *net, int descriptor, const Address *address)
{
    Site *site = net->site;
    bool from_proxy = !strcmp(address->text, site->proxy.text);
    int players = net->options.connections_per_address;
    if (!address_enter(&site->visitors_by_address, address,
                       players && !from_proxy ? players + SOCKETS_BESIDES_PLAYERS : 0)) {
        close(descriptor);
        return;
    }
    struct lws *wsi = lws_adopt_socket_vhost(site->host, descriptor);
    if (!wsi) {
        address_leave(&site->visitors_by_address, address);
        return;
    }
    Visitor *visitor = NEW(Visitor);
    *visitor = (Visitor){site, wsi, *address, from_proxy};
    lws_set_opaque_user_data(wsi, visitor);
}

/* Its errors are mostly visitors' mistakes, which must not be able to fill the log. */
static void on_log(int level, const char *line)
{
    (void)level;
    log_write(LOG_DEBUG, "libwebsockets: %.*s", (int)strcspn(line, "\n"), line);
}

static bool start_library(Site *site)
{
    static const struct lws_protocols protocols[] = {
        {"http", on_event, .rx_buffer_size = RECEIVE_SIZE, .tx_packet_size = 1 << 20}, {0}};
    /* websocket.c pings instead: the library keeps a timer for each socket in a sorted list. */
    static const lws_retry_bo_t no_pings = {0};
    Net *net = site->net;
    struct lws_context_creation_info settings = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_VALIDATE_UTF8 |
                   (net->tls ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .foreign_loops = (void *[]){net->loop},
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .user = net,
        .uid = -1,
        .gid = -1,
        .max_http_header_data = HEADER_LIMIT,
        .timeout_secs = REQUEST_SECONDS,
        .timeout_secs_ah_idle = REQUEST_SECONDS,
        .keepalive_timeout = KEEP_ALIVE_SECONDS,
        .retry_and_idle_policy = &no_pings,
        .ssl_cert_filepath = net->options.certificate,
        .ssl_private_key_filepath = net->options.private_key,
        .alpn = "http/1.1",
    };
    lws_set_log_level(LLL_ERR, on_log);
    return (site->context = lws_create_context(&settings)) &&
           (site->host = lws_create_vhost(site->context, &settings));
}

bool site_open(Net *net, Buffer *problem)
{
    Site *site = net->site = NEW(Site);
    net->open_handles++;
    site->net = net;
    site->tokener = json_tokener_new();
    uv_idle_init(net->loop, &site->run_down);
    list_start(&site->idle);
    uv_timer_init(net->loop, &site->idle_timer);
    uv_timer_start(&site->idle_timer, drop_idle_visitors, 1000, 1000);
    websockets_start(site);
    if (net->handlers.opened)
        play_route(net);
    if (net->options.proxy && !address_parse(&site->proxy, net->options.proxy))
        buffer_printf(problem, "the proxy \"%s\" is not an IPv4 or IPv6 address",
                      net->options.proxy);
    else if (!start_library(site))
        buffer_add_text(problem, "cannot start libwebsockets; is its libuv plugin installed "
                                 "(libwebsockets-evlib-uv on Debian)?");
    else
        return true;
    return false;
}

static void on_run_down(uv_handle_t *handle)
{
    Site *site = OWNER(handle, Site, run_down);
    Net *net = site->net;
    ARRAY_FREE(site->routes);
    ARRAY_FREE(site->socket_routes);
    map_free(&site->visitors_by_address);
    json_tokener_free(site->tokener);
    free(site);
    net_release(net);
}

/* On a loop that is not its own, libwebsockets is destroyed twice. After the first time it takes
 * one turn to close its sockets and another for its own handles, and does not say when it has. */
static void run_down(uv_idle_t *idle)
{
    Site *site = OWNER(idle, Site, run_down);
    int turn = site->turns_run_down++;
    if (turn == 0 || turn == TURNS_TO_RUN_DOWN)
        lws_context_destroy(site->context);
    if (turn == TURNS_TO_RUN_DOWN)
        uv_close((uv_handle_t *)idle, on_run_down);
}

void site_close(Net *net)
{
    if (!net->site)
        return;
    uv_close((uv_handle_t *)&net->site->ping_timer, NULL);
    uv_close((uv_handle_t *)&net->site->idle_timer, NULL);
    uv_idle_start(&net->site->run_down, run_down);
}

void web_route(Net *net, WebRoute route)
{
    if (net->site)
        ARRAY_PUSH(net->site->routes) = route;
}

void web_socket_route(Net *net, WebSocketRoute route)
{
    if (net->site)
        ARRAY_PUSH(net->site->socket_routes) = route;
}
