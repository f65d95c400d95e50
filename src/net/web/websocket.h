/* websocket.h - WebSockets on any route. A result other than 0 closes the socket. */
#pragma once
#include "net/link.h"
#include "net/web/site.h"

void websockets_start(Site *site);

/* `protocol` is what the visitor wants to upgrade to. */
int websocket_admit(Visitor *visitor, const char *protocol);
int websocket_open(Visitor *visitor);
int websocket_peer_closed(WebSocket *socket);
void websocket_receive(WebSocket *socket, const char *bytes, size_t size);
void websocket_writable(WebSocket *socket);
void websocket_heard(WebSocket *socket);
void websocket_free(Visitor *visitor);

/* Its output is a queue of frames.h. */
Link *websocket_link(WebSocket *socket);
