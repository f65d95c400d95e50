#include "handover.h"

#include "net/listener.h"
#include "net/relay.h"
#include "net/telnet/telnet.h"
#include "net/web/site.h"

#include <errno.h>
#include <fcntl.h>
#include <json.h>
#include <sys/wait.h>
#include <unistd.h>

struct Departure {
    ARRAY(int) descriptors; /* that the next program gets */
    Relay relay;
    json_object *relays; /* in the manifest */
};

#define EACH_SOCKET(socket, net)                                                                   \
    for (Socket * (socket) = OWNER((net)->sockets.next, Socket, all);                              \
         &(socket)->all != &(net)->sockets; (socket) = OWNER((socket)->all.next, Socket, all))

static bool is_busy(const Socket *socket)
{
    return socket->state == SOCKET_CLOSING ||
           (socket->state == SOCKET_OPEN && socket->protocol->is_busy &&
            socket->protocol->is_busy(socket));
}

bool net_is_busy(const Net *net)
{
    EACH_SOCKET (socket, net)
        if (is_busy(socket))
            return true;
    return false;
}

void net_drop_busy(Net *net)
{
    EACH_SOCKET (socket, net) {
        if (is_busy(socket))
            socket_drop(socket);
        if (socket->state == SOCKET_CLOSED && socket->connection)
            connection_closed(socket->connection);
    }
}

static json_object *add_list(json_object *manifest, const char *name)
{
    json_object *list = json_object_new_array();
    json_object_object_add(manifest, name, list);
    return list;
}

static void pass_on(Departure *departure, int descriptor, json_object *list, json_object *entry)
{
    fcntl(descriptor, F_SETFD, 0);
    ARRAY_PUSH(departure->descriptors) = descriptor;
    json_object_object_add(entry, "descriptor", json_object_new_int(descriptor));
    json_object_array_add(list, entry);
}

static void carry_socket(Cargo *cargo, Socket *socket)
{
    int64_t deadline = list_holds(&socket->with_deadline) ? socket->deadline_ms : 0;
    CARRY_UP_TO(cargo, "deadline", deadline, CARGO_MOST); /* on the system's steady clock */
    if (!socket->tls)                                     /* or it is the relay's to send */
        cargo_bytes(cargo, "unsent", &socket->unsent);
    if (!cargo->is_arriving)
        return;
    if (deadline)
        socket_set_deadline(socket, deadline - net_now(socket->net));
    else
        socket_clear_deadline(socket);
    socket->blocked = socket->unsent.length;
    socket_listen(socket, true);
}

static bool pass_socket(Departure *departure, Socket *socket, PlayerNumbers numbers,
                        json_object *list)
{
    int descriptor = socket->tls ? relay_add(&departure->relay, socket) : socket->descriptor;
    if (descriptor < 0)
        return false;
    Cargo cargo = {json_object_new_object(), .numbers = numbers};
    json_object_object_add(cargo.fields, "protocol",
                           json_object_new_string(socket->protocol->name));
    socket->protocol->depart(socket, &cargo);
    carry_socket(&cargo, socket);
    pass_on(departure, descriptor, list, cargo.fields);
    return true;
}

Departure *net_depart(Net *net, PlayerNumbers numbers, json_object *manifest, Buffer *problem)
{
    Departure *departure = NEW(Departure);
    json_object_object_add(manifest, "started", json_object_new_int64(net->started));
    departure->relays = add_list(manifest, "relays");
    EACH (relay, net->relays)
        json_object_array_add(departure->relays, json_object_new_int(*relay));

    json_object *list = add_list(manifest, "listeners");
    const Listener *listeners[] = {net->telnet_listener, net->tls_listener, net->web_listener};
    for (size_t i = 0; i < COUNT(listeners); i++) {
        if (!listeners[i])
            continue;
        json_object *entry = json_object_new_object();
        pass_on(departure, listener_describe(listeners[i], entry), list, entry);
    }

    list = add_list(manifest, "sockets");
    EACH_SOCKET (socket, net) {
        gate_drain(socket);
        if (socket->state == SOCKET_OPEN && !pass_socket(departure, socket, numbers, list)) {
            buffer_printf(problem, "cannot relay for the players on TLS: %s", strerror(errno));
            net_stay(departure);
            return NULL;
        }
    }
    return departure;
}

bool net_start_relay(Departure *departure, void (*shed)(void *context), void *context,
                     Buffer *problem)
{
    if (!departure->relay.sessions.count)
        return true;
    if (!relay_start(&departure->relay, shed, context)) {
        buffer_printf(problem, "cannot relay for the players on TLS: %s", strerror(errno));
        return false;
    }
    json_object_array_add(departure->relays, json_object_new_int(departure->relay.process));
    return true;
}

void net_stay(Departure *departure)
{
    EACH (descriptor, departure->descriptors)
        fcntl(*descriptor, F_SETFD, FD_CLOEXEC);
    relay_cancel(&departure->relay);
    ARRAY_FREE(departure->descriptors);
    free(departure);
}

static void take_socket(Net *net, Cargo *cargo)
{
    static const struct {
        const char *name;
        Arrival *arrive;
    } protocols[] = {
        {"telnet", telnet_arrive}, {"http", http_arrive}, {"websocket", websocket_arrive}};
    const char *name = json_object_get_string(json_object_object_get(cargo->fields, "protocol"));
    int descriptor = (int)cargo_integer(cargo, "descriptor", -1);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    for (size_t i = 0; i < COUNT(protocols); i++) {
        if (!name || strcmp(protocols[i].name, name))
            continue;
        Socket *socket = protocols[i].arrive(net, descriptor, cargo);
        if (socket)
            carry_socket(cargo, socket);
        return;
    }
    close(descriptor);
}

void net_arrive(Net *net, PlayerNumbers numbers, json_object *manifest)
{
    net->started = json_object_get_int64(json_object_object_get(manifest, "started"));
    const json_object *list = json_object_object_get(manifest, "relays");
    for (size_t i = 0; i < cargo_length(list); i++)
        ARRAY_PUSH(net->relays) = json_object_get_int(json_object_array_get_idx(list, i));
    list = json_object_object_get(manifest, "sockets");
    for (size_t i = 0; i < cargo_length(list); i++)
        take_socket(net, &(Cargo){json_object_array_get_idx(list, i), true, numbers});
}

void net_reap(Net *net)
{
    for (uint32_t i = net->relays.count; i--;)
        if (waitpid(net->relays.items[i], NULL, WNOHANG))
            ARRAY_REMOVE(net->relays, i);
}
