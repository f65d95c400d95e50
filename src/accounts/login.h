/* login.h - from the greeting to a character in the world. */
#pragma once
#include "accounts/state.h"

void login_greet(Session *session);

/* Lets the session in as this account, whose password or token has been checked. If it is banned,
 * ends the session and returns false. */
bool login_accept(Session *session, Entity *account);

/* Uses one of the new accounts and characters that the address may make. False if it has none. */
bool login_count_newcomer(Session *session);

/* The rest are menu.c's, for a session that has an account. */
void menu_show(Session *session);

/* Makes a character of the account from one of the world's player templates. The name must have
 * passed name_check. */
Entity *menu_create_character(Game *game, Entity *account, const char *name, EntityId template);

/* The one played last, or the first, or NULL. */
Entity *menu_usual_character(const Session *session);
