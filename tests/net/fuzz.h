/* fuzz.h - plays a fuzzer's bytes to the server, from a client of its own each time. */
#pragma once
#include "rig.h"

#include <assert.h>

static inline Peer *fuzz_connect(bool web)
{
    if (!rig.net)
        rig_start((NetOptions){0});
    const NetOptions *ports = net_options(rig.net);
    Peer *peer = peer_connect(web ? ports->web_port : ports->telnet_port);
    /* Closing then resets, and leaves no port waiting. */
    setsockopt(peer->socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    return peer;
}

/* The first byte says how many go in each write. */
static inline void fuzz_write(Peer *peer, const uint8_t *data, size_t size)
{
    for (size_t at = 1, step = size ? data[0] + 1 : 0; at < size; at += step) {
        peer_write(peer, data + at, size - at < step ? size - at : step);
        rig_turn();
    }
}

/* Whatever was sent, any player must be closed in the end. */
static inline void fuzz_finish(Peer *peer)
{
    rig_settle();
    peer_read(peer);
    peers_free();
    bool is_empty = rig_empties();
    assert(is_empty);
    buffer_free(&rig.heard);
}
