/* rig.h - the network layer with a toy game behind it, and clients on loopback, in one thread.
 *
 * The game greets with "Welcome", answers a line with "ran LINE", and prompts with "> ". It knows:
 *   say TEXT   tells the others        login   asks for a password until it is "right"
 *   wait       pauses the player       quit    hangs up
 */
#pragma once
#include "net/web/web.h"
#include "websocket_client.h"

typedef struct {
    uv_loop_t loop;
    Net *net;
    ARRAY(Connection *) players;
    Connection *at_password;
    Buffer heard; /* a line for each call of a handler */
    size_t lines;
    bool holding; /* the turn is not in the journal yet, so there is no flush */
} Rig;

extern Rig rig;

/* Ports that are 0 are picked, but the TLS port is off without a certificate. */
bool rig_try(NetOptions options, Buffer *problem);
void rig_start(NetOptions options);
void rig_stop(void);

/* One turn of the loop, which never waits. */
void rig_turn(void);

/* Enough turns for all that is on its way to arrive. */
void rig_settle(void);

/* Runs until rig.heard has the text. False if that takes too long. */
bool rig_hears(const char *text);
/* Turns until every player is closed. Ends their pauses, since a paused player stays. */
bool rig_empties(void);

/* Tells the newest player, in markup. */
void rig_tell(const char *markup);

Connection *rig_newest(void);

typedef struct {
    int socket;
    Buffer got;
    bool ended;
} Peer;

/* Peers last until rig_stop. */
Peer *peer_connect(int port);
void peer_close(Peer *peer);
void peers_free(void);

/* Runs the loop while the socket is full. Stops early if the server closes it. */
void peer_write(Peer *peer, const void *bytes, size_t size);
#define SEND(peer, literal) peer_write(peer, literal, sizeof(literal) - 1)

/* Reads what has arrived, without a turn. */
void peer_read(Peer *peer);

/* Settles, and returns all that has come since it was last called. NULs show as "~". */
const char *peer_take(Peer *peer);

/* Each runs until it is so. False if that takes too long. */
bool peer_sees(Peer *peer, const char *text);
bool peer_ends(Peer *peer);

/* Asks for a WebSocket, and returns the HTTP status. `headers` are whole lines. */
int peer_upgrade(Peer *peer, const char *path, const char *headers);

void peer_send_frame(Peer *peer, int first_byte, const void *bytes, size_t size);

/* Waits for a frame, and returns its first byte, or 0 if none comes. */
int peer_frame(Peer *peer, Buffer *payload);
