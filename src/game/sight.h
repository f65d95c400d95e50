/* sight.h - what each character can see, and what they call it.
 *
 * A message is formatted once, whoever will read it. A name that some reader might see differently
 * is marked in it as a mention (see styled.h), and tell.c puts each reader's own name for it in its
 * place. Where no logic could hide or rename a thing, its name is plain text and costs no more.
 *
 * Whatever takes a Viewer may call logics, which can change the whole world.
 */
#pragma once
#include "base/styled.h"
#include "game/state.h"

/* Remembers, for one look or one message, whether `who` can see around them. Begin with {who}. */
typedef struct {
    Entity *who;
    enum { SIGHT_UNASKED, SIGHT_CLEAR, SIGHT_BLIND } sight;
} Viewer;

/* Asks CanSeeAround for what is in the viewer's room, and then CanSee of the thing. */
bool viewer_sees(Game *game, Viewer *viewer, Entity *thing);

static inline bool can_see(Game *game, Entity *who, Entity *thing)
{
    return viewer_sees(game, &(Viewer){who}, thing);
}

/* What `who` calls the thing, or NULL if that is its own name. It lasts until the task ends. */
const char *sight_alias(Game *game, Entity *who, Entity *thing);

/* Appends what `who` calls the subject: its name, an alias, or "someone". */
void sight_add_name(Game *game, Buffer *out, Entity *who, Referent subject);

/* The same for what they have had in their hands, which the dark does not hide. */
void sight_add_held(Game *game, Buffer *out, Entity *who, Referent subject);

/* Appends the subject's name, as a mention if readers may differ about it. */
void sight_mention(Game *game, Buffer *out, Referent subject);

/* As messages_fill and messages_format, with each subject mentioned. */
void sight_fill(Game *game, Buffer *out, const char *styled, const Argument *arguments);
void sight_format(Game *game, Buffer *out, const char *key, const Argument *arguments);

/* Quick, and true of every text that has mentions. */
static inline bool sight_has_mentions(const Game *game, const char *styled)
{
    return game->sight.mentioned_in == game->task.number && styled_has_mention(styled);
}

/* Appends the text as the viewer reads it. Neither `styled` nor `out` may be the game's scratch. */
void sight_resolve(Game *game, Buffer *out, Viewer *viewer, const char *styled);

/* Appends a value as JSON. Text loses its spans, and an entity becomes what `who` calls it. `who`
 * may be NULL. */
void sight_add_json(Game *game, Buffer *out, Entity *who, Value value);

/* The same for a whole GMCP message, which clients expect to be an object even when it is empty. */
void sight_add_gmcp(Game *game, Buffer *out, Entity *who, Value value);
