/* http.h - scripts' dealings with other programs: the requests that they send, and the routes at
 * which they answer. docs/scripters/http.md describes both. */
#pragma once
#include "net/net.h"
#include "script/script.h"

typedef struct Http Http;

/* Gives scripts their functions. Until http_start, as on a stage, requests only wait. */
Http *http_new(Game *game, Script *script);
void http_free(Http *http);

/* `begin_turn` is called before the loop's callbacks use the game. */
void http_start(Http *http, uv_loop_t *loop, Net *net, void (*begin_turn)(void *context),
                void *context);

/* A request tells of its turn, so it passes the same gate as players' output: see net_gather. */
void http_gather(Http *http);
void http_approve(Http *http);

/* For an upgrade, which waits for what is under way: begins no more tries meanwhile. */
void http_drain(Http *http, bool is_draining);

/* Breaks off what is under way, which stays stored for the next start. */
void http_stop(Http *http);
