#include "address.h"

#include <arpa/inet.h>
#include <string.h>
#include <xxhash.h>

enum { IPV4_OFFSET = 12, PREFIX_SIZE = 8 };

static Address from_ipv6(struct in6_addr bytes)
{
    Address address = {bytes};
    if (IN6_IS_ADDR_V4MAPPED(&bytes))
        inet_ntop(AF_INET, bytes.s6_addr + IPV4_OFFSET, address.text, sizeof address.text);
    else
        inet_ntop(AF_INET6, &bytes, address.text, sizeof address.text);
    return address;
}

static Address from_ipv4(struct in_addr ipv4)
{
    struct in6_addr bytes = {.s6_addr = {[IPV4_OFFSET - 2] = 0xFF, 0xFF}};
    memcpy(bytes.s6_addr + IPV4_OFFSET, &ipv4, sizeof ipv4);
    return from_ipv6(bytes);
}

bool address_parse(Address *address, const char *text)
{
    struct in_addr ipv4;
    struct in6_addr ipv6;
    if (inet_pton(AF_INET, text, &ipv4) == 1)
        *address = from_ipv4(ipv4);
    else if (inet_pton(AF_INET6, text, &ipv6) == 1)
        *address = from_ipv6(ipv6);
    else
        return false;
    return true;
}

Address address_of(const struct sockaddr_storage *peer)
{
    return peer->ss_family == AF_INET ? from_ipv4(((const struct sockaddr_in *)peer)->sin_addr)
                                      : from_ipv6(((const struct sockaddr_in6 *)peer)->sin6_addr);
}

bool address_is_private(const Address *address)
{
    const struct in6_addr *bytes = &address->bytes;
    if (!IN6_IS_ADDR_V4MAPPED(bytes))
        return IN6_IS_ADDR_LOOPBACK(bytes) || IN6_IS_ADDR_LINKLOCAL(bytes) ||
               (bytes->s6_addr[0] & 0xFE) == 0xFC;
    uint8_t first = bytes->s6_addr[IPV4_OFFSET], second = bytes->s6_addr[IPV4_OFFSET + 1];
    return first == 10 || first == 127 || (first == 100 && (second & 0xC0) == 64) ||
           (first == 169 && second == 254) || (first == 172 && (second & 0xF0) == 16) ||
           (first == 192 && second == 168);
}

uint64_t address_group(const Address *address)
{
    bool ipv4 = IN6_IS_ADDR_V4MAPPED(&address->bytes);
    return XXH3_64bits(&address->bytes, ipv4 ? sizeof address->bytes : PREFIX_SIZE) | 1;
}

uint64_t address_group_of(const char *text)
{
    Address address = {0};
    address_parse(&address, text);
    return address_group(&address);
}

bool address_enter(Map *counts, const Address *address, int limit)
{
    int *count = map_get(counts, address_group(address));
    if (!count)
        map_put(counts, address_group(address), count = NEW(int));
    if (limit && *count >= limit)
        return false;
    ++*count;
    return true;
}

void address_leave(Map *counts, const Address *address)
{
    int *count = map_get(counts, address_group(address));
    if (!--*count)
        free(map_remove(counts, address_group(address)));
}

bool address_is_loopback(const char *text)
{
    Address address;
    return address_parse(&address, text) &&
           (IN6_IS_ADDR_LOOPBACK(&address.bytes) ||
            (IN6_IS_ADDR_V4MAPPED(&address.bytes) && address.bytes.s6_addr[12] == 127));
}
