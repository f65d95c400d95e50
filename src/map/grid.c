/* grid.c - places a region's rooms.
 *
 * Rooms joined by points of the compass make a wing. Each wing is laid out by itself, stretched
 * where it would overlap, and then put as near as it fits to the stair or gate that leads to it. */
#include "grid.h"

/* Bounds on the effort, after which a worse picture will do. */
enum { MOVES_FOR_STRETCHING = 5000000, PROBES_FOR_FITTING = 20000000 };

typedef ARRAY(Plot *) PlotList;

typedef struct {
    World *world;
    Grid *grid;
    bool has_floors;
    PlotList placed;
    Map cells; /* of `placed` */
    int east_edge;
    int64_t moves, probes;
} Planner;

Cell grid_step(const char *direction)
{
    static const struct {
        const char *name;
        Cell step;
    } points[] = {{"north", {0, -1}},    {"south", {0, 1}},      {"east", {1, 0}},
                  {"west", {-1, 0}},     {"northeast", {1, -1}}, {"northwest", {-1, -1}},
                  {"southeast", {1, 1}}, {"southwest", {-1, 1}}};
    for (size_t i = 0; i < COUNT(points); i++)
        if (!strcmp(points[i].name, direction))
            return points[i].step;
    return (Cell){0};
}

static Cell plus(Cell a, Cell b)
{
    return (Cell){a.x + b.x, a.y + b.y, a.floor + b.floor};
}

static uint64_t cell_key(Cell cell)
{
    uint64_t x = cell.x + (1 << 21), y = cell.y + (1 << 21), floor = cell.floor + (1 << 19);
    return (floor << 44 | x << 22 | y) * UINT64_C(0x9E3779B97F4A7C15);
}

/* The cells of ring 1 around the origin, then ring 2 and so on, from index 0. */
static Cell around(int64_t index)
{
    int ring = 1;
    for (; index >= 8L * ring; ring++)
        index -= 8L * ring;
    int along = (int)(index / 4 + 1) / 2 * (index / 4 % 2 ? 1 : -1);
    const Cell sides[] = {{ring, along}, {-along, ring}, {-ring, -along}, {along, -ring}};
    return sides[index % 4];
}

/* Opens a row or a column at `cell`, pushing what is there and beyond it further along `step`. */
static void stretch(PlotList *wing, Map *cells, Cell cell, Cell step)
{
    Cell push = step.x ? (Cell){step.x, 0} : step;
    map_free(cells);
    EACH (each, *wing) {
        Cell *at = &(*each)->cell;
        if ((at->x - cell.x) * push.x + (at->y - cell.y) * push.y >= 0)
            *at = plus(*at, push);
        map_put(cells, cell_key(*at), *each);
    }
}

static void attach(Planner *planner, PlotList *wing, Map *cells, Plot *plot, Cell from, Cell step)
{
    if (!plot || plot->is_placed || (!step.x && !step.y))
        return;
    Cell wanted = plot->cell = plus(from, step);
    if (map_get(cells, cell_key(wanted)) && (planner->moves += wing->count) < MOVES_FOR_STRETCHING)
        stretch(wing, cells, wanted, step);
    for (int64_t i = 0; map_get(cells, cell_key(plot->cell)); i++)
        plot->cell = plus(wanted, around(i));
    plot->is_placed = true;
    map_put(cells, cell_key(plot->cell), plot);
    ARRAY_PUSH(*wing) = plot;
}

static void lay_out_wing(Planner *planner, PlotList *wing, Plot *first)
{
    const Map *by_room = &planner->grid->by_room;
    Map cells = {0};
    attach(planner, wing, &cells, first, (Cell){-1, 0}, (Cell){1, 0});
    /* One-way exits are followed backwards only once no exit leads further. */
    for (uint32_t ahead = 0, back = 0; back < wing->count;) {
        if (ahead < wing->count) {
            const Plot *plot = wing->items[ahead++];
            EACH (exit, *room_exits(planner->world, plot->room))
                attach(planner, wing, &cells, map_get(by_room, exit->to->id), plot->cell,
                       grid_step(exit->direction));
            continue;
        }
        const Plot *plot = wing->items[back++];
        EACH (neighbour, plot->neighbours) {
            EACH (exit, *room_exits(planner->world, *neighbour)) {
                Cell step = grid_step(exit->direction);
                if (exit->to == plot->room)
                    attach(planner, wing, &cells, map_get(by_room, (*neighbour)->id), plot->cell,
                           (Cell){-step.x, -step.y});
            }
        }
    }
    map_free(&cells);
}

/* A lone room may sit in any gap, but a larger wing keeps its distance. */
static bool fits(Planner *planner, const PlotList *wing, Cell offset)
{
    EACH (plot, *wing) {
        Cell cell = plus((*plot)->cell, offset);
        planner->probes++;
        if (map_get(&planner->cells, cell_key(cell)))
            return false;
        for (int i = 0; wing->count > 2 && i < 4; i++)
            if (map_get(&planner->cells, cell_key(plus(cell, around(i)))))
                return false;
    }
    return true;
}

/* Keeps other wings off the straight exits that a stretch has made long. */
static void reserve_ways(Planner *planner, Plot *plot)
{
    EACH (exit, *room_exits(planner->world, plot->room)) {
        const Plot *other = map_get(&planner->grid->by_room, exit->to->id);
        Cell step = grid_step(exit->direction), at = plot->cell;
        if (!other || !other->is_placed)
            continue;
        int dx = other->cell.x - at.x, dy = other->cell.y - at.y;
        int length = step.x ? dx * step.x : dy * step.y;
        for (int i = 1; i < length && dx == length * step.x && dy == length * step.y; i++)
            map_put(&planner->cells, cell_key(at = plus(at, step)), plot);
    }
}

static void add_wing(Planner *planner, Plot *first, Cell near)
{
    if (!first || first->is_placed)
        return;
    PlotList wing = {0};
    lay_out_wing(planner, &wing, first);
    Cell ideal = {near.x - first->cell.x, near.y - first->cell.y, near.floor}, offset = ideal;
    for (int64_t i = 0; !fits(planner, &wing, offset); i++) {
        offset = plus(ideal, around(i));
        if (planner->probes > PROBES_FOR_FITTING) {
            int west = 0;
            EACH (plot, wing)
                west = (*plot)->cell.x < west ? (*plot)->cell.x : west;
            offset = (Cell){planner->east_edge + 2 - west, 0, near.floor};
            break;
        }
    }
    EACH (each, wing) {
        Cell cell = (*each)->cell = plus((*each)->cell, offset);
        planner->east_edge = cell.x > planner->east_edge ? cell.x : planner->east_edge;
        map_put(&planner->cells, cell_key(cell), *each);
        ARRAY_PUSH(planner->placed) = *each;
    }
    EACH (each, wing)
        reserve_ways(planner, *each);
    ARRAY_FREE(wing);
}

/* Where a wing belongs that lies this way, from the room that leads to it. */
static Cell beyond(const Planner *planner, const char *direction)
{
    int rise = !strcmp(direction, "up") - !strcmp(direction, "down");
    return planner->has_floors && rise ? (Cell){0, 0, rise} : (Cell){1, rise > 0 ? -1 : 1};
}

/* The same for one that is reached only by following an exit backwards. */
static Cell behind(const Planner *planner, const Entity *from, const Entity *to)
{
    EACH (exit, *room_exits(planner->world, from))
        if (exit->to == to && beyond(planner, exit->direction).floor)
            return (Cell){0, 0, -beyond(planner, exit->direction).floor};
    return (Cell){1, 1};
}

static void add_all_reached(Planner *planner, Plot *first)
{
    const Map *by_room = &planner->grid->by_room;
    uint32_t next = planner->placed.count;
    for (add_wing(planner, first, (Cell){0}); next < planner->placed.count; next++) {
        const Plot *plot = planner->placed.items[next];
        EACH (exit, *room_exits(planner->world, plot->room)) {
            Cell aside = beyond(planner, exit->direction);
            add_wing(planner, map_get(by_room, exit->to->id), plus(plot->cell, aside));
        }
        EACH (neighbour, plot->neighbours)
            add_wing(planner, map_get(by_room, (*neighbour)->id),
                     plus(plot->cell, behind(planner, *neighbour, plot->room)));
    }
}

static int compare_places(const void *left, const void *right)
{
    int a = **(int *const *)left, b = **(int *const *)right;
    return (a > b) - (a < b);
}

/* Numbers the columns, or the rows, from 0 with no empty one between. Returns how many there are.
 */
static int close_up(Grid *grid, bool is_columns)
{
    ARRAY(int *) places = {0};
    EACH (plot, grid->plots)
        ARRAY_PUSH(places) = is_columns ? &plot->cell.x : &plot->cell.y;
    if (places.count)
        qsort(places.items, places.count, sizeof(int *), compare_places);
    int count = 0, last = 0;
    EACH (place, places) {
        count += !count || **place != last;
        last = **place;
        **place = count - 1;
    }
    ARRAY_FREE(places);
    return count;
}

static Grid lay_out(World *world, const Entity *region, EntityId first, bool has_floors)
{
    Grid grid = {0};
    EACH (room, *region_rooms(world, region))
        ARRAY_PUSH(grid.plots) = (Plot){*room};
    EACH (plot, grid.plots)
        map_put(&grid.by_room, plot->room->id, plot);
    EACH (plot, grid.plots) {
        EACH (exit, *room_exits(world, plot->room)) {
            Plot *other = map_get(&grid.by_room, exit->to->id);
            if (other)
                ARRAY_PUSH(other->neighbours) = plot->room;
        }
    }

    Planner planner = {world, &grid, has_floors};
    add_all_reached(&planner, map_get(&grid.by_room, first));
    EACH (plot, grid.plots)
        add_all_reached(&planner, plot);
    ARRAY_FREE(planner.placed);
    map_free(&planner.cells);
    grid.size = (Cell){close_up(&grid, true), close_up(&grid, false)};
    return grid;
}

Grid grid_of_region(World *world, const Entity *region, EntityId first)
{
    return lay_out(world, region, first, false);
}

Grid grid_by_floors(World *world, const Entity *region, EntityId first)
{
    return lay_out(world, region, first, true);
}

void grid_free(Grid *grid)
{
    EACH (plot, grid->plots)
        ARRAY_FREE(plot->neighbours);
    ARRAY_FREE(grid->plots);
    map_free(&grid->by_room);
}
