/* sanction.h - bans, mutes and freezes. They run on the real clock.
 *
 * An account keeps each in a named field, as {until, reason, by}. Bans of addresses are the fields
 * of one record, named by the address or network.
 */
#pragma once
#include "game/game.h"

#define SANCTION_BAN "ban"
#define SANCTION_MUTE "mute"
#define SANCTION_FREEZE "freeze"
#define ADDRESS_BANS "address bans"

enum { MAX_ADDRESS_BANS = 1000 };

/* The sanction if it is in force, else nil. */
Value sanction_find(const Game *game, const Entity *holder, const char *name);

/* Appends the message, with the sanction's {term} and {reason}. */
void sanction_describe(Game *game, Buffer *out, const char *key, Value sanction);

/* Ends the session if `ban` is not nil, and returns whether it did. */
bool sanction_turns_away(Session *session, Value ban);

/* For the sessions of an account that may be muted or frozen. */
Restriction sanction_restricts;

/* Whether the text is an address, or a network such as 192.0.2.0/24. */
bool network_is_valid(const char *network);
bool network_contains(const char *network, const char *address);

/* A ban in force that covers the address, else nil. */
Value sanction_of_address(const Game *game, const char *address);
