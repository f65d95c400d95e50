/* reload_queue.h - a place among the reloads, for other work that reads a draft. */
#pragma once
#include "game/host.h"

/* Starts the job in its turn, or returns false if too many wait. From then until it leaves, which
 * it must do even if it is cancelled, nothing else reads the files or switches to a draft. */
bool reload_queue_join(Game *game, Job *job);

/* If the job was cancelled, so are all that wait. */
void reload_queue_leave(Game *game, bool is_cancelled);
