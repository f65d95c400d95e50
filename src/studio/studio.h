/* studio.h - building in the browser: the requests that the page at /studio makes. */
#pragma once
#include "engine/engine.h"
#include "net/net.h"

typedef struct Studio Studio;

/* What the studio asks of the server. */
typedef struct {
    void *context;
    void (*begin_turn)(void *context);    /* called before a request touches the game */
    int64_t (*backup_age)(void *context); /* in milliseconds; -1 for none, -2 during one */
} StudioHost;

/* Adds the route. Free it after the Net and the engine; that takes NULL too. */
Studio *studio_start(Engine *engine, Net *net, StudioHost host);
void studio_free(Studio *studio);
