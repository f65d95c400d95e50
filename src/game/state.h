/* state.h - all that a game keeps in memory, and the few services that every part of it needs.
 *
 * None of this is stored or undone: what must be is in the world. The files of this folder build on
 * each other in this order: state; roster and task; logic, sight and tell, which call each other;
 * session, match and view; commands and events, which call each other; and last game.h. Other
 * layers include game.h.
 */
#pragma once
#include "base/random.h"
#include "base/rate.h"
#include "content/content.h"
#include "game/account.h"
#include "game/event.h"
#include "game/host.h"
#include "world/timer.h"

typedef struct Command Command;
typedef struct Session Session;

/* Where a long command has got to; see command_resume. All zero when it begins. */
typedef struct {
    Value progress;
    uint32_t parts; /* that have run */
    uint32_t place; /* of the command, among those of its name */
} Resumption;

/* With what rights a line is run. */
typedef struct {
    Level level;
    bool is_typed; /* by that character's own player */
    Resumption resumed;
} Authority;

enum { REMEMBERED_LINES = 20 };

/* Takes the next line in place of the command parser. It runs outside any task. */
typedef void Answer(Session *session, const char *line);

typedef enum { ACTIVITY_SPEAK, ACTIVITY_PLAY } Activity;

/* Whether the session is kept from this now, as by a mute. If so, it has set game->refusal. */
typedef bool Restriction(Session *session, Activity activity);

/* See command_resume and command_queue. */
typedef struct {
    char *line;
    Authority authority; /* owns its progress */
} QueuedLine;

static inline bool queued_is_typed(const QueuedLine *line)
{
    return line->authority.is_typed && !line->authority.resumed.parts;
}

/* What one command named, the last first; see match_remember. */
typedef struct {
    EntityId id, template;
} Named;

typedef struct {
    uint64_t task;
    Named things[2];
} Naming;

/* The game's side of one connection, from its first prompt until it closes. See session.h. */
struct Session {
    Game *game;
    void *connection;
    uint64_t number; /* never used again: hold this across turns, not the pointer */
    const char *address;
    uint64_t address_group; /* the IPv4 address or IPv6 /64, which limits count as one */
    uint8_t next_heard;     /* its place in `heard`; near `connection`, since speech needs both */
    Entity *account;        /* once the password is right */
    Entity *character;      /* while in the world */
    uint32_t online_place;
    int64_t opened_at; /* on the world's clock */
    int64_t lines_taken;
    uint64_t delivery; /* the last of game->deliveries that sent it anything, and... */
    size_t delivered;  /* ...how many bytes */

    Answer *answer;
    const char *question; /* a message's key */
    uint32_t stamp;       /* of the question that is being put, until it has a character */
    bool is_secret;
    bool is_waiting;       /* for a job */
    bool is_running_queue; /* it has queued lines, or is running the last */
    bool is_running_typed; /* the queued line that is running is the rest of a typed one */
    bool is_closing;
    bool speaks_by_default; /* after `quiet off` */
    bool hears_chat, is_brief;
    bool prompt_is_computed, prompt_is_stale; /* see prompt.c */
    Preferences preferences;
    Restriction *restriction; /* NULL for most, which spares them a call for every line */

    Buffer last_line;
    uint64_t last_typed; /* the hash of the last line that was no click; see input.c */
    bool last_was_secret;
    Naming named[2];         /* by the latest command that named anything, and by the one before */
    char *unread;            /* by the pager, or NULL */
    ARRAY(QueuedLine) queue; /* to run before the next that is typed */
    const char *farewell;    /* while session_end is at work */
    Text *heard[REMEMBERED_LINES]; /* a ring of the latest speech, for `report` */
};

static inline bool session_is_restricted(Session *session, Activity activity)
{
    return session->restriction && session->restriction(session, activity);
}

/* A place in a task to go back to. */
typedef struct {
    Savepoint changes;
    uint32_t letters;
} Mark;

/* The task that is running, or else the last. See task.h. */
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

/* Something outside the world, such as a kick. It runs between tasks, so it may begin one.
 * `bytes` is a copy, followed by a NUL; read a struct out of it with memcpy. */
typedef void Effect(Game *game, Session *session, const char *bytes, size_t size);

/* One text or effect in the outbox. It has a stretch of the outbox's `bytes` and `readers`. */
typedef struct {
    Effect *effect; /* NULL for text */
    Session *session;
    uint32_t offset, size, first_reader, reader_count;
    bool has_voice; /* then the texts of the Voice follow the text */
    bool is_waived; /* see task_waive */
} Letter;

typedef struct {
    ARRAY(Letter) letters;
    ARRAY(Session *) readers;
    ARRAY(void *) connections; /* scratch */
    Buffer bytes;
} Outbox;

/* How another layer takes part. Any function may be NULL. Every extension is called, so none may
 * depend on their order; those that compete for a line use game_on_input. */
typedef struct {
    void *context;
    const char *name; /* for game_extension, or NULL */
    /* Within the task that has just shown a player their room. */
    void (*room_shown)(void *context, Session *session);
    void (*room_hidden)(void *context, Session *session); /* in its place, as in the dark */
    /* Within a task, for each action as it is sent to one entity, with logics or without, by
     * `Do` or as `Look`. */
    void (*action)(void *context, Entity *entity, const Event *action);
    /* The rest are called between tasks. `data` and `packet` come before logging in too. */
    void (*opened)(void *context, Session *session);
    void (*closed)(void *context, Session *session);
    /* Returns whether it took a line that may hold a secret. Such a line is never kept for
     * repeating, said aloud, or shown to a script or an InputHandler. */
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
    /* Last in each turn. world->changes holds the turn's changes, if it had any. */
    void (*turn_ends)(void *context);
    /* `saveregion`: writes out what was built in play. */
    void (*save_region)(void *context, Session *asker, Entity *region);
    /* Last of all, when the game is freed. */
    void (*free)(void *context);
} Extension;

/* Who is offered a typed line, in this order, before the player's logics and the commands. */
typedef enum { INPUT_DIALOG, INPUT_WINDOW, INPUT_DIALOG_TESTER, INPUT_PRIORITIES } InputPriority;

typedef struct {
    /* Within the line's task. Returns whether it took the line. */
    bool (*take)(void *context, Session *session, const char *line);
    void *context;
} InputHandler;

/* See sight.h. */
typedef struct {
    uint64_t mentioned_in, aliased_in; /* the last tasks that made a mention, and an alias */
    Value aliases;
    Buffer talker;  /* scratch, for tell.c */
    Entity *reader; /* while set, text is for this character alone, and is named for them at once */
    bool is_asking; /* a logic about a name, so that what it says is not asked about in turn */
} Sight;

/* See hooks.h. */
typedef struct {
    bool (*call)(void *context, const char *name, const Value *arguments, size_t count,
                 Value *answer);
    void *context;
    Value names, offered_attributes; /* sets */
    Value offers;                    /* by name, a table with `about` and perhaps `attribute` */
} Hooks;

/* What game_report has told of, for staff who were not online. */
typedef struct {
    char *text;
    int64_t time, count; /* when it last happened, and how often it has been reported */
} RecentFault;

typedef ARRAY(Session *) SessionList;
typedef ARRAY(const Command *) CommandList;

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
    Buffer refusal;        /* styled; why the last event, condition or command was refused */
    bool logics_are_muted; /* see task_insist */
    bool has_unsettled;    /* some Start has been missed, so the next reload must look for it */
    EntityList doomed;     /* those being told of their own destruction */

    Map logics, own_types; /* by the hash of the name */
    Map rosters;
    CommandList commands;
    Map commands_by_word; /* made when next wanted */
    Map command_wrappers; /* by the hash of a name: a Command that takes all lines for it */
    ARRAY(struct Trace *) traces;
    ARRAY(Extension) extensions;
    InputHandler input_handlers[INPUT_PRIORITIES];

    Map sessions; /* by number */
    uint64_t last_session;
    uint64_t stamps_made;
    SessionList stand_ins;  /* each hears for a character whose browser's connection has broken */
    SessionList online;     /* those with a character, in no order */
    TypeSet online_types;   /* see roster.c */
    ARRAY(uint64_t) queued; /* sessions with lines in their queue */
    ARRAY(uint64_t) paced;  /* those that wait for their rate to allow it... */
    int64_t paced_until;    /* ...and when the first of them may go on */
    uint64_t deliveries;    /* of outboxes, so far */

    Map allowances; /* see game_allow */
    int64_t next_sweep;
    int64_t shutdown_at, next_warning; /* 0 unless a shutdown is coming */
    ARRAY(struct Reload *) reloads;    /* the first is being read */

    bool is_starting_packed; /* see absent.c */
    uint32_t next_pack;

    Buffer first_fault;               /* that was reported */
    ARRAY(RecentFault) recent_faults; /* oldest first, each once */

    Sight sight;
    Hooks hooks;

    Buffer line; /* scratch, for tell.c and view.c */
    SessionList audience;
};

/* NULL once it is closed or closing. */
Session *session_find(const Game *game, uint64_t number);

void game_extend(Game *game, Extension extension);

/* Each priority has one handler. */
void game_on_input(Game *game, InputPriority priority, InputHandler handler);

/* Lets the extensions see an action that one entity has been sent. */
void show_to_extensions(Game *game, Entity *entity, const Event *action);

/* The context of the extension of this name, which must be there. */
void *game_extension(const Game *game, const char *name);

/* Tells the log and the builders online of a fault in the world's files or scripts. It is not
 * undone with the task. */
__attribute__((format(printf, 2, 3))) void game_report(Game *game, const char *format, ...);

/* At once, whatever becomes of the task. */
void game_tell_builders(Game *game, const char *styled);

/* Uses one of what `party` may do of `what`, such as an address's logins. */
bool game_allow(Game *game, const char *what, uint64_t party, Rate rate);

/* What `party` has used of `what`. It lasts until the next game_step. */
Allowance *game_allowance(Game *game, const char *what, uint64_t party);
