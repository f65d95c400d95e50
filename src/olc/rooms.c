/* rooms.c - regions, rooms, exits and doors. */
#include "operations.h"

#include "base/text.h"
#include "game/confinement.h"
#include "world/path.h"

#include <strings.h>

#define DOOR_LOGIC "door"

/* The caller owns it. Nil if refused. */
static Value parse_direction(Changeset *changes, const char *typed)
{
    Buffer folded = {0};
    text_fold(&folded, typed, strlen(typed));
    Value direction = changeset_parse_key(changes, direction_in_full(buffer_text(&folded)));
    buffer_free(&folded);
    return direction;
}

static bool has_paths(const Entity *portal)
{
    return design_exists(portal) && as_table(design_field(portal, FIELD_PATHS))->count;
}

/* Takes the key that a file would give the exit, unless a door goes on using that elsewhere. */
static Entity *portal_for(Changeset *changes, const Entity *from, const char *direction)
{
    Buffer key = {0};
    buffer_printf(&key, "%s/%s", entity_key(from), direction);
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
            changeset_make(changes, KIND_PORTAL, key.data, entity_region(changes->world, from));
    buffer_free(&key);
    return portal;
}

static bool open_way(Changeset *changes, Entity *from, const char *direction, const Entity *to)
{
    if (!confinement_allows(changes->game, changes->who, from))
        return false;
    Entity *portal = portal_for(changes, from, direction);
    if (!portal)
        return false;
    Value paths = NIL;
    path_append(&paths, (Path){from->id, direction, to->id});
    changeset_set_field(changes, portal, FIELD_PATHS, paths);
    tell(changes->game, changes->who, "build.linked",
         ARGUMENTS({"from", entity_key(from)}, {"direction", direction}, {"to", entity_key(to)}));
    return true;
}

bool olc_link(Changeset *changes, Entity *from, const char *direction, Entity *to, const char *back)
{
    Value going = parse_direction(changes, direction), returning = NIL;
    bool ok = as_text(going) && open_way(changes, from, as_text(going), to);
    if (ok && !back)
        back = direction_opposite(as_text(going));
    if (ok && back && strcasecmp(back, "oneway") && strcasecmp(back, "one-way")) {
        returning = parse_direction(changes, back);
        ok = as_text(returning) && open_way(changes, to, as_text(returning), from);
    }
    value_release(going);
    value_release(returning);
    return ok;
}

Entity *olc_make_room(Changeset *changes, const Entity *region, const char *key, const char *name)
{
    Value local = changeset_parse_key(changes, key);
    if (local.type == VALUE_NIL)
        return NULL;
    char *full_key = memory_printf("%s/%s", entity_key(region), as_text(local));
    Entity *room = changeset_make(changes, KIND_ROOM, full_key, region);
    if (room) {
        changeset_set_field(changes, room, FIELD_NAME,
                            changeset_parse_text(name ? name : as_text(local)));
        changeset_confirm(changes, "build.made", room);
    }
    free(full_key);
    value_release(local);
    return room;
}

bool olc_make_region(Changeset *changes, const char *key, const char *room, const char *name)
{
    Value word = confinement_allows_all(changes->game, changes->who)
                     ? changeset_parse_key(changes, key)
                     : NIL;
    Entity *region =
        as_text(word) ? changeset_make(changes, KIND_REGION, as_text(word), NULL) : NULL;
    value_release(word);
    if (!region)
        return false;
    changeset_set_field(changes, region, FIELD_NAME,
                        changeset_parse_text(name ? name : entity_key(region)));
    changeset_set_field(changes, region, FIELD_CLOSED, value_boolean(true));
    return changeset_confirm(changes, "build.made_region", region) &&
           olc_make_room(changes, region, room, NULL);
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

void olc_cut_off(Changeset *changes, const Entity *room)
{
    EntityList portals = {0};
    design_list_near(changes->world, room, &portals);
    EACH (portal, portals)
        if (entity_kind(*portal) == KIND_PORTAL && design_exists(*portal))
            drop_paths(changes, *portal, room, NULL);
    ARRAY_FREE(portals);
}

/* The same portal's path if it has one, else the opposite direction's, else the only one. */
static Exit way_back(Changeset *changes, const Entity *from, Exit out)
{
    const char *opposite = direction_opposite(out.direction);
    Exit best = {0}, any = {0};
    int count = 0;
    EACH (exit, *room_exits(changes->world, out.to)) {
        if (exit->to != from || (exit->to == out.to && !strcmp(exit->direction, out.direction)))
            continue;
        if (exit->portal == out.portal)
            return *exit;
        if (opposite && !strcmp(exit->direction, opposite))
            best = *exit;
        any = *exit;
        count++;
    }
    int ways_out = 0;
    EACH (exit, *room_exits(changes->world, from))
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

bool olc_unlink(Changeset *changes, const Entity *from, Exit out, bool is_oneway)
{
    Exit back = is_oneway ? (Exit){0} : way_back(changes, from, out);
    if (entity_is_dynamic(out.portal))
        return game_refuse(changes->game, "build.dynamic", NULL);
    close_way(changes, from, out);
    if (back.portal && !entity_is_dynamic(back.portal))
        close_way(changes, out.to, back);
    return true;
}

/* Both sides of a door are one portal, so that it opens for both. */
bool olc_add_door(Changeset *changes, const Entity *from, Exit out, const char *name)
{
    if (table_lists(design_field(out.portal, FIELD_LOGICS), DOOR_LOGIC))
        return changeset_refuse(changes, "build.is_door", out.portal);
    Exit back = way_back(changes, from, out);
    if (back.portal && back.portal != out.portal) {
        Value paths = value_retain(design_field(out.portal, FIELD_PATHS));
        path_append(&paths, (Path){out.to->id, back.direction, back.to->id});
        drop_paths(changes, back.portal, out.to, back.direction);
        changeset_set_field(changes, out.portal, FIELD_PATHS, paths);
    }
    Value logics = value_retain(design_field(out.portal, FIELD_LOGICS));
    table_push(&logics, value_text(DOOR_LOGIC));
    changeset_set_field(changes, out.portal, FIELD_LOGICS, logics);
    if (name)
        changeset_set_field(changes, out.portal, FIELD_NAME, changeset_parse_text(name));
    else if (design_field(out.portal, FIELD_NAME).type == VALUE_NIL)
        changeset_set_field(changes, out.portal, FIELD_NAME,
                            value_text(messages_find(changes->game->messages, "build.a_door")));
    return changeset_confirm(changes, "build.door", out.portal);
}

bool olc_remove_door(Changeset *changes, Entity *portal)
{
    static const char *const attributes[] = {"closed", "locked", "key"};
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
