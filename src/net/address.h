/* address.h - peers' addresses, and how many connections each has. */
#pragma once
#include "base/map.h"

#include <netinet/in.h>

/* IPv4 is held in its IPv6 form, and shown in its own. */
typedef struct {
    struct in6_addr bytes;
    char text[INET6_ADDRSTRLEN];
} Address;

bool address_parse(Address *address, const char *text);
bool address_is_loopback(const char *text);
/* Loopback, or of a range that the internet does not route. */
bool address_is_private(const Address *address);
Address address_of(const struct sockaddr_storage *peer);

/* A Map key for limits by address. An IPv6 /64 counts as one, because one subscriber is given it
 * all. */
uint64_t address_group(const Address *address);
uint64_t address_group_of(const char *text);

/* Counts a connection, unless its group has `limit` already (0 for no limit). */
bool address_enter(Map *counts, const Address *address, int limit);
void address_leave(Map *counts, const Address *address);
