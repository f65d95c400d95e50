/* choices.h - numbered lists on text clients. A number goes to the list that was printed last.
 *
 * What a character was last offered is scratch state, so it is undone with the task that printed
 * it. All of these run within a task.
 */
#pragma once
#include "game/state.h"

/* Appends a line feed and "N) text" to `out`, and takes `meaning`, which says what the number
 * stands for, over into the list. A choice whose meaning is nil is dimmed, and has no number. */
void choices_add(const Game *game, Buffer *out, Value *list, const char *styled, Value meaning);

/* Takes over a list that `source`, such as a conversation or a window, has just printed. */
void choices_offer(Game *game, const Entity *who, EntityId source, Value list);

/* Does nothing if another source has printed a list since. */
void choices_withdraw(Game *game, const Entity *who, EntityId source);

/* Whether the line is a number and `source` printed the last list. If so it lends the number's
 * meaning, or gives nil after telling `who` that there is no such choice. */
bool choices_take(Game *game, const Entity *who, EntityId source, const char *line, Value *meaning);

/* Whether `source` printed the last list. */
bool choices_are_from(const Game *game, const Entity *who, EntityId source);
