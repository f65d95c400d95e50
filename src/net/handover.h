/* handover.h - passes the sockets to the program that this process is about to become.
 *
 * What is handed over is JSON, which names descriptors by number. Later releases read it, so a name
 * keeps its meaning for good, and one that is absent must leave a sound default.
 */
#pragma once
#include "net/cargo.h"

typedef struct Departure Departure;

/* Whether some socket could not be handed over just now, as in the middle of an HTTP request. */
bool net_is_busy(const Net *net);

/* Drops those sockets. This does call the `closed` handler. */
void net_drop_busy(Net *net);

/* Sends all output, which must have been approved, describes every socket in `manifest`, and leaves
 * their descriptors open across an exec. NULL if it cannot. The loop must not run again before
 * net_stay. */
Departure *net_depart(Net *net, PlayerNumbers numbers, json_object *manifest, Buffer *problem);

/* A TLS session cannot be written down, so this forks a child that keeps them all, and relays for
 * them from the exec until the last has ended. The child calls `shed` to free what it has no use
 * for. Does nothing if there are none. */
bool net_start_relay(Departure *departure, void (*shed)(void *context), void *context,
                     Buffer *problem);

/* There was no exec after all. Undoes the two calls above, and frees the departure. */
void net_stay(Departure *departure);

/* As net_open, but keeps those of the manifest's listeners that the options still ask for. */
Net *net_reopen(uv_loop_t *loop, const NetOptions *options, NetHandlers handlers,
                json_object *manifest, Buffer *problem);

/* Takes over the manifest's sockets, and closes those for which it has no use. */
void net_arrive(Net *net, PlayerNumbers numbers, json_object *manifest);

/* Call now and then, for relays that have ended. */
void net_reap(Net *net);
