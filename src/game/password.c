#include "password.h"

#include "base/log.h"
#include "base/text.h"
#include "game/account.h"
#include "game/tell.h"

typedef struct {
    Job job;
    Host host;
    uint64_t session;
    char *password, *hash;
    bool minimum_cost, is_right;
    EntityId account;
    void (*hashed)(Session *session, const char *hash);
    void (*checked)(Session *session, Entity *account);
} PasswordJob;

static void run(Job *job)
{
    PasswordJob *work = (PasswordJob *)job;
    if (work->checked)
        work->is_right = work->host.check_password(work->hash, work->password);
    else
        work->hash = work->host.hash_password(work->password, work->minimum_cost);
}

static void finish(Game *game, Job *job)
{
    PasswordJob *work = (PasswordJob *)job;
    Session *session = job->cancelled ? NULL : session_find(game, work->session);
    if (session) {
        session->is_waiting = false;
        if (work->checked) {
            Entity *account = world_find(game->world, work->account);
            const char *hash = as_text(entity_get(account, "password"));
            bool holds = work->is_right && hash && !strcmp(hash, work->hash);
            work->checked(session, holds ? account : NULL);
        } else {
            if (!work->hash)
                tell_session(session, "failure", NULL);
            work->hashed(session, work->hash);
        }
        session_wait(session, session->is_waiting);
    }
    explicit_bzero(work->password, strlen(work->password));
    free(work->password);
    free(work->hash);
    free(work);
}

static void start(Session *session, const char *password, PasswordJob details)
{
    Game *game = session->game;
    PasswordJob *work = NEW(PasswordJob);
    *work = details;
    work->job = (Job){run, finish, .is_heavy = true};
    work->host = game->host;
    work->session = session->number;
    work->password = memory_string(password);
    work->minimum_cost = game->cheap_passwords;
    session_wait(session, true);
    game->host.start_job(game->host.context, &work->job);
}

void password_hash(Session *session, const char *password,
                   void (*then)(Session *session, const char *hash))
{
    start(session, password, (PasswordJob){.hashed = then});
}

void password_check(Session *session, const Entity *account, const char *password,
                    void (*then)(Session *session, Entity *account))
{
    char *hash = memory_string(as_text(entity_get(account, "password")));
    start(session, password, (PasswordJob){.hash = hash, .account = account->id, .checked = then});
}

bool password_may_try(Session *session)
{
    int per_minute = session->game->settings->logins_per_minute;
    Rate rate = {per_minute ? 60000000 / per_minute : 0, per_minute};
    if (game_allow(session->game, "login", session->household, rate))
        return true;
    tell_session(session, "login.too_often", NULL);
    return false;
}

static Answer take_choice, take_old;

static void ask_new(Session *session, const char *why)
{
    if (why) {
        tell_session(session, why, NULL);
        tell_session(session, "password.retry", NULL);
    }
    session_forget_password(session);
    session_ask(session, "password.ask_new", true, take_choice);
}

static void take_repeat(Session *session, const char *line)
{
    if (!*line)
        session->password_chosen(session, NULL);
    else if (strcmp(line, session->password))
        ask_new(session, "password.differs");
    else
        password_hash(session, line, session->password_chosen);
}

static void take_choice(Session *session, const char *line)
{
    const char *fault = account_check_password(line);
    if (!*line) {
        session->password_chosen(session, NULL);
    } else if (fault) {
        ask_new(session, fault);
    } else {
        session->password = memory_string(line);
        session_ask(session, "password.ask_again", true, take_repeat);
    }
}

void password_choose(Session *session, void (*then)(Session *session, const char *hash))
{
    session->password_chosen = then;
    ask_new(session, NULL);
}

void password_replace(Session *by, Entity *account, const char *hash, const char *farewell)
{
    Game *game = by->game;
    account_set_password(game->world, account, hash);
    task_begin(game, NULL); /* so that the sessions end after the walk over them */
    EACH (slot, game->sessions) {
        Session *session = slot->value;
        if (session && session != by && session->account == account)
            session_end(session, messages_find(game->messages, farewell));
    }
    task_end(game);
}

static void store_new(Session *session, const char *hash)
{
    session_forget_answers(session);
    if (hash)
        password_replace(session, session->account, hash, "password.changed_elsewhere");
    tell_session(session, hash ? "password.changed" : "password.unchanged", NULL);
}

static void ask_old_again(Session *session)
{
    tell_session(session, "password.retry", NULL);
    password_ask_to_change(session);
}

static void old_checked(Session *session, Entity *account)
{
    if (account) {
        password_choose(session, store_new);
        return;
    }
    log_write(LOG_INFO, "wrong password for %s from %s", account_name(session->account),
              session->address);
    tell_session(session, "login.wrong_password", NULL);
    ask_old_again(session);
}

static void take_old(Session *session, const char *line)
{
    if (!*line)
        store_new(session, NULL);
    else if (password_may_try(session))
        password_check(session, session->account, line, old_checked);
    else
        ask_old_again(session);
}

void password_ask_to_change(Session *session)
{
    session_ask(session, "password.ask_old", true, take_old);
}
