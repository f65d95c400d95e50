/* describe.h - `describe`, with a line editor for text clients and a window for browsers. */
#pragma once
#include "window/window.h"

/* Within a task. `by_lines` asks for the line editor even where there is a screen. */
void describe_open(Windows *windows, Session *session, Entity *subject, bool by_lines);

/* Within a task: saves the text, if this is the action that the editor's window sends. */
void describe_hear(Windows *windows, Entity *entity, const Event *action);

/* Drops the unfinished text of a player who is leaving. */
void describe_forget(Session *session);
