#include "table.h"

#include "base/text.h"

#include <sys/param.h>

enum { KEEP_ALIVE_MS = 10000 };

static bool same_token(const uint8_t *a, const uint8_t *b)
{
    uint8_t difference = 0; /* no early return, whose timing would show how much was right */
    for (int i = 0; i < PARTY_TOKEN_BYTES; i++)
        difference |= a[i] ^ b[i];
    return !difference;
}

int peer_player(const PartyPeer *peer)
{
    for (uint32_t i = 0; peer->controls && i < peer->table->seats.count; i++)
        if (same_token(peer->table->seats.items[i].token, peer->token))
            return (int)i + 1;
    return 0;
}

uint64_t peer_guest(const PartyPeer *peer)
{
    EACH (guest, peer->table->guests)
        if (same_token(guest->token, peer->token))
            return guest->guest;
    return 0;
}

static void empty_seats(Table *table)
{
    EACH (seat, table->seats)
        seat->visitor->seats--;
    ARRAY_FREE(table->seats);
}

static void report_result(const Table *table)
{
    PartyResult result = table->game.result;
    result.owner = table->owner;
    for (int i = 0; i < result.count; i++)
        result.players[i].guest = table->seats.items[i].guest;
    const PartyHost *host = &table->party->rules.host;
    host->finished(host->context, &result);
}

/* End does not say how many played, so a page that has just come could not read it bare. */
static const PartyMessage *keep_ending(Table *table, const PartyMessage *end)
{
    const PartyResult *result = &table->game.result;
    table->ending = wire_begin(WIRE_RESULT, CONCERNS_ALL);
    wire_byte(&table->ending, result->count);
    wire_byte(&table->ending, result->place);
    wire_i32(&table->ending, result->score);
    wire_name(&table->ending, result->team);
    wire_bytes(&table->ending, end->bytes, end->size);
    return &table->ending;
}

static void broadcast(void *context, const PartyMessage *message)
{
    Table *table = context;
    WireType type = message->bytes[0];
    if (table->channel && type > WIRE_END)
        return;

    if (type == WIRE_NAME)
        table->ending.size = 0;
    if (type == WIRE_END && !table->channel)
        message = keep_ending(table, message);
    table->last_sent_at = table->now;
    table->stale |= message->concerns;
    EACH (peer, table->peers)
        if (!(*peer)->controls ||
            (message->concerns && message->concerns >> peer_player(*peer) & 1))
            peer_send(*peer, message);

    if (type == WIRE_END && table->owner)
        report_result(table);
    if (type == WIRE_END || type == WIRE_ABORT)
        empty_seats(table);
}

Table *table_create(Party *party, Visitor *opener, int64_t now)
{
    Table *table = NEW(Table);
    *table = (Table){party,
                     .now = now,
                     .last_sent_at = now,
                     .opener = opener,
                     .game = {&party->rules, {table, broadcast}},
                     .abandoned_at = PARTY_NEVER};
    if (opener)
        opener->games++;
    ARRAY_PUSH(party->tables) = table;
    return table;
}

void table_destroy(Table *table)
{
    Party *party = table->party;
    uint32_t index = party->tables.count - 1;
    while (party->tables.items[index] != table)
        index--;
    ARRAY_REMOVE(party->tables, index);
    if (table->channel)
        party->channels[table->channel] = NULL;
    else
        map_remove(&party->rooms_by_code, text_hash(table->code));
    if (table->owner)
        map_remove(&party->rooms_by_owner, table->owner);
    if (table->opener)
        table->opener->games--;

    EACH (peer, table->peers)
        peer_refuse(*peer, REFUSED_UNKNOWN);
    empty_seats(table);
    ARRAY_FREE(table->peers);
    ARRAY_FREE(table->guests);
    free(table);
}

void table_wake(Table *table, int64_t now)
{
    table->now = now;
    game_advance(&table->game, now);
    if (now >= table->last_sent_at + KEEP_ALIVE_MS) {
        PartyMessage message = wire_begin(WIRE_KEEP_ALIVE, 0);
        broadcast(table, &message);
    }
}

static void send_state(Table *table)
{
    unsigned present = 0;
    EACH (peer, table->peers)
        present |= 1U << peer_player(*peer);
    PartyMessage state = game_describe(&table->game, present, table->now);
    EACH (peer, table->peers) {
        state.bytes[1] = peer_player(*peer);
        if (!(*peer)->controls || table->stale >> state.bytes[1] & 1)
            peer_send(*peer, &state);
    }
}

void table_settle(Table *table)
{
    if (table->stale && !table->channel)
        send_state(table);
    table->stale = 0;
    table->due = MIN(table->last_sent_at + KEEP_ALIVE_MS, table->abandoned_at);
    table->due = MIN(table->due, game_due(&table->game));
    table->party->due = MIN(table->party->due, table->due);
}

/* A household behind one router shares an address with its display, and may fill that game. */
static bool may_sit(Table *table, const Seat *newcomer)
{
    if (table->party->rules.settings->unlimited)
        return true;
    int here = 0;
    EACH (seat, table->seats)
        here += seat->visitor == newcomer->visitor;
    return newcomer->visitor->seats < PARTY_SEATS_PER_ADDRESS &&
           (here < PARTY_SEATS_PER_STRANGER || newcomer->visitor == table->opener ||
            newcomer->guest);
}

static bool within_rate(Table *table, int player)
{
    const Rate rate = {1000000 / PARTY_ACTIONS_PER_SECOND, PARTY_ACTIONS_PER_SECOND};
    return table->party->rules.settings->unlimited ||
           rate_take(rate, &table->seats.items[player - 1].actions, table->now);
}

PartyMessage table_request(Table *table, int player, Seat newcomer, const uint8_t *request,
                           size_t size)
{
    if (request[0] == PARTY_JOIN && !player && game_has_space(&table->game) &&
        may_sit(table, &newcomer)) {
        newcomer.visitor->seats++;
        ARRAY_PUSH(table->seats) = newcomer;
        game_join(&table->game, table->now);
        player = table->game.players;
    }
    if (request[0] == PARTY_JOIN && player)
        return (PartyMessage){{REPLY_JOINED, player, player, player == 1}, 4};
    if (player && !within_rate(table, player))
        player = 0;
    return reply_status(game_act(&table->game, player, request, size, table->now));
}
