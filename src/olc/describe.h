/* describe.h - `describe`, with a line editor for text clients and a window for browsers. */
#pragma once
#include "olc/changeset.h"
#include "window/window.h"

/* Its command's `data` must be set to the Windows. */
extern const OlcCommand describe_command;

/* Within a task: saves the text, if this is the action that the editor's window sends. */
void describe_hear(Windows *windows, Entity *entity, const Event *action);

/* Drops the unfinished text of a player who is leaving. */
void describe_forget(Session *session);
