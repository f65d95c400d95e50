/* gmcp.h - GMCP: what maps, gauges, chat panes and completion are drawn from, in Mudlet and the
 * browser. The network carries its messages; this folder gives them their meaning. */
#pragma once
#include "game/game.h"

/* The action that a character's logics get for each message from its client. */
#define GMCP_ACTION "Gmcp"

/* Has the game send the standard packages, and take what clients send. */
void gmcp_register(Game *game);

/* Appends the body of a GMCP_SPEECH message. */
#define GMCP_SPEECH "Comm.Channel.Text"
void gmcp_encode_speech(Buffer *out, const char *styled, const Voice *voice);

/* Appends a value as JSON. Text loses its spans, and an entity becomes its name. */
void gmcp_encode(Buffer *out, Game *game, Entity *reader, Value value);

/* The same for a whole message, which clients expect to be an object even when it is empty. */
void gmcp_encode_message(Buffer *out, Game *game, Entity *reader, Value value);

/* Nil if it is not JSON. The caller owns the value, whose text has no spans or controls. */
Value gmcp_decode(const char *json);

/* The same for bare text from outside. */
Value gmcp_clean_text(const char *text, size_t length);
