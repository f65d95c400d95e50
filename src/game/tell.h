/* tell.h - text for players. It waits in the task's outbox. A character with no session is skipped,
 * so nothing is formatted for NPCs. */
#pragma once
#include "game/state.h"

/* These take a message's key... */
void tell(Game *game, const Entity *who, const char *key, const Argument *arguments);
void tell_session(Session *session, const char *key, const Argument *arguments);

/* ...and these styled text. */
void tell_text(Game *game, const Entity *who, const char *styled);
void tell_session_text(Session *session, const char *styled);

/* The same, with links that answer only the question that has this stamp. See choices.h. */
void tell_question(Session *session, uint32_t stamp, const char *styled);

typedef struct {
    const Entity *room;   /* its characters, or... */
    const Entity *region; /* ...the players in it, or... */
    Entity *const *only;  /* ...these `count`, or, with none of the three, all who are online */
    size_t count;
    const Entity *except[2];
    Entity *speaker;     /* if given, each listener is asked CanHear */
    Entity *mover;       /* if given, it is asked CanNotice for each listener */
    const char *channel; /* "say", "chat", "tell"...; "chat" leaves out those who have it off */
} Audience;

void tell_audience(Game *game, Audience audience, const char *key, const Argument *arguments);
void tell_audience_text(Game *game, Audience audience, const char *styled);

/* Shows game->refusal to `who`, and sends it the Error action. */
void tell_refusal(Game *game, Entity *who);

/* The message, in game->line: it lasts until the next is formatted or told. */
const char *tell_format(Game *game, const char *key, const Argument *arguments);

/* Appends "a lantern" or "3 coins". */
void tell_quantity(Game *game, Buffer *out, const Entity *item, int64_t quantity);

/* Appends one more entry to a list such as "north, east". */
void tell_join(const Game *game, Buffer *list, const char *styled);

/* The session that gets what `who` is told: their own, a stand-in, or NULL. */
Session *tell_hearer(const Game *game, const Entity *who);
