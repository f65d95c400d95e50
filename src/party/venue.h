/* venue.h - a game with its seats and the sockets around it: what channels and rooms share.
 * Private to this folder.
 *
 * Whoever changes a venue does so between venue_wake and venue_settle.
 */
#pragma once
#include "base/map.h"
#include "base/rate.h"
#include "match.h"

/* What one address group holds. It lasts while anything points at it, or its wrong codes still
 * count.
 */
typedef struct {
    int games, seats, peers;
    Allowance wrong_codes;
} AddressGroup;

typedef struct {
    AddressGroup *group;
    uint64_t device;                  /* on a channel */
    uint8_t token[PARTY_TOKEN_BYTES]; /* in a room */
    uint64_t guest;
    Allowance actions;
} Seat;

typedef struct {
    uint64_t guest;
    uint8_t token[PARTY_TOKEN_BYTES];
} Guest;

typedef struct Venue {
    Party *party;
    int64_t due, now, last_sent_at;
    Match match;
    AddressGroup *opener; /* NULL if it has an owner */
    ARRAY(Seat) seats;
    ARRAY(PartyPeer *) peers;
    int channel; /* 0 for a room, which the rest is for */

    char code[PARTY_CODE_LENGTH + 1];
    int64_t abandoned_at; /* PARTY_NEVER while a display watches */
    unsigned stale;       /* who needs a new State, in the form of PartyMessage.concerns */
    PartyMessage ending;  /* the last Result, until the next game starts */
    uint8_t finishers[PARTY_MAX_PLAYERS][PARTY_TOKEN_BYTES]; /* the tokens that played in it */
    int finisher_count;
    uint64_t owner;
    ARRAY(Guest) guests;
} Venue;

struct PartyPeer {
    Party *party;
    void *socket;
    AddressGroup *group;
    Venue *venue; /* NULL before its hello, and once refused */
    bool refused;
    bool controls; /* a phone, not a display */
    uint8_t token[PARTY_TOKEN_BYTES];
};

struct Party {
    MatchRules rules;
    ARRAY(Venue *) venues;
    Venue *channels[UINT8_MAX + 1];
    int last_channel;
    Map rooms_by_code, rooms_by_owner;
    Map groups, peers;
    int64_t due, sweep_at;
};

/* Finds or makes the record of an address. */
AddressGroup *address_group_at(Party *party, PartyAddress address, int64_t now);
bool address_group_may_open(const Party *party, const AddressGroup *group);

void peer_send(const PartyPeer *peer, const PartyMessage *message);
void peer_refuse(PartyPeer *peer, PartyRefusal reason);

/* The number of the player whose token the peer holds, or 0. */
int peer_player(const PartyPeer *peer);

/* The guest who was invited with that token, or 0. */
uint64_t peer_guest(const PartyPeer *peer);

/* Sends a room's page the last Result: to those who played in it, and while the room is idle. */
void peer_send_ending(const PartyPeer *peer);

/* Sends a room's display the best team of each size. */
void peer_send_records(const PartyPeer *peer);

Venue *venue_create(Party *party, AddressGroup *opener, int64_t now);

/* Refuses the peers that are still there. */
void venue_destroy(Venue *venue);

void venue_wake(Venue *venue, int64_t now);

/* A page has come or gone. If it is a player's, the lead may have passed. */
static inline void venue_note_presence(Venue *venue, const PartyPeer *peer)
{
    venue->stale |= peer_player(peer) ? CONCERNS_ALL : 1;
}

/* Tells a room's pages what has changed, and notes when the venue is next due. */
void venue_settle(Venue *venue);

/* Runs a request from its action byte on, and returns the reply. `player` is the seat that the
 * sender has proved to be theirs, or 0; `newcomer` is the one that a join would give them. */
PartyMessage venue_request(Venue *venue, int player, Seat newcomer, const uint8_t *request,
                           size_t size);

static inline PartyMessage reply_status(PartyStatus status)
{
    return (PartyMessage){{REPLY_STATUS, status}, 2};
}
