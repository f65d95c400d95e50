/* cargo.h - one socket's state on its way through an upgrade; see handover.h.
 *
 * The same calls write it and read it, so each field is listed once.
 */
#pragma once
#include "net/address.h"
#include "net/net.h"

typedef struct json_object json_object;

/* How players are known on both sides. */
typedef struct {
    uint64_t (*number_of)(void *player);
    /* In place of NetHandlers.opened, and with its context. */
    void *(*arrived)(void *context, Connection *connection, const char *address, uint64_t number);
} PlayerNumbers;

typedef struct Cargo {
    json_object *fields;
    bool is_arriving;
    PlayerNumbers numbers;
} Cargo;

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
