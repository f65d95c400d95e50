/* rooms.c - events that make rooms, exits and copies of regions. See game/dynamic.h.
 *
 * FIELD_DYNAMIC is written last and erased first, so the layout takes an entity in once, whole.
 * Rooms are made before the portals that name them.
 */
#include "events.h"

#include "base/text.h"
#include "content/schema.h"
#include "game/dynamic.h"
#include "game/item.h"
#include "game/spawn.h"
#include "world/census.h"

#include <inttypes.h>
#include <strings.h>

enum {
    PORTALS_PER_ROOM = 10,
    MAX_DYNAMIC_MEMBERS = 15000, /* of a dynamic region, so that one task can destroy it */
    MAX_DIRECTION = 60,
};

static bool has_space(Game *game, Kind kind, const Entity *region)
{
    int64_t limit = (int64_t)game->settings->rooms * (kind == KIND_PORTAL ? PORTALS_PER_ROOM : 1);
    bool is_region_full =
        entity_is_dynamic(region) && entity_dependents(region)->count >= MAX_DYNAMIC_MEMBERS;
    if (!is_region_full && (!limit || game->world->dynamic_counts[kind] < limit))
        return true;
    if (game_allow(game, "runaway", kind, (Rate){60000000, 1}))
        game_report(game, "refused to make another %s: scripts may keep %" PRId64 " %s",
                    kind_name(kind), is_region_full ? MAX_DYNAMIC_MEMBERS : limit,
                    is_region_full ? "rooms and portals in one region" : "(limits.rooms)");
    return game_refuse(game, "rooms.too_many", NULL);
}

static void put(World *world, Entity *entity, Field field, Value value)
{
    world_write(world, entity, value_integer(field), value);
}

/* "crypt#12" for a region, "crypt#12/hall" for a copy in it, "town/#13" for the rest. No serial is
 * used twice, and one that would give a file's key is passed over. */
static Value new_key(World *world, const Entity *region, const Entity *like, bool keeps_name)
{
    Buffer key = {0};
    const char *base = like ? entity_key(like) : "region";
    if (region) {
        buffer_add_text(&key, entity_key(region));
        buffer_add_byte(&key, '/');
    } else {
        buffer_add(&key, base, strcspn(base, "#"));
    }
    if (keeps_name)
        buffer_add_text(&key, strchr(base, '/') + 1);
    else
        buffer_printf(&key, "#%" PRIu64, ++world->last_serial);
    Value text = value_text_sized(key.data, key.length);
    buffer_free(&key);
    for (Kind kind = KIND_ROOM; !keeps_name && kind <= KIND_REGION; kind++)
        if (world_find_key(world, kind, as_text(text))) {
            value_release(text);
            return new_key(world, region, like, false);
        }
    return text;
}

/* Takes over `key` and `paths`. What is like a dynamic entity shares that one's template and takes
 * its values, so that no template is ever destroyed. */
static Entity *make(World *world, Kind kind, Value key, const Entity *region, const Entity *like,
                    Value paths)
{
    Entity *made = world_obtain(world, id_from_key(kind, as_text(key)));
    bool is_second_hand = entity_is_dynamic(like);
    put(world, made, FIELD_KEY, key);
    put(world, made, FIELD_TEMPLATE, entity_value(is_second_hand ? like->template : like));
    put(world, made, FIELD_REGION, entity_value(region));
    put(world, made, FIELD_PATHS, paths);
    put(world, made, FIELD_DYNAMIC, value_boolean(true));
    EACH (pair, *as_table(is_second_hand ? like->own : NIL))
        if (as_text(pair->key) || as_integer(pair->key) >= FIELD_FIRST_INHERITED)
            world_write(world, made, pair->key, value_retain(pair->value));
    return made;
}

/* Gives it the name, logics and so on that the event has. */
static bool furnish(Game *game, Entity *made, const Event *event)
{
    static const struct {
        const char *name;
        Field field;
    } fields[] = {{"name", FIELD_NAME},
                  {"description", FIELD_DESCRIPTION},
                  {"keywords", FIELD_KEYWORDS},
                  {"logics", FIELD_LOGICS}};
    EACH (name, *as_table(table_get(event->table, "logics")))
        if (!logic_find(game, as_text(name->value))) {
            task_fail(game, "%s: there is no logic \"%s\"", event_name(event),
                      as_text(name->value));
            return false;
        }
    for (size_t i = 0; i < COUNT(fields); i++) {
        Value value = table_get(event->table, fields[i].name);
        if (value.type != VALUE_NIL)
            entity_set_field(game->world, made, fields[i].field, value_retain(value));
    }
    spawn_give_attributes(game, made, table_get(event->table, "attributes"));
    return true;
}

static void bring_to_life(Game *game, Entity *made)
{
    logic_start(game, made);
    if (entity_kind(made) == KIND_ROOM && spawn_is_unsettled(game, made))
        event_raise(game, &(Event){RESPAWN, .room = made});
}

static bool is_usable(Game *game, const Entity *entity)
{
    return !entity || (entity_exists(entity) && !entity_is_dormant(entity)) ||
           game_refuse(game, "gone", NULL);
}

/* Also refuses an original that was given but is gone. */
static bool has_original(Game *game, const Event *event)
{
    if (!event->template && table_get(event->table, "like").type != VALUE_NIL)
        return game_refuse(game, "gone", NULL);
    return is_usable(game, event->template);
}

bool spawn_room(Game *game, Event *event)
{
    World *world = game->world;
    if (!has_original(game, event) || !is_usable(game, event->region) ||
        !has_space(game, KIND_ROOM, event->region))
        return false;
    event->room = make(world, KIND_ROOM, new_key(world, event->region, NULL, false), event->region,
                       event->template, NIL);
    if (!furnish(game, event->room, event))
        return false;
    bring_to_life(game, event->room);
    return true;
}

/* `copies` maps each original to its copy, and `made` lists the copies. */
typedef struct {
    Game *game;
    Entity *original, *region;
    Map copies;
    EntityList made;
} Copying;

static bool copy_member(Copying *copying, const Entity *member, Value paths)
{
    World *world = copying->game->world;
    Kind kind = entity_kind(member);
    if (!has_space(copying->game, kind, copying->region)) {
        value_release(paths);
        return false;
    }
    bool is_native = entity_region(world, member) == copying->original;
    Entity *copy = make(world, kind, new_key(world, copying->region, member, is_native),
                        copying->region, member, paths);
    map_put(&copying->copies, member->id, copy);
    ARRAY_PUSH(copying->made) = copy;
    return true;
}

/* Paths that lead out of the original lead out of the copy. Those that lead in are left behind. */
static Value copied_paths(const Copying *copying, const Entity *portal)
{
    Value paths = NIL, originals = entity_field(portal, FIELD_PATHS);
    for (Path path = {0}; path_next(originals, &path);) {
        const Entity *from = map_get(&copying->copies, path.from);
        const Entity *to = map_get(&copying->copies, path.to);
        if (from)
            path_append(&paths, (Path){from->id, path.direction, to ? to->id : path.to});
    }
    return paths;
}

/* No logic runs here, and only the copy grows, so the original's lists stay as they are. */
static bool copy_members(Copying *copying)
{
    World *world = copying->game->world;
    const EntityList *rooms = region_rooms(world, copying->original);
    EACH (room, *rooms)
        if (!copy_member(copying, *room, NIL))
            return false;
    EACH (room, *rooms)
        EACH (exit, *room_exits(world, *room))
            if (!map_get(&copying->copies, exit->portal->id) &&
                !copy_member(copying, exit->portal, copied_paths(copying, exit->portal)))
                return false;
    return true;
}

static bool may_have_inside(Game *game, const Entity *thing)
{
    Kind kind = entity_kind(thing);
    if ((kind != KIND_ITEM && kind != KIND_CHARACTER) || item_is_stackable(thing))
        return game_refuse(game, "rooms.no_inside", ARGUMENTS({"name", entity_name(thing)}));
    if (entity_field(thing, FIELD_INSIDE).type != VALUE_NIL)
        return game_refuse(game, "rooms.has_inside", ARGUMENTS({"name", entity_name(thing)}));
    return is_usable(game, thing);
}

bool spawn_region(Game *game, Event *event)
{
    World *world = game->world;
    Entity *like = event->template, *owner = event->entity;
    if (!has_original(game, event) || (owner && !may_have_inside(game, owner)) ||
        !has_space(game, KIND_REGION, NULL))
        return false;
    Mark mark = task_mark(game);
    Entity *region = make(world, KIND_REGION, new_key(world, NULL, like, false), NULL, like, NIL);
    if (owner) {
        put(world, region, FIELD_OUTSIDE, entity_value(owner));
        put(world, owner, FIELD_INSIDE, entity_value(region));
    }
    Copying copying = {game, like, event->region = region};
    ARRAY_PUSH(copying.made) = region;
    bool went_well = furnish(game, region, event) && (!like || copy_members(&copying));
    if (!went_well)
        task_rewind(game, mark);
    for (uint32_t i = 0; went_well && i < copying.made.count; i++)
        bring_to_life(game, copying.made.items[i]);
    map_free(&copying.copies);
    ARRAY_FREE(copying.made);
    return went_well;
}

/* As a file's is read: one word, in lower case and in full. Nil, failing the task, if it is not. */
static Value read_direction(Game *game, const Event *event, const char *given)
{
    Buffer word = {0};
    text_fold(&word, given, strlen(given));
    bool is_word = word.length && word.length <= MAX_DIRECTION;
    for (size_t i = 0; i < word.length; i++)
        is_word &= (unsigned char)word.data[i] > ' ' && word.data[i] != '/';
    Value direction = is_word ? value_text(direction_in_full(word.data)) : NIL;
    buffer_free(&word);
    if (!is_word)
        task_fail(game, "%s: a direction must be one word, not \"%.60s\"", event_name(event),
                  given);
    return direction;
}

static bool is_same_way(Path path, Path other)
{
    return path.from == other.from && !strcasecmp(path.direction, other.direction);
}

/* Returns whether there was such an exit. */
static bool close_way(World *world, const Entity *from, const char *direction)
{
    EACH (exit, *room_exits(world, from))
        if (!strcasecmp(exit->direction, direction)) {
            dynamic_cut_paths(world, exit->portal, is_same_way, (Path){from->id, direction});
            return true;
        }
    return false;
}

static void open_way(World *world, Entity *portal, const Entity *from, const char *direction,
                     const Entity *to)
{
    Value paths = NIL, old = entity_field(portal, FIELD_PATHS);
    Path way = {from->id, direction, to->id};
    bool is_own = false;
    for (Path path = {0}; path_next(old, &path);) {
        is_own |= is_same_way(path, way);
        path_append(&paths, is_same_way(path, way) ? way : path);
    }
    if (!is_own) {
        close_way(world, from, direction);
        path_append(&paths, way);
    }
    entity_set_field(world, portal, FIELD_PATHS, paths);
}

/* The plain exit that the files have just so, if the event asks for no more. Using it again
 * leaves nothing stored once a script has put a way back as it was. */
static Entity *filed_exit(World *world, const Event *event, const char *direction)
{
    static const char *const extras[] = {"like",   "name",       "description", "keywords",
                                         "logics", "attributes", "back"};
    for (size_t i = 0; i < COUNT(extras); i++)
        if (is_true(table_get(event->table, extras[i])))
            return NULL;
    char *key = memory_printf("%s/%s", entity_key(event->from), direction);
    Entity *portal = world_find_key(world, KIND_PORTAL, key);
    free(key);
    Value paths = portal ? entity_design(portal, value_integer(FIELD_PATHS)) : NIL;
    Path path = {0};
    return path_next(paths, &path) && path.to == event->to->id && !entity_is_dormant(portal) &&
                   !path_next(paths, &path)
               ? portal
               : NULL;
}

static bool link_ways(Game *game, Event *event, const char *direction, const char *back)
{
    World *world = game->world;
    if (!event->portal)
        event->portal = filed_exit(world, event, direction);
    if (!event->portal) {
        const Entity *region = entity_region(world, event->from);
        if (!has_space(game, KIND_PORTAL, region))
            return false;
        event->portal = make(world, KIND_PORTAL, new_key(world, region, NULL, false), region,
                             event->template, NIL);
    }
    open_way(world, event->portal, event->from, direction, event->to);
    if (back)
        open_way(world, event->portal, event->to, back, event->from);
    if (!furnish(game, event->portal, event))
        return false;
    bring_to_life(game, event->portal);
    return true;
}

bool link_rooms(Game *game, Event *event)
{
    if (!has_original(game, event) || !is_usable(game, event->from) ||
        !is_usable(game, event->to) || !is_usable(game, event->portal))
        return false;
    Value direction = read_direction(game, event, event->direction);
    Value given = table_get(event->table, "back"), back = NIL;
    if (as_text(given))
        back = read_direction(game, event, as_text(given));
    else if (is_true(given) && as_text(direction))
        back = value_text(direction_opposite(as_text(direction)));
    if (is_true(given) && !as_text(back))
        task_fail(game, "Link: \"%s\" has no opposite, so give \"back\" a direction",
                  event->direction);
    bool went_well =
        !game->task.has_failed && link_ways(game, event, as_text(direction), as_text(back));
    value_release(direction);
    value_release(back);
    return went_well;
}

bool unlink_rooms(Game *game, Event *event)
{
    Value direction = read_direction(game, event, event->direction);
    bool was_there = as_text(direction) && close_way(game->world, event->from, as_text(direction));
    value_release(direction);
    return was_there || game_refuse(game, "move.no_exit", NULL);
}
