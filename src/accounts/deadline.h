/* deadline.h - a real time at which something stored runs out, such as a ban or a token.
 *
 * The real clock may have been ahead when it was set. So it also runs out once the world's clock,
 * which nobody can set, has run for the whole term.
 */
#pragma once
#include "game/game.h"

Value deadline_after(const Game *game, int64_t seconds);

/* The real time for which it was set. */
int64_t deadline_real_time(Value deadline);

/* The real time at which it runs out, as things stand. */
int64_t deadline_time(const Game *game, Value deadline);

/* True of nil too. */
bool deadline_has_passed(const Game *game, Value deadline);
