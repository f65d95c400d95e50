/* login.h - from the greeting to a character in the world: login.c, menu.c, name.c and
 * invitation.c. */
#pragma once
#include "accounts/accounts.h"

void login_greet(Session *session);

/* Char.Login, by which a MUD client gives the name and password that it has stored. */
void login_take_data(void *context, Session *session, const char *package, const char *json);

/* Lets the session in as this account, whose password or token has been checked. If it is banned,
 * ends the session and returns false. */
bool login_accept(Session *session, Entity *account);

/* Uses one of the new accounts and characters that the address may make. False if it has none. */
bool login_count_newcomer(Session *session);

/* Makes the account whose name and password the session has chosen, and shows the menu. */
void login_finish_registering(Session *session, const char *hash);

void login_register_handover(Game *game);

/* For a session that has an account. */
void menu_show(Session *session);

/* Makes a character of the account from one of the world's player templates. The name must have
 * passed name_check. Each of the world's steps takes its default; NULL if one of those fails. */
Entity *menu_create_character(Game *game, Entity *account, const char *name, EntityId template);

/* For a new account: makes the character of the name in its Login, and enters the world with it.
 * Only a browser, whose form has no other way to them, is asked the world's steps. */
void menu_make_first(Session *session);

/* The one played last, or the first, or NULL. */
Entity *menu_usual_character(const Session *session);

/* Whether `account`, or a new one if that is NULL, may take the name: returns the key of the
 * message that says why not, or NULL. Appends the name as it is shown. Staff, by `level`, may be
 * called after what they are. */
const char *name_check(Game *game, const Entity *account, Level level, const char *typed,
                       Buffer *name);

/* The same for the session's own account, if it has one. Keeps the name in its Login. */
const char *name_choose(Session *session, const char *typed);

/* Makes an invitation: a code that is good for a week. The caller frees it. */
char *invitation_make(Game *game);

/* Whether the session may register now. If not, the player has been told why. */
bool invitation_admits(Session *session);

/* Keeps the code that the player typed at the first prompt. */
void invitation_present(Session *session, const char *code);
void invitation_use_up(Session *session);
