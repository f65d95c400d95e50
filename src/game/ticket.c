#include "ticket.h"

#include "base/text.h"
#include "game/logic.h"
#include "game/tell.h"

const TicketQueue ticket_complaints = {
    "complaints",
    LEVEL_MODERATOR,
    .most_open = 500,
    .most_each = 500,
    .most_listed = 500,
    .full = "complaint.full",
    .notice = "complaint.new",
    .entry = "complaint.entry",
    .none = "complaint.none",
    .unknown = "complaint.unknown",
    .closed = "complaint.closed",
};

const TicketQueue ticket_reports = {
    WORLD_RECORD "/reports",     LEVEL_BUILDER,
    .most_open = 1000,           .most_each = 20,
    .most_listed = 50,           .full = "feedback.too_many",
    .notice = "feedback.line",   .entry = "feedback.line",
    .none = "feedback.none",     .unknown = "feedback.unknown",
    .closed = "feedback.closed",
};

static Entity *record_of(Game *game, const TicketQueue *queue)
{
    return entity_keyed(game->world, KIND_RECORD, queue->record);
}

static void tell_ticket(Game *game, const Entity *who, const char *key, const char *number,
                        Value ticket)
{
    char date[DATE_SIZE];
    text_date(date, as_integer(table_get(ticket, "time")));
    ARRAY(Argument) arguments = {0};
    ARRAY_PUSH(arguments) = (Argument){"number", number};
    EACH (pair, *as_table(ticket))
        if (as_text(pair->key) && as_text(pair->value))
            ARRAY_PUSH(arguments) = (Argument){as_text(pair->key), as_text(pair->value)};
    ARRAY_PUSH(arguments) = (Argument){"date", date}; /* unless it has its own, as a report does */
    ARRAY_PUSH(arguments) = (Argument){0};
    tell(game, who, key, arguments.items);
    ARRAY_FREE(arguments);
}

int64_t ticket_open(Game *game, const TicketQueue *queue, Value ticket)
{
    Entity *record = record_of(game, queue);
    uint32_t open = 0, own = 0;
    EACH (pair, *as_table(record->own)) {
        if (pair->value.type != VALUE_TABLE)
            continue;
        open++;
        own += value_equal(table_get(pair->value, "account_id"), table_get(ticket, "account_id"));
    }
    if (open >= queue->most_open || own >= queue->most_each) {
        value_release(ticket);
        return game_refuse(game, queue->full, NULL);
    }
    int64_t number = as_integer(entity_get(record, "last")) + 1;
    table_set(&ticket, "number", value_integer(number));
    EACH (session, game->online)
        if (level_allows(account_level((*session)->account), queue->readers))
            tell_ticket(game, (*session)->character, queue->notice, DECIMAL(number), ticket);
    entity_set(game->world, record, "last", value_integer(number));
    entity_set(game->world, record, DECIMAL(number), ticket);
    return number;
}

bool ticket_report(Game *game, const Entity *who, const char *kind, const char *text)
{
    char date[DATE_SIZE];
    text_date(date, game->real_time);
    *strrchr(date, ' ') = '\0'; /* without the zone, as world.date gives it */
    int64_t account = account_identity(account_of(game->world, who));
    Value report = NIL;
    table_set(&report, "kind", value_text(kind));
    table_set(&report, "who", value_text(entity_name(who)));
    table_set(&report, "account_id", account ? value_integer(account) : NIL);
    table_set(&report, "room", value_text(who->place ? entity_key(who->place) : ""));
    table_set(&report, "date", value_text(date));
    table_set(&report, "text", value_text(text));
    return ticket_open(game, &ticket_reports, report);
}

static int compare_numbers(const void *left, const void *right)
{
    return strverscmp(*(const char *const *)left, *(const char *const *)right);
}

void ticket_list(Game *game, const TicketQueue *queue, const Entity *who)
{
    const Entity *record = record_of(game, queue);
    ARRAY(const char *) numbers = {0};
    EACH (pair, *as_table(record->own))
        if (as_text(pair->key) && pair->value.type == VALUE_TABLE)
            ARRAY_PUSH(numbers) = as_text(pair->key);
    if (numbers.count)
        qsort(numbers.items, numbers.count, sizeof *numbers.items, compare_numbers);
    else
        tell(game, who, queue->none, NULL);
    for (uint32_t i = 0; i < numbers.count && i < queue->most_listed; i++)
        tell_ticket(game, who, queue->entry, numbers.items[i],
                    entity_get(record, numbers.items[i]));
    if (numbers.count > queue->most_listed)
        tell(game, who, "feedback.more",
             ARGUMENTS({"count", DECIMAL(numbers.count - queue->most_listed)}));
    ARRAY_FREE(numbers);
}

static bool is_open(Game *game, const TicketQueue *queue, const char *number)
{
    return entity_get(record_of(game, queue), number).type == VALUE_TABLE ||
           game_refuse(game, queue->unknown, ARGUMENTS({"number", number}));
}

bool ticket_show(Game *game, const TicketQueue *queue, const Entity *who, const char *number)
{
    if (!is_open(game, queue, number))
        return false;
    Value ticket = entity_get(record_of(game, queue), number);
    tell_ticket(game, who, queue->entry, number, ticket);
    EACH (line, *as_table(table_get(ticket, "lines")))
        tell(game, who, "complaint.line", ARGUMENTS({"text", as_text(line->value)}));
    return true;
}

bool ticket_close(Game *game, const TicketQueue *queue, const Entity *who, const char *number)
{
    if (!is_open(game, queue, number))
        return false;
    entity_set(game->world, record_of(game, queue), number, NIL);
    tell(game, who, queue->closed, ARGUMENTS({"number", number}));
    return true;
}
