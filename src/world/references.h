/* references.h - what names a thing, found with no need to read every definition.
 *
 * A reference is an entity or a text in an attribute, or in a field that says what something
 * extends, spawns or runs. It is kept as a serial, which is the same for an id and for its key.
 * Kinds are not told apart, so callers look again at what they are given.
 */
#pragma once
#include "world/world.h"

/* Appends the rooms, portals, regions and templates whose definition or state refers to any of
 * these, with all that extend or copy them. The list ends up in order of id, with each once. */
void references_to_any(World *world, const IdList *named, EntityList *list);

static inline void references_to(World *world, EntityId named, EntityList *list)
{
    references_to_any(world, &(IdList){&named, 1}, list);
}
