/* site.h - what the files of the web port share. Other layers use web.h. */
#pragma once
#include "net/listener.h"
#include "net/socket.h"
#include "net/web/web.h"

#include <stdio.h>

typedef struct Decoder Decoder;

struct Site {
    Net *net;
    ARRAY(WebRoute) routes;
    ARRAY(WebSocketRoute) socket_routes;
    Address proxy;
    Map sockets_by_address;
    ListNode web_sockets;
    uv_timer_t ping_timer;
    Decoder *spare_decoder;
    struct json_tokener *tokener;
    Map gzipped;  /* a Buffer, by the address of a built-in file */
    Map backlogs; /* by login */
    ListNode left_backlogs;
    size_t left_count;
};

/* site.c */

bool site_open(Net *net, Buffer *problem);
/* Takes NULL too. */
void site_free(Site *site);

bool site_is_proxy(const Site *site, const Address *peer);

/* Who is really asking: behind the named proxy, the address that it forwarded. */
Address site_asker(const Site *site, const Address *peer, const WebRequest *request);

/* Whether the request comes from one of our own pages, or from no page at all. */
bool site_is_origin(const Site *site, const Address *peer, const WebRequest *request);

/* NULL if no route takes the request. */
const WebRoute *site_route(const Site *site, const WebRequest *request);

/* Adds the Allow header. */
void site_list_methods(const Site *site, const char *path, WebReply *reply);

/* http.c */

Accepted site_accept;
Arrival http_arrive;

/* files.c */

/* A reply's body: in memory, or else in an open file. {0} is empty. */
typedef struct {
    const char *bytes;
    size_t size;
    FILE *file;
} Download;

/* The Content-Security-Policy of our pages. */
extern const char page_policy[];

/* Sets the reply's status, type and headers. */
Download files_get(Site *site, const WebRequest *request, WebReply *reply);
void files_free(Site *site);

/* Appends the next part. False if the file has been cut short meanwhile. */
bool download_read(const Download *download, Buffer *out, size_t offset, size_t size);
void download_close(Download *download);

/* websocket.c */

struct WebSocket {
    Socket *socket; /* whose output is a queue of frames.c */
    WebSocketRoute route;
    void *peer;
    Decoder *decoder; /* only while a message is partly read */
    ListNode all;
    int pings; /* since it was last heard */
    bool said_close;
    Address counted; /* in Site.sockets_by_address */
    char address[INET6_ADDRSTRLEN];
};

Arrival websocket_arrive;
void websockets_start(Site *site);
void decoder_free(Decoder *decoder);

/* Answers the handshake, takes the socket over and returns true; or else fills in the refusal. */
bool websocket_accept(Socket *socket, const Address *peer, const WebRequest *request,
                      WebReply *refusal);

/* frames.c */

typedef enum {
    MESSAGE_TEXT = 1, /* these are the opcodes of RFC 6455 */
    MESSAGE_BINARY = 2,
    MESSAGE_PING = 9,
    MESSAGE_ELEMENT = 16, /* JSON; neighbours share one text frame, as an array */
    MESSAGE_FRAMED,       /* whole frames, to send as they are */
} MessageKind;

void frames_queue(Buffer *queue, MessageKind kind, const void *bytes, size_t size);

/* Appends the frames for everything in the queue. */
void frames_encode(Buffer *wire, const Buffer *queue);

/* play.c */

void play_route(Net *net);

/* Through an upgrade. On arrival `connection` is NULL, and this returns a new one. */
Connection *play_carry(Cargo *cargo, Connection *connection, Socket *socket);
