/* session.h - one connection's dealings with the game. The host calls these between tasks. */
#pragma once
#include "game/command.h"
#include "game/host.h"
#include "world/world.h"

typedef struct Session Session;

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

struct Session {
    Game *game;
    void *connection;
    uint64_t number; /* never used again: hold this across turns, not the pointer */
    const char *address;
    uint64_t address_group; /* the IPv4 address or IPv6 /64, which limits count as one */
    Entity *account;        /* once the password is right */
    Entity *character;      /* while in the world */
    uint32_t online_place;
    int64_t opened_at; /* on the world's clock */
    int64_t lines_taken;
    uint64_t delivery; /* the last of game->deliveries that sent it anything, and... */
    size_t delivered;  /* ...how many bytes */

    Answer *answer;
    const char *question; /* a message's key */
    bool is_secret;
    bool is_waiting;       /* for a job or a resumed command; input is paused */
    bool is_running_queue; /* it has lines for later, or is running the last */
    bool is_closing;
    bool speaks_by_default; /* after `quiet off` */
    bool hears_chat;
    uint8_t next_heard;
    Preferences preferences;
    Restriction *restriction; /* NULL for most, which spares them a call for every line */

    Buffer last_line;
    ARRAY(QueuedLine) queue;       /* to run before the next that is typed */
    const char *farewell;          /* while session_end is at work */
    Text *heard[REMEMBERED_LINES]; /* a ring of the latest speech, for `report` */
};

/* `address` is lent until the session is closed. */
Session *session_open(Game *game, void *connection, const char *address, uint64_t address_group);
void session_input(Session *session, const char *line);
void session_input_too_long(Session *session);
void session_data(Session *session, const char *package, const char *json);
void session_packet(Session *session, const uint8_t *bytes, size_t size);

/* The connection is gone. Frees the session. */
void session_close(Session *session);

/* NULL once it is closed or closing. */
Session *session_find(const Game *game, uint64_t number);

/* Ends the reply to some input, with the question or the usual prompt. */
void session_prompt(Session *session);

/* Keeps the hit points in prompts true, after a turn that has changed them. */
void session_revise_prompts(Game *game);

/* Has `answer` take the next line, once. `question` must outlast that. */
void session_ask(Session *session, const char *question, bool is_secret, Answer *answer);

/* Holds input back. Ending the wait prompts. */
void session_wait(Session *session, bool is_waiting);

/* Plays this character of the session's account, taking it over from any other session. */
void session_enter(Session *session, Entity *character);

/* Takes the character out of the world, tells the player the styled text unless it is empty, and
 * hangs up. Within a task, once that ends well. */
void session_end(Session *session, const char *farewell);

/* Only the hanging up, between tasks. A character that is still in the world stays there. */
void session_hang_up(Session *session, const char *reason);

/* Raises LeaveWorld in a task of its own, which no script can prevent. */
void session_leave_world(Game *game, Entity *character);

/* Runs the command that has waited longest to be resumed. */
void session_run_queued(Game *game);

/* For game_free, which tells nobody. */
void session_free(Session *session);

void session_remember(Session *session, Value speech);

/* Sends GMCP, or its like to a browser, with the task's output. */
bool session_wants(const Session *session, const char *package);
void session_send_data(Session *session, const char *package, const char *json);
void session_send_packet(Session *session, const uint8_t *bytes, size_t size);

/* Takes up the account's stored preferences. */
void session_load_preferences(Session *session);

/* Stores one, which the session takes up when the task ends. */
void session_set_preference(Session *session, const char *name, Value value);

static inline bool session_is_restricted(Session *session, Activity activity)
{
    return session->restriction && session->restriction(session, activity);
}
