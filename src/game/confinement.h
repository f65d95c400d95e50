/* confinement.h - the regions to which an admin has limited a builder. */
#pragma once
#include "game/state.h"

/* The account's field that lists them. It is absent for a builder with no limit. */
#define CONFINEMENT_FIELD "regions"

/* These refuse when they return false. They judge the task's actor as well as `who`, so that
 * nobody gets past a limit by commanding another builder. */

/* Whether `who` may change the entity. A character or an item counts as being where it is now, a
 * portal in every room that it leads from, and a template wherever it is used. */
bool confinement_allows(Game *game, const Entity *who, const Entity *entity);

/* Whether `who` has no limit. */
bool confinement_allows_all(Game *game, const Entity *who);

/* Whether `user` is made from the template, spawns it, or names it in an attribute. */
bool confinement_uses(const Entity *user, const Entity *template);
