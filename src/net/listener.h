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

/* Takes NULL too. */
void listener_close(Listener *listener);
