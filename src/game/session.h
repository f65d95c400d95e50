/* session.h - one connection's prompt, questions, preferences and data. What runs tasks for a
 * session, such as entering the world, is in game.h.
 *
 * A session has a character exactly when it is in game->online, at its `online_place`, and that
 * character points back at it. It is freed only by the host, between tasks, so a task and its
 * outbox may hold the pointer.
 */
#pragma once
#include "game/state.h"

/* Ends the reply to some input, with the question or the usual prompt. */
void session_prompt(Session *session);

/* The one question whose answer keeps its indentation. */
#define EDITOR_QUESTION "editor.prompt"

/* Has `answer` take the next line, once. `question` must outlast that. */
void session_ask(Session *session, const char *question, bool is_secret, Answer *answer);

/* Holds back input and queued lines, for a job. */
void session_wait(Session *session, bool is_waiting);

static inline bool session_is_paused(const Session *session)
{
    return session->is_waiting || session->is_running_queue;
}

/* Tells the host whether it is, and prompts if it is not. */
void session_update_pause(Session *session);

/* Makes this the character that the session plays, or none. Between tasks. */
void session_attach(Session *session, Entity *character);
void session_detach(Session *session);

/* Between tasks; see also session_end. A character that is still in the world stays there. */
void session_hang_up(Session *session, const char *reason);

/* The last REMEMBERED_LINES of speech that it heard, oldest first. The caller owns the list. */
Value session_recent_speech(const Session *session);
void session_forget_speech(Session *session); /* just before it is freed */

/* For game_free, which tells nobody. */
void session_free(Session *session);

/* Whether it is played from a MUD client with links, such as Mudlet. */
bool session_has_links(const Session *session);
bool session_can_click(const Session *session); /* that, or a browser */

/* A character's attribute: news that its player must not miss. A link can be dead long before the
 * server knows, so only a command shows that they were there to read it. Until then, it is told
 * whenever they come back. */
#define UNSEEN_NEWS "unseen_news"

/* The action that a character's logics get for each GMCP message from its client. */
#define GMCP_ACTION "Gmcp"

/* Sends GMCP, or its like to a browser, with the task's output. */
bool session_wants(const Session *session, const char *package);
void session_send_data(Session *session, const char *package, const char *json);
void session_send_packet(Session *session, const uint8_t *bytes, size_t size);

/* Takes up the account's stored preferences. */
void session_load_preferences(Session *session);

/* Stores one, which the session takes up when the task ends. */
void session_set_preference(Session *session, const char *name, Value value);
