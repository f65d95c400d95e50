/* gmcp.h - what maps, gauges, chat panes and completion are drawn from, in Mudlet and the browser.
 */
#pragma once
#include "game/game.h"
#include "net/net.h"

void gmcp_register(Game *game);

/* Sends speech as Comm.Channel.Text to those of its hearers who want that. */
void gmcp_voice(Connection *const *hearers, size_t count, const char *styled, const Voice *voice);

/* Appends styled text, without its spans, as a JSON string. */
void gmcp_add_string(Buffer *json, const char *styled);
