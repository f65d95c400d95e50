/* match.h - one team's way from joining to the final score. Knows nothing of who may act. */
#pragma once
#include "party.h"
#include "tunnel.h"

typedef enum { MATCH_IDLE, MATCH_NAMING, MATCH_COUNTDOWN, MATCH_PLAY } MatchState;

/* What all the games on a server share. */
typedef struct {
    PartyHost host;
    const PartySettings *settings;
    const PartyLevels *levels;
} MatchRules;

/* Starts as {rules, sink}. */
typedef struct {
    const MatchRules *rules;
    PartySink sink;
    bool is_ascii; /* a channel's display takes no other names */
    MatchState state;
    int64_t began_at, ends_at; /* of the state, unless idle */
    int players;
    unsigned away; /* as in Tunnel */
    char team[PARTY_NAME_BYTES];
    Tunnel tunnel;
    PartyResult result; /* while End is being sent */
} Match;

int64_t match_due(const Match *match);

/* The functions below expect the game to have been advanced to `now`. */
void match_advance(Match *match, int64_t now);

bool match_has_space(const Match *match);

/* Adds a player, for whom there must be space. */
void match_join(Match *match, int64_t now);

/* Takes an action's number and what follows it. `player` is 0 for one who has no seat, and so
 * changes nothing. Only the `leader` names the team or aborts. A join here is one that was refused.
 */
PartyStatus match_act(Match *match, int player, int leader, const uint8_t *request, size_t size,
                      int64_t now);

/* The State message, as for one who has no seat. Bit N of `present` is for player N. */
PartyMessage match_describe(const Match *match, unsigned present, int64_t now);
