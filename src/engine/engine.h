/* engine.h - a world, its files and its game, with every layer plugged in, and no host of its own.
 */
#pragma once
#include "accounts/accounts.h"
#include "dialog/dialog.h"
#include "game/game.h"
#include "http/http.h"
#include "olc/olc.h"
#include "party/service/service.h"
#include "script/script.h"
#include "window/window.h"

typedef struct {
    World *world;
    Content *content;
    Game *game;
    Script *script;
    Dialogs *dialogs;
    Windows *windows;
    PartyService *party;
    Building *building;
    Http *http;
} Engine;

/* The world is empty, and no file has been read. */
Engine *engine_new(ContentSource source, Host host, uint64_t seed);
void engine_free(Engine *engine);
