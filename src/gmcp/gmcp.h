/* gmcp.h - GMCP: what maps, gauges, chat panes and completion are drawn from, in Mudlet and the
 * browser. The network carries its messages; this folder gives them their meaning. */
#pragma once
#include "game/game.h"

/* Has the game send the standard packages, and take what clients send. */
void gmcp_register(Game *game);

/* Appends the body of a GMCP_SPEECH message. */
#define GMCP_SPEECH "Comm.Channel.Text"
void gmcp_encode_speech(Buffer *out, const char *styled, const Voice *voice);

/* Nil if it is not JSON. The caller owns the value, whose text has no spans or controls. */
Value gmcp_decode(const char *json);

/* The same for bare text from outside. */
Value gmcp_clean_text(const char *text, size_t length);
