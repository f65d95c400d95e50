/* map.c - the regions, the plan of one, and who is where. */
#include "game/confinement.h"
#include "map/grid.h"
#include "olc/changeset.h"
#include "studio/world.h"

static bool list_regions(StudioCall *call)
{
    World *world = call->game->world;
    Buffer *out = &call->out;
    EntityList regions = {0};
    world_list(world, KIND_REGION, &regions);
    order_by_key(regions.items, regions.count);
    studio_open(out, "regions", '[');
    EACH (region, regions) {
        if (!design_exists(*region) || entity_is_dynamic(*region))
            continue;
        studio_open(out, NULL, '{');
        studio_put_thing(out, *region);
        studio_put_boolean(out, "mayChange", confinement_allows(call->game, call->who, *region));
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
    ARRAY_FREE(regions);
    const Entity *here = entity_room(call->who);
    if (!here || entity_is_dynamic(here))
        here = world_find(world, call->game->settings->start);
    studio_put_text(out, "here", entity_key(here));
    return true;
}

static void add_exit(Buffer *out, const Exit *exit)
{
    studio_open(out, NULL, '{');
    studio_put_text(out, "direction", exit->direction);
    studio_put_text(out, "to", entity_key(exit->to));
    studio_put_text(out, "toName", entity_name(exit->to));
    studio_put_text(out, "portal", entity_key(exit->portal));
    if (table_lists(design_field(exit->portal, FIELD_LOGICS), "door")) {
        Value locked = value_text("locked");
        studio_put_text(out, "door",
                        is_true(design_get(exit->portal, locked)) ? "locked" : "plain");
        value_release(locked);
    }
    buffer_add_byte(out, '}');
}

static void add_room(Buffer *out, World *world, const Plot *plot)
{
    int64_t characters = 0, items = 0;
    EACH (spawn, *as_table(design_field(plot->room, FIELD_SPAWNS))) {
        EntityId template = as_entity(table_at(spawn->value, SPAWN_TEMPLATE));
        ++*(id_kind(template) == KIND_ITEM_TEMPLATE ? &items : &characters);
    }
    studio_open(out, NULL, '{');
    studio_put_thing(out, plot->room);
    studio_put_integer(out, "x", plot->cell.x);
    studio_put_integer(out, "y", plot->cell.y);
    studio_put_integer(out, "floor", plot->cell.floor);
    studio_put_integer(out, "characters", characters);
    studio_put_integer(out, "items", items);
    studio_open(out, "exits", '[');
    EACH (exit, *room_exits(world, plot->room))
        add_exit(out, exit);
    buffer_add_text(out, "]}");
}

static bool show_map(StudioCall *call)
{
    World *world = call->game->world;
    Buffer *out = &call->out;
    const Entity *region = studio_find(call, KIND_REGION, studio_text(call, "region"));
    if (!region)
        return false;
    studio_put_thing(out, region);
    studio_put_boolean(out, "mayChange", confinement_allows(call->game, call->who, region));
    studio_put_boolean(out, "isClosed", is_true(entity_field(region, FIELD_CLOSED)));
    studio_put_integer(out, "revision", *building_revision(call->game));
    Grid grid = grid_by_floors(world, region, call->game->settings->start);
    studio_open(out, "rooms", '[');
    EACH (plot, grid.plots)
        add_room(out, world, plot);
    buffer_add_byte(out, ']');
    grid_free(&grid);
    return true;
}

static bool list_online(StudioCall *call)
{
    Buffer *out = &call->out;
    studio_put_integer(out, "revision", *building_revision(call->game));
    studio_open(out, "players", '[');
    EACH (each, call->game->online) {
        const Session *session = *each;
        const Entity *room = entity_room(session->character);
        studio_open(out, NULL, '{');
        studio_put_text(out, "name", entity_name(session->character));
        studio_put_text(out, "level", level_name(account_level(session->account)));
        studio_put_text(out, "room", room ? entity_key(room) : NULL);
        studio_put_text(out, "roomName", room ? entity_name(room) : NULL);
        studio_put_integer(out, "onFor", call->game->world->clock - session->opened_at);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
    return true;
}

const StudioRequest map_requests[] = {
    {"regions", list_regions, LEVEL_BUILDER},
    {"map", show_map, LEVEL_BUILDER},
    {"online", list_online, LEVEL_BUILDER, .is_for_any_staff = true, .is_polled = true},
    {0},
};
