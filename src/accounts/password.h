/* password.h - hashing and checking passwords off the loop, while the session waits.
 *
 * `then` is not called if the session has closed meanwhile. The world may have changed, so it must
 * check everything again.
 */
#pragma once
#include "accounts/accounts.h"

/* `hash` is NULL if there was no memory to make it. */
void password_hash(Session *session, const char *password,
                   void (*then)(Session *session, const char *hash));

/* `account` is NULL unless the password is still that account's. */
void password_check(Session *session, const Entity *account, const char *password,
                    void (*then)(Session *session, Entity *account));

/* Uses one of the attempts that the session's address may make. Tells the player if it has none. */
bool password_may_try(Session *session);

/* Asks for a new password twice, and then hashes it. After a refusal it asks again, since the
 * player is about to retype it. An empty line gives up, and calls `then` with NULL. */
void password_choose(Session *session, void (*then)(Session *session, const char *hash));

/* Asks a player for their password and a new one, and changes it. */
void password_ask_to_change(Session *session);

/* The last step of that. `hash` is NULL if they gave up. */
void password_store_new(Session *session, const char *hash);

/* Takes a line, typed in play, that holds a password or leads to one. */
bool password_take_line(Session *session, const char *line);

/* Stores the hash, and ends the account's logins but `by` with that message. Between tasks. */
void password_replace(Session *by, Entity *account, const char *hash, const char *farewell);

/* Argon2id, and codes that nobody can guess. The caller frees what they return; a hash is NULL if
 * there was no memory to make it. */
char *passwords_hash(const char *password, bool minimum_cost);
bool passwords_match(const char *hash, const char *password);
char *passwords_new_code(void);
