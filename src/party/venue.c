#include "venue.h"

#include "base/text.h"

#include <sodium.h>
#include <sys/param.h>

enum { KEEP_ALIVE_MS = 10000 };

int peer_player(const PartyPeer *peer)
{
    for (uint32_t i = 0; peer->controls && i < peer->venue->seats.count; i++)
        if (!sodium_memcmp(peer->venue->seats.items[i].token, peer->token, PARTY_TOKEN_BYTES))
            return (int)i + 1;
    return 0;
}

uint64_t peer_guest(const PartyPeer *peer)
{
    EACH (guest, peer->venue->guests)
        if (!sodium_memcmp(guest->token, peer->token, PARTY_TOKEN_BYTES))
            return guest->guest;
    return 0;
}

static void empty_seats(Venue *venue)
{
    EACH (seat, venue->seats)
        seat->group->seats--;
    ARRAY_FREE(venue->seats);
}

static void report_result(const Venue *venue)
{
    PartyResult result = venue->match.result;
    result.owner = venue->owner;
    for (int i = 0; i < result.count; i++)
        result.players[i].guest = venue->seats.items[i].guest;
    const PartyHost *host = &venue->party->rules.host;
    host->finished(host->context, &result);
}

/* End does not say how many played, so a page that has just come could not read it bare. */
static void keep_ending(Venue *venue, const PartyMessage *end)
{
    const PartyResult *result = &venue->match.result;
    venue->ending = wire_begin(WIRE_RESULT, CONCERNS_ALL);
    wire_byte(&venue->ending, result->count);
    wire_byte(&venue->ending, result->place);
    wire_i32(&venue->ending, result->score);
    wire_name(&venue->ending, result->team);
    wire_bytes(&venue->ending, end->bytes, end->size);
    venue->finisher_count = result->count;
    for (int i = 0; i < result->count; i++)
        memcpy(venue->finishers[i], venue->seats.items[i].token, PARTY_TOKEN_BYTES);
}

void peer_send_ending(const PartyPeer *peer)
{
    const Venue *room = peer->venue;
    int player = 0;
    for (int i = 0; peer->controls && i < room->finisher_count; i++)
        if (!sodium_memcmp(room->finishers[i], peer->token, PARTY_TOKEN_BYTES))
            player = i + 1;
    bool is_gathering = room->match.state == MATCH_NAMING || room->match.state == MATCH_COUNTDOWN;
    if (!room->ending.size || (is_gathering && !player))
        return;
    if (player)
        peer_send(peer, &(PartyMessage){{WIRE_PLAYED, player}, 2});
    peer_send(peer, &room->ending);
}

void peer_send_records(const PartyPeer *peer)
{
    const PartyHost *host = &peer->party->rules.host;
    for (int players = 1; !peer->controls && players <= PARTY_MAX_PLAYERS; players++) {
        Highscores table = {0};
        host->load_highscores(host->context, players, &table);
        PartyMessage message = {{WIRE_RECORD, players}, 2};
        wire_name(&message, table.places[0].name);
        wire_i32(&message, table.places[0].score);
        if (table.places[0].score)
            peer_send(peer, &message);
    }
}

static void broadcast(void *context, const PartyMessage *message)
{
    Venue *venue = context;
    WireType type = message->bytes[0];
    if (venue->channel && type > WIRE_END)
        return;

    venue->last_sent_at = venue->now;
    venue->stale |= message->concerns;
    if (type == WIRE_START)
        venue->ending.size = 0;
    if (type == WIRE_END && !venue->channel) {
        keep_ending(venue, message);
        EACH (peer, venue->peers) {
            peer_send_ending(*peer);
            peer_send_records(*peer);
        }
    } else {
        EACH (peer, venue->peers)
            if (!(*peer)->controls ||
                (message->concerns && message->concerns >> peer_player(*peer) & 1))
                peer_send(*peer, message);
    }

    if (type == WIRE_END && venue->owner)
        report_result(venue);
    if (type == WIRE_END || type == WIRE_ABORT)
        empty_seats(venue);
}

Venue *venue_create(Party *party, AddressGroup *opener, int64_t now)
{
    Venue *venue = NEW(Venue);
    *venue = (Venue){party,
                     .now = now,
                     .last_sent_at = now,
                     .opener = opener,
                     .match = {&party->rules, {venue, broadcast}},
                     .abandoned_at = PARTY_NEVER};
    if (opener)
        opener->games++;
    ARRAY_PUSH(party->venues) = venue;
    return venue;
}

void venue_destroy(Venue *venue)
{
    Party *party = venue->party;
    uint32_t index = party->venues.count - 1;
    while (party->venues.items[index] != venue)
        index--;
    ARRAY_REMOVE(party->venues, index);
    if (venue->channel)
        party->channels[venue->channel] = NULL;
    else
        map_remove(&party->rooms_by_code, text_hash(venue->code));
    if (venue->owner)
        map_remove(&party->rooms_by_owner, venue->owner);
    if (venue->opener)
        venue->opener->games--;

    EACH (peer, venue->peers)
        peer_refuse(*peer, REFUSED_UNKNOWN);
    empty_seats(venue);
    ARRAY_FREE(venue->peers);
    ARRAY_FREE(venue->guests);
    free(venue);
}

void venue_wake(Venue *venue, int64_t now)
{
    venue->now = now;
    match_advance(&venue->match, now);
    if (now >= venue->last_sent_at + KEEP_ALIVE_MS) {
        PartyMessage message = wire_begin(WIRE_KEEP_ALIVE, 0);
        broadcast(venue, &message);
    }
}

/* Bit N is set if the phone of player N is connected. */
static unsigned present_players(const Venue *venue)
{
    unsigned present = 0;
    EACH (peer, venue->peers)
        present |= 1U << peer_player(*peer);
    return present;
}

/* The first player who is there. A channel cannot tell who is, so there it is always player 1. */
static int leader(const Venue *venue)
{
    return MAX(1, ffs((int)(present_players(venue) >> 1)));
}

static void send_state(Venue *venue)
{
    PartyMessage state = match_describe(&venue->match, present_players(venue), venue->now);
    EACH (peer, venue->peers) {
        state.bytes[1] = peer_player(*peer);
        if (!(*peer)->controls || venue->stale >> state.bytes[1] & 1)
            peer_send(*peer, &state);
    }
}

void venue_settle(Venue *venue)
{
    if (venue->stale && !venue->channel) {
        venue->match.away = venue->match.tunnel.away = ~present_players(venue);
        send_state(venue);
    }
    venue->stale = 0;
    venue->due = MIN(venue->last_sent_at + KEEP_ALIVE_MS, venue->abandoned_at);
    venue->due = MIN(venue->due, match_due(&venue->match));
    venue->party->due = MIN(venue->party->due, venue->due);
}

/* A family behind one router shares an address with its display, and may fill that game. At an
 * arcade, the display is the page of a guest. */
static bool is_at_home(const Venue *venue, const AddressGroup *group)
{
    EACH (peer, venue->peers)
        if ((*peer)->group == group && (*peer)->controls && peer_guest(*peer))
            return true;
    return group == venue->opener;
}

static bool may_sit(Venue *venue, const Seat *newcomer)
{
    if (venue->party->rules.settings->unlimited)
        return true;
    int here = 0;
    EACH (seat, venue->seats)
        here += seat->group == newcomer->group;
    return newcomer->group->seats < PARTY_SEATS_PER_ADDRESS &&
           (here < PARTY_SEATS_PER_STRANGER || is_at_home(venue, newcomer->group));
}

static bool within_rate(Venue *venue, int player)
{
    const Rate rate = {1000000 / PARTY_ACTIONS_PER_SECOND, PARTY_ACTIONS_PER_SECOND};
    return venue->party->rules.settings->unlimited ||
           rate_take(rate, &venue->seats.items[player - 1].actions, venue->now);
}

PartyMessage venue_request(Venue *venue, int player, Seat newcomer, const uint8_t *request,
                           size_t size)
{
    if (request[0] == PARTY_JOIN && !player && match_has_space(&venue->match) &&
        may_sit(venue, &newcomer)) {
        newcomer.group->seats++;
        ARRAY_PUSH(venue->seats) = newcomer;
        match_join(&venue->match, venue->now);
        player = venue->match.players;
    }
    if (request[0] == PARTY_JOIN && player)
        return (PartyMessage){{REPLY_JOINED, player, player, player == leader(venue)}, 4};
    if (player && !within_rate(venue, player))
        player = 0;
    return reply_status(match_act(&venue->match, player, leader(venue), request, size, venue->now));
}
