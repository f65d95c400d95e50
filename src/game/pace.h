/* pace.h - slows a player who would flood the others.
 *
 * Each task is charged to the account of the player behind it, for the most bytes that it sends any
 * one other player. An account may cause BYTES_PER_COMMAND for each command that
 * limits.commands_per_second allows. Nothing is withheld from the readers: the sender's next line
 * waits until the debt is paid.
 */
#pragma once
#include "game/state.h"

/* Between tasks. With no bytes, it only holds the session to what its account owes already. */
void pace_charge(Session *sender, size_t bytes);

/* Spends a command of the session's rate on the next of its queued lines. If there is none to
 * spend, or it waits for a job, returns false, and the session comes back to game->queued later. */
bool pace_admits(Session *session);

/* When, on the world's clock, to call pace_release. */
int64_t pace_due(const Game *game);
void pace_release(Game *game);
