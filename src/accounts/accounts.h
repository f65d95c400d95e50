/* accounts.h - logging in, the menu, passwords, sanctions and the staff's commands.
 *
 * The game knows what an account is (game/account.h), but not how a session comes to have one.
 */
#pragma once
#include "accounts/state.h"

/* The game frees what this makes. */
void accounts_register(Game *game);
