/* site.c - the web port's routes, and what it believes of a proxy's headers. */
#include "site.h"

#include "base/text.h"
#include "net/web/backlog.h"

#include <json.h>
#include <strings.h>

bool site_open(Net *net, Buffer *problem)
{
    Site *site = net->site = NEW(Site);
    site->net = net;
    site->tokener = json_tokener_new();
    websockets_start(site);
    if (!net->options.proxy || address_parse(&site->proxy, net->options.proxy))
        return true;
    buffer_printf(problem, "the proxy \"%s\" is not an IPv4 or IPv6 address", net->options.proxy);
    return false;
}

void site_free(Site *site)
{
    if (!site)
        return;
    ARRAY_FREE(site->routes);
    ARRAY_FREE(site->socket_routes);
    map_free(&site->sockets_by_address);
    backlogs_free(site);
    files_free(site);
    decoder_free(site->spare_decoder);
    json_tokener_free(site->tokener);
    free(site);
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

static bool takes_path(const WebRoute *route, const char *path)
{
    return route->is_prefix ? text_starts_with(path, route->path) : !strcmp(path, route->path);
}

const WebRoute *site_route(const Site *site, const WebRequest *request)
{
    static const WebRoute files = {"GET"};
    const char *method = strcmp(request->method, "HEAD") ? request->method : "GET";
    EACH (route, site->routes)
        if (takes_path(route, request->path) && (!route->method || !strcmp(route->method, method)))
            return route;
    return strcmp(method, "GET") ? NULL : &files;
}

void site_list_methods(const Site *site, const char *path, WebReply *reply)
{
    Buffer methods = {0};
    buffer_add_text(&methods, "GET, HEAD");
    EACH (route, site->routes)
        if (takes_path(route, path) && route->method && !strstr(methods.data, route->method))
            buffer_printf(&methods, ", %s", route->method);
    web_add_header(reply, "Allow", methods.data);
    buffer_free(&methods);
}

bool site_is_proxy(const Site *site, const Address *peer)
{
    return !strcmp(peer->text, site->proxy.text);
}

/* The proxy wrote the last entry of the header. The client may have written the others. */
static const char *forwarded(const Site *site, const Address *peer, const WebRequest *request,
                             const char *name)
{
    const char *list = site_is_proxy(site, peer) ? web_header(request, name) : NULL;
    const char *comma = list ? strrchr(list, ',') : NULL;
    return comma ? text_skip(comma + 1) : list;
}

Address site_asker(const Site *site, const Address *peer, const WebRequest *request)
{
    Address address = *peer;
    const char *entry = forwarded(site, peer, request, "X-Forwarded-For");
    if (entry && !address_parse(&address, entry)) { /* "192.0.2.1:5555" or "[2001:db8::1]:5555" */
        bool bracketed = *entry == '[';
        entry += bracketed;
        char *bare = memory_printf("%.*s", (int)strcspn(entry, bracketed ? "]" : ":"), entry);
        address_parse(&address, bare);
        free(bare);
    }
    return address;
}

/* An origin leaves out its scheme's usual port, which a proxy may spell out. */
static bool is_origin_of(const char *origin, const char *host)
{
    const char *site = strstr(origin, "://");
    if (!site || !host)
        return false;
    site += strlen("://");
    size_t length = strlen(site);
    const char *usual_port = text_starts_with(origin, "https:") ? ":443" : ":80";
    return !strncasecmp(site, host, length) &&
           (!host[length] || !strcmp(host + length, usual_port));
}

/* Browsers always name the page's origin. Other clients need not, and can claim any. */
bool site_is_origin(const Site *site, const Address *peer, const WebRequest *request)
{
    const char *origin = web_header(request, "Origin");
    return !origin || is_origin_of(origin, web_header(request, "Host")) ||
           is_origin_of(origin, forwarded(site, peer, request, "X-Forwarded-Host"));
}
