/* party.c - the list of games, the addresses that hold them, and the sockets. */
#include "venue.h"

#include <sys/param.h>

enum { SWEEP_MS = 60000 };

Party *party_create(PartyHost host, const PartySettings *settings, const PartyLevels *levels)
{
    Party *party = NEW(Party);
    *party = (Party){{host, settings, levels}, .due = PARTY_NEVER};
    return party;
}

void party_destroy(Party *party)
{
    while (party->venues.count) {
        Venue *venue = party->venues.items[party->venues.count - 1];
        venue->peers.count = 0;
        venue_destroy(venue);
    }
    ARRAY_FREE(party->venues);
    map_free(&party->rooms_by_code);
    map_free(&party->rooms_by_owner);
    map_free_values(&party->groups);
    map_free_values(&party->peers);
    free(party);
}

bool party_is_playing(const Party *party)
{
    EACH (venue, party->venues)
        if ((*venue)->match.state != MATCH_IDLE)
            return true;
    return false;
}

int64_t party_due(const Party *party)
{
    return party->due;
}

void party_advance(Party *party, int64_t now)
{
    if (now < party->due)
        return;
    party->due = PARTY_NEVER;
    for (uint32_t i = party->venues.count; i--;) {
        Venue *venue = party->venues.items[i];
        if (now < venue->due) {
            party->due = MIN(party->due, venue->due);
        } else if (now >= venue->abandoned_at) {
            venue_destroy(venue);
        } else {
            venue_wake(venue, now);
            venue_settle(venue);
        }
    }
}

static void forget_idle_groups(Party *party, int64_t now)
{
    Map kept = {0};
    EACH (slot, party->groups) {
        AddressGroup *group = slot->value;
        if (!slot->key)
            continue;
        if (group->games || group->seats || group->peers ||
            group->wrong_codes.paid_until_us > now * 1000)
            map_put(&kept, slot->key, group);
        else
            free(group);
    }
    map_free(&party->groups);
    party->groups = kept;
}

AddressGroup *address_group_at(Party *party, PartyAddress address, int64_t now)
{
    if (now >= party->sweep_at) {
        party->sweep_at = now + SWEEP_MS;
        forget_idle_groups(party, now);
    }
    AddressGroup *group = map_get(&party->groups, address.group);
    if (!group)
        map_put(&party->groups, address.group, group = NEW(AddressGroup));
    return group;
}

bool address_group_may_open(const Party *party, const AddressGroup *group)
{
    return party->rules.settings->unlimited || group->games < PARTY_GAMES_PER_ADDRESS;
}

PartyPeer *party_connect(Party *party, void *socket, PartyAddress address, int64_t now)
{
    AddressGroup *group = address_group_at(party, address, now);
    PartyPeer *peer = NEW(PartyPeer);
    *peer = (PartyPeer){party, socket, group};
    group->peers++;
    map_put(&party->peers, (uintptr_t)peer, peer);
    return peer;
}

void peer_send(const PartyPeer *peer, const PartyMessage *message)
{
    peer->party->rules.host.send(peer->socket, message->bytes, message->size);
}

void peer_refuse(PartyPeer *peer, PartyRefusal reason)
{
    peer->venue = NULL;
    peer->refused = true;
    peer_send(peer, &(PartyMessage){{WIRE_REFUSED, reason}, 2});
    peer->party->rules.host.hang_up(peer->socket);
}

static void leave_venue(PartyPeer *peer, Venue *venue, int64_t now)
{
    uint32_t index = 0;
    while (venue->peers.items[index] != peer)
        index++;
    ARRAY_REMOVE(venue->peers, index);
    if (venue->channel) {
        venue_destroy(venue);
        return;
    }
    venue_wake(venue, now);
    bool watched = false;
    EACH (other, venue->peers)
        watched |= !(*other)->controls;
    if (!watched && !peer->controls)
        venue->abandoned_at = now + PARTY_ABANDONED_MS;
    venue_note_presence(venue, peer);
    venue_settle(venue);
}

void party_leave(PartyPeer *peer, int64_t now)
{
    if (peer->venue)
        leave_venue(peer, peer->venue, now);
    peer->group->peers--;
    map_remove(&peer->party->peers, (uintptr_t)peer);
    free(peer);
}
