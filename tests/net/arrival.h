/* arrival.h - gives the rig a socket as an upgrade does. */
#pragma once
#include "fuzz.h"

#include "net/connection.h"
#include "net/handover.h"

#include <json.h>
#include <unistd.h>

static inline uint64_t number_of(void *player)
{
    (void)player;
    return 1;
}

static inline void *resumed(void *context, Connection *connection, const char *address,
                            uint64_t number)
{
    (void)context, (void)address, (void)number;
    return ARRAY_PUSH(rig.players) = connection;
}

static const PlayerNumbers numbers = {number_of, resumed};

/* Takes over `fields`, and gives them a descriptor of its own. Returns the other end. */
static inline Peer arrive(json_object *fields)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends))
        abort();
    json_object_object_add(fields, "descriptor", json_object_new_int(ends[0]));
    json_object *manifest = json_tokener_parse("{\"relays\": [], \"sockets\": []}");
    json_object_array_add(json_object_object_get(manifest, "sockets"), fields);
    net_arrive(rig.net, numbers, manifest);
    json_object_put(manifest);
    return (Peer){ends[1]};
}

/* Any player must be closed in the end. */
static inline void leave(Peer *peer)
{
    close(peer->socket);
    bool is_empty = rig_empties();
    assert(is_empty);
    buffer_free(&peer->got);
    buffer_free(&rig.heard);
    rig.at_password = NULL;
}
