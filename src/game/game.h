/* game.h - one world in play. It reads no clock, socket or file: the host hands those in. */
#pragma once
#include "base/random.h"
#include "base/rate.h"
#include "content/content.h"
#include "game/command.h"
#include "game/session.h"
#include "game/task.h"
#include "world/timer.h"

/* How another layer takes part. Any function may be NULL. */
typedef struct {
    void *context;
    const char *name; /* for game_extension, or NULL */
    /* Within the task of a typed line, before it is parsed. Returns whether it took the line. */
    bool (*input)(void *context, Session *session, const char *line);
    /* Within the task that has just shown a player their room. */
    void (*room_shown)(void *context, Session *session);
    /* Within a task, for each action as it is sent to one entity, with logics or without, by
     * `Do` or as `Look`. */
    void (*action)(void *context, Entity *entity, const Event *action);
    /* The rest are called between tasks. `data` and `packet` come before logging in too. */
    void (*opened)(void *context, Session *session);
    void (*closed)(void *context, Session *session);
    /* Returns whether it took a line that may hold a secret. Such a line is never kept for
     * repeating, said aloud, or shown to a script or to `input`. */
    bool (*secret_input)(void *context, Session *session, const char *line);
    void (*data)(void *context, Session *session, const char *package, const char *json);
    void (*packet)(void *context, Session *session, const uint8_t *bytes, size_t size);
    /* The session has begun to play session->character, or is about to stop. */
    void (*entered)(void *context, Session *session);
    void (*leaving)(void *context, Session *session);
    /* The world has switched to new files, and no logic has run yet. What the edits mean for its
     * state goes in `diags`. */
    void (*loaded)(void *context, Diagnostics *diags);
    void (*reloaded)(void *context);
    /* Last in a turn that changed anything. world->changes holds the turn's changes. */
    void (*turn_ends)(void *context);
    /* `saveregion`: writes out what was built in play. */
    void (*save_region)(void *context, Session *asker, Entity *region);
    /* Last of all, when the game is freed. */
    void (*free)(void *context);
} Extension;

typedef ARRAY(Session *) SessionList;

struct Game {
    World *world;
    Content *content;
    Host host;
    const Settings *settings; /* these two change at a reload */
    const Messages *messages;
    int64_t real_time; /* seconds since 1970 */
    Random random;

    Task task;
    Outbox outbox;
    Buffer refusal; /* styled; why the last event, condition or command was refused */
    bool logics_are_muted;
    EntityList doomed; /* those being told of their own destruction */

    Map logics; /* by the hash of the name */
    CommandList commands;
    Map commands_by_word; /* made when next wanted */
    ARRAY(Extension) extensions;

    Map sessions; /* by number */
    uint64_t last_session;
    SessionList online;    /* those with a character, in no order */
    uint64_t online_types; /* at least all that their logics handle, as of `online_stamp` */
    uint32_t online_stamp;
    ARRAY(uint64_t) queued; /* sessions with lines in their queue */
    ARRAY(uint64_t) paced;  /* those that wait for their rate to allow it... */
    int64_t paced_until;    /* ...and when the first of them may go on */
    uint64_t deliveries;    /* of outboxes, so far */

    Map allowances;
    int64_t next_sweep;
    int64_t shutdown_at, next_warning; /* 0 unless a shutdown is coming */
    ARRAY(struct Reload *) reloads;    /* the first is being read */

    Buffer first_fault; /* that was reported */

    Buffer line; /* scratch, for tell.c and view.c */
    SessionList audience;
};

/* The world and the content are lent. */
Game *game_new(World *world, Content *content, Host host, uint64_t seed);
void game_free(Game *game);
void game_extend(Game *game, Extension extension);

/* The context of the extension of this name, which must be there. */
void *game_extension(const Game *game, const char *name);

/* Switches to the draft and takes it over: at start-up, once the state is loaded, and at a reload.
 * What lies dormant is listed in `diags`. */
void game_load(Game *game, Draft *draft, Diagnostics *diags);

/* Reloads the files whose paths start with one of `prefixes`, which are separated by line feeds;
 * "" is all. `asker`, or if that is NULL the builders online, are told how it went. */
void game_reload(Game *game, Session *asker, const char *prefixes);

void game_set_time(Game *game, int64_t clock, int64_t real_time);

/* When, on the world's clock, game_step next has something to do. */
int64_t game_next_due(const Game *game);

/* Runs one task that is due, such as a timer. False if there is none. */
bool game_step(Game *game);

/* The host then stores the world's log, settles the world and sends the output. */
void game_end_turn(Game *game);

/* Stops the server after this many milliseconds, warning the players as the time nears. A negative
 * delay calls it off. */
void game_shut_down(Game *game, int64_t delay);

/* Ends every session, for a clean stop. */
void game_stop(Game *game);

/* Sets game->refusal from a message, or to styled text. Both return false. */
bool game_refuse(Game *game, const char *key, const Argument *arguments);
bool game_refuse_text(Game *game, const char *styled);

/* Tells the log and the builders online of a fault in the world's files or scripts. It is not
 * undone with the task. */
__attribute__((format(printf, 2, 3))) void game_report(Game *game, const char *format, ...);

/* At once, whatever becomes of the task. */
void game_tell_builders(Game *game, const char *styled);

/* Uses one of what `party` may do of `what`, such as an address's logins. */
bool game_allow(Game *game, const char *what, uint64_t party, Rate rate);

/* What `party` has used of `what`. It lasts until the next game_step. */
Allowance *game_allowance(Game *game, const char *what, uint64_t party);

/* Starts a timer for a table that has passed event_check, and takes the table over. Timers that
 * timers start are slowed to MIN_TIMER_INTERVAL; if they multiply, the task fails and this returns
 * NULL. */
Entity *game_schedule(Game *game, Schedule schedule, Value event);
enum { MIN_TIMER_INTERVAL = 100 };
