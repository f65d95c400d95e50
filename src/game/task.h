/* task.h - a command, choice, reply or timer, which happens whole or not at all.
 *
 * A task's changes go to the world's log and all else that it does goes to an outbox, which is
 * delivered when it ends well. Tasks do not nest.
 *
 * So a Mark, which is a length of the log and a length of the outbox, is enough to undo anything.
 * That holds only while code in a task changes nothing else: what cannot be undone, such as a
 * field of a Session, waits for task_defer. Between tasks the outbox is empty.
 */
#pragma once
#include "game/state.h"

enum {
    TASK_MAX_DEPTH = 40, /* of events and logics inside each other */
    TASK_MAX_EVENTS = 50000,
    TASK_MAX_CHANGES = 200000,
    TASK_MAX_OUTPUT = 4 << 20,
};

void task_begin(Game *game, Entity *actor);

/* Delivers the outbox, or undoes everything and tells the actor. Returns whether it went well. */
bool task_end(Game *game);

/* Dooms the task: from here on no event or logic runs. With a format, reports the cause. */
__attribute__((format(printf, 2, 3))) void task_fail(Game *game, const char *format, ...);

/* Fails the task if it has passed a limit above. Returns whether it may go on. */
bool task_may_continue(Game *game);

/* Runs a task that no script may prevent, such as leaving the world: if it fails, it is run again
 * with no logics. */
void task_insist(Game *game, Entity *actor, void (*body)(Game *game, void *context), void *context);

/* Makes this character's player the task's sender, unless it has one. `who` may be NULL. */
void task_attribute(Game *game, const Entity *who);

/* The sender does not pay for what has been sent since the mark. */
void task_waive(Game *game, Mark since);

Mark task_mark(const Game *game);
void task_rewind(Game *game, Mark mark);

/* Has the effect run when the task ends well, in order with its output; outside a task, at once.
 * `session` may be NULL. */
void task_defer(Game *game, Effect *effect, Session *session, const void *bytes, size_t size);

/* The same for text, to each of these. Prefer tell.h. */
void task_send(Game *game, Session *const *sessions, size_t count, const char *styled,
               const Voice *voice);

void outbox_free(Outbox *outbox);
