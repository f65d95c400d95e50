/* complaints.c - `report NAME`, and moderators' reading of what was reported. */
#include "base/log.h"
#include "base/text.h"
#include "game/account.h"
#include "game/commands/commands.h"

enum { MAX_COMPLAINTS = 500 };

static const Rate reporting = {.interval_us = 600000000, .burst = 3};

/* Each field of this record but "last" is a complaint, named by its number. */
static Entity *complaints(Game *game)
{
    return entity_keyed(game->world, KIND_RECORD, "complaints");
}

static Value recent_speech(const Session *session)
{
    Value lines = table_new();
    for (size_t i = 0; i < REMEMBERED_LINES; i++) {
        Text *line = session->heard[(session->next_heard + i) % REMEMBERED_LINES];
        if (line)
            table_push(&lines, value_retain((Value){VALUE_TEXT, .text = line}));
    }
    return lines;
}

static Reply run_report(Game *game, const Call *call)
{
    const Session *session = call->who->session;
    const Entity *accused = find_account(game, call->arguments[0]);
    Entity *record = complaints(game);
    if (!accused)
        return REPLY_REFUSED;
    if (as_table(record->own)->count >= MAX_COMPLAINTS + 2)
        return command_refuse(game, "complaint.full", NULL);
    if (!game_allow(game, "complaint", session->account->id, reporting))
        return command_refuse(game, "complaint.too_often", NULL);

    Value complaint = NIL;
    table_set(&complaint, "by", value_text(entity_name(call->who)));
    table_set(&complaint, "name", value_text(account_name(accused)));
    table_set(&complaint, "reason", value_text(call->arguments[1] ? call->arguments[1] : ""));
    table_set(&complaint, "time", value_integer(game->real_time));
    table_set(&complaint, "lines", recent_speech(session));
    int64_t last = as_integer(entity_get(record, "last")) + 1;
    const char *number = DECIMAL(last);
    entity_set(game->world, record, "last", value_integer(last));
    entity_set(game->world, record, number, complaint);

    const Argument *arguments = ARGUMENTS({"number", number}, {"by", entity_name(call->who)},
                                          {"name", account_name(accused)});
    log_write(LOG_AUDIT, "%s reported %s (account %s), as complaint %s", entity_name(call->who),
              call->arguments[0], account_name(accused), number);
    EACH (other, game->online)
        if (level_allows(account_level((*other)->account), LEVEL_MODERATOR))
            tell_session(*other, "complaint.new", arguments);
    return confirm(game, call, "complaint.made", arguments);
}

static void show_heading(Game *game, const Call *call, const char *number, Value complaint)
{
    char date[DATE_SIZE];
    text_date(date, as_integer(table_get(complaint, "time")));
    tell(game, call->who, "complaint.entry",
         ARGUMENTS({"number", number}, {"date", date}, {"by", as_text(table_get(complaint, "by"))},
                   {"name", as_text(table_get(complaint, "name"))},
                   {"reason", as_text(table_get(complaint, "reason"))}));
}

static Reply run_complaints(Game *game, const Call *call)
{
    Entity *record = complaints(game);
    const char *number = call->arguments[1];
    if (!number) {
        bool is_empty = true;
        EACH (pair, *as_table(record->own)) {
            if (pair->value.type == VALUE_TABLE) {
                show_heading(game, call, as_text(pair->key), pair->value);
                is_empty = false;
            }
        }
        return is_empty ? confirm(game, call, "complaint.none", NULL) : REPLY_HANDLED;
    }

    Value complaint = entity_get(record, number);
    if (complaint.type != VALUE_TABLE)
        return command_refuse(game, "complaint.unknown", ARGUMENTS({"number", number}));
    if (call->arguments[0] && !strcmp(call->arguments[0], "done")) {
        entity_set(game->world, record, number, NIL);
        return confirm(game, call, "complaint.closed", ARGUMENTS({"number", number}));
    }
    show_heading(game, call, number, complaint);
    EACH (line, *as_table(table_get(complaint, "lines")))
        tell(game, call->who, "complaint.line", ARGUMENTS({"text", as_text(line->value)}));
    return REPLY_HANDLED;
}

const Command complaint_commands[] = {
    {"report", .syntax = "NAME [REASON]", .example = "report Bob He will not leave me alone.",
     .in_full = true, .typed_only = true, .run = run_report},
    {"complaints", .syntax = "[read|done] [NUMBER]", .example = "complaints done 3",
     .level = LEVEL_MODERATOR, .run = run_complaints},
    {0},
};
