/* conversation.h - what the running parts of this folder share. */
#pragma once
#include "dialog/dialog.h"
#include "dialog/file.h"

#define DIALOGS_EXTENSION "dialogs"

struct Dialogs {
    Game *game;
    Map library; /* of DialogFiles, by the hash of the name */
    DialogDisplay display;
    Command talk;
    int64_t last_number; /* of a conversation */
};

/* A conversation as it stands. It borrows everything, for one task. */
typedef struct {
    Entity *state; /* has npc, name, room, number, view and line */
    Talkers talkers;
    const View *view;
} Conversation;

/* library.c. Each commit replaces what the library holds. */
FileKind library_file_kind(Map *library);
void library_free(Map *library);

/* conversation.c */

/* The phrase with its gaps filled. The caller frees it. */
char *conversation_fill(const Dialogs *dialogs, const Conversation *conversation,
                        const char *phrase);

/* NULL for a player, and for an NPC without one. */
const DialogFile *conversation_file(const Dialogs *dialogs, const Entity *npc);

/* False if there is none, or it cannot go on. */
bool conversation_find(const Dialogs *dialogs, Entity *who, Conversation *conversation);

/* Whether there is one that cannot go on, because one of the two has gone. */
bool conversation_is_broken(const Dialogs *dialogs, Entity *who);
void conversation_show(Dialogs *dialogs, Entity *who);
void conversation_reloaded(Dialogs *dialogs, Entity *who);

/* effects.c. Each that gives false has set game->refusal or failed the task. */

bool effects_apply(Dialogs *dialogs, const Conversation *conversation, const Choice *choice);
bool effects_count_visit(Game *game, const Talkers *talkers, const View *view);

/* Brings over the progress that the player made while the NPC's template had another key. */
bool effects_meet(Game *game, const Talkers *talkers);
void effects_count_kill(Game *game, Entity *who, const char *template);
