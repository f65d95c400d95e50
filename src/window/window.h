/* window.h - live windows: Lua functions from the world's state to a tree of widgets, which a
 * browser gets as a gump and a text client as lines and numbered choices.
 *
 * That a window is open, and its state, are scratch entities, so they are undone with their task.
 * What a session has been shown is brought in line with them between tasks.
 */
#pragma once
#include "dialog/dialog.h"
#include "script/script.h"

typedef struct Windows Windows;

enum { MAX_OPEN_WINDOWS = 16 }; /* of one player */

/* Before the world's files are first read. Free it after the game. */
Windows *windows_new(Game *game, Script *script, Dialogs *dialogs);
void windows_free(Windows *windows);

/* How many times any window has been drawn. */
uint64_t windows_drawings(const Windows *windows);
