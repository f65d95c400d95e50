/* operations.h - all that a builder can do, apart from how it is asked for.
 *
 * Call these between changeset_begin and changeset_end, which judges the result. Each tells the
 * builder what it did, or returns false with the reason in game->refusal. Entities must exist (see
 * design_exists). Keys, directions and times are checked here. Names and descriptions are markup;
 * the name of something new may be NULL.
 */
#pragma once
#include "olc/changeset.h"

/* rooms.c. `back` is a direction, "oneway", or NULL for the opposite if there is one. An `out` is
 * one of the exits of `from`. */
bool olc_make_region(Changeset *changes, const char *key, const char *room, const char *name);
Entity *olc_make_room(Changeset *changes, const Entity *region, const char *key, const char *name);
bool olc_link(Changeset *changes, Entity *from, const char *direction, Entity *to,
              const char *back);
bool olc_unlink(Changeset *changes, const Entity *from, Exit out, bool is_oneway);
bool olc_add_door(Changeset *changes, const Entity *from, Exit out, const char *name);
bool olc_remove_door(Changeset *changes, Entity *portal);

/* Takes out each path that leads from or to the room, and says nothing. */
void olc_cut_off(Changeset *changes, const Entity *room);

/* things.c. An attribute's name may be a path such as "a.b", and `value` is taken over. A field's
 * `name` and `text` are as the command `define` takes them. `type` is ADD_LOGIC or DEL_LOGIC. */
bool olc_retitle(Changeset *changes, Entity *entity, const char *name);
bool olc_describe(Changeset *changes, Entity *entity, const char *description);
bool olc_set_attribute(Changeset *changes, Entity *entity, const char *attribute, Value value);
bool olc_change_logics(Changeset *changes, Entity *entity, EventType type, const char *logic);
bool olc_define(Changeset *changes, Entity *entity, const char *name, const char *text);

/* templates.c. `every` is a time such as "5m", or NULL for once. */
bool olc_make_template(Changeset *changes, Kind kind, const char *key, const Entity *region,
                       const char *name);
bool olc_place(Changeset *changes, Entity *room, Entity *template, int64_t quantity,
               const char *every);
bool olc_unplace(Changeset *changes, Entity *room, Entity *template);

/* undo.c. `name` is a field, an attribute, "exits", or NULL for all. */
bool olc_undo(Changeset *changes);
bool olc_revert(Changeset *changes, Entity *entity, const char *name);
bool olc_demolish(Changeset *changes, Entity *entity);

/* Puts back, or gives up for good, what built files have lost: see content/saved.h. */
bool olc_recover(Changeset *changes, bool puts_back);
