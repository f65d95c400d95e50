/* relay.h - a child process that goes on with TLS sessions after its parent has become another
 * program. For each, the parent keeps one end of a socket pair, on which all is in plain. */
#pragma once
#include "net/socket.h"

typedef struct Relayed Relayed;

/* {0} has no sessions. */
typedef struct {
    ARRAY(Relayed *) sessions;
    pid_t process;
    int leash; /* the child does nothing until this is closed, which an exec does */
} Relay;

/* Returns the parent's end, or -1 with errno set. */
int relay_add(Relay *relay, const Socket *socket);

/* False with errno set. */
bool relay_start(Relay *relay, void (*shed)(void *context), void *context);

/* Ends the child, if there is one, before it has touched any session. Closes the pairs. */
void relay_cancel(Relay *relay);
