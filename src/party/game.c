#include "game.h"

#include <sys/param.h>

enum { NAMING_SECONDS = 120, HIGHSCORES_SENT = 3 };

static void send(const Game *game, const PartyMessage *message)
{
    game->sink.take(game->sink.context, message);
}

static void enter(Game *game, GameState state, int seconds, int64_t now)
{
    game->state = state;
    game->began_at = now;
    game->ends_at = now + seconds * INT64_C(1000);
}

/* Sends the game's last message, and forgets the team. */
static void conclude(Game *game, PartyMessage message)
{
    send(game, &message);
    *game = (Game){game->rules, game->sink};
}

static void end(Game *game)
{
    const PartyHost *host = &game->rules->host;
    PartyResult *result = &game->result;
    *result = (PartyResult){.team = game->team, .score = game->play.score, .count = game->players};

    Highscores table = {0};
    host->load_highscores(host->context, game->players, &table);
    result->place = highscores_enter(&table, game->team, result->score);
    if (result->place)
        host->save_highscores(host->context, game->players, &table);

    PartyMessage message = wire_begin(WIRE_END, CONCERNS_ALL);
    wire_u16(&message, result->score);
    for (int i = 0; i < game->players; i++) {
        result->players[i].points = game->play.runners[i].points;
        result->players[i].percent = play_percent(&game->play, i + 1);
        wire_byte(&message, i + 1);
        wire_byte(&message, result->players[i].percent);
    }
    for (int i = 0; i < HIGHSCORES_SENT; i++) {
        wire_name(&message, table.places[i].name);
        wire_u16(&message, table.places[i].score);
    }
    conclude(game, message);
}

int64_t game_due(const Game *game)
{
    if (game->state == GAME_IDLE)
        return PARTY_NEVER;
    return game->state == GAME_PLAY ? MIN(game->ends_at, play_due(&game->play)) : game->ends_at;
}

void game_advance(Game *game, int64_t now)
{
    if (game->state == GAME_NAMING && now >= game->ends_at)
        conclude(game, wire_begin(WIRE_ABORT, CONCERNS_ALL));
    if (game->state == GAME_COUNTDOWN && now >= game->ends_at) {
        enter(game, GAME_PLAY, game->rules->settings->play_seconds, game->ends_at);
        play_start(&game->play, game->players, game->rules->levels, game->sink, game->began_at);
    }
    if (game->state == GAME_PLAY) {
        play_advance(&game->play, MIN(now, game->ends_at - 1));
        if (now >= game->ends_at)
            end(game);
    }
}

bool game_has_space(const Game *game)
{
    return game->state != GAME_PLAY && game->players < PARTY_MAX_PLAYERS;
}

void game_join(Game *game, int64_t now)
{
    assert(game_has_space(game));
    PartyMessage message;
    if (game->state == GAME_IDLE) {
        enter(game, GAME_NAMING, NAMING_SECONDS, now);
        message = wire_begin(WIRE_NAME, CONCERNS_ALL);
        send(game, &message);
    }
    game->players++;
    message = wire_begin(WIRE_JOINED, CONCERNS_ALL);
    wire_byte(&message, game->players);
    wire_byte(&message, game->players); /* the colour */
    send(game, &message);
}

static void name_team(Game *game, const uint8_t *name, size_t size, int64_t now)
{
    /* A channel's display puts the name in its page as HTML. */
    size_t length = 0;
    for (size_t i = 0; i < size && length < PARTY_MAX_NAME; i++)
        if (name[i] >= ' ' && name[i] <= '~' && name[i] != '<' && name[i] != '>')
            game->team[length++] = (char)name[i];

    int seconds = game->rules->settings->countdown_seconds;
    enter(game, GAME_COUNTDOWN, seconds, now);
    PartyMessage message = wire_begin(WIRE_COUNTDOWN, CONCERNS_ALL);
    wire_byte(&message, seconds);
    wire_bytes(&message, game->team, length);
    send(game, &message);
}

PartyStatus game_act(Game *game, int player, const uint8_t *request, size_t size, int64_t now)
{
    int action = request[0];
    if (action == PARTY_TAP || action > PARTY_POLL)
        return STATUS_OK;
    if (action == PARTY_JOIN)
        return STATUS_BUSY;
    if (game->state == GAME_IDLE)
        return STATUS_OVER;

    if (action == PARTY_NAME) {
        if (game->state != GAME_NAMING)
            return game->state == GAME_PLAY ? STATUS_BUSY : STATUS_OVER;
        if (player == 1)
            name_team(game, request + 1, size - 1, now);
    } else if (action == PARTY_ABORT) {
        if (player == 1) {
            conclude(game, wire_begin(WIRE_ABORT, CONCERNS_ALL));
            return STATUS_OVER;
        }
    } else if (action != PARTY_POLL && player && game->state == GAME_PLAY) {
        play_act(&game->play, player, action);
    }
    return STATUS_OK;
}

PartyMessage game_describe(const Game *game, unsigned present, int64_t now)
{
    PartyMessage message = wire_begin(WIRE_STATE, CONCERNS_ALL);
    wire_byte(&message, 0);
    wire_byte(&message, game->state);
    wire_i32(&message, game->ends_at - game->began_at);
    wire_i32(&message, game->state == GAME_IDLE ? 0 : game->ends_at - now);
    wire_i32(&message, game->play.score);
    wire_name(&message, game->team);
    wire_byte(&message, game->play.lanes);
    wire_byte(&message, game->players);
    for (int i = 0; i < game->players; i++) {
        const Runner *runner = &game->play.runners[i];
        wire_byte(&message, present >> (i + 1) & 1);
        wire_byte(&message, runner->announced);
        wire_byte(&message, runner->energy);
        wire_i32(&message, runner->points);
    }
    return message;
}
