/* hall.h - a party on a virtual clock, whose sockets keep what they are sent as hex. */
#pragma once
#include "base/random.h"
#include "party/party.h"
#include "test.h"

typedef struct {
    PartyPeer *peer;
    Buffer heard; /* such as "0101 02 050101" */
    bool hung_up;
} Socket;

typedef struct {
    Party *party;
    PartySettings settings;
    PartyLevels levels;
    Random random;
    int64_t now, started_at;
    Highscores highscores[PARTY_MAX_PLAYERS + 1];
    PartyResult result;
    int results;
    ARRAY(Socket *) sockets;
    Socket *display; /* on channel 1 */
    Buffer scratch;
} Hall;

/* The test's own, made anew by hall_open. */
extern Hall hall;

/* As a cmocka fixture: opens channel 1 from the address "home", with no obstacles. */
int hall_open(void **state);
int hall_close(void **state);
#define HALL_TEST(name) cmocka_unit_test_setup_teardown(name, hall_open, hall_close)

/* What follows a colon tells apart the devices of one household. */
PartyAddress address_named(const char *name);

void use_level(const char *text);

/* Runs the clock as a server would, waking only when the party asks to be. */
void pass(int64_t milliseconds);

/* Waits until this long after Start. */
void at(int64_t milliseconds);

/* These return hex, which lasts until the next call. `heard` also forgets it. */
const char *heard(Socket *socket);
const char *post_from(const char *address, const char *hex);
const char *act(int player, int action);

/* What was heard of one type of message. Forgets all. */
const char *heard_only(Socket *socket, WireType type);

Socket *open_channel(const char *address);
Socket *open_page(const char *address);
void say(Socket *page, const char *hex);
void leave(Socket *socket);

/* Joins, names the team and waits for Start on channel 1, whose display has then heard nothing. */
void start_game(int players, const char *name);

/* Waits for the game's End, and returns it. */
const char *finish_game(void);

#define HEARS(socket, hex) assert_string_equal(heard(socket), hex)
