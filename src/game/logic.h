/* logic.h - asking entities conditions and telling them actions.
 *
 * Any of these calls can change the whole world. Each call into a logic has a savepoint.
 */
#pragma once
#include "game/roster.h"

/* Sets game->refusal from a message, or to styled text. Both return false. */
bool game_refuse(Game *game, const char *key, const Argument *arguments);
bool game_refuse_text(Game *game, const char *styled);

/* All the rest do nothing for an entity that is NULL, gone or dormant. */

/* False at the first refusal or failure, with the reason in game->refusal. */
bool logic_ask(Game *game, Entity *entity, const Event *condition);

/* A logic that fails is undone alone, and the actor gets one short line. */
void logic_tell(Game *game, Entity *entity, const Event *action);
void logic_tell_one(Game *game, Entity *entity, const char *name, const Event *action);
void logic_tell_characters(Game *game, const Entity *room, const Event *action);
void logic_tell_items(Game *game, Entity *holder, const Event *action);
void logic_tell_players(Game *game, const Event *action);

/* Tells until a logic has handled it, and returns whether one did. */
bool logic_offer(Game *game, Entity *entity, const Event *action);

/* The same to the action's `who`, then their room, then its region. */
bool logic_offer_around(Game *game, const Event *action);

/* Tells the logic of this name, or all if that is NULL. A failure fails the task. False if a
 * logic refused or failed. */
bool logic_address(Game *game, Entity *entity, const char *name, const Event *action);

/* Sends Start to those of its logics that have not had it. */
void logic_start(Game *game, Entity *entity);

/* Whether logic_start has anything to do. */
bool logic_needs_start(Game *game, Entity *entity);
