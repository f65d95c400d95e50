/* internal.h - what the files of this folder share. */
#pragma once
#include "party/party.h"
#include "party/service/service.h"

struct PartyService {
    Game *game;
    PartyLevels levels;
    PartySettings settings;

    Net *net; /* NULL until started */
    void (*begin_turn)(void *context);
    void *context;
    Party *party;
    Map sockets; /* net tells nobody of those that it closes at the end */
    uv_timer_t timer;
    int64_t armed_for;
    ARRAY(PartyResult) results; /* not yet told to their arcades */
};

/* Whether the world has the game switched on. A reload can change it. */
bool party_service_is_on(const PartyService *service);

/* Every call into the party stands between these two. The first returns the time. */
int64_t party_service_enter(PartyService *service);
void party_service_leave(PartyService *service);

void party_routes_add(PartyService *service);

/* For PartyHost. */
void party_socket_send(void *socket, const uint8_t *bytes, size_t size);
void party_socket_hang_up(void *socket);

/* Sends ArcadeResult, as a task of its own. */
void party_arcade_report(Game *game, const PartyResult *result);

extern const Library party_arcade_library;
