/* personal.h - all that the state holds of one account, for when its owner asks.
 *
 * That is the account, its characters with what they carry, its bug reports, and the records that
 * scripts keep for it with `who:account()` and `who:record(name)`.
 */
#pragma once
#include "game/game.h"

/* Appends it as JSON, without the password's hash. The world needs no definitions. */
void personal_export(World *world, const Entity *account, Buffer *out);

/* Within a task, while nobody is logged in to it. Its names become free. */
void personal_erase(Game *game, Entity *account);
