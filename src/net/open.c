/* open.c - opens and closes the layer as a whole: its ports, and the protocols on them. */
#include "net/handover.h"
#include "net/telnet/telnet.h"
#include "net/web/site.h"

#include <json.h>
#include <openssl/ssl.h>
#include <signal.h>
#include <sys/resource.h>

enum { DESCRIPTORS = 65536, DESCRIPTORS_FOR_FILES = 32 };

static const char *copy(const char *text, const char *otherwise)
{
    return text || otherwise ? memory_string(text ? text : otherwise) : NULL;
}

static NetOptions copy_options(NetOptions options)
{
    options.name = copy(options.name, "");
    options.address = copy(options.address, "127.0.0.1");
    options.certificate = copy(options.certificate, NULL);
    options.private_key = copy(options.private_key, NULL);
    options.proxy = copy(options.proxy, NULL);
    options.art = copy(options.art, NULL);
    options.sounds = copy(options.sounds, NULL);
    options.url = copy(options.url, NULL);
    options.hostname = copy(options.hostname, NULL);
    options.website = copy(options.website, NULL);
    options.contact = copy(options.contact, NULL);
    options.crowded = copy(options.crowded, "");
    return options;
}

static void free_options(NetOptions options)
{
    const char *copies[] = {options.name,        options.address, options.certificate,
                            options.private_key, options.proxy,   options.art,
                            options.crowded,     options.sounds,  options.url,
                            options.hostname,    options.website, options.contact};
    for (size_t i = 0; i < COUNT(copies); i++)
        free((char *)copies[i]);
}

/* Returns the first descriptor that is kept back, so that a crowd cannot stop the world saving. */
static int claim_descriptors(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < DESCRIPTORS ? limit.rlim_max : DESCRIPTORS;
    setrlimit(RLIMIT_NOFILE, &limit);
    return (int)limit.rlim_cur - DESCRIPTORS_FOR_FILES;
}

static bool load_certificate(Net *net, Buffer *problem)
{
    const NetOptions *options = &net->options;
    if (!options->certificate != !options->private_key)
        buffer_add_text(problem, "TLS needs both a certificate and its private key");
    else if (!options->certificate && options->tls_port != NET_OFF)
        buffer_add_text(problem, "the TLS port needs a certificate and its private key");
    else
        return net_reload_certificate(net, problem);
    return false;
}

/* A dry run cannot try a port that the old program still has. So one that fails in an upgrade stays
 * closed, rather than cutting everyone off. */
static bool open_port(Net *net, Listener **listener, int *port, const char *purpose, bool encrypted,
                      Accepted *accepted, Buffer *problem)
{
    if (*port == NET_OFF ||
        (*listener = listener_open(net, port, purpose, encrypted, accepted, problem)))
        return true;
    *port = NET_OFF;
    return net->inherited;
}

static bool open_site(Net *net, Buffer *problem)
{
    if (!site_open(net, problem))
        return false;
    if (net->handlers.opened) {
        play_route(net);
        mudlet_route(net);
    }
    return true;
}

static bool open_ports(Net *net, Buffer *problem)
{
    NetOptions *options = &net->options;
    bool has_site = options->web_port != NET_OFF;
    listeners_close_unwanted(net);
    return open_port(net, &net->telnet_listener, &options->telnet_port, "telnet", false,
                     telnet_accept, problem) &&
           open_port(net, &net->tls_listener, &options->tls_port, "telnet over TLS", true,
                     telnet_accept, problem) &&
           open_port(net, &net->web_listener, &options->web_port, "the web", net->tls, site_accept,
                     problem) &&
           (!has_site || open_site(net, problem));
}

Net *net_open(uv_loop_t *loop, const NetOptions *options, NetHandlers handlers, Buffer *problem)
{
    return net_reopen(loop, options, handlers, NULL, problem);
}

Net *net_reopen(uv_loop_t *loop, const NetOptions *options, NetHandlers handlers,
                json_object *manifest, Buffer *problem)
{
    signal(SIGPIPE, SIG_IGN); /* a log whose reader has gone must not end the server */
    Net *net = NEW(Net);
    *net = (Net){loop,
                 copy_options(*options),
                 handlers,
                 time(NULL),
                 .descriptor_limit = claim_descriptors(),
                 .inherited = json_object_object_get(manifest, "listeners")};
    sockets_start(net);
    gate_start(net);
    inputs_start(net);
    if (load_certificate(net, problem) && open_ports(net, problem))
        return net;
    net_close(net);
    return NULL;
}

const NetOptions *net_options(const Net *net)
{
    return &net->options;
}

void net_release(Net *net)
{
    if (--net->open_handles || !net->closing)
        return;
    Buffer *scratch[] = {&net->discarded, &net->rendered,  &net->line,
                         &net->encoded,   &net->encrypted, &net->decrypted};
    for (size_t i = 0; i < COUNT(scratch); i++)
        buffer_free(scratch[i]);
    ARRAY_FREE(net->renderings);
    ARRAY_FREE(net->relays);
    map_free(&net->players_by_address);
    site_free(net->site);
    SSL_CTX_free(net->tls);
    free_options(net->options);
    free(net);
}

static void on_closed(uv_handle_t *handle)
{
    net_release(handle->data);
}

/* The handle is part of the Net, which lasts until it has closed. */
static void close_handle(Net *net, void *handle)
{
    net->open_handles++;
    uv_handle_set_data(handle, net);
    uv_close(handle, on_closed);
}

void net_close(Net *net)
{
    net->closing = true;
    listener_close(net->telnet_listener);
    listener_close(net->tls_listener);
    listener_close(net->web_listener);
    gate_stop(net);
    close_handle(net, &net->hold_timer);
    close_handle(net, &net->deadline_timer);
    close_handle(net, &net->ready_idle);
    close_handle(net, &net->throttle_timer);
    if (net->site)
        close_handle(net, &net->site->ping_timer);
}
