/* watch.h - `serve --watch`: reloads when one of the world's files is saved. */
#pragma once
#include "server/server.h"

typedef struct Watcher Watcher;

Watcher *watch_start(Server *server);

/* Takes NULL too. The watcher is freed as the loop runs down. */
void watch_stop(Watcher *watcher);
