/* game.h - one world in play. It reads no clock, socket or file: the host hands those in. */
#pragma once
#include "game/command.h"
#include "game/events/raise.h"
#include "game/session.h"
#include "game/task.h"

/* The world and the content are lent. */
Game *game_new(World *world, Content *content, Host host, uint64_t seed);
void game_free(Game *game);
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

/* Stores whether the next start must look for a Start or a spawn that was missed. */
void game_note_settled(Game *game);

/* Stops the server after this many milliseconds, warning the players as the time nears. A negative
 * delay calls it off. */
void game_shut_down(Game *game, int64_t delay);

/* Ends every session, for a clean stop. */
void game_stop(Game *game);

/* Starts a timer for a table that has passed event_check, and takes the table over. Timers that
 * timers start are slowed to MIN_TIMER_INTERVAL; if they multiply, the task fails and this returns
 * NULL. */
Entity *game_schedule(Game *game, Schedule schedule, Value event);
enum { MIN_TIMER_INTERVAL = 100 };

/* A session's life, in entry.c and input.c. All but session_end are for between tasks. */

/* `address` is lent until the session is closed. */
Session *session_open(Game *game, void *connection, const char *address, uint64_t address_group);
void session_input(Session *session, const char *line);
void session_take_line(Session *session, const char *line);  /* for an Answer to pass its line on */
void session_take_click(Session *session, const char *line); /* "/ TEXT", from any client */
void session_input_too_long(Session *session);
void session_data(Session *session, const char *package, const char *json);
void session_packet(Session *session, const uint8_t *bytes, size_t size);

/* The connection is gone. Frees the session. */
void session_close(Session *session);

/* Plays this character of the session's account, taking it over from any other session. */
void session_enter(Session *session, Entity *character);

/* Takes the character out of the world, tells the player the styled text unless it is empty, and
 * hangs up. Within a task, once that ends well. */
void session_end(Session *session, const char *farewell);

/* Raises LeaveWorld in a task of its own, which no script can prevent. */
void session_leave_world(Game *game, Entity *character);

/* Runs the next line of the session that has waited longest. */
void session_run_queued(Game *game);
