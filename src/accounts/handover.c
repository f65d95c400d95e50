/* handover.c - what logins take through an upgrade. */
#include "game/handover.h"
#include "accounts/login.h"
#include "accounts/password.h"
#include "accounts/sanction.h"
#include "game/tell.h"

extern const Question login_questions[], menu_questions[], password_questions[];

static Value write_login(void *context, Session *session)
{
    if (!session)
        return value_text(((Accounts *)context)->claim_code);
    const Login *login = login_of(session);
    Value record = NIL;
    table_set(&record, "name", value_text(login->name));
    table_set(&record, "password", value_text(login->password));
    table_set(&record, "invitation", value_text(login->invitation));
    table_set(&record, "template", value_entity(login->template));
    table_set(&record, "progress", value_retain(login->progress));
    table_set(&record, "enters_when_made", value_boolean(login->enters_when_made));
    table_set(&record, "wrong_passwords", value_integer(login->wrong_passwords));
    table_set(&record, "came_by_token", value_boolean(login->came_by_token));
    table_set(&record, "is_restricted", value_boolean(session->restriction));
    return record;
}

static char *copy_text(Value value)
{
    return as_text(value) ? memory_string(as_text(value)) : NULL;
}

/* Whoever may be typing a password is asked for one, or it would be taken for a command. */
static void ask_again(Session *session)
{
    tell_session(session, "upgrade.interrupted", NULL);
    session->answer = NULL;
    login_forget_answers(session);
    if (!session->account)
        login_greet(session);
    else if (!session->character)
        menu_show(session);
    else if (session->is_secret)
        password_ask_to_change(session);
}

static void read_login(void *context, Session *session, Value record)
{
    if (!session) {
        ((Accounts *)context)->claim_code = copy_text(record);
        return;
    }
    *login_of(session) = (Login){
        .name = copy_text(table_get(record, "name")),
        .password = copy_text(table_get(record, "password")),
        .invitation = copy_text(table_get(record, "invitation")),
        .password_chosen = session->account ? password_store_new : login_finish_registering,
        .template = as_entity(table_get(record, "template")),
        .progress = value_retain(table_get(record, "progress")),
        .enters_when_made = is_true(table_get(record, "enters_when_made")),
        .wrong_passwords = (int)as_integer(table_get(record, "wrong_passwords")),
        .came_by_token = is_true(table_get(record, "came_by_token")),
    };
    if (is_true(table_get(record, "is_restricted")))
        session->restriction = sanction_restricts;
    if (handover_interrupted(session))
        ask_again(session);
}

void login_register_handover(Game *game)
{
    handover_register(game, (HandoverPart){"login", accounts_of(game), write_login, read_login,
                                           .questions = login_questions});
    handover_register(game, (HandoverPart){"menu", .questions = menu_questions});
    handover_register(game, (HandoverPart){"password", .questions = password_questions});
}
