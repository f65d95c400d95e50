/* task.h - a command, choice, reply or timer, which happens whole or not at all.
 *
 * A task's changes go to the world's log and all else that it does goes to an outbox, which is
 * delivered when it ends well. Tasks do not nest.
 */
#pragma once
#include "game/host.h"
#include "world/world.h"

typedef struct Session Session;

enum {
    TASK_MAX_DEPTH = 40, /* of events and logics inside each other */
    TASK_MAX_EVENTS = 50000,
    TASK_MAX_CHANGES = 200000,
    TASK_MAX_OUTPUT = 4 << 20,
};

/* A place in a task to go back to. */
typedef struct {
    Savepoint changes;
    uint32_t letters;
} Mark;

typedef struct {
    uint64_t number; /* differs from one task to the next */
    bool is_running, has_failed, is_timer;
    bool has_apologised; /* to the actor, for a logic that failed */
    Entity *actor;       /* or NULL */
    Session *sender;     /* who pays for what others are sent, or NULL; see pace.h */
    Entity *self;        /* whose logic is running, or NULL */
    bool heeds_refusal;  /* as that logic was called: it is not merely reacting */
    int depth, events;
    Mark start;
} Task;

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

/* Something outside the world, such as a kick. It runs between tasks, so it may begin one.
 * `bytes` is a copy, followed by a NUL; read a struct out of it with memcpy. */
typedef void Effect(Game *game, Session *session, const char *bytes, size_t size);

/* Has the effect run when the task ends well, in order with its output; outside a task, at once.
 * `session` may be NULL. */
void task_defer(Game *game, Effect *effect, Session *session, const void *bytes, size_t size);

/* The same for text, to each of these. Prefer tell.h. */
void task_send(Game *game, Session *const *sessions, size_t count, const char *styled,
               const Voice *voice);

typedef struct {
    Effect *effect; /* NULL for text */
    Session *session;
    uint32_t offset, size, first_reader, reader_count;
    bool has_voice; /* then the channel and the talker follow the text */
    bool is_waived;
} Letter;

typedef struct {
    ARRAY(Letter) letters;
    ARRAY(Session *) readers;
    ARRAY(void *) connections; /* scratch */
    Buffer bytes;
} Outbox;

void outbox_free(Outbox *outbox);
