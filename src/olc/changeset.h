/* changeset.h - one building command, from its first change to its place among those to undo.
 *
 * Operations only say what is to change. Whether the builder may, whether the result is sound and
 * what must follow from it are all judged in changeset_end, so that `undo` is held to the same
 * rules.
 * Every change of design must be in `alterations`, in order: nothing else is judged or undone.
 */
#pragma once
#include "game/commands/commands.h"
#include "olc/design.h"

/* The keys of one alteration's table. These numbers are stored. */
enum { ALTERED_ENTITY = 1, ALTERED_KEY, ALTERED_FROM, ALTERED_TO };

typedef struct {
    Game *game;
    World *world;
    Entity *who;
    Entity *refuge; /* where those in a demolished room go, or NULL for the start room */
    Mark start;
    Value alterations;  /* a list */
    bool is_forbidden;  /* by the builder's limit; game->refusal says so */
    bool skips_history; /* so it takes no place among those to undo */
} Changeset;

/* Within a task. */
Changeset changeset_begin(Game *game, Entity *who);

/* Keeps the changes under this label if all went well and they are sound. Otherwise takes them all
 * back, with what was said of it, and leaves the reason in game->refusal. */
bool changeset_end(Changeset *changes, bool went_well, const char *label);

/* The entity of an alteration, or NULL if the world has forgotten it. */
Entity *changeset_altered(const Changeset *changes, Value alteration);

/* These take over `value`. */
void changeset_set(Changeset *changes, Entity *entity, Value key, Value value);
void changeset_set_field(Changeset *changes, Entity *entity, Field field, Value value);

/* For a key that an event has just changed, whose design was `old`. Takes over both values. */
void changeset_note(Changeset *changes, Entity *entity, Value key, Value old, Value value);

/* Makes a room, portal, region or template. Refuses if the key is taken. */
Entity *changeset_make(Changeset *changes, Kind kind, const char *key, const Entity *region);

/* Takes back all that building and play have given it. What no person's file defines is then gone.
 */
void changeset_revert(Changeset *changes, Entity *entity);

/* Both have {name} stand for the entity, as in "room town/square". The first returns true, and the
 * second false. */
bool changeset_confirm(Changeset *changes, const char *key, const Entity *entity);
bool changeset_refuse(Changeset *changes, const char *key, const Entity *entity);

/* Says so too if it is a character or an item, whose changes no file can hold. Returns true. */
bool changeset_confirm_change(Changeset *changes, const Entity *entity);

/* A typed word as a key that is safe in a file's name. The caller owns it. Nil if refused. */
Value changeset_parse_key(Changeset *changes, const char *typed);

/* Typed markup as a text that the caller owns. Nil for NULL. */
Value changeset_parse_text(const char *markup);

/* validate.c: refuses if the files could not say what the entity now is. */
bool validate_change(Changeset *changes, Entity *entity, Value key);

/* Whether the value is this entity, or holds it at any depth. */
bool value_mentions(Value value, EntityId id);

/* olc.c: goes up with each changeset and reload, so that a view can tell when it may be stale. */
int64_t *building_revision(const Game *game);

/* undo.c */
void undo_remember(Changeset *changes, const char *label);
