/* soundness.c - keeps building to what a world's files could say, and what `check` would pass. */
#include "changeset.h"

#include "world/path.h"

static bool refers_to(Value value, EntityId id)
{
    EACH (pair, *as_table(value))
        if (refers_to(pair->value, id))
            return true;
    return as_entity(value) == id;
}

static bool depends_on(const Entity *user, const Entity *gone)
{
    static const Field fields[] = {FIELD_PATHS, FIELD_SPAWNS, FIELD_TEMPLATE, FIELD_REGION};
    if (!kind_is_defined(entity_kind(user)))
        return user->place == gone || user->template == gone;
    for (size_t i = 0; i < COUNT(fields); i++)
        if (refers_to(design_field(user, fields[i]), gone->id))
            return true;
    return false;
}

static bool is_unused(Changeset *changes, const Entity *gone)
{
    const Settings *settings = changes->game->settings;
    bool is_setting = settings->start == gone->id;
    EACH (id, settings->players)
        is_setting |= *id == gone->id;
    if (is_setting)
        return changeset_refuse(changes, "build.in_settings", gone);
    if (entity_kind(gone) == KIND_PORTAL)
        return true;
    EACH (slot, changes->world->entities) {
        if (!design_exists(slot->value) || !depends_on(slot->value, gone))
            continue;
        Buffer name = {0}, user = {0};
        entity_describe(&name, gone);
        entity_describe(&user, slot->value);
        game_refuse(changes->game, "build.in_use",
                    ARGUMENTS({"name", name.data}, {"user", user.data}));
        buffer_free(&name);
        buffer_free(&user);
        return false;
    }
    return true;
}

/* Undoing can bring back a reference to what has been demolished since. */
static bool refers_soundly(Changeset *changes, Value value)
{
    EACH (pair, *as_table(value))
        if (!refers_soundly(changes, pair->value))
            return false;
    const Entity *referent = world_find(changes->world, as_entity(value));
    return !referent || design_exists(referent) ||
           changeset_refuse(changes, "build.gone", referent);
}

static bool has_distinct_ways(Changeset *changes, const Entity *portal)
{
    Value paths = entity_field(portal, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        const Entity *room = world_find(changes->world, path.from);
        const char *direction = path.direction;
        int ways = 0;
        EACH (exit, *room_exits(changes->world, room))
            ways += !strcmp(exit->direction, direction);
        if (ways > 1)
            return game_refuse(changes->game, "build.way_taken",
                               ARGUMENTS({"room", entity_key(room)}, {"direction", direction}));
    }
    return true;
}

/* Counts down what one spawn makes. False once that is too much or too deep, or inside a stack. */
static bool makes_few(const World *world, Value spawn, int64_t times, int depth, int64_t *left)
{
    const Entity *template = world_find(world, as_entity(table_at(spawn, SPAWN_TEMPLATE)));
    int64_t quantity = as_integer(table_at(spawn, SPAWN_QUANTITY));
    bool stacks = is_true(entity_field(template, FIELD_STACKABLE));
    int64_t made = times * (stacks || !quantity ? 1 : quantity);
    if (depth >= MAX_NESTING || (*left -= made) < 0)
        return false;
    depth += !template || entity_kind(template) == KIND_ITEM_TEMPLATE;
    const Value kits[] = {entity_field(template, FIELD_SPAWNS), table_at(spawn, SPAWN_SPAWNS)};
    for (size_t i = 0; i < COUNT(kits); i++)
        EACH (held, *as_table(kits[i]))
            if (stacks || !makes_few(world, held->value, made, depth, left))
                return false;
    return true;
}

static bool has_sound_kit(Changeset *changes, const Entity *entity)
{
    int steps = 1;
    for (const Entity *ancestor = entity->template; ancestor; ancestor = ancestor->template)
        if (++steps > MAX_TEMPLATE_DEPTH)
            return changeset_refuse(changes, "build.circular", entity);
    int64_t left = MAX_LOOSE_QUANTITY;
    EACH (spawn, *as_table(entity_field(entity, FIELD_SPAWNS))) {
        if (is_true(entity_field(entity, FIELD_STACKABLE)))
            return changeset_refuse(changes, "build.stack_holds", entity);
        if (!makes_few(changes->world, spawn->value, 1, entity_kind(entity) == KIND_ITEM_TEMPLATE,
                       &left))
            return changeset_refuse(changes, "build.too_much", entity);
        if (entity_kind(entity) == KIND_ROOM)
            left = MAX_LOOSE_QUANTITY;
    }
    return true;
}

/* A change to a template reaches all that extend it, hold it or spawn it. */
static bool have_sound_kits(Changeset *changes, const Entity *changed)
{
    if (!has_sound_kit(changes, changed))
        return false;
    if (entity_kind(changed) == KIND_ROOM)
        return true;
    EACH (slot, changes->world->entities)
        if (kind_is_defined(id_kind(slot->key)) && design_exists(slot->value) &&
            !has_sound_kit(changes, slot->value))
            return false;
    return true;
}

static bool has_dialog(const Game *game, const char *name)
{
    EACH (file, *draft_files(content_current(game->content), "dialogs/*.json"))
        if (!strcmp(file->name, name))
            return true;
    return false;
}

static bool names_soundly(Game *game, Field field, Value value)
{
    EACH (pair, *as_table(value))
        if (!names_soundly(game, field, pair->value))
            return false;
    const char *name = as_text(value);
    if (!name || (field == FIELD_LOGICS     ? logic_find(game, name) != NULL
                  : field == FIELD_COMMANDS ? command_find(game, name)->count > 0
                                            : has_dialog(game, name)))
        return true;
    const char *kind = field == FIELD_LOGICS   ? "logic"
                       : field == FIELD_DIALOG ? "dialog"
                                               : "command";
    return game_refuse(game, "key.unknown", ARGUMENTS({"kind", kind}, {"key", name}));
}

bool soundness_check(Changeset *changes, Entity *entity, Value key)
{
    Field field = as_integer(key);
    if (!design_exists(entity))
        return field != FIELD_BUILT || is_unused(changes, entity);
    Value value = design_get(entity, key);
    switch (field) {
    case FIELD_REGION:
        return refers_soundly(changes, value);
    case FIELD_PATHS:
        return refers_soundly(changes, value) && has_distinct_ways(changes, entity);
    case FIELD_TEMPLATE:
    case FIELD_SPAWNS:
    case FIELD_STACKABLE:
        return refers_soundly(changes, value) && have_sound_kits(changes, entity);
    case FIELD_LOGICS:
    case FIELD_COMMANDS:
    case FIELD_DIALOG:
        return names_soundly(changes->game, field, value);
    default:
        return true;
    }
}
