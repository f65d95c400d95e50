#include "survey.h"

#include "base/json_writer.h"
#include "map/grid.h"
#include "world/path.h"

static const char NAME[] = "survey";

enum { MAX_ROOMS = 1000, MAX_REGIONS = 500 };

typedef struct {
    World *world;
    Map grids; /* by the region's id. Only their cells are read: their rooms may have gone. */
} Survey;

static void free_grid(Grid *grid)
{
    if (grid)
        grid_free(grid);
    free(grid);
}

static void forget_all(void *context)
{
    Survey *survey = context;
    EACH (slot, survey->grids)
        if (slot->key)
            free_grid(slot->value);
    map_free(&survey->grids);
}

static void forget_regions_of(Survey *survey, Value paths)
{
    for (Path path = {0}; path_next(paths, &path);) {
        Entity *room = world_find(survey->world, path.from);
        const Entity *region = room ? entity_region(survey->world, room) : NULL;
        if (region)
            free_grid(map_remove(&survey->grids, region->id));
    }
}

static void follow_exits(void *context)
{
    Survey *survey = context;
    if (!survey->grids.used)
        return;
    EACH (change, survey->world->changes) {
        if (as_integer(change->key) == FIELD_PATHS) {
            forget_regions_of(survey, change->old);
            forget_regions_of(survey, change->new);
        }
    }
}

void survey_add_coordinates(Buffer *json, Game *game, Entity *room)
{
    Survey *survey = game_extension(game, NAME);
    const Entity *region = entity_region(game->world, room);
    if (!region || region_rooms(game->world, region)->count > MAX_ROOMS)
        return;
    Grid *grid = map_get(&survey->grids, region->id);
    if (!grid || !map_get(&grid->by_room, room->id)) {
        free_grid(map_remove(&survey->grids, region->id));
        if (survey->grids.used >= MAX_REGIONS)
            forget_all(survey);
        map_put(&survey->grids, region->id, grid = NEW(Grid));
        *grid = grid_by_floors(game->world, region, game->settings->start);
    }
    const Plot *plot = map_get(&grid->by_room, room->id);
    if (!plot)
        return;
    json_put_name(json, "coordinates");
    buffer_printf(json, "{\"x\":%d,\"y\":%d,\"z\":%d}", plot->cell.x, -plot->cell.y,
                  plot->cell.floor);
}

static void free_survey(void *survey)
{
    forget_all(survey);
    free(survey);
}

void survey_register(Game *game)
{
    Survey *survey = NEW(Survey);
    survey->world = game->world;
    game_extend(game, (Extension){survey, .name = NAME, .reloaded = forget_all,
                                  .turn_ends = follow_exits, .free = free_survey});
}
