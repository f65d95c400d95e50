/* game.h - one team's way from joining to the final score. Knows nothing of who may act. */
#pragma once
#include "party.h"
#include "play.h"

typedef enum { GAME_IDLE, GAME_NAMING, GAME_COUNTDOWN, GAME_PLAY } GameState;

/* What all the games on a server share. */
typedef struct {
    PartyHost host;
    const PartySettings *settings;
    const Levels *levels;
} GameRules;

/* Starts as {rules, sink}. */
typedef struct {
    const GameRules *rules;
    PartySink sink;
    GameState state;
    int64_t began_at, ends_at; /* of the state, unless idle */
    int players;
    char team[PARTY_MAX_NAME + 1];
    Play play;
    PartyResult result; /* while End is being sent */
} Game;

int64_t game_due(const Game *game);

/* The functions below expect the game to have been advanced to `now`. */
void game_advance(Game *game, int64_t now);

bool game_has_space(const Game *game);

/* Adds a player, for whom there must be space. */
void game_join(Game *game, int64_t now);

/* Takes an action's number and what follows it. `player` is 0 for one who has no seat, and so
 * changes nothing. A join here is one that was refused. */
PartyStatus game_act(Game *game, int player, const uint8_t *request, size_t size, int64_t now);

/* The State message, as for one who has no seat. Bit N of `present` is for player N. */
PartyMessage game_describe(const Game *game, unsigned present, int64_t now);
