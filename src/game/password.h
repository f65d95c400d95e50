/* password.h - hashing and checking passwords off the loop, while the session waits.
 *
 * `then` is not called if the session has closed meanwhile. The world may have changed, so it must
 * check everything again.
 */
#pragma once
#include "game/game.h"

/* `hash` is NULL if there was no memory to make it. */
void password_hash(Session *session, const char *password,
                   void (*then)(Session *session, const char *hash));

/* `account` is NULL unless the password is still that account's. */
void password_check(Session *session, const Entity *account, const char *password,
                    void (*then)(Session *session, Entity *account));

/* Uses one of the attempts that the session's address may make. Tells the player if it has none. */
bool password_may_try(Session *session);

/* Asks for a new password twice, and then hashes it. If the two differ, calls `then` with NULL. */
void password_choose(Session *session, void (*then)(Session *session, const char *hash));
