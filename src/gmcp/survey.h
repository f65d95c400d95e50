/* survey.h - where rooms lie, for clients' mappers. A region is laid out when it is first asked
 * for, and again after its exits change. */
#pragma once
#include "game/game.h"

void survey_register(Game *game);

/* Adds the member "coordinates" to an object, unless the region is too large to lay out at once. */
void survey_add_coordinates(Buffer *json, Game *game, Entity *room);
