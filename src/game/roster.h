/* roster.h - which logics there are, which an entity has, and which types of event they handle. */
#pragma once
#include "game/state.h"

typedef enum {
    REPLY_NONE,    /* allows a condition; a command passes the line on to the next of its name */
    REPLY_HANDLED, /* allows a condition; ends an offer */
    REPLY_REFUSED, /* with the reason in game->refusal */
    REPLY_FAILED,  /* after a game_report; the call is undone */
} Reply;

/* A handler has nothing to do while an entity of its event has an attribute that is true. */
typedef struct {
    EventType type;
    const char *name; /* of the type */
    const EventField *field;
    const char *attribute;
} Exemption;

typedef struct Logic {
    const char *name;
    const char *const *handles; /* names of types, ended by NULL. With no list, it handles all */
    Reply (*handle)(Game *game, const struct Logic *logic, Entity *self, const Event *event);
    void *data;
    ARRAY(Exemption) unless; /* which `handle` must heed */
} Logic;

/* Every player's character has the logic of this name, if there is one, after its own. */
#define PLAYER_LOGIC "player"

/* Between tasks only. The logic is lent until it is removed. */
void logic_register(Game *game, const Logic *logic);
void logic_unregister(Game *game, const Logic *logic);
const Logic *logic_find(const Game *game, const char *name);
const char *logic_nearest(const Game *game, const char *name); /* in spelling, or NULL */
void logic_forget_all(Game *game);

typedef struct {
    const Logic *logic;
    TypeSet types;
} Enrolled;

/* An entity's logics, in order. All who have the same ones share it, until the task ends. */
typedef struct {
    TypeSet types; /* first, since it is all that the world knows of a roster */
    ARRAY(const Enrolled *) members;
} Roster;

const Roster *roster_compute(Game *game, Entity *entity);

static inline const Roster *roster_of(Game *game, Entity *entity)
{
    return entity->handled.stamp == game->world->cache_stamp ? (const Roster *)entity->handled.types
                                                             : roster_compute(game, entity);
}

uint32_t type_number_own(const Game *game, const char *name);

/* Its place in a TypeSet. `name` is read for an OWN_TYPE alone. */
static inline uint32_t type_number(const Game *game, EventType type, const char *name)
{
    return type == OWN_TYPE ? type_number_own(game, name) : type;
}

/* Whether any of its logics has a handler for the type. */
static inline bool logic_handles(Game *game, Entity *entity, EventType type, const char *name)
{
    return types_have(&roster_of(game, entity)->types, type_number(game, type, name));
}

/* The entity of the event that exempts the logic from it, or NULL. */
const Entity *logic_exemption(const Logic *logic, const Event *event);

/* Whether any of its logics has a handler for the event, and is not exempt. The answer no holds for
 * any event with more fields too, so one question can stand for a crowd. */
bool logic_heeds(Game *game, Entity *entity, const Event *event);

/* As logic_handles, of any item that it holds, and of any player online. These may say yes wrongly,
 * after the one that did has gone. */
bool logic_items_handle(Game *game, Entity *holder, EventType type, const char *name);
bool logic_online_handles(Game *game, EventType type, const char *name);

/* Takes its logics into account for that, if it is a player online. */
void logic_note_online(Game *game, Entity *entity);

/* The way to change a character's FIELD_LOGICS. Takes the list over, and tells no logic. */
void logic_set_names(Game *game, Entity *entity, Value names);
