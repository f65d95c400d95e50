/* link.h - the output of one socket, and when it is sent.
 *
 * Output is added to `out`, which puts the link in a `fresh` queue unless it is waiting for room.
 * Gathering makes a batch of all that is there, and only an approved batch goes to the transport.
 * Meanwhile more output can be added behind the batch.
 */
#pragma once
#include "net/state.h"

typedef struct Link Link;

/* None of these frees the link or calls a handler before it returns. */
typedef struct {
    /* Sends the batch. Sets `blocked` if the socket took only part; later calls link_unblock. */
    void (*send)(Link *link, const Buffer *batch);
    /* Everything has been sent: close politely. */
    void (*finish)(Link *link);
    /* Close at once. */
    void (*drop)(Link *link);
    /* Start or stop reading. */
    void (*listen)(Link *link, bool listening);
    /* May be NULL. A batch is being gathered, and this can add to its end. */
    void (*end_batch)(Link *link);
} Transport;

struct Link {
    Net *net;
    Buffer out;
    Node queue;        /* in Net.fresh */
    Node batch;        /* in Net.gathered or Net.approved */
    size_t batch_size; /* at the front of `out` */
    uint32_t turn;     /* of the last output, before which `out` had `released` bytes */
    enum { LINK_OPEN, LINK_CLOSING, LINK_CLOSED } state;
    bool blocked;
    bool muted; /* further output is discarded */
    bool ends;  /* with this batch */
    size_t released;
    int64_t due_ms;
    const Transport *transport;
    Connection *connection; /* the player's, if this link has one */
    Node all, doomed;
    int64_t doom_ms;
};

void links_start(Net *net);

/* Sends what has been released, and drops every link. */
void links_stop(Net *net);

void link_start(Link *link, Net *net, const Transport *transport);
void link_free(Link *link);

/* The buffer to append one whole message to. It is sent within the hold time. */
Buffer *link_output(Link *link);

/* Puts the link's output in the next batch. */
void link_hurry(Link *link);
void link_unblock(Link *link);

/* Closes once the output has been sent, or failing that after a while. */
void link_close(Link *link);
void link_drop(Link *link);

/* Discards the output and takes no more, but leaves the socket to its transport. */
void link_retire(Link *link);

/* Drops the link after a while, unless it is spared. */
void link_doom(Link *link);
void link_spare(Link *link);
