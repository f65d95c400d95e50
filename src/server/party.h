/* party.h - joins the party game to the web port, the world's files and its stored state. */
#pragma once
#include "script/script.h"

typedef struct PartyService PartyService;
struct Server;

/* Has the content read and check levels, and gives scripts world.arcade_link.
 * Free it after the content. */
PartyService *party_service_new(Content *content, Script *script);
void party_service_free(PartyService *service);

/* Adds the routes, once the world is loaded. Without this, as on a stage, there are no games. */
void party_service_start(PartyService *service, struct Server *server);
void party_service_stop(PartyService *service);
