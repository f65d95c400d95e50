/* rooms.c - regions, rooms, exits and doors. */
#include "changeset.h"

#include "base/text.h"
#include "game/confinement.h"
#include "world/path.h"

#include <strings.h>

#define DOOR_LOGIC "door"

typedef struct {
    Entity *from;
    const char *direction;
    Entity *to;
} Way;

/* The caller owns it. Nil if refused. */
static Value parse_direction(Changeset *changes, const char *typed)
{
    Buffer folded = {0};
    text_fold(&folded, typed, strlen(typed));
    Value direction = changeset_parse_key(changes, direction_in_full(buffer_text(&folded)));
    buffer_free(&folded);
    return direction;
}

static void push_path(Value *paths, Way way)
{
    table_push(paths, entity_value(way.from));
    table_push(paths, value_text(way.direction));
    table_push(paths, entity_value(way.to));
}

static bool has_paths(const Entity *portal)
{
    return design_exists(portal) && as_table(design_field(portal, FIELD_PATHS))->count;
}

/* Takes the key that a file would give the exit, unless a door goes on using that elsewhere. */
static Entity *portal_for(Changeset *changes, Way way)
{
    Buffer key = {0};
    buffer_printf(&key, "%s/%s", entity_key(way.from), way.direction);
    size_t stem = key.length;
    Entity *portal;
    for (int number = 2; has_paths(portal = world_find_key(changes->world, KIND_PORTAL, key.data));
         number++) {
        buffer_truncate(&key, stem);
        buffer_printf(&key, "-%d", number);
    }
    if (design_exists(portal))
        changeset_revert(changes, portal);
    if (!design_exists(portal))
        portal =
            changeset_make(changes, KIND_PORTAL, key.data, entity_region(changes->world, way.from));
    buffer_free(&key);
    return portal;
}

static bool open_way(Changeset *changes, Way way)
{
    if (!confinement_allows(changes->game, changes->who, way.from))
        return false;
    Entity *portal = portal_for(changes, way);
    if (!portal)
        return false;
    Value paths = NIL;
    push_path(&paths, way);
    changeset_set_field(changes, portal, FIELD_PATHS, paths);
    tell(changes->game, changes->who, "build.linked",
         ARGUMENTS({"from", entity_key(way.from)}, {"direction", way.direction},
                   {"to", entity_key(way.to)}));
    return true;
}

/* `back` is a direction, "oneway", or NULL for the opposite if there is one. */
static bool join(Changeset *changes, const char *typed, Entity *there, const char *back)
{
    Entity *here = changes->who->place;
    Value direction = parse_direction(changes, typed), returning = NIL;
    bool ok = as_text(direction) && open_way(changes, (Way){here, as_text(direction), there});
    if (ok && !back)
        back = direction_opposite(as_text(direction));
    if (ok && back && strcasecmp(back, "oneway")) {
        returning = parse_direction(changes, back);
        ok = as_text(returning) && open_way(changes, (Way){there, as_text(returning), here});
    }
    value_release(direction);
    value_release(returning);
    return ok;
}

static Entity *make_room(Changeset *changes, const Entity *region, const char *typed,
                         const char *name)
{
    Value local = changeset_parse_key(changes, typed);
    if (local.type == VALUE_NIL)
        return NULL;
    char *key = memory_printf("%s/%s", entity_key(region), as_text(local));
    Entity *room = changeset_make(changes, KIND_ROOM, key, region);
    if (room) {
        changeset_set_field(changes, room, FIELD_NAME,
                            changeset_parse_text(name ? name : as_text(local)));
        changeset_confirm(changes, "build.made", room);
    }
    free(key);
    value_release(local);
    return room;
}

static bool dig(Changeset *changes, const Call *call)
{
    const char *key = call->arguments[1], *slash = strchr(key, '/');
    Entity *region = entity_region(changes->world, changes->who);
    if (slash) {
        char *name = memory_printf("%.*s", (int)(slash - key), key);
        region = match_key(changes->game, changes->who, KIND_REGION, name);
        free(name);
    }
    Entity *room =
        region ? make_room(changes, region, slash ? slash + 1 : key, call->arguments[2]) : NULL;
    return room && join(changes, call->arguments[0], room, NULL);
}

static bool make_region(Changeset *changes, const Call *call)
{
    Value key = confinement_allows_all(changes->game, changes->who)
                    ? changeset_parse_key(changes, call->arguments[0])
                    : NIL;
    Entity *region = as_text(key) ? changeset_make(changes, KIND_REGION, as_text(key), NULL) : NULL;
    value_release(key);
    if (!region)
        return false;
    changeset_set_field(
        changes, region, FIELD_NAME,
        changeset_parse_text(call->arguments[2] ? call->arguments[2] : entity_key(region)));
    changeset_set_field(changes, region, FIELD_CLOSED, value_boolean(true));
    return changeset_confirm(changes, "build.made_region", region) &&
           make_room(changes, region, call->arguments[1], NULL);
}

static bool link_rooms(Changeset *changes, const Call *call)
{
    Entity *there = match_key(changes->game, changes->who, KIND_ROOM, call->arguments[1]);
    return there && join(changes, call->arguments[0], there, call->arguments[2]);
}

/* Takes over `paths`. A portal that was made in the game goes with its last one. */
static void set_paths(Changeset *changes, Entity *portal, Value paths)
{
    if (as_table(paths)->count || design_is_written(portal)) {
        changeset_set_field(changes, portal, FIELD_PATHS, paths);
    } else {
        value_release(paths);
        changeset_revert(changes, portal);
    }
}

/* With no direction, drops every path from or to the room. */
static void drop_paths(Changeset *changes, Entity *portal, const Entity *room,
                       const char *direction)
{
    Value paths = design_field(portal, FIELD_PATHS), kept = table_new();
    for (Path path = {0}; path_next(paths, &path);) {
        bool leaves = path.from == room->id;
        if (direction ? leaves && !strcmp(path.direction, direction)
                      : leaves || path.to == room->id)
            continue;
        path_append(&kept, path);
    }
    if (kept.table->count == as_table(paths)->count)
        value_release(kept);
    else
        set_paths(changes, portal, kept);
}

void rooms_cut_off(Changeset *changes, const Entity *room)
{
    EntityList portals = {0};
    world_list(changes->world, KIND_PORTAL, &portals);
    EACH (portal, portals)
        if (design_exists(*portal))
            drop_paths(changes, *portal, room, NULL);
    ARRAY_FREE(portals);
}

static Exit find_exit(Changeset *changes, const char *direction)
{
    Exit exit = match_exit(changes->game, changes->who, direction);
    if (!exit.portal)
        game_refuse(changes->game, "build.no_exit", ARGUMENTS({"direction", direction}));
    return exit;
}

/* The same portal's path if it has one, else the opposite direction's, else the only one. */
static Exit way_back(Changeset *changes, Exit out)
{
    const char *opposite = direction_opposite(out.direction);
    Exit best = {0}, any = {0};
    int count = 0;
    EACH (exit, *room_exits(changes->world, out.to)) {
        if (exit->to != changes->who->place ||
            (exit->to == out.to && !strcmp(exit->direction, out.direction)))
            continue;
        if (exit->portal == out.portal)
            return *exit;
        if (opposite && !strcmp(exit->direction, opposite))
            best = *exit;
        any = *exit;
        count++;
    }
    int ways_out = 0;
    EACH (exit, *room_exits(changes->world, changes->who->place))
        ways_out += exit->to == out.to;
    return best.portal || count > 1 || ways_out > 1 ? best : any;
}

static void close_way(Changeset *changes, const Entity *from, Exit exit)
{
    tell(changes->game, changes->who, "build.unlinked",
         ARGUMENTS({"from", entity_key(from)}, {"direction", exit.direction},
                   {"to", entity_key(exit.to)}));
    drop_paths(changes, exit.portal, from, exit.direction);
}

static bool unlink_rooms(Changeset *changes, const Call *call)
{
    Exit out = find_exit(changes, call->arguments[0]);
    if (!out.portal)
        return false;
    Exit back = call->arguments[1] ? (Exit){0} : way_back(changes, out);
    close_way(changes, changes->who->place, out);
    if (back.portal)
        close_way(changes, out.to, back);
    return true;
}

/* Both sides of a door are one portal, so that it opens for both. */
static bool add_door(Changeset *changes, const Call *call)
{
    Exit out = find_exit(changes, call->arguments[0]);
    if (!out.portal)
        return false;
    if (table_lists(design_field(out.portal, FIELD_LOGICS), DOOR_LOGIC))
        return changeset_refuse(changes, "build.is_door", out.portal);
    Exit back = way_back(changes, out);
    if (back.portal && back.portal != out.portal) {
        Value paths = value_retain(design_field(out.portal, FIELD_PATHS));
        push_path(&paths, (Way){out.to, back.direction, back.to});
        drop_paths(changes, back.portal, out.to, back.direction);
        changeset_set_field(changes, out.portal, FIELD_PATHS, paths);
    }
    Value logics = value_retain(design_field(out.portal, FIELD_LOGICS));
    table_push(&logics, value_text(DOOR_LOGIC));
    changeset_set_field(changes, out.portal, FIELD_LOGICS, logics);
    if (call->arguments[1])
        changeset_set_field(changes, out.portal, FIELD_NAME,
                            changeset_parse_text(call->arguments[1]));
    else if (design_field(out.portal, FIELD_NAME).type == VALUE_NIL)
        changeset_set_field(changes, out.portal, FIELD_NAME,
                            value_text(messages_find(changes->game->messages, "build.a_door")));
    return changeset_confirm(changes, "build.door", out.portal);
}

static bool remove_door(Changeset *changes, const Call *call)
{
    static const char *const attributes[] = {"closed", "locked", "key"};
    Entity *portal = find_exit(changes, call->arguments[0]).portal;
    if (!portal)
        return false;
    if (!table_lists(design_field(portal, FIELD_LOGICS), DOOR_LOGIC))
        return changeset_refuse(changes, "build.no_door", portal);
    changeset_set_field(changes, portal, FIELD_LOGICS,
                        table_without(design_field(portal, FIELD_LOGICS), DOOR_LOGIC));
    changeset_set_field(changes, portal, FIELD_NAME, NIL);
    for (size_t i = 0; i < COUNT(attributes); i++) {
        Value key = value_text(attributes[i]);
        changeset_set(changes, portal, key, NIL);
        value_release(key);
    }
    return changeset_confirm(changes, "builder.changed", portal);
}

const OlcCommand room_commands[] = {
    {{"dig", .syntax = "DIRECTION KEY [NAME]", .example = "dig north loft The Sail Loft", BUILDS},
     dig},
    {{"link", .syntax = "DIRECTION ROOM [BACK]", .usage = "link DIRECTION ROOM [BACK|oneway]",
      .example = "link east docks/quay", BUILDS},
     link_rooms},
    {{"unlink", .syntax = "DIRECTION [oneway|one-way]", .usage = "unlink DIRECTION [oneway]",
      .example = "unlink east", .in_full = true, BUILDS},
     unlink_rooms},
    {{"door", .syntax = "DIRECTION [NAME]", .example = "door north an oak door", BUILDS}, add_door},
    {{"undoor", .syntax = "DIRECTION", .example = "undoor north", .in_full = true, BUILDS},
     remove_door},
    {{"newregion", .syntax = "KEY ROOM [NAME]", .example = "newregion fen edge The Fen",
      .in_full = true, BUILDS},
     make_region},
    {{0}},
};
