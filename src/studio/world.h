/* world.h - the requests that show and build the world, and what they share.
 *
 * The page names a room, portal, region or template by two members: `kind`, as kind_name gives it,
 * and `key`. Values travel as JSON in the shape that a world's file gives them, with text as
 * markup.
 */
#pragma once
#include "olc/design.h"
#include "studio/request.h"

extern const StudioRequest build_requests[], lookup_requests[], map_requests[], overview_requests[],
    thing_requests[];

/* values.c */

/* KIND_NONE for NULL, and for what files do not define. */
Kind studio_kind(const char *name);

/* Refuses if there is none. `key` may be NULL. */
Entity *studio_find(StudioCall *call, Kind kind, const char *key);

/* The members kind, key and name. */
void studio_put_thing(Buffer *out, const Entity *entity);

/* Each appends one JSON value. An entity becomes its key. */
void studio_add_value(Buffer *out, const World *world, Value value);
void studio_add_spawns(Buffer *out, const World *world, Value spawns);

/* Differs whenever the files or building give the key another value. */
int64_t studio_version(const Entity *entity, Value key);

/* Refuses, and lists the `users`, if things name the dialog, logic or command that this file holds,
 * and the draft without it has no other of that name. The draft is NULL if it had errors. */
bool uses_allow_deleting(StudioCall *call, const char *path, const Draft *draft);
