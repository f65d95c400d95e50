#include "accounts.h"

#include "accounts/login.h"
#include "accounts/password.h"
#include "game/handover.h"

extern const Command account_commands[], admin_commands[], sanction_commands[], ticket_commands[];

static void opened(void *context, Session *session)
{
    Accounts *accounts = context;
    map_put(&accounts->logins, session->number, NEW(Login));
    if (!handover_is_arriving(session->game))
        login_greet(session);
}

static void closed(void *context, Session *session)
{
    Accounts *accounts = context;
    login_forget_answers(session);
    free(login_of(session)->invitation);
    free(map_remove(&accounts->logins, session->number));
}

static bool secret_input(void *context, Session *session, const char *line)
{
    (void)context;
    return password_take_line(session, line);
}

static void loaded(void *context, Diagnostics *diags)
{
    (void)diags;
    Accounts *accounts = context;
    map_free(&accounts->npc_words);
    accounts->knows_npc_words = false;
}

static void free_accounts(void *context)
{
    Accounts *accounts = context;
    map_free(&accounts->logins);
    map_free(&accounts->npc_words);
    free(accounts->claim_code);
    free(accounts);
}

void accounts_register(Game *game)
{
    Accounts *accounts = NEW(Accounts);
    accounts->hasher = (Hasher){passwords_hash, passwords_match};
    game_extend(game, (Extension){accounts, .name = ACCOUNTS_EXTENSION, .opened = opened,
                                  .closed = closed, .secret_input = secret_input, .loaded = loaded,
                                  .data = login_take_data, .free = free_accounts});
    login_register_handover(game);
    command_register_all(game, account_commands);
    command_register_all(game, admin_commands);
    command_register_all(game, sanction_commands);
    command_register_all(game, ticket_commands);
}
