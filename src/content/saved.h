/* saved.h - the state's copy of what built files have said, so that losing a file loses nothing.
 *
 * FIELD_SAVED is shaped as FIELD_EDITS is (world/field.h), and has no effect on play. A key in it
 * is lost if the files now say something else, and nobody has built on that key since.
 */
#pragma once
#include "content/content.h"

/* A table of the entity's lost keys and their edits, which the caller owns. It leaves out those
 * that could not be put back, because people's files have dropped something that they need. */
Value saved_lost(const Draft *draft, const World *world, const Entity *entity);

/* Appends the entities that have lost keys, in order of kind and key. */
void saved_list_losers(const Draft *draft, const World *world, EntityList *losers);

/* Brings the copy up to date with a draft that has just been switched to. What is lost stays. */
void saved_update(const Draft *draft, World *world);

/* Gives up all that the files no longer say. */
void saved_forget(const Draft *draft, World *world);

/* Warns if anything is lost. The draft need not be the world's. */
void saved_report(const Draft *draft, const World *world, Diagnostics *diags);
