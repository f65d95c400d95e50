/* backlog.h - the latest text that was sent to each browser's login, for when it is cut off.
 *
 * Messages are numbered from 0 in each backlog. The browser counts those that it gets, and on
 * coming back is sent the rest. Nothing is acknowledged, so a good connection costs one copy a
 * message. `login` is any number but 0. The caller must know that the connection has the right to
 * it.
 */
#pragma once
#include "net/net.h"

typedef struct Backlog Backlog;
struct Cargo;
struct Site;

/* Gives a browser's connection the login's backlog, and sends all but its first `heard` messages.
 * `id` names the backlog that `heard` counts in. With NULL the login is new, and starts empty. */
void backlog_follow(Connection *connection, uint64_t login, const char *id, int64_t heard);
void backlog_forget(Net *net, uint64_t login);

/* Something that net_tell takes for the connection after it has gone, and that only adds to the
 * login's backlog. Free it with free(). */
Connection *backlog_stand_in(const Connection *connection, uint64_t login);

/* For play.c. */

/* Keeps the message if it is text or speech. State needs no keeping, as it is all sent again. */
void backlog_add(Backlog *backlog, const char *message, size_t length);
/* The backlog outlasts the connection. */
void backlog_leave(Connection *connection);
/* Through an upgrade. Those with no connection are not carried. */
void backlog_carry(struct Cargo *cargo, Connection *connection);
void backlogs_free(struct Site *site);
