#include "match.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <utf8proc.h>

int highscores_enter(Highscores *table, const char *name, int64_t score)
{
    for (int i = 0; *name && i < HIGHSCORES_KEPT; i++) {
        Highscore *place = &table->places[i];
        if (score > place->score) {
            memmove(place + 1, place, (HIGHSCORES_KEPT - 1 - i) * sizeof *place);
            *place = (Highscore){.score = score};
            snprintf(place->name, sizeof place->name, "%s", name);
            return i + 1;
        }
    }
    return 0;
}

enum { NAMING_SECONDS = 120, HIGHSCORES_SENT = 3 };

static void enter(Match *match, MatchState state, int seconds, int64_t now)
{
    match->state = state;
    match->began_at = now;
    match->ends_at = now + seconds * INT64_C(1000);
}

/* Sends the game's last message, and forgets the team. */
static void conclude(Match *match, PartyMessage message)
{
    wire_send(match->sink, message);
    *match = (Match){match->rules, match->sink, match->is_ascii};
}

/* A channel's display puts names in its page as HTML. */
static bool fits_name(const Match *match, int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ZS &&
           character != '<' && character != '>' && (character <= '~' || !match->is_ascii);
}

static void copy_name(const Match *match, char name[PARTY_NAME_BYTES], const uint8_t *text,
                      size_t size)
{
    for (size_t at = 0, count = 0; at < size && count < PARTY_MAX_NAME;) {
        int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate(text + at, size - at, &character);
        at += MAX(1, length);
        if (fits_name(match, character)) {
            name += utf8proc_encode_char(character, (uint8_t *)name);
            count++;
        }
    }
    *name = '\0';
}

/* Rooms and channels share their highscores, so a channel is sent "Muller" for "Müller". */
static void wire_highscore_name(PartyMessage *message, const Match *match, const char *name)
{
    char plain[PARTY_NAME_BYTES];
    if (match->is_ascii) {
        uint8_t *folded;
        utf8proc_ssize_t size =
            utf8proc_map((const uint8_t *)name, strlen(name), &folded,
                         UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
        copy_name(match, plain, folded, MAX(0, size));
        free(folded);
    }
    wire_name(message, match->is_ascii ? plain : name);
}

static void end(Match *match)
{
    const PartyHost *host = &match->rules->host;
    PartyResult *result = &match->result;
    *result = (PartyResult){.score = match->tunnel.score, .count = match->players};
    memcpy(result->team, match->team, sizeof result->team);

    Highscores table = {0};
    host->load_highscores(host->context, match->players, &table);
    result->place = highscores_enter(&table, match->team, result->score);
    if (result->place)
        host->save_highscores(host->context, match->players, &table);

    PartyMessage message = wire_begin(WIRE_END, CONCERNS_ALL);
    wire_u16(&message, result->score);
    for (int i = 0; i < match->players; i++) {
        result->players[i].points = match->tunnel.runners[i].points;
        result->players[i].percent = tunnel_percent(&match->tunnel, i + 1);
        wire_byte(&message, i + 1);
        wire_byte(&message, result->players[i].percent);
    }
    for (int i = 0; i < HIGHSCORES_SENT; i++) {
        wire_highscore_name(&message, match, table.places[i].name);
        wire_u16(&message, table.places[i].score);
    }
    conclude(match, message);
}

int64_t match_due(const Match *match)
{
    if (match->state == MATCH_IDLE)
        return PARTY_NEVER;
    return match->state == MATCH_PLAY ? MIN(match->ends_at, tunnel_due(&match->tunnel))
                                      : match->ends_at;
}

void match_advance(Match *match, int64_t now)
{
    if (match->state == MATCH_NAMING && now >= match->ends_at)
        conclude(match, wire_begin(WIRE_ABORT, CONCERNS_ALL));
    if (match->state == MATCH_COUNTDOWN && now >= match->ends_at) {
        enter(match, MATCH_PLAY, match->rules->settings->play_seconds, match->ends_at);
        tunnel_start(&match->tunnel, match->players, match->rules->levels, match->sink,
                     match->began_at);
    }
    if (match->state == MATCH_PLAY) {
        match->tunnel.away = match->away;
        tunnel_advance(&match->tunnel, MIN(now, match->ends_at - 1));
        if (now >= match->ends_at)
            end(match);
    }
}

bool match_has_space(const Match *match)
{
    if (match->state == MATCH_IDLE && match->rules->settings->is_draining)
        return false;
    return match->state != MATCH_PLAY && match->players < PARTY_MAX_PLAYERS;
}

void match_join(Match *match, int64_t now)
{
    assert(match_has_space(match));
    if (match->state == MATCH_IDLE) {
        enter(match, MATCH_NAMING, NAMING_SECONDS, now);
        wire_send(match->sink, wire_begin(WIRE_NAME, CONCERNS_ALL));
    }
    int player = ++match->players, colour = player;
    wire_send(match->sink, (PartyMessage){{WIRE_JOINED, player, colour}, 3, CONCERNS_ALL});
}

static void name_team(Match *match, const uint8_t *name, size_t size, int64_t now)
{
    copy_name(match, match->team, name, size);
    int seconds = match->rules->settings->countdown_seconds;
    enter(match, MATCH_COUNTDOWN, seconds, now);
    PartyMessage message = {{WIRE_COUNTDOWN, seconds}, 2, CONCERNS_ALL};
    wire_bytes(&message, match->team, strlen(match->team));
    wire_send(match->sink, message);
}

PartyStatus match_act(Match *match, int player, int leader, const uint8_t *request, size_t size,
                      int64_t now)
{
    int action = request[0];
    if (action == PARTY_TAP || action > PARTY_POLL)
        return STATUS_OK;
    if (action == PARTY_JOIN)
        return STATUS_BUSY;
    if (match->state == MATCH_IDLE)
        return STATUS_OVER;

    if (action == PARTY_NAME) {
        if (match->state != MATCH_NAMING)
            return match->state == MATCH_PLAY ? STATUS_BUSY : STATUS_OVER;
        if (player == leader)
            name_team(match, request + 1, size - 1, now);
    } else if (action == PARTY_ABORT) {
        if (player == leader) {
            conclude(match, wire_begin(WIRE_ABORT, CONCERNS_ALL));
            return STATUS_OVER;
        }
    } else if (action != PARTY_POLL && player && match->state == MATCH_PLAY) {
        tunnel_act(&match->tunnel, player, action);
    }
    return STATUS_OK;
}

PartyMessage match_describe(const Match *match, unsigned present, int64_t now)
{
    PartyMessage message = wire_begin(WIRE_STATE, CONCERNS_ALL);
    wire_byte(&message, 0);
    wire_byte(&message, match->state);
    wire_i32(&message, match->ends_at - match->began_at);
    wire_i32(&message, match->state == MATCH_IDLE ? 0 : match->ends_at - now);
    wire_i32(&message, match->tunnel.score);
    wire_name(&message, match->team);
    wire_byte(&message, match->tunnel.lanes);
    wire_byte(&message, match->players);
    for (int i = 0; i < match->players; i++) {
        const Runner *runner = &match->tunnel.runners[i];
        wire_byte(&message, present >> (i + 1) & 1);
        wire_byte(&message, runner->announced);
        wire_byte(&message, runner->energy);
        wire_i32(&message, runner->points);
    }
    return message;
}
