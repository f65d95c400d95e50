/* socket.h - one accepted socket, with or without TLS, whichever protocol it carries.
 *
 * socket.c reads and writes it, and gate.c decides when its output may leave.
 * A socket is freed only from the event loop, so a pointer to it outlasts any call here.
 */
#pragma once
#include "net/cargo.h"
#include "net/state.h"

typedef struct Socket Socket;

enum { SOCKET_READ_LIMIT = 64 * 1024 };

/* Telnet, HTTP or WebSocket. */
typedef struct {
    size_t read_size; /* the most to read in one turn */

    /* These are called from the event loop, and may call the server's handlers. */
    /* After each read while the socket is open. `size` may be 0, as when the peer has `ended`. */
    void (*receive)(Socket *socket, const char *bytes, size_t size);
    void (*free)(Socket *socket);
    /* While socket_want_room is on, and nothing is unsent. */
    void (*has_room)(Socket *socket);

    /* These are called by the gate. They may be NULL, and must call no handler. */
    /* A batch is being gathered, and this can add to its end. */
    void (*end_batch)(Socket *socket);
    /* Returns the bytes that carry the batch: itself, or Net.encoded. */
    const Buffer *(*encode)(Socket *socket, const Buffer *batch);
    void (*sent)(Socket *socket);

    /* For an upgrade; see cargo.h. */
    const char *name;
    void (*depart)(Socket *socket, Cargo *cargo);
    bool (*is_busy)(const Socket *socket); /* so it cannot depart; may be NULL */
} Protocol;

/* A protocol's way in after an upgrade. Takes over the descriptor, and may return NULL. */
typedef Socket *Arrival(Net *net, int descriptor, Cargo *cargo);

struct Socket {
    Net *net;
    const Protocol *protocol;
    void *owner;            /* the protocol's state */
    Connection *connection; /* the player's, if it carries one */
    enum {
        SOCKET_OPEN,
        SOCKET_CLOSING, /* its input is ignored, and its last output is on the way */
        SOCKET_CLOSED,  /* it only waits for the peer to close too, or to be freed */
    } state;

    /* gate.c */
    Buffer out;
    ListNode queue, batch;
    size_t batch_size;
    size_t released; /* the length of `out` before `turn` */
    uint32_t turn;   /* of the last output */
    bool muted;      /* further output is discarded */
    bool ends;       /* with this batch */
    int64_t due_ms;

    /* socket.c */
    bool blocked; /* there is something `unsent` */
    bool deaf;    /* it is not being read, until its earlier input has been used */
    bool ended;   /* the peer will send no more */
    bool wants_room;
    int descriptor, polled_events;
    SSL *tls;
    Buffer unsent; /* approved and encrypted, but the kernel had no room */
    ListNode all, with_deadline;
    int64_t deadline_ms;
    uv_poll_t poll;
};

/* socket.c */

void sockets_start(Net *net);

/* Takes over the descriptor, and may return NULL. The caller sets `owner`. The socket starts with a
 * deadline, for the peer's handshake or first request. */
Socket *socket_open(Net *net, int descriptor, const Protocol *protocol, bool encrypted);

/* False during the TLS handshake. */
bool socket_is_ready(const Socket *socket);

void socket_listen(Socket *socket, bool listening);
void socket_want_room(Socket *socket, bool wanted);

/* Writes now, past the gate: only for what is approved, or says nothing of the world. */
void socket_send(Socket *socket, const Buffer *bytes);

/* The socket is dropped after this long, unless the deadline is moved or cleared. */
void socket_set_deadline(Socket *socket, int64_t milliseconds);
void socket_clear_deadline(Socket *socket);

/* Tells the peer that nothing more will come. */
void socket_shut_down(Socket *socket);

/* Closes at once, and discards the output. */
void socket_drop(Socket *socket);

/* gate.c */

void gate_start(Net *net);

/* Sends the output of finished turns, and drops every socket. */
void gate_stop(Net *net);

/* Sends all of the socket's output, or adds it to what is unsent. It must all be on the disk. */
void gate_drain(Socket *socket);

void gate_unblock(Socket *socket);

/* Discards the socket's output, and takes no more. */
void gate_remove(Socket *socket);

/* The buffer to append one whole message to. It is sent within the hold time. */
Buffer *socket_output(Socket *socket);

/* Puts the socket's output in the next batch. */
void socket_hurry(Socket *socket);

/* Closes once the output has been sent, or failing that after a while. */
void socket_close(Socket *socket);
