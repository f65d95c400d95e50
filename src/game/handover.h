/* handover.h - what a game keeps only in memory, as one value, for the program that follows it in
 * an upgrade. Sessions and scratch entities are carried here. Any other layer with something to
 * carry registers a part.
 *
 * Later releases read the value, so a name keeps its meaning for good, and one that is absent must
 * leave a sound default.
 */
#pragma once
#include "game/state.h"

/* An Answer, under the name by which the next program knows it. */
typedef struct {
    const char *name;
    Answer *answer;
    /* May be NULL. Whether all that `answer` relies on has come too. */
    bool (*is_whole)(const Session *session);
} Question;

/* Any member but `name` may be NULL. The functions are called between tasks: once for the whole
 * game, with a NULL session, and then for each session. */
typedef struct {
    const char *name;
    void *context;
    /* Returns a value that the caller owns, or nil. */
    Value (*write)(void *context, Session *session);
    /* Is lent what was written, or nil. Extensions' `opened` has been called for the session, but
     * `entered` will not be. The files are loaded, and `reloaded` is still to come. */
    void (*read)(void *context, Session *session, Value value);
    /* The upgrade waits while this holds, as it does for jobs, and gives up if that takes long. */
    bool (*is_busy)(void *context);
    const Question *questions; /* ended by {0} */
} HandoverPart;

void handover_register(Game *game, HandoverPart part);

/* For bytes that may have a NUL among them. */
Value handover_pack_bytes(const void *bytes, size_t size);
void handover_unpack_bytes(Value packed, Buffer *bytes);

/* True while extensions are told of sessions that are not new. */
bool handover_is_arriving(const Game *game);

/* For `read`: whether the session had a question or a job that did not come with it. */
bool handover_interrupted(const Session *session);

/* The host's side. */

/* Called between tasks when an admin asks for an upgrade. A stage sets none. */
typedef void UpgradeRequest(void *host_context, Session *asker);
void handover_on_request(Game *game, UpgradeRequest *request);
UpgradeRequest *handover_request(const Game *game);

bool handover_is_busy(const Game *game);
Value handover_write(Game *game);

/* In the new program, once the state is loaded: the first takes over the value, and the second is
 * for each connection that is still there. game_load does the rest. */
void handover_begin(Game *game, Value value);
Session *handover_reopen(Game *game, uint64_t number, void *connection, const char *address,
                         uint64_t address_group);

/* Of a character whose player has dropped out of a fight. It runs on through an upgrade. */
#define LINGER_TIMER "(linger)"

/* For game_new and game_load. */
void handover_start(Game *game);
void handover_finish(Game *game);
