/* room.c - games for our own pages, found by a random code, where a seat belongs to a token. */
#include "venue.h"

#include "base/text.h"

/* No vowels, so that a code spells nothing. */
static const char code_letters[] = "BCDFGHJKLMNPQRSTVWXZ";

static Venue *find_room(const Party *party, const char *code)
{
    return map_get(&party->rooms_by_code, text_hash(code));
}

static Venue *open_room(Party *party, AddressGroup *opener, int64_t now)
{
    if (party->rooms_by_code.used >= PARTY_MAX_ROOMS)
        return NULL;
    Venue *room = venue_create(party, opener, now);
    do {
        uint64_t bits;
        party->rules.host.random(party->rules.host.context, &bits, sizeof bits);
        for (int i = 0; i < PARTY_CODE_LENGTH; i++, bits /= strlen(code_letters))
            room->code[i] = code_letters[bits % strlen(code_letters)];
    } while (find_room(party, room->code));
    map_put(&party->rooms_by_code, text_hash(room->code), room);
    return room;
}

/* So that closing a tab and opening another never runs into the limit. */
static void close_oldest_unwatched(Party *party, const AddressGroup *opener)
{
    Venue *oldest = NULL;
    EACH (venue, party->venues)
        if ((*venue)->opener == opener &&
            (*venue)->abandoned_at < (oldest ? oldest->abandoned_at : PARTY_NEVER))
            oldest = *venue;
    if (oldest)
        venue_destroy(oldest);
}

static void send_to_peer(void *peer, const PartyMessage *message)
{
    peer_send(peer, message);
}

static bool has_space(Venue *room, const AddressGroup *group)
{
    int own = 0;
    EACH (peer, room->peers)
        own += (*peer)->group == group;
    return room->peers.count < PARTY_PAGES_PER_ROOM &&
           (own < PARTY_PAGES_PER_ROOM / 2 || room->party->rules.settings->unlimited);
}

static void admit(PartyPeer *peer, Venue *room, int64_t now)
{
    if (!room || !has_space(room, peer->group)) {
        peer_refuse(peer, REFUSED_CROWDED);
        return;
    }
    venue_wake(room, now);
    peer->venue = room;
    ARRAY_PUSH(room->peers) = peer;
    if (!peer->controls)
        room->abandoned_at = PARTY_NEVER;

    PartyMessage message = wire_begin(WIRE_ROOM, 0);
    wire_bytes(&message, room->code, PARTY_CODE_LENGTH);
    peer_send(peer, &message);
    peer_send_ending(peer);
    peer_send_records(peer);
    venue_note_presence(room, peer);
    venue_settle(room);
    if (!peer->controls)
        tunnel_replay_waves(&room->match.tunnel, (PartySink){peer, send_to_peer});
}

/* One who has guessed too often learns nothing more, but a seat's holder can always come back. */
static void enter_by_code(PartyPeer *peer, const uint8_t *letters, int64_t now)
{
    const Rate rate = {60000000 / PARTY_WRONG_CODES_PER_MINUTE, PARTY_WRONG_CODES_PER_MINUTE};
    char code[PARTY_CODE_LENGTH + 1] = "";
    memcpy(code, letters, PARTY_CODE_LENGTH);
    Venue *room = peer->venue = find_room(peer->party, code);
    bool known = room && (peer_player(peer) || room->opener == peer->group);
    Allowance *wrong_codes = &peer->group->wrong_codes;

    if (!known && !peer->party->rules.settings->unlimited && rate_wait(rate, *wrong_codes, now)) {
        peer_refuse(peer, REFUSED_GUESSING);
    } else if (!room) {
        rate_take(rate, wrong_codes, now);
        peer_refuse(peer, REFUSED_UNKNOWN);
    } else {
        admit(peer, room, now);
    }
}

static void greet(PartyPeer *peer, const uint8_t *bytes, size_t size, int64_t now)
{
    Party *party = peer->party;
    if (size == 1 && bytes[0] == HELLO_OPEN) {
        if (!address_group_may_open(party, peer->group))
            close_oldest_unwatched(party, peer->group);
        bool allowed = address_group_may_open(party, peer->group);
        admit(peer, allowed ? open_room(party, peer->group, now) : NULL, now);
    } else if (size == 1 + PARTY_CODE_LENGTH && bytes[0] == HELLO_WATCH) {
        enter_by_code(peer, bytes + 1, now);
    } else if (size == 1 + PARTY_CODE_LENGTH + PARTY_TOKEN_BYTES && bytes[0] == HELLO_CONTROL) {
        peer->controls = true;
        memcpy(peer->token, bytes + 1 + PARTY_CODE_LENGTH, PARTY_TOKEN_BYTES);
        enter_by_code(peer, bytes + 1, now);
    } else {
        peer_refuse(peer, REFUSED_UNKNOWN);
    }
}

void party_receive(PartyPeer *peer, const uint8_t *bytes, size_t size, int64_t now)
{
    Venue *room = peer->venue;
    if (!room && !peer->refused)
        greet(peer, bytes, size, now);
    if (!room || room->channel || !size || (!peer->controls && bytes[0] != PARTY_POLL))
        return;

    venue_wake(room, now);
    Seat newcomer = {peer->group, .guest = peer_guest(peer)};
    memcpy(newcomer.token, peer->token, PARTY_TOKEN_BYTES);
    PartyMessage reply = venue_request(room, peer_player(peer), newcomer, bytes, size);
    /* State tells the rest, and a reply to every step would double the writes. */
    if (bytes[0] == PARTY_JOIN || bytes[0] == PARTY_POLL) {
        PartyMessage message = wire_begin(WIRE_REPLY, 0);
        wire_bytes(&message, reply.bytes, reply.size);
        peer_send(peer, &message);
    }
    venue_settle(room);
}

static const Guest *find_or_add_guest(Venue *room, uint64_t number)
{
    EACH (guest, room->guests)
        if (guest->guest == number)
            return guest;
    if (room->guests.count == PARTY_INVITATIONS_PER_ROOM)
        ARRAY_REMOVE(room->guests, 0);
    Guest guest = {number};
    const PartyHost *host = &room->party->rules.host;
    host->random(host->context, guest.token, sizeof guest.token);
    ARRAY_PUSH(room->guests) = guest;
    return &room->guests.items[room->guests.count - 1];
}

bool party_invite(Party *party, uint64_t owner, uint64_t guest, int64_t now,
                  PartyInvitation *invitation)
{
    Venue *room = map_get(&party->rooms_by_owner, owner);
    bool watched = room && room->abandoned_at == PARTY_NEVER;
    if (!room && !(room = open_room(party, NULL, now)))
        return false;
    room->owner = owner;
    map_put(&party->rooms_by_owner, owner, room);
    if (!watched)
        room->abandoned_at = now + PARTY_ABANDONED_MS;
    memcpy(invitation->code, room->code, sizeof invitation->code);
    memcpy(invitation->token, find_or_add_guest(room, guest)->token, PARTY_TOKEN_BYTES);
    venue_settle(room);
    return true;
}
