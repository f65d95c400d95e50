#include "listener.h"

#include "base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <json.h>
#include <netinet/tcp.h>
#include <unistd.h>

enum {
    BACKLOG = 4096,
    ACCEPTS_A_TURN = 32,
    REST_MS = 100,
    SEND_BUFFER = 128 * 1024, /* left alone, the kernel keeps megabytes for a stalled reader */
    KEEPALIVE_IDLE_S = 120,
    KEEPALIVE_INTERVAL_S = 20,
};

static const Rate handshakes = {.interval_us = 10000, .burst = 8};
static const Rate complaints = {.interval_us = 60000000, .burst = 1};

struct Listener {
    uv_poll_t poll;
    uv_timer_t rest;
    Net *net;
    const int *port; /* in Net.options */
    int descriptor;
    Accepted *accepted;
    bool encrypted;
    Rate pace;
    Allowance paced, complained;
};

static void on_readable(uv_poll_t *poll, int status, int events);

static void on_rested(uv_timer_t *timer)
{
    uv_poll_start(&OWNER(timer, Listener, rest)->poll, UV_READABLE, on_readable);
}

/* Callers wait in the kernel's backlog meanwhile. */
static void rest(Listener *listener, int64_t milliseconds)
{
    uv_poll_stop(&listener->poll);
    uv_timer_start(&listener->rest, on_rested, milliseconds, 0);
}

static void complain(Listener *listener, int error)
{
    if (rate_take(complaints, &listener->complained, net_now(listener->net)))
        log_write(LOG_WARNING, "cannot take more connections: %s", strerror(error));
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    Listener *listener = OWNER(poll, Listener, poll);
    Net *net = listener->net;
    for (int i = 0; i < ACCEPTS_A_TURN && !net->closing; i++) {
        int64_t wait = rate_wait(listener->pace, listener->paced, net_now(net));
        if (wait) {
            rest(listener, wait);
            return;
        }
        struct sockaddr_storage peer = {0};
        int descriptor = accept4(listener->descriptor, (struct sockaddr *)&peer,
                                 &(socklen_t){sizeof peer}, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (descriptor < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED && errno != EINTR) {
                complain(listener, errno);
                rest(listener, REST_MS);
            }
            return;
        }
        if (descriptor >= net->descriptor_limit) {
            complain(listener, EMFILE);
            close(descriptor);
            continue;
        }
        rate_take(listener->pace, &listener->paced, net_now(net));
        Address address = address_of(&peer);
        listener->accepted(net, descriptor, &address, listener->encrypted);
    }
}

/* Accepted sockets inherit these, which saves as many system calls on each. */
static void set_options(int descriptor)
{
    static const struct {
        int level, name, value;
    } options[] = {
        {SOL_SOCKET, SO_REUSEADDR, 1},
        {SOL_SOCKET, SO_SNDBUF, SEND_BUFFER},
        {SOL_SOCKET, SO_OOBINLINE, 1}, /* telnet's Synch is urgent data */
        {SOL_SOCKET, SO_KEEPALIVE, 1},
        {IPPROTO_TCP, TCP_KEEPIDLE, KEEPALIVE_IDLE_S},
        {IPPROTO_TCP, TCP_KEEPINTVL, KEEPALIVE_INTERVAL_S},
        {IPPROTO_TCP, TCP_NODELAY, 1},
        {IPPROTO_IPV6, IPV6_V6ONLY, 0},
    };
    for (size_t i = 0; i < COUNT(options); i++)
        setsockopt(descriptor, options[i].level, options[i].name, &options[i].value, sizeof(int));
}

static int bind_port(const char *host, int *port, const char **cause)
{
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } address;
    if (*port < 0 || *port > UINT16_MAX) {
        *cause = "a port is a number from 0 to 65535";
        return -1;
    }
    if (uv_ip4_addr(host, *port, &address.ipv4) && uv_ip6_addr(host, *port, &address.ipv6)) {
        *cause = "that is not an IPv4 or IPv6 address";
        return -1;
    }
    int descriptor = socket(address.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        *cause = strerror(errno);
        return -1;
    }
    set_options(descriptor);
    socklen_t size = sizeof address;
    if (bind(descriptor, &address.any, size) || listen(descriptor, BACKLOG) ||
        getsockname(descriptor, &address.any, &size)) {
        *cause = strerror(errno);
        close(descriptor);
        return -1;
    }
    *port =
        ntohs(address.any.sa_family == AF_INET ? address.ipv4.sin_port : address.ipv6.sin6_port);
    return descriptor;
}

static const char *role_of(const Net *net, const int *port)
{
    return port == &net->options.web_port   ? "web"
           : port == &net->options.tls_port ? "tls"
                                            : "telnet";
}

int listener_describe(const Listener *listener, json_object *entry)
{
    const Net *net = listener->net;
    json_object_object_add(entry, "role", json_object_new_string(role_of(net, listener->port)));
    json_object_object_add(entry, "address", json_object_new_string(net->options.address));
    json_object_object_add(entry, "port", json_object_new_int(*listener->port));
    return listener->descriptor;
}

static int number_in(const json_object *entry, const char *name)
{
    return json_object_get_int(json_object_object_get(entry, name));
}

static bool has_text(const json_object *entry, const char *name, const char *text)
{
    return !strcmp(json_object_get_string(json_object_object_get(entry, name)), text);
}

/* A port that the system picked is kept. */
static bool suits(const Net *net, const json_object *entry, const int *port)
{
    return has_text(entry, "address", net->options.address) &&
           (*port ? *port == number_in(entry, "port")
                  : has_text(entry, "role", role_of(net, port)));
}

void listeners_close_unwanted(Net *net)
{
    const NetOptions *options = &net->options;
    for (size_t i = net->inherited ? json_object_array_length(net->inherited) : 0; i--;) {
        const json_object *entry = json_object_array_get_idx(net->inherited, i);
        if (suits(net, entry, &options->telnet_port) || suits(net, entry, &options->tls_port) ||
            suits(net, entry, &options->web_port))
            continue;
        close(number_in(entry, "descriptor"));
        json_object_array_del_idx(net->inherited, i, 1);
    }
}

static int inherit_port(Net *net, int *port)
{
    for (size_t i = net->inherited ? json_object_array_length(net->inherited) : 0; i--;) {
        const json_object *entry = json_object_array_get_idx(net->inherited, i);
        if (!suits(net, entry, port))
            continue;
        int descriptor = number_in(entry, "descriptor");
        *port = number_in(entry, "port");
        json_object_array_del_idx(net->inherited, i, 1);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        return descriptor;
    }
    return -1;
}

Listener *listener_open(Net *net, int *port, const char *purpose, bool encrypted,
                        Accepted *accepted, Buffer *problem)
{
    const char *cause = "";
    int descriptor = inherit_port(net, port);
    if (descriptor < 0)
        descriptor = bind_port(net->options.address, port, &cause);
    if (descriptor < 0) {
        buffer_printf(problem, "%scannot listen for %s on %s port %d: %s",
                      problem->length ? "\n" : "", purpose, net->options.address, *port, cause);
        return NULL;
    }
    Listener *listener = NEW(Listener);
    *listener = (Listener){
        .net = net, .port = port, .descriptor = descriptor, .accepted = accepted, encrypted};
    bool limited = net->options.connections_per_address || net->options.commands_per_second;
    if (encrypted && limited)
        listener->pace = handshakes;
    uv_timer_init(net->loop, &listener->rest);
    uv_poll_init_socket(net->loop, &listener->poll, descriptor);
    uv_poll_start(&listener->poll, UV_READABLE, on_readable);
    return listener;
}

static void on_rest_closed(uv_handle_t *handle)
{
    free(OWNER(handle, Listener, rest));
}

static void on_poll_closed(uv_handle_t *handle)
{
    uv_close((uv_handle_t *)&OWNER(handle, Listener, poll)->rest, on_rest_closed);
}

void listener_close(Listener *listener)
{
    if (!listener)
        return;
    uv_timer_stop(&listener->rest);
    uv_close((uv_handle_t *)&listener->poll, on_poll_closed);
    close(listener->descriptor);
}
