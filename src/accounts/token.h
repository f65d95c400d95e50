/* token.h - what a login token proves, for layers that take requests outside a session. */
#pragma once
#include "game/state.h"

/* The character that the token is good for, or NULL. A ban or a new password ends a token. */
Entity *token_check(Game *game, const char *token);

/* Drops all that is stored of the account's tokens. */
void token_forget_all(World *world, const Entity *account);
