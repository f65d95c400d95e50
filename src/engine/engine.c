/* engine.c - the one place where features are plugged into a game.
 *
 * A feature is made after those that it is given. The game is freed first, because closing its
 * sessions calls the features' extensions.
 */
#include "engine.h"

#include "feed/feed.h"
#include "gmcp/clicks.h"
#include "gmcp/gmcp.h"

Engine *engine_new(ContentSource source, Host host, uint64_t seed)
{
    Engine *engine = NEW(Engine);
    engine->world = world_new();
    engine->content = content_new(source);
    engine->game = game_new(engine->world, engine->content, host, seed);
    accounts_register(engine->game);
    engine->script = script_new(engine->game);
    engine->dialogs = dialogs_new(engine->game);
    engine->windows = windows_new(engine->game, engine->script, engine->dialogs);
    engine->building = building_new(engine->game, engine->script, engine->windows);
    engine->party = party_service_new(engine->game, engine->script);
    engine->http = http_new(engine->game, engine->script);
    gmcp_register(engine->game);
    clicks_register(engine->game);
    feeds_register(engine->game, engine->script);
    token_register(engine->game);
    return engine;
}

void engine_free(Engine *engine)
{
    game_free(engine->game);
    windows_free(engine->windows);
    dialogs_free(engine->dialogs);
    building_free(engine->building);
    content_free(engine->content);
    script_free(engine->script);
    party_service_free(engine->party);
    http_free(engine->http);
    world_free(engine->world);
    free(engine);
}
