/* editor.h - writing a description of several lines. */
#pragma once
#include "game/game.h"

/* Within a task. The session's next lines go to the editor, until it is left. */
void editor_open(Session *session, Entity *subject);

/* Drops the unfinished text of a player who is leaving. */
void editor_forget(Session *session);
