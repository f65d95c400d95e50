/* olc.h - building from inside the game, and writing what was built to files. */
#pragma once
#include "game/handover.h"
#include "window/window.h"

typedef struct Building Building;

/* Registers the commands. Free it after the game. */
Building *building_new(Game *game, Script *script, Windows *windows);
void building_free(Building *building);

/* For olc.c, from commands.c. */
void olc_register_commands(Game *game);

/* For commands.c, from olc.c. */
Windows *building_windows(const Game *game);

extern const Library describe_library;
extern const Question describe_questions[];

/* describe.c, within a task. `by_lines` asks for the line editor even where there is a screen. */
void describe_open(Windows *windows, Session *session, Entity *subject, bool by_lines);

/* Within a task: saves the text, if this is the action that the editor's window sends. */
void describe_hear(Windows *windows, Entity *entity, const Event *action);

/* Between tasks. An editor's window that was open when its player dropped out opens again. */
void describe_leave(Windows *windows, Session *session);
void describe_reopen(Windows *windows, Session *session);
