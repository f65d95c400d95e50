/* arcade.c - what the stock logic "arcade" needs of the party game: links out, results in. */
#include "internal.h"

#include "game/logic.h"
#include "origin.h"

#include <sodium.h>

enum { INVITATION_COST = 1000 }; /* in instructions */

static Value describe_players(const World *world, const PartyResult *result)
{
    Value players = table_new();
    for (int i = 0; i < result->count; i++) {
        Value player = NIL;
        table_set(&player, "points", value_integer(result->players[i].points));
        table_set(&player, "percent", value_integer(result->players[i].percent));
        if (result->players[i].guest)
            table_set(&player, "who", entity_value(world_find(world, result->players[i].guest)));
        table_push(&players, player);
    }
    return players;
}

void party_arcade_report(Game *game, const PartyResult *result)
{
    Entity *arcade = world_find(game->world, result->owner);
    if (!entity_exists(arcade))
        return;
    Value table = NIL;
    table_set(&table, "type", value_text("ArcadeResult"));
    table_set(&table, "item", entity_value(arcade));
    table_set(&table, "team", value_text(result->team));
    table_set(&table, "score", value_integer(result->score));
    table_set(&table, "place", result->place ? value_integer(result->place) : NIL);
    table_set(&table, "players", describe_players(game->world, result));

    Event action;
    event_from_table(game->world, table, &action);
    Entity *room = entity_room(arcade);
    task_begin(game, NULL);
    logic_tell(game, arcade, &action);
    if (room != arcade)
        logic_tell(game, room, &action);
    task_end(game);
    value_release(table);
}

/* A task that fails cannot take the room back, but nobody has its link, and it closes by itself. */
static int arcade_link(lua_State *L)
{
    PartyService *service = script_context(L);
    const Entity *arcade = script_check_entity(L, 1), *who = script_check_entity(L, 2);
    script_charge(L, INVITATION_COST);
    PartyInvitation invitation;
    if (!arcade || !who || !service->net || !party_service_is_on(service) ||
        net_options(service->net)->web_port == NET_OFF ||
        !party_invite(service->party, arcade->id, who->id, party_service_enter(service),
                      &invitation))
        return 0;
    party_service_leave(service);

    char token[2 * PARTY_TOKEN_BYTES + 1];
    sodium_bin2hex(token, sizeof token, invitation.token, sizeof invitation.token);
    Buffer *link = script_scratch(L);
    party_origin(service->net, script_game(L)->settings->url, link);
    buffer_printf(link, "/party/play#%s.%s", invitation.code, token);
    lua_pushstring(L, link->data);
    return 1;
}

const Library party_arcade_library = {
    "world",
    "The party game",
    (const Binding[]){
        {"arcade_link", "arcade Entity; who Entity", "string?",
         "Returns the character's personal link to the arcade's party game. Returns nil if the "
         "party game is turned off, or in a story. When a game ends, the arcade and its room get "
         "the action `ArcadeResult`.",
         arcade_link},
        {0},
    },
};
