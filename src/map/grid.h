/* grid.h - a region's rooms on a grid, so that most exits point the way that they are named. */
#pragma once
#include "world/world.h"

/* y grows southwards, and `floor` upwards. */
typedef struct {
    int x, y, floor;
} Cell;

typedef struct {
    Entity *room;
    Cell cell;
    bool is_placed;
    EntityList neighbours; /* rooms of the region with an exit to it */
} Plot;

typedef struct {
    ARRAY(Plot) plots; /* no two share a cell, and the least x and y are 0 */
    Map by_room;
    Cell size;
} Grid;

/* `first` is where to begin, if it is in the region. */
Grid grid_of_region(World *world, const Entity *region, EntityId first);

/* The same, but what a stair leads to is on another floor, rather than to one side. */
Grid grid_by_floors(World *world, const Entity *region, EntityId first);
void grid_free(Grid *grid);

/* One step that way, or none for what is not a point of the compass. */
Cell grid_step(const char *direction);

/* svg.c: appends the region as an SVG picture. `start` is marked. */
void map_draw_svg(World *world, const Entity *region, EntityId start, Buffer *out);
