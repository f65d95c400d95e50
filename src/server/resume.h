/* resume.h - lets a browser go on with its character after a reload, a lost link or a restart.
 *
 * A character has at most one token, which belongs to the browser that entered with it last. Each
 * account has a record, in which a character's id names a table of: hash, expires and, while no
 * link is open, lines (how many the server has taken, so that the browser can send the rest).
 */
#pragma once
#include "game/game.h"

void resume_register(Game *game);
