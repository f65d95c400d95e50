/* party.h - every party game on one server. Reads no clock, socket or file.
 *
 * A game is reached in one of two ways. A *channel* has a one-byte number and speaks the original
 * protocol. A *room* has a random code, and its seats belong to secret tokens. Messages here are
 * plain bytes: base64 is the carrier's business.
 *
 * Times are milliseconds on any clock that never goes back.
 */
#pragma once
#include "level.h"
#include "message.h"

enum { HIGHSCORES_KEPT = 10 };

typedef struct {
    char name[PARTY_NAME_BYTES];
    int64_t score; /* 0 in an unused place */
} Highscore;

/* The best teams of one size, best first. {0} is empty. */
typedef struct {
    Highscore places[HIGHSCORES_KEPT];
} Highscores;

/* Returns the place that the team took, from 1, or 0 if it took none. */
int highscores_enter(Highscores *table, const char *name, int64_t score);

enum {
    PARTY_CODE_LENGTH = 6,
    PARTY_TOKEN_BYTES = 16,
    PARTY_MAX_ROOMS = 10000,
    PARTY_PAGES_PER_ROOM = 64, /* and half of that from one address */
    PARTY_INVITATIONS_PER_ROOM = 64,
    PARTY_GAMES_PER_ADDRESS = 8,
    PARTY_SEATS_PER_ADDRESS = 16,
    PARTY_SEATS_PER_STRANGER = 4, /* in one game, for any address but its display's or a guest's */
    PARTY_ACTIONS_PER_SECOND = 30,
    PARTY_WRONG_CODES_PER_MINUTE = 20,
    PARTY_ABANDONED_MS = 10 * 60 * 1000,
};

/* A room's page starts with one of these. */
enum { HELLO_OPEN = 1, HELLO_WATCH, HELLO_CONTROL };
typedef enum { REFUSED_UNKNOWN = 1, REFUSED_CROWDED, REFUSED_GUESSING } PartyRefusal;

/* Any numbers but 0. A channel's seat belongs to a device; limits count address groups. */
typedef struct {
    uint64_t device, group;
} PartyAddress;

typedef struct Party Party;
typedef struct PartyPeer PartyPeer; /* one WebSocket */

typedef struct {
    uint64_t owner; /* as given to party_invite */
    char team[PARTY_NAME_BYTES];
    int64_t score;
    int place; /* in the highscores, from 1; 0 for none */
    int count;
    struct {
        uint64_t guest; /* as given to party_invite; 0 for one who came by the code */
        int64_t points;
        int percent;
    } players[PARTY_MAX_PLAYERS];
} PartyResult;

/* None of these may call back into the party. */
typedef struct {
    void *context;
    void (*send)(void *socket, const uint8_t *bytes, size_t size);
    /* After what was sent. party_leave is still to be called. */
    void (*hang_up)(void *socket);
    /* Unpredictable bytes, for codes and tokens. */
    void (*random)(void *context, void *bytes, size_t size);
    void (*load_highscores)(void *context, int players, Highscores *table);
    void (*save_highscores)(void *context, int players, const Highscores *table);
    /* A game has ended in a room that has an owner. */
    void (*finished)(void *context, const PartyResult *result);
} PartyHost;

typedef struct {
    int countdown_seconds; /* at most 255 */
    int play_seconds;
    bool unlimited;   /* no limit by address or rate applies */
    bool is_draining; /* no new game may begin */
} PartySettings;

/* Borrows the settings and the levels, which may change between calls. */
Party *party_create(PartyHost host, const PartySettings *settings, const PartyLevels *levels);

/* Frees the peers too, and calls nothing. */
void party_destroy(Party *party);

/* party_advance has nothing to do before this time. INT64_MAX if there is no game. */
int64_t party_due(const Party *party);
void party_advance(Party *party, int64_t now);

/* Whether any team is between its first join and its final score. */
bool party_is_playing(const Party *party);

/* Whether party_open_channel would succeed. */
bool party_has_channel(Party *party, PartyAddress address, int64_t now);

/* Gives a display a channel of its own, and sends Init. NULL if it can have none. */
PartyPeer *party_open_channel(Party *party, void *socket, PartyAddress address, int64_t now);

/* Answers a controller's "channel, id, action". */
PartyMessage party_request(Party *party, PartyAddress address, const uint8_t *bytes, size_t size,
                           int64_t now);

/* A room's page has connected. It has yet to say which room it wants. */
PartyPeer *party_connect(Party *party, void *socket, PartyAddress address, int64_t now);
void party_receive(PartyPeer *peer, const uint8_t *bytes, size_t size, int64_t now);

/* The socket has closed. Frees the peer. */
void party_leave(PartyPeer *peer, int64_t now);

typedef struct {
    char code[PARTY_CODE_LENGTH + 1];
    uint8_t token[PARTY_TOKEN_BYTES];
} PartyInvitation;

/* Finds or opens the owner's room, and gives the token under which the guest's result will be
 * reported. Neither number may be 0. False if there are too many rooms. */
bool party_invite(Party *party, uint64_t owner, uint64_t guest, int64_t now,
                  PartyInvitation *invitation);
