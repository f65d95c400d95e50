/* dialog.h - conversations with NPCs: their files, the `talk` command, and what a display needs.
 *
 * A conversation is a scratch entity that lasts until the player or the NPC goes, and progress is
 * kept in the player's attributes, so both are undone with their task.
 */
#pragma once
#include "game/game.h"

typedef struct Dialogs Dialogs;

/* Before the world's files are first read. Free it after the game. */
Dialogs *dialogs_new(Game *game);
void dialogs_free(Dialogs *dialogs);

/* The path of a dialog that names this template, or NULL. */
const char *dialogs_find_user(const Game *game, EntityId template);

/* The id of the player's conversation, whether or not there is one now. */
EntityId dialog_conversation(const Entity *who);

typedef struct {
    int64_t identity; /* the same for as long as the choice is, whatever is edited around it */
    bool is_enabled;
    char *text;           /* styled */
    const char *finishes; /* the key of a quest, or NULL */
    const char *takes;    /* the key of the one item template that the player gives, or NULL */
} DialogChoice;

typedef struct {
    Entity *speaker;
    char *text; /* styled */
    ARRAY(DialogChoice) choices;
} DialogView;

/* Judges the choices as things stand. It changes nothing, and reads only the conversation, the
 * player, what they carry and the speaker. False, with nothing to free, if there is none. */
bool dialog_view(const Dialogs *dialogs, Entity *who, DialogView *view);
void dialog_view_free(DialogView *view);

/* These three run within a task. */

/* Ends any other conversation, and shows the opening view. If not, game->refusal says why. */
bool dialog_begin(Dialogs *dialogs, Entity *who, Entity *npc);

/* Does all that the choice does, or nothing, in which case the player is told why. */
bool dialog_pick(Dialogs *dialogs, Entity *who, int64_t identity);
void dialog_end(Dialogs *dialogs, Entity *who);

/* Another way to show conversations. Each function is called within a task, and returns whether
 * it serves this session; if not, the player gets lines of text. Any may be NULL. */
typedef struct {
    void *context;
    /* The conversation has begun, moved on or been reloaded: see dialog_view. A view with no
     * choices stays until dialog_end. */
    bool (*show)(void *context, Session *session);
    bool (*close)(void *context, Session *session);
    bool (*notify)(void *context, Session *session, const char *styled);
} DialogDisplay;

void dialogs_display(Dialogs *dialogs, DialogDisplay display);
