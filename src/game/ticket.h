/* ticket.h - what players send to the staff: complaints of each other, and bugs, typos and ideas.
 *
 * A queue is one record. Its field "last" is the last number given out, and each open ticket is a
 * table in the field that its number names. A ticket's texts, with {number} and {date}, fill the
 * placeholders of the queue's messages.
 */
#pragma once
#include "game/state.h"

typedef struct {
    const char *record;
    Level readers;
    uint32_t most_open, most_each, most_listed; /* `most_each` goes by a ticket's account_id */
    const char *full, *notice, *entry, *none, *unknown, *closed; /* messages' keys */
} TicketQueue;

/* Scripts can read the record of reports, but not that of complaints, which quote private speech.
 */
extern const TicketQueue ticket_complaints, ticket_reports;

/* Takes the table over, stores it, and tells the readers who are online. Returns its number, or
 * refuses and returns 0. */
int64_t ticket_open(Game *game, const TicketQueue *queue, Value ticket);

/* Files a bug, typo or idea from where `who` is. False if it is refused. */
bool ticket_report(Game *game, const Entity *who, const char *kind, const char *text);

/* Tells `who` the open tickets, oldest first. */
void ticket_list(Game *game, const TicketQueue *queue, const Entity *who);

/* These two refuse if no open ticket has the number. */
bool ticket_show(Game *game, const TicketQueue *queue, const Entity *who, const char *number);
bool ticket_close(Game *game, const TicketQueue *queue, const Entity *who, const char *number);
