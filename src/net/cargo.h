/* cargo.h - one socket's state on its way through an upgrade; see handover.h.
 *
 * The same calls write it and read it, so each field is listed once.
 */
#pragma once
#include "net/connection.h"
#include "net/handover.h"

struct Cargo {
    json_object *fields;
    bool is_arriving;
    PlayerNumbers numbers;
};

/* For an integer, enum or boolean. One that is absent stays as it is. */
#define CARRY(cargo, name, field) ((field) = cargo_integer((cargo), (name), (int64_t)(field)))
int64_t cargo_integer(Cargo *cargo, const char *name, int64_t value);

/* For one that must be from 0 to `most`. Any other stays as it is too. */
#define CARRY_UP_TO(cargo, name, field, most)                                                      \
    ((field) = cargo_up_to((cargo), (name), (int64_t)(field), (most)))
int64_t cargo_up_to(Cargo *cargo, const char *name, int64_t value, int64_t most);

/* Above any real time or count, and safe to add to. */
#define CARGO_MOST (INT64_MAX / 4096)

/* 0 for what is absent or no list. */
size_t cargo_length(const json_object *list);

void cargo_bytes(Cargo *cargo, const char *name, Buffer *bytes);
void cargo_address(Cargo *cargo, const char *name, Address *address);

/* On arrival the connection must be all zeros, and this starts it. */
void cargo_connection(Cargo *cargo, Connection *connection, Socket *socket, const Client *client);

/* Each protocol's way in. They take over the descriptor, and may return NULL. */
Socket *telnet_arrive(Net *net, int descriptor, Cargo *cargo);
Socket *http_arrive(Net *net, int descriptor, Cargo *cargo);
Socket *websocket_arrive(Net *net, int descriptor, Cargo *cargo);

/* What waits in the connection's input. */
void input_carry(Cargo *cargo, Connection *connection);

/* The WebSocket /play. On arrival `connection` is NULL, and this returns a new one. */
Connection *play_carry(Cargo *cargo, Connection *connection, Socket *socket);
