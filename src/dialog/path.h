/* path.h - an attribute of the player or the NPC, or a key nested in one. */
#pragma once
#include "world/entity.h"

enum { PATH_MAX_KEYS = 16 };

/* The two who are talking. */
typedef struct {
    Entity *who, *npc;
    const char *npc_key;                 /* of its template, which progress is kept under */
    const char *who_called, *npc_called; /* in a text, where not their own names */
} Talkers;

/* {0} is none. */
typedef struct {
    char *keys; /* one after another, each ended by a NUL; an empty one stands for `npc_key` */
    uint32_t size;
    bool is_npcs;
} DialogPath;

/* Reads "gold", "player.stats.wit" or "npc.mood". False if a key is empty or they are too many. */
bool dialog_path_parse(DialogPath *path, const char *text, size_t length);

/* In a pattern such as "dialogs.@.visits.*", @ is the NPC's template and * is `name`. */
DialogPath dialog_path_from_pattern(const char *pattern, const char *name);
void dialog_path_free(DialogPath *path);
bool dialog_path_equal(const DialogPath *a, const DialogPath *b);

/* The key at this place, counted from 0, or NULL. */
const char *dialog_path_key(const DialogPath *path, int place);

static inline Entity *dialog_path_owner(const DialogPath *path, const Talkers *talkers)
{
    return path->is_npcs ? talkers->npc : talkers->who;
}

Value dialog_path_get(const DialogPath *path, const Talkers *talkers);

/* Gives what the whole attribute becomes with `value`, which is lent, at the path. The caller owns
 * it. False if something other than a table is in the way. */
bool dialog_path_replace(const DialogPath *path, const Talkers *talkers, Value value,
                         Value *attribute);
