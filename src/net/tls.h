/* tls.h - the server's certificate, and TLS sessions that work on bytes and know no socket. */
#pragma once
#include "net/state.h"

SSL *tls_start(Net *net);

/* Takes bytes from the peer, and appends what they decrypt to. Returns false once the peer has
 * ended or broken the session. */
bool tls_receive(SSL *session, const char *bytes, size_t size, Buffer *plain);

/* Appends all that is to go to the peer: the session's own messages, then `plain`. */
void tls_send(SSL *session, Buffer *wire, const Buffer *plain, bool last);

bool tls_is_ready(const SSL *session);
bool tls_wants_to_send(const SSL *session);
