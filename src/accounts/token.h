/* token.h - login tokens, with which a browser goes on with its character after a reload, a lost
 * connection or a restart.
 *
 * A character has at most one token, which belongs to the browser that entered with it last. Each
 * account has a record, in which a character's id names a table of: hash, expires and, while no
 * connection is open, lines (how many the server has taken, so that the browser can send the rest).
 */
#pragma once
#include "accounts/state.h"

void token_register(Game *game);
