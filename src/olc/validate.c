/* validate.c - refuses building that would leave a world which `mudlark check` rejects. */
#include "changeset.h"

#include "base/text.h"
#include "content/validate.h"
#include "dialog/dialog.h"
#include "world/census.h"
#include "world/pack.h"
#include "world/path.h"

bool value_mentions(Value value, EntityId id)
{
    EACH (pair, *as_table(value))
        if (value_mentions(pair->value, id))
            return true;
    return as_entity(value) == id;
}

static bool has_word(Value value, const char *word)
{
    EACH (pair, *as_table(value))
        if (has_word(pair->key, word) || has_word(pair->value, word))
            return true;
    return as_text(value) && !strcmp(as_text(value), word);
}

/* As a shop's `stock` names its wares. Only the attributes that are keys of `keys` are read. */
static bool attributes_name(const Entity *user, Value keys, const Entity *template)
{
    EACH (pair, *as_table(keys))
        if (as_text(pair->key) && has_word(design_get(user, pair->key), entity_key(template)))
            return true;
    return false;
}

static bool depends_on(const Entity *user, const Entity *gone)
{
    static const Field fields[] = {FIELD_PATHS, FIELD_SPAWNS, FIELD_TEMPLATE, FIELD_REGION};
    for (size_t i = 0; i < COUNT(fields); i++)
        if (value_mentions(design_field(user, fields[i]), gone->id))
            return true;
    if (!kind_is_template(entity_kind(gone)))
        return false;
    Value built = design_keys(user);
    bool is_named =
        attributes_name(user, built, gone) || attributes_name(user, entity_definition(user), gone);
    value_release(built);
    return is_named;
}

/* Something that is in it, is made from it or is built on it; or NULL. */
static const Entity *find_user(World *world, Entity *gone)
{
    pack_open_next(world, pack_is_instance, gone, &(uint32_t){0});
    EntityList instances = {0};
    census_made_from(gone, false, &instances);
    const EntityList *lists[] = {entity_characters(gone), entity_items(gone), &instances};
    const Entity *user = NULL;
    for (size_t i = 0; i < COUNT(lists); i++)
        EACH (each, *lists[i])
            if (!user && design_exists(*each) &&
                ((*each)->place == gone || (*each)->template == gone))
                user = *each;
    ARRAY_FREE(instances);
    EntityList near = {0};
    design_list_near(world, gone, &near);
    EACH (each, near)
        if (!user && design_exists(*each) && depends_on(*each, gone))
            user = *each;
    ARRAY_FREE(near);
    return user;
}

/* Only scripts know what a data file's values mean, so any that is the key counts. */
static bool data_names(const SourceFile *file, const char *key)
{
    if (!text_starts_with(file->path, "data/") || !file->text || !strstr(file->text, key))
        return false;
    Diagnostics ignored = {0};
    Value entries = content_parse_value(file->path, file->text, &ignored);
    bool is_named = false;
    EACH (entry, *as_table(entries))
        is_named |= has_word(entry->value, key);
    value_release(entries);
    diag_free(&ignored);
    return is_named;
}

/* The path of a dialog or a data file that needs it, or NULL. They can name only what is written.
 */
static const char *find_file(const Game *game, const Entity *gone)
{
    const Draft *draft = content_current(game->content);
    if (draft_definition(draft, gone->id).type == VALUE_NIL)
        return NULL;
    EACH (file, *draft_sources(draft))
        if (data_names(file, entity_key(gone)))
            return file->path;
    return dialogs_find_user(game, gone->id);
}

static bool is_unused(Changeset *changes, const Entity *gone)
{
    const Settings *settings = changes->game->settings;
    if (settings->start == gone->id || settings_has_player_template(settings, gone->id))
        return changeset_refuse(changes, "build.in_settings", gone);
    if (entity_kind(gone) == KIND_PORTAL)
        return true;
    const char *file = find_file(changes->game, gone);
    const Entity *found = file ? NULL : find_user(changes->world, (Entity *)gone);
    if (!file && !found)
        return true;
    Buffer name = {0}, user = {0};
    entity_describe(&name, gone);
    if (found)
        entity_describe(&user, found);
    bool is_instance = found && found->template == gone && !kind_is_defined(entity_kind(found));
    game_refuse(changes->game,
                file          ? "build.in_file"
                : is_instance ? "build.has_instance"
                              : "build.in_use",
                ARGUMENTS({"name", name.data}, {"user", file ? file : user.data},
                          {"key", entity_key(gone)}));
    buffer_free(&name);
    buffer_free(&user);
    return false;
}

/* Undoing can bring back a reference to what has been demolished since. */
static bool referents_exist(Changeset *changes, Value value)
{
    EACH (pair, *as_table(value))
        if (!referents_exist(changes, pair->value))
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
        int ways = 0;
        EACH (exit, *room_exits(changes->world, room))
            ways += !strcmp(exit->direction, path.direction);
        if (ways > 1)
            return game_refuse(
                changes->game, "build.way_taken",
                ARGUMENTS({"room", entity_key(room)}, {"direction", path.direction}));
    }
    return true;
}

static bool keeps_limits(Changeset *changes, const Entity *changed)
{
    EntityId culprit;
    TemplateFault fault = validate_world(changes->world, changed, &culprit);
    const char *message = fault == FAULT_EXTENDS_ITSELF || fault == FAULT_LONG_CHAIN
                              ? "build.circular"
                          : fault == FAULT_STACK_HOLDS ? "build.stack_holds"
                                                       : "build.too_much";
    return !fault || changeset_refuse(changes, message, world_find(changes->world, culprit));
}

static bool has_dialog(const Game *game, const char *name)
{
    EACH (file, *draft_files(content_current(game->content), "dialogs/*.json"))
        if (!strcmp(file->name, name))
            return true;
    return false;
}

/* An alias will not do, nor one of the server's own commands. */
static bool has_command_file(Game *game, const char *name)
{
    EACH (command, *command_find(game, name))
        if ((*command)->from_file && !strcmp((*command)->name, name))
            return true;
    return false;
}

static bool names_exist(Game *game, Field field, Value value)
{
    EACH (pair, *as_table(value))
        if (!names_exist(game, field, pair->value))
            return false;
    const char *name = as_text(value);
    if (!name || (field == FIELD_LOGICS     ? logic_find(game, name) != NULL
                  : field == FIELD_COMMANDS ? has_command_file(game, name)
                                            : has_dialog(game, name)))
        return true;
    const char *kind = field == FIELD_LOGICS   ? "logic"
                       : field == FIELD_DIALOG ? "dialog"
                                               : "command";
    const char *guess = field == FIELD_LOGICS ? logic_nearest(game, name) : NULL;
    return game_refuse(game, guess ? "key.misspelt" : "key.unknown",
                       ARGUMENTS({"kind", kind}, {"key", name}, {"guess", guess}));
}

bool validate_change(Changeset *changes, Entity *entity, Value key)
{
    Field field = as_integer(key);
    if (!design_exists(entity))
        return field != FIELD_BUILT || is_unused(changes, entity);
    Value value = design_get(entity, key);
    switch (field) {
    case FIELD_REGION:
        return referents_exist(changes, value);
    case FIELD_PATHS:
        return referents_exist(changes, value) && has_distinct_ways(changes, entity);
    case FIELD_TEMPLATE:
    case FIELD_SPAWNS:
    case FIELD_STACKABLE:
        return referents_exist(changes, value) && keeps_limits(changes, entity);
    case FIELD_LOGICS:
    case FIELD_COMMANDS:
    case FIELD_DIALOG: {
        Value names = design_resolve(entity, key);
        bool all_exist = names_exist(changes->game, field, names);
        value_release(names);
        return all_exist;
    }
    default:
        return true;
    }
}
