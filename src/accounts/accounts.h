/* accounts.h - logging in, the menu, passwords, sanctions and the staff's commands.
 *
 * The game knows what an account is (game/account.h), but not how a session comes to have one.
 * What this layer keeps in memory is below. None of it is stored, or undone with a task.
 *
 * Each open session has one Login, from the extension's `opened` to its `closed`. A series of
 * questions keeps its answers there, and must wipe them with login_forget_answers when it ends.
 */
#pragma once
#include "game/game.h"

typedef struct {
    char *name, *password; /* what has been typed so far in a series of questions */
    char *invitation;
    void (*password_chosen)(Session *session, const char *hash);
    EntityId template; /* of the character being made, with... */
    Value progress;    /* ...what the world's steps have asked and been told */
    bool enters_when_made;
    int wrong_passwords;
    bool came_by_token; /* not by password */
} Login;

/* Argon2id, unless a story puts something quick in its place. Any thread may call these. */
typedef struct {
    char *(*hash)(const char *password, bool minimum_cost);
    bool (*matches)(const char *hash, const char *password);
} Hasher;

typedef struct {
    Hasher hasher;
    Map logins;           /* by the session's number */
    bool cheap_passwords; /* fixed at start-up, when the server knows where it listens */
    char *claim_code;     /* while there is no admin */
    Map npc_words;        /* hashes of what NPCs are called; see name.c */
    bool knows_npc_words;
} Accounts;

/* The game frees what these make. */
void accounts_register(Game *game);
void token_register(Game *game);

/* For commands: the account of this name, or of the character of this name. Refuses if there is
 * none. */
Entity *find_account(Game *game, const char *name);

#define ACCOUNTS_EXTENSION "accounts"

static inline Accounts *accounts_of(const Game *game)
{
    return game_extension(game, ACCOUNTS_EXTENSION);
}

static inline Login *login_of(const Session *session)
{
    return map_get(&accounts_of(session->game)->logins, session->number);
}

static inline void login_forget_password(Session *session)
{
    Login *login = login_of(session);
    if (login->password)
        explicit_bzero(login->password, strlen(login->password));
    free(login->password);
    login->password = NULL;
}

static inline void login_forget_answers(Session *session)
{
    login_forget_password(session);
    free(login_of(session)->name);
    login_of(session)->name = NULL;
    value_release(login_of(session)->progress);
    login_of(session)->progress = NIL;
    login_of(session)->enters_when_made = false;
}
