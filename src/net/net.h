/* net.h - players' connections, over telnet or WebSocket. Knows no game.
 *
 * Nothing given to net_tell, net_prompt, net_data or net_packet leaves the process, and no hang-up
 * happens, until the server approves it, once its turn is on the disk. Order is always kept.
 * No function here calls a handler: they are called from the event loop alone.
 */
#pragma once
#include "base/buffer.h"

#include <uv.h>

typedef struct Net Net;
typedef struct Connection Connection;

/* The event loop's calls into the server. `player` is what `opened` returned. */
typedef struct {
    void *context;
    /* `address` is text, such as "127.0.0.1", and lasts as long as the connection.
     * If this is NULL there is no /play, and the telnet ports must be off. */
    void *(*opened)(void *context, Connection *connection, const char *address);
    /* One typed line: valid UTF-8, with no controls. */
    void (*line)(void *player, const char *line);
    /* A line was over the limit, and all of it was dropped. */
    void (*line_too_long)(void *player);
    /* A GMCP message, or its like from the browser. `json` is unchecked, and "" if absent. */
    void (*data)(void *player, const char *package, const char *json);
    /* A binary WebSocket frame. */
    void (*packet)(void *player, const uint8_t *bytes, size_t size);
    /* Called once, whoever closed it, after the last line. The connection is then gone. */
    void (*closed)(void *player);
    /* For MSSP. */
    size_t (*players_online)(void *context);
    /* After each read, when no connection is at work, so output may be flushed. May be NULL. */
    void (*between_reads)(void *context);
} NetHandlers;

/* Strings are copied. */
typedef struct {
    const char *name;          /* of the world, for MSSP */
    const char *address;       /* to listen on: IPv4 or IPv6 */
    int telnet_port, web_port; /* 0 lets the system pick; NET_OFF */
    int tls_port;              /* telnet over TLS; likewise */
    const char *certificate,
        *private_key;    /* PEM files, or NULL. With them the web port is HTTPS. */
    const char *proxy;   /* a reverse proxy's address, whose X-Forwarded-For is believed; or NULL */
    const char *art;     /* the folder served as /art/, or NULL */
    const char *crowded; /* told to a connection over connections_per_address */
    int connections_per_address;              /* 0 for no limit */
    int commands_per_second;                  /* likewise. Faster input waits; none is lost. */
    int ping_ms;                              /* between pings on a WebSocket; 0 for the usual */
    const char *sounds;                       /* the folder served as /sounds/, or NULL */
    const char *url;                          /* where players reach the web port, or NULL */
    const char *hostname, *website, *contact; /* for MSSP, or NULL */
    bool mudlet_package;                      /* it is served, and offered to Mudlet */
} NetOptions;

enum { NET_OFF = -1 };

/* Starts listening. Returns NULL, with the cause in `problem`, if it cannot. */
Net *net_open(uv_loop_t *loop, const NetOptions *options, NetHandlers handlers, Buffer *problem);

/* The options, with the ports that were bound. */
const NetOptions *net_options(const Net *net);

/* Reads the certificate files again. On failure the old ones stay in use. */
bool net_reload_certificate(Net *net, Buffer *problem);

/* Makes a batch of the output so far, less what is held to share a write. The batch before it must
 * have been approved. */
void net_gather(Net *net);

/* Lets net_send have the batch, and ends a stall. */
void net_approve(Net *net);

/* Ends a turn: sends approved replies, and a slice of what is only overheard. */
void net_send(Net *net);

/* Gathers, approves and sends. */
void net_flush(Net *net);

/* Has all input wait until the batch in hand, if any, is approved. This also happens by itself when
 * output piles up behind the batch. */
void net_stall(Net *net);
bool net_is_stalled(const Net *net);

/* Sends the output from before the last net_flush, closes everything and frees `net` as the loop
 * runs down. No handler is called after this. */
void net_close(Net *net);

/* Gives each connection the styled text as whole lines, rendered once for each kind of client.
 * It may wait up to 100 ms to share a write, unless the connection is also prompted. */
void net_tell(Net *net, Connection *const *connections, size_t count, const char *styled);

/* The same for what somebody says, whose wrapped lines are marked. */
void net_tell_speech(Net *net, Connection *const *connections, size_t count, const char *styled);

/* Ends the reply to a player's input, which then goes out in the next batch. The prompt is
 * shown again below later text. While it is `secret`, typing is not echoed. */
void net_prompt(Connection *connection, const char *styled, bool secret);

/* Changes what the prompt will say when it is next shown, and sends nothing. */
void net_revise_prompt(Connection *connection, const char *styled);

/* Whether the client takes this GMCP package. The browser takes all. */
bool net_wants(const Connection *connection, const char *package);

/* Sends a GMCP message, if the client wants it. `json` may be "". */
void net_data(Connection *connection, const char *package, const char *json);
void net_data_to_all(Net *net, Connection *const *connections, size_t count, const char *package,
                     const char *json);

/* Sends a binary frame to a browser. */
void net_packet(Connection *connection, const uint8_t *bytes, size_t size);
bool net_is_browser(const Connection *connection);

/* What a player has chosen, over what their client reports. {0} leaves all to the client. */
typedef struct {
    enum { COLOUR_AUTO, COLOUR_OFF, COLOUR_16, COLOUR_256, COLOUR_TRUE } colour;
    int width;
    bool screen_reader;
    enum { CHARSET_AUTO, CHARSET_UTF8, CHARSET_ASCII } charset;
} NetPreferences;

void net_prefer(Connection *connection, NetPreferences preferences);

/* By preference, or because the client says so. */
bool net_uses_screen_reader(const Connection *connection);

/* Whether it is a telnet client that has agreed to MXP. */
bool net_has_links(const Connection *connection);

/* While paused, input waits and none is lost. */
void net_pause(Connection *connection, bool paused);

/* For a command that did not come as input: uses one of the connection's rate and returns 0, or
 * returns the milliseconds until it could. */
int64_t net_admit(Connection *connection);

/* Allows no command for this long. False, and does nothing, if commands have no limit. */
bool net_hold(Connection *connection, int64_t milliseconds);

/* Takes no more input, and closes once all output has been released and sent. `reason` is for
 * Core.Goodbye. */
void net_hang_up(Connection *connection, const char *reason);
