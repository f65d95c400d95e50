/* logic.h - asking entities conditions and telling them actions.
 *
 * Any of these calls can change the whole world. Each call into a logic has a savepoint.
 */
#pragma once
#include "game/state.h"

typedef enum {
    REPLY_NONE,    /* allows a condition; a command passes the line on to the next of its name */
    REPLY_HANDLED, /* allows a condition; ends an offer */
    REPLY_REFUSED, /* with the reason in game->refusal */
    REPLY_FAILED,  /* after a game_report; the call is undone */
} Reply;

typedef struct Logic {
    const char *name;
    uint64_t handles; /* the event_bit of each type that it has a handler for */
    Reply (*handle)(Game *game, const struct Logic *logic, Entity *self, const Event *event);
    void *data;
} Logic;

/* Every player's character has the logic of this name, if there is one, after its own. */
#define PLAYER_LOGIC "player"

/* Between tasks only. The logic is lent until it is removed. */
void logic_register(Game *game, const Logic *logic);
void logic_unregister(Game *game, const Logic *logic);
const Logic *logic_find(const Game *game, const char *name);

/* The union of its logics' masks. */
uint64_t logic_mask(Game *game, Entity *entity);

/* At least the union of the masks of the players online. */
uint64_t logic_online_mask(Game *game);

/* Adds its mask to that, if it is a player online. */
void logic_note_online(Game *game, Entity *entity);

/* The way to change a character's FIELD_LOGICS. Takes the list over, and tells no logic. */
void logic_set_names(Game *game, Entity *entity, Value names);

/* All of these do nothing for an entity that is NULL, gone or dormant. */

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
