/* request.h - one request of the studio, from its record to its answer.
 *
 * The page posts a JSON object to /studio/api/NAME, with the game's login token in the
 * Authorization header. There is no cookie, so another site's page has nothing to borrow. Nothing
 * is remembered of who asked before: the token, the level, the sanctions and the confinement are
 * read from the world at each request. Like all output, an answer leaves once the turn is synced.
 */
#pragma once
#include "base/json_writer.h"
#include "net/web/web.h"
#include "studio/studio.h"

#include <json.h>

typedef struct StudioCall StudioCall;

/* What is being played, for the whole studio; see trials.c. */
typedef struct {
    bool story, dialog;
} Trials;

/* Tables of these end in one with no name, and are listed in studio.c. */
typedef struct {
    const char *name;
    /* Between tasks. Appends the members of the answer to `out`, each begun by json_put_name, or
     * refuses. The status is then 422 unless it is set, and game->refusal is the reason. */
    bool (*run)(StudioCall *call);
    Level level;
    bool is_for_any_staff; /* a builder or a moderator, whatever `level` says */
    bool is_unconfined;    /* not for a builder who is confined to some regions */
    bool is_polled;        /* changes nothing and is asked all the time: audited only if refused */
} StudioRequest;

struct StudioCall {
    const StudioRequest *request;
    Engine *engine;
    Game *game;
    StudioHost host;
    Trials *trials;
    Entity *who, *account; /* the character may be offline */
    json_object *arguments;
    Buffer out;
    Buffer details; /* more members for a refusal, such as the other side of a conflict */
    int status;

    /* The rest is studio.c's. */
    const WebRequest *web;
    WebReply *reply;
    bool is_deferred;
};

/* Sets the status and the reason, which is plain text. Returns false. */
__attribute__((format(printf, 3, 4))) bool studio_refuse(StudioCall *call, int status,
                                                         const char *format, ...);

/* For slow work, such as a Job. What `run` returns is then ignored, and the call lasts until
 * studio_finish, which must be called once, later, even if the job was cancelled. `who` and
 * `account` do not outlast the turn: studio_admits finds them again, and refuses if they may no
 * longer make the request. */
void studio_defer(StudioCall *call);
bool studio_admits(StudioCall *call);
void studio_finish(StudioCall *call, bool went_well);

/* An argument that is a string with no NUL in it, or else NULL. */
const char *studio_text(const StudioCall *call, const char *name);

/* The same, but refuses if there is none. */
const char *studio_required(StudioCall *call, const char *name);

/* Members of an object. The text is styled, and loses its spans; NULL is left out. */
void studio_put_text(Buffer *out, const char *name, const char *text);
void studio_put_integer(Buffer *out, const char *name, int64_t integer);
void studio_put_boolean(Buffer *out, const char *name, bool boolean);

/* Begins a member that is an array or an object, or with no name an element that is. */
void studio_open(Buffer *out, const char *name, char bracket);
