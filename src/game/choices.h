/* choices.h - numbered lists on text clients. A number goes to the list that was printed last.
 *
 * What a character was last offered is scratch state, so it is undone with the task that printed
 * it. A link stays on the screen long after its list has gone, so it has its list's stamp.
 */
#pragma once
#include "game/state.h"

/* Appends a line feed and "N) text" to `out`, and takes `meaning`, which says what the number
 * stands for, over into the list. A choice whose meaning is nil is dimmed, and has no number. */
void choices_add(const Game *game, Buffer *out, Value *list, const char *styled, Value meaning);

/* Takes over a list that `source`, such as a conversation or a window, is about to print. It
 * gets a new stamp, unless it is the same as the last. */
void choices_offer(Game *game, const Entity *who, EntityId source, Value list);

/* Tells a text whose links pick from the last list. */
void choices_tell(Game *game, const Entity *who, const char *styled);

/* That of the last list, or 0 if it has been withdrawn. */
uint32_t choices_stamp(const Game *game, const Entity *who);

/* For a new question of any kind. That of a connection's first question is always FIRST_STAMP. */
enum { FIRST_STAMP = 1 };
uint32_t choices_new_stamp(Game *game);

/* Does nothing if another source has printed a list since. */
void choices_withdraw(Game *game, const Entity *who, EntityId source);

/* Whether the line is a number and `source` printed the last list. If so it lends the number's
 * meaning, or gives nil after telling `who` that there is no such choice. */
bool choices_take(Game *game, const Entity *who, EntityId source, const char *line, Value *meaning);

/* Whether `source` printed the last list. */
bool choices_are_from(const Game *game, const Entity *who, EntityId source);
