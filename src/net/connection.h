/* connection.h - what a player's connection is, whichever client is at the other end. */
#pragma once
#include "net/address.h"
#include "net/input.h"
#include "net/render.h"
#include "net/socket.h"

/* What telnet and the browser do differently. */
typedef struct {
    /* `rendered` suits the connection's look. */
    void (*tell)(Connection *connection, const char *rendered, size_t length);
    void (*prompt)(Connection *connection, const char *styled, bool secret);
    bool (*wants)(const Connection *connection, const char *package);
    /* NULL for a browser, which is told data as it is told text. */
    void (*data)(Connection *connection, const char *package, const char *json);
    /* May be NULL. A typed line is about to be run. */
    void (*typed)(Connection *connection);
    /* May be NULL, where the prompt is never shown again. */
    void (*revise_prompt)(Connection *connection, const char *styled);
} Client;

struct Connection {
    Socket *socket;
    const Client *client;
    Look look;     /* `reported`, with the player's preferences laid over it */
    Look reported; /* by the client */
    NetPreferences preferences;
    void *player;
    bool playing; /* between the `opened` and `closed` handlers */
    bool counted; /* against its address */
    Input input;
    LineReader reader;
    Address address;
    struct Backlog *backlog; /* of a browser that is logged in */
};

/* Returns false if the address has too many connections already. Free it either way. */
bool connection_start(Connection *connection, Socket *socket, const Client *client,
                      const Address *address);

/* Through an upgrade. On arrival the connection must be all zeros, and this starts it. */
void connection_carry(Cargo *cargo, Connection *connection, Socket *socket, const Client *client);

/* Each calls its handler once at most. */
void connection_opened(Connection *connection);
void connection_closed(Connection *connection);

void connection_free(Connection *connection);

/* Call after changing `reported`. */
void connection_update_look(Connection *connection);

/* Whether this can be the name of a GMCP package. */
bool is_package_name(const char *name);
