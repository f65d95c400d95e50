/* stand_in.h - hears for a character that stays in the world, as in a fight, after its browser's
 * link has broken. What it hears goes to the login's backlog.
 *
 * A stand-in is a Session that only game/tell.c finds. Its character does not point back at it.
 */
#pragma once
#include "game/state.h"

void stand_ins_register(Game *game);

/* For a session that is about to lose its character. */
void stand_in_begin(const Session *session);
