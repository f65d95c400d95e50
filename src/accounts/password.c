#include "password.h"

#include "base/log.h"
#include "base/text.h"
#include "game/handover.h"
#include "game/tell.h"

#include <sodium.h>
#include <strings.h>

enum { CODE_LENGTH = 16 };

char *passwords_hash(const char *password, bool minimum_cost)
{
    char hash[crypto_pwhash_argon2id_STRBYTES];
    int failed =
        crypto_pwhash_argon2id_str(hash, password, strlen(password),
                                   minimum_cost ? crypto_pwhash_argon2id_OPSLIMIT_MIN
                                                : crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                   minimum_cost ? crypto_pwhash_argon2id_MEMLIMIT_MIN
                                                : crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE);
    return failed ? NULL : memory_string(hash);
}

bool passwords_match(const char *hash, const char *password)
{
    return !crypto_pwhash_argon2id_str_verify(hash, password, strlen(password));
}

char *passwords_new_code(void)
{
    static const char alphabet[] = "abcdefghjkmnpqrstuvwxyz23456789";
    Buffer code = {0};
    while (code.length < CODE_LENGTH)
        buffer_add_byte(&code, alphabet[randombytes_uniform(sizeof alphabet - 1)]);
    return buffer_take(&code);
}

typedef struct {
    Job job;
    Hasher hasher;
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
        work->is_right = work->hasher.matches(work->hash, work->password);
    else
        work->hash = work->hasher.hash(work->password, work->minimum_cost);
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
    work->hasher = accounts_of(game)->hasher;
    work->session = session->number;
    work->password = memory_string(password);
    work->minimum_cost = accounts_of(game)->cheap_passwords;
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
    if (game_allow(session->game, "login", session->address_group, rate))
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
    login_forget_password(session);
    session_ask(session, "password.ask_new", true, take_choice);
}

static void take_repeat(Session *session, const char *line)
{
    if (!*line)
        login_of(session)->password_chosen(session, NULL);
    else if (strcmp(line, login_of(session)->password))
        ask_new(session, "password.differs");
    else
        password_hash(session, line, login_of(session)->password_chosen);
}

static void take_choice(Session *session, const char *line)
{
    const char *fault = account_check_password(line);
    if (!*line) {
        login_of(session)->password_chosen(session, NULL);
    } else if (fault) {
        ask_new(session, fault);
    } else {
        login_of(session)->password = memory_string(line);
        session_ask(session, "password.ask_again", true, take_repeat);
    }
}

void password_choose(Session *session, void (*then)(Session *session, const char *hash))
{
    login_of(session)->password_chosen = then;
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

void password_store_new(Session *session, const char *hash)
{
    login_forget_answers(session);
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
        password_choose(session, password_store_new);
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
        password_store_new(session, NULL);
    else if (password_may_try(session))
        password_check(session, session->account, line, old_checked);
    else
        ask_old_again(session);
}

void password_ask_to_change(Session *session)
{
    session_ask(session, "password.ask_old", true, take_old);
}

/* How many commands answer to the word. A world may have its own `password`, `connect` or `create`.
 */
static uint32_t count_commands(Session *session, const char *verb)
{
    return command_find(session->game, verb)->count;
}

static bool is_password_command(Session *session, const char *verb, const char *rest)
{
    if (!strcmp(verb, "password"))
        return count_commands(session, verb) == 1;
    return *rest && text_lists("passw passwo passwor passwd pasword passwrod", verb) &&
           !count_commands(session, verb);
}

static bool is_login(Session *session, const char *verb, const char *rest)
{
    bool is_slip = text_lists("conn conne connec conect connnect conenct login logon", verb);
    if (!is_slip && strcmp(verb, "connect") && strcmp(verb, "create"))
        return false;
    Buffer name = {0};
    const Entity *account =
        *text_word(rest, &name) ? account_find_either(session->game->world, name.data) : NULL;
    buffer_free(&name);
    if (is_slip)
        return account == session->account && !count_commands(session, verb);
    return account && (account == session->account || !count_commands(session, verb));
}

static bool resembles(const char *verb, const char *word, size_t mistakes)
{
    Nearest nearest = {verb};
    nearest_offer(&nearest, word);
    return text_starts_with(word, verb) || (nearest.best && nearest.distance <= mistakes);
}

/* Speech cannot be taken back, so it is withheld on far less evidence than a command is. */
static bool may_tell_password(Session *session, const char *verb, const char *rest)
{
    if (resembles(verb, "password", 2) || text_lists("pw pwd passw passwd", verb))
        return !account_check_password(rest);
    if (!resembles(verb, "connect", 1) && !resembles(verb, "create", 1) &&
        !resembles(verb, "login", 1))
        return false;
    Buffer name = {0};
    bool is_login = !account_check_password(text_word(rest, &name)) &&
                    account_find_either(session->game->world, name.data);
    buffer_free(&name);
    return is_login;
}

bool password_take_line(Session *session, const char *line)
{
    bool is_speech = session->speaks_by_default && *line != '/';
    line = text_skip(line + (*line == '/'));
    if (!is_speech && !strchr("cCpP", *line) && strncasecmp(line, "log", 3))
        return false;
    Buffer folded = {0};
    size_t length = strcspn(line, " ");
    text_fold(&folded, line, length);
    const char *verb = buffer_text(&folded), *rest = text_skip(line + length);
    bool is_change = is_password_command(session, verb, rest);
    const char *why = is_change                       ? "password.not_on_the_line"
                      : is_login(session, verb, rest) ? "login.already"
                      : is_speech && may_tell_password(session, verb, rest) ? "password.not_said"
                                                                            : NULL;
    buffer_free(&folded);
    if (why && *rest)
        tell_session(session, why, NULL);
    if (is_change)
        password_ask_to_change(session);
    return why;
}

static bool has_account(const Session *session)
{
    return session->account;
}

static bool has_owner(const Session *session)
{
    return session->account || login_of(session)->name;
}

static bool has_first_choice(const Session *session)
{
    return has_owner(session) && login_of(session)->password;
}

const Question password_questions[] = {
    {"password.repeat", take_repeat, has_first_choice},
    {"password.choice", take_choice, has_owner},
    {"password.old", take_old, has_account},
    {0},
};
