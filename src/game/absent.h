/* absent.h - the game's side of packing what absent players carry. */
#pragma once
#include "game/state.h"

/* The last step of a turn. */
void absent_pack(Game *game);

/* After logics have changed: has packed things told Start, if they need it. That goes a pack at a
 * time, by absent_step, while `is_starting_packed`. */
void absent_start_logics(Game *game);
void absent_step(Game *game);
