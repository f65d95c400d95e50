/* login.c - the questions before the menu, each an Answer that asks the next.
 *
 * Until it has a character, a session always has a question, waits for a password's job, or is
 * closing. So every path through an Answer must end in one of those. session->account is set only
 * by login_accept, which is where a ban is enforced.
 */
#include "login.h"

#include "accounts/password.h"
#include "accounts/sanction.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/text.h"
#include "game/choices.h"
#include "game/handover.h"
#include "game/hooks.h"
#include "game/tell.h"

#include <json.h>
#include <strings.h>

enum { MAX_WRONG_PASSWORDS = 5, NEW_ACCOUNT_INTERVAL_US = 60000000 };

static Answer take_name, take_password;

static void start_over(Session *session, const char *why)
{
    session->stamp = FIRST_STAMP; /* so the greeting's links work again */
    if (why)
        tell_session(session, why, NULL);
    login_forget_answers(session);
    session_ask(session, "login.ask_name", false, take_name);
}

/* A browser shows this on its form, which has a button in place of `new`. */
static void refuse_unknown(Session *session)
{
    bool has_form = session->game->host.is_browser(session->connection);
    if (has_form)
        session_send_data(session, "Login.Unknown", "");
    start_over(session, has_form ? "login.unknown_on_form" : "login.unknown");
}

void login_greet(Session *session)
{
    if (sanction_turns_away(session, sanction_of_address(session->game, session->address)))
        return;
    Game *game = session->game;
    Value usual =
        value_text(tell_format(game, "login.greeting", ARGUMENTS({"world", game->settings->name})));
    Value own = hook_exists(game, HOOK_GREETING) ? hook_ask(game, HOOK_GREETING, &usual, 1) : NIL;
    tell_session_text(session, as_text(as_text(own) ? own : usual));
    value_release(own);
    value_release(usual);
    start_over(session, NULL);
}

bool login_accept(Session *session, Entity *account)
{
    Game *game = session->game;
    if (sanction_turns_away(session, sanction_find(game, account, SANCTION_BAN)))
        return false;
    session->account = account;
    if (session->preferences.screen_reader)
        entity_set(game->world, account, "screen_reader", value_boolean(true));
    session_load_preferences(session);
    if (is_true(entity_get(account, SANCTION_MUTE)) ||
        is_true(entity_get(account, SANCTION_FREEZE)))
        session->restriction = sanction_restricts;
    return true;
}

/* Whoever is refused at the password prompt types it again, so that must be hidden too. */
static void try_again(Session *session)
{
    if (!session->is_secret) {
        start_over(session, NULL);
        return;
    }
    tell_session(session, "password.retry", NULL);
    session_ask(session, "login.ask_password", true, take_password);
}

/* Returns whether the session is now that account's. */
static bool admit(Session *session, Entity *account)
{
    Game *game = session->game;
    if (account)
        return login_accept(session, account);
    log_write(LOG_INFO, "wrong password for %s from %s", login_of(session)->name, session->address);
    tell_session(session, "login.wrong_password", NULL);
    if (game->settings->logins_per_minute &&
        ++login_of(session)->wrong_passwords >= MAX_WRONG_PASSWORDS)
        session_end(session, messages_find(game->messages, "login.too_many_wrong"));
    else
        try_again(session);
    return false;
}

static void checked_for_menu(Session *session, Entity *account)
{
    if (admit(session, account))
        menu_show(session);
}

static void checked_for_play(Session *session, Entity *account)
{
    if (!admit(session, account))
        return;
    World *world = session->game->world;
    Entity *named = account_find(world, login_of(session)->name) == account
                        ? menu_usual_character(session)
                        : account_find_character(world, login_of(session)->name);
    login_forget_answers(session);
    if (named && account_of(world, named) == account)
        session_enter(session, named);
    else
        menu_show(session);
}

static void check(Session *session, const char *password,
                  void (*then)(Session *session, Entity *account))
{
    const Entity *account = account_find_either(session->game->world, login_of(session)->name);
    if (!account)
        refuse_unknown(session);
    else if (!password_may_try(session))
        try_again(session);
    else
        password_check(session, account, password, then);
}

static void take_password(Session *session, const char *line)
{
    if (*line)
        check(session, line, checked_for_menu);
    else
        start_over(session, NULL);
}

/* Replaces login_of(session)->name with the name as it will be shown, or starts over. */
static bool choose_name(Session *session, const char *typed)
{
    const char *fault = name_choose(session, typed);
    if (fault)
        start_over(session, fault);
    return !fault;
}

bool login_count_newcomer(Session *session)
{
    int burst = session->game->settings->logins_per_minute;
    return game_allow(session->game, "register", session->address_group,
                      (Rate){burst ? NEW_ACCOUNT_INTERVAL_US : 0, burst});
}

static bool may_register(Session *session)
{
    if (!invitation_admits(session) || !password_may_try(session))
        start_over(session, NULL);
    else if (!login_count_newcomer(session))
        start_over(session, "login.too_many_accounts");
    else
        return true;
    return false;
}

/* The name is checked again, because another may have taken it while the password was hashed. */
static bool open_account(Session *session, const char *hash)
{
    if (!hash || !invitation_admits(session)) {
        start_over(session, NULL);
        return false;
    }
    if (!choose_name(session, login_of(session)->name))
        return false;
    invitation_use_up(session);
    log_write(LOG_INFO, "new account %s from %s", login_of(session)->name, session->address);
    return login_accept(session,
                        account_create(session->game->world, login_of(session)->name, hash));
}

void login_finish_registering(Session *session, const char *hash)
{
    if (open_account(session, hash))
        menu_show(session);
}

static void hashed_for_play(Session *session, const char *hash)
{
    if (open_account(session, hash))
        menu_make_first(session);
}

static void take_new_name(Session *session, const char *line)
{
    if (choose_name(session, line) && may_register(session))
        password_choose(session, login_finish_registering);
}

static void create(Session *session, const char *name, const char *password)
{
    const char *fault = account_check_password(password);
    if (!choose_name(session, name))
        return;
    if (fault)
        start_over(session, fault);
    else if (may_register(session))
        password_hash(session, password, hashed_for_play);
}

static void take_one_line(Session *session, bool is_new, const char *text)
{
    Buffer name = {0};
    const char *password = text_word(text, &name);
    if (!*password) {
        start_over(session, "login.one_line");
    } else if (is_new) {
        create(session, name.data, password);
    } else {
        login_of(session)->name = memory_string(name.data);
        check(session, password, checked_for_play);
    }
    buffer_free(&name);
}

static void use_screen_reader(Session *session)
{
    session->preferences.screen_reader = true;
    session->game->host.prefer(session->connection, session->preferences);
    start_over(session, "screenreader.on");
}

static void take_name(Session *session, const char *line)
{
    Game *game = session->game;
    Buffer word = {0};
    const char *rest = text_word(line, &word);
    if (!strcasecmp(word.data, "create") || !strcasecmp(word.data, "connect")) {
        take_one_line(session, !strcasecmp(word.data, "create"), rest);
    } else if (!strcasecmp(word.data, "invitation") && *rest) {
        invitation_present(session, rest);
        start_over(session, NULL);
    } else if (!strcasecmp(line, "new")) {
        session_ask(session, "login.ask_new_name", false, take_new_name);
    } else if (!strcasecmp(line, "screenreader")) {
        use_screen_reader(session);
    } else if (!strcasecmp(line, "quit")) {
        session_end(session, messages_find(game->messages, "world.goodbye"));
    } else if (!*line || *rest || !strcasecmp(line, "help")) {
        start_over(session, *line ? "login.help" : NULL);
    } else if (!account_find_either(game->world, line)) {
        refuse_unknown(session);
    } else {
        login_of(session)->name = memory_string(line);
        session_ask(session, "login.ask_password", true, take_password);
    }
    buffer_free(&word);
}

static void report_to_client(Session *session, const char *failure)
{
    Buffer json = {0};
    buffer_printf(&json, "{\"success\":%s", failure ? "false" : "true");
    if (failure)
        json_put_plain_member(&json, "message", tell_format(session->game, failure, NULL));
    buffer_add_byte(&json, '}');
    session_send_data(session, "Char.Login.Result", json.data);
    buffer_free(&json);
}

static void checked_for_client(Session *session, Entity *account)
{
    report_to_client(session, account ? NULL : "login.wrong_password");
    checked_for_play(session, account);
}

/* A client with nothing stored sends an empty object. */
static void take_credentials(Session *session, const char *json)
{
    json_object *given = json_tokener_parse(json);
    const char *name = json_object_get_string(json_object_object_get(given, "account"));
    const char *password = json_object_get_string(json_object_object_get(given, "password"));
    if (name && password) {
        Buffer clean = {0};
        text_clean(&clean, name, strlen(name));
        login_forget_answers(session);
        login_of(session)->name = memory_string(buffer_text(&clean));
        if (!account_find_either(session->game->world, login_of(session)->name))
            report_to_client(session, "login.unknown");
        check(session, password, checked_for_client);
        session_prompt(session);
        buffer_free(&clean);
    }
    json_object_put(given);
}

void login_take_data(void *context, Session *session, const char *package, const char *json)
{
    (void)context;
    if (session->answer != take_name || session->is_waiting)
        return;
    if (!strcasecmp(package, "Char.Login.Credentials"))
        take_credentials(session, json);
    else if (!strcasecmp(package, "Core.Supports.Set") && strcasestr(json, "\"Char.Login"))
        session_send_data(session, "Char.Login.Default", "{\"type\":[\"password-credentials\"]}");
}

static bool has_name(const Session *session)
{
    return login_of(session)->name;
}

const Question login_questions[] = {
    {"login.password", take_password, has_name},
    {"login.new_name", take_new_name},
    {"login.name", take_name},
    {0},
};
