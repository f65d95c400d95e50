/* service.h - joins the party game to the web port, the world's files and its stored state. */
#pragma once
#include "net/net.h"
#include "script/script.h"

typedef struct PartyService PartyService;

/* Has the content read and check levels, and gives scripts world.arcade_link.
 * Free it after the content. */
PartyService *party_service_new(Game *game, Script *script);
void party_service_free(PartyService *service);

/* Adds the routes, once the world is loaded. Without this, as on a stage, there are no games.
 * `begin_turn` sets the game's clock, and is called before the game is told of a result. */
void party_service_start(PartyService *service, uv_loop_t *loop, Net *net,
                         void (*begin_turn)(void *context), void *context);
void party_service_stop(PartyService *service);

/* For an upgrade: keeps new games from beginning, and says whether any is still to end. */
void party_service_drain(PartyService *service, bool is_draining);
bool party_service_is_playing(const PartyService *service);
