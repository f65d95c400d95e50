/* tickets.c - `report NAME`, and the staff's reading and closing of tickets. */
#include "accounts/accounts.h"
#include "base/log.h"
#include "base/text.h"
#include "game/commands/commands.h"
#include "game/ticket.h"

static const Rate reporting = {.interval_us = 600000000, .burst = 3};

static Reply run_report(Game *game, const Call *call)
{
    const Session *session = call->who->session;
    const Entity *accused = find_account(game, call->arguments[0]);
    if (!accused)
        return REPLY_REFUSED;
    if (!game_allow(game, "complaint", session->account->id, reporting))
        return command_refuse(game, "complaint.too_often", NULL);

    Value complaint = NIL;
    table_set(&complaint, "by", value_text(entity_name(call->who)));
    table_set(&complaint, "name", value_text(account_name(accused)));
    table_set(&complaint, "reason", value_text(call->arguments[1] ? call->arguments[1] : ""));
    table_set(&complaint, "time", value_integer(game->real_time));
    table_set(&complaint, "lines", session_recent_speech(session));
    int64_t number = ticket_open(game, &ticket_complaints, complaint);
    if (!number)
        return REPLY_REFUSED;
    log_write(LOG_AUDIT, "%s reported %s (account %s), as complaint %s", entity_name(call->who),
              call->arguments[0], account_name(accused), DECIMAL(number));
    return confirm(game, call, "complaint.made",
                   ARGUMENTS({"number", DECIMAL(number)}, {"by", entity_name(call->who)},
                             {"name", account_name(accused)}));
}

static Reply run_tickets(Game *game, const Call *call)
{
    const TicketQueue *queue = call->command->data;
    const char *verb = call->arguments[0], *number = call->arguments[1];
    if (!number) {
        ticket_list(game, queue, call->who);
        return REPLY_HANDLED;
    }
    bool is_known = verb && !strcmp(verb, "done") ? ticket_close(game, queue, call->who, number)
                                                  : ticket_show(game, queue, call->who, number);
    return is_known ? REPLY_HANDLED : REPLY_REFUSED;
}

static Reply run_close_report(Game *game, const Call *call)
{
    return ticket_close(game, &ticket_reports, call->who, DECIMAL(call->quantity)) ? REPLY_HANDLED
                                                                                   : REPLY_REFUSED;
}

const Command ticket_commands[] = {
    {"report", .syntax = "NAME [REASON]", .example = "report Bob He will not leave me alone.",
     .in_full = true, .typed_only = true, .run = run_report},
    {"complaints", .syntax = "[read|done] [NUMBER]", .example = "complaints done 3",
     .level = LEVEL_MODERATOR, .run = run_tickets, (void *)&ticket_complaints},
    {"reports", .syntax = "", .level = LEVEL_BUILDER, .run = run_tickets, (void *)&ticket_reports},
    {"reports", .syntax = "done [N]", .usage = "reports done N", .help_key = "help.reports_done",
     .level = LEVEL_BUILDER, .run = run_close_report},
    {0},
};
