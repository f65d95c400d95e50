/* listener.h - a port that accepts sockets. */
#pragma once
#include "net/address.h"
#include "net/state.h"

/* Takes over the descriptor, which does not block. */
typedef void Accepted(Net *net, int descriptor, const Address *address, bool encrypted);

/* Sets *port to the one that was bound. `purpose` is for `problem`. An `encrypted` port accepts
 * only as fast as the loop can afford handshakes, unless all limits are lifted. */
Listener *listener_open(Net *net, int *port, const char *purpose, bool encrypted,
                        Accepted *accepted, Buffer *problem);

/* For an upgrade: fills in its entry in the manifest, and returns its descriptor. */
int listener_describe(const Listener *listener, struct json_object *entry);

/* Closes those of Net.inherited that the options do not ask for, which may be in the way. */
void listeners_close_unwanted(Net *net);

/* Takes NULL too. */
void listener_close(Listener *listener);
