/* channel.c - games on the original protocol, where a seat belongs to an address. */
#include "venue.h"

/* Numbers come round in turn, so that an old controller's page seldom finds a stranger's game. */
static int free_channel(Party *party, const AddressGroup *group)
{
    for (int i = 0; i < UINT8_MAX && address_group_may_open(party, group); i++) {
        int channel = (party->last_channel + i) % UINT8_MAX + 1;
        if (!party->channels[channel])
            return channel;
    }
    return 0;
}

bool party_has_channel(Party *party, PartyAddress address, int64_t now)
{
    return free_channel(party, address_group_at(party, address, now));
}

PartyPeer *party_open_channel(Party *party, void *socket, PartyAddress address, int64_t now)
{
    AddressGroup *group = address_group_at(party, address, now);
    int channel = free_channel(party, group);
    if (!channel)
        return NULL;
    Venue *venue = party->channels[channel] = venue_create(party, group, now);
    venue->channel = party->last_channel = channel;
    venue->match.is_ascii = true;

    PartyPeer *peer = party_connect(party, socket, address, now);
    peer->venue = venue;
    ARRAY_PUSH(venue->peers) = peer;
    peer_send(peer, &(PartyMessage){{WIRE_INIT, channel}, 2});
    venue_settle(venue);
    return peer;
}

PartyMessage party_request(Party *party, PartyAddress address, const uint8_t *bytes, size_t size,
                           int64_t now)
{
    Venue *venue = size >= 3 ? party->channels[bytes[0]] : NULL;
    if (!venue)
        return reply_status(STATUS_UNKNOWN);
    venue_wake(venue, now);

    /* A join is always a new player's: the page may still hold its id from the last game. */
    AddressGroup *group = address_group_at(party, address, now);
    uint32_t id = bytes[2] == PARTY_JOIN ? 0 : bytes[1];
    bool own =
        id && id <= venue->seats.count && venue->seats.items[id - 1].device == address.device;
    PartyMessage reply =
        venue_request(venue, own ? (int)id : 0, (Seat){group, address.device}, bytes + 2, size - 2);
    venue_settle(venue);
    return reply;
}
