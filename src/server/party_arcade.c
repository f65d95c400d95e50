/* party_arcade.c - what the stock logic "arcade" needs of the party game: links out, results in. */
#include "party_service.h"

#include "game/logic.h"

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
