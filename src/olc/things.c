/* things.c - names, fields, attributes and logics, of anything. */
#include "operations.h"

#include "base/text.h"
#include "content/edits.h"
#include "content/schema.h"
#include "game/tell.h"
#include "world/list_patch.h"
#include "world/nested.h"

enum { MAX_ATTRIBUTE_NAME = 256 };

/* Refuses with the errors, or else shows the warnings. Frees them. */
static bool heed(Changeset *changes, Diagnostics *diags)
{
    bool is_sound = !diags->errors;
    Buffer lines = {0};
    char *rest = diags->text.data;
    for (const char *line; rest && (line = strtok_r(rest, "\n", &rest));) {
        buffer_add_text(&lines, lines.length ? "\n" : "");
        buffer_add_text(&lines,
                        line + (text_starts_with(line, TYPED ": ") ? strlen(TYPED ": ") : 0));
    }
    if (!is_sound)
        game_refuse_text(changes->game, buffer_text(&lines));
    else if (lines.length)
        tell_text(changes->game, changes->who, lines.data);
    buffer_free(&lines);
    diag_free(diags);
    return is_sound;
}

/* Holds a value that the caller owns to its declaration, for an entity with these logics. */
static bool conform(Changeset *changes, const Entity *entity, Value logics, const char *name,
                    Value *value)
{
    Diagnostics diags = {0};
    schema_check(content_current(changes->game->content), changes->world, entity_kind(entity),
                 logics, name, value, &diags);
    return heed(changes, &diags);
}

bool olc_retitle(Changeset *changes, Entity *entity, const char *name)
{
    if (entity_is_player(entity))
        return changeset_refuse(changes, "build.is_player", entity);
    changeset_set_field(changes, entity, FIELD_NAME, changeset_parse_text(name));
    return changeset_confirm_change(changes, entity);
}

bool olc_describe(Changeset *changes, Entity *entity, const char *description)
{
    changeset_set_field(changes, entity, FIELD_DESCRIPTION, changeset_parse_text(description));
    return changeset_confirm_change(changes, entity);
}

/* Raises the event, so that logics hear of it, and makes `design` the key's. A template has no
 * logics to tell. Takes over `design`. */
static bool change_by_event(Changeset *changes, Event event, Value key, Value design)
{
    Entity *entity = event.entity;
    if (!kind_has_logics(entity_kind(entity))) {
        changeset_set(changes, entity, key, design);
        return changeset_confirm(changes, "builder.changed", entity);
    }
    Value old = design_resolve(entity, key);
    bool went_well = event_raise(changes->game, &event);
    if (went_well && entity_exists(entity)) {
        changeset_note(changes, entity, key, old, design);
        return changeset_confirm(changes, "builder.changed", entity);
    }
    value_release(old);
    value_release(design);
    return went_well;
}

/* Takes `value` over, and returns a copy of the table that has it at a path such as "a.b". */
static Value with_member(Value table, char *path, Value value)
{
    ARRAY(NestedKey) keys = {0};
    while (path) {
        NestedKey key = {strsep(&path, ".")};
        key.has_number = text_integer(key.name, &key.number);
        ARRAY_PUSH(keys) = key;
    }
    Value copy = nested_with(table, keys.items, keys.count, value, NULL);
    ARRAY_FREE(keys);
    return copy;
}

/* Whether it is a path into a table, as in a dialog, rather than an attribute's own name. */
static bool is_path(const Entity *entity, const char *name)
{
    return strchr(name, '.') && *name != '.' && !strstr(name, "..") && !text_ends_with(name, ".") &&
           entity_get(entity, name).type == VALUE_NIL;
}

bool olc_set_attribute(Changeset *changes, Entity *entity, const char *attribute, Value value)
{
    Event event = {MODIFY_ATTRIBUTE, .entity = entity, .attribute = attribute, .value = value};
    bool ok = (*attribute && strlen(attribute) <= MAX_ATTRIBUTE_NAME) ||
              game_refuse(changes->game, "attribute.bad_name", NULL);
    char *name = memory_string(event.attribute), *path = name;
    if (ok && is_path(entity, name)) {
        event.attribute = strsep(&path, ".");
        event.value = with_member(entity_get(entity, name), path, event.value);
        ok = value_fits(event.value) || game_refuse(changes->game, "attribute.too_large", NULL);
    }
    Value logics = entity_logics(entity);
    ok = ok && conform(changes, entity, logics, name, &event.value);
    value_release(logics);
    Value key = value_text(name);
    ok = ok && change_by_event(changes, event, key, value_retain(event.value));
    value_release(event.value);
    value_release(key);
    free(name);
    return ok;
}

/* Attributes that were free may be declared by a logic that is about to be added. */
static bool conform_to_logic(Changeset *changes, Entity *entity, Value logics, const char *logic)
{
    Value declared =
        schema_list(content_current(changes->game->content), entity_kind(entity), logics);
    bool is_sound = true;
    EACH (each, *as_table(declared)) {
        const char *scope = as_text(table_get(each->value, "logic"));
        if (!is_sound || !scope || strcmp(scope, logic))
            continue;
        Value key = table_get(each->value, "name");
        Value value = value_retain(entity_lookup(entity, key));
        is_sound = conform(changes, entity, logics, as_text(key), &value);
        if (!value_equal(value, entity_lookup(entity, key)))
            changeset_set(changes, entity, key, value_retain(value));
        value_release(value);
    }
    value_release(declared);
    return is_sound;
}

/* AddLogic put it after those that play had added, which would make it one of play's. */
static void put_before_plays(World *world, Entity *entity, const char *logic)
{
    Value built = entity_default(entity, value_integer(FIELD_LOGICS)), now = entity_logics(entity);
    Value others_built = table_without(built, logic), others = table_without(now, logic);
    Value patch = list_patch_make(others_built, others);
    entity_set_field(world, entity, FIELD_LOGICS, list_patch_apply(built, patch));
    value_release(patch);
    value_release(others);
    value_release(others_built);
    value_release(now);
}

bool olc_change_logics(Changeset *changes, Entity *entity, EventType type, const char *logic)
{
    Event event = {type, .entity = entity, .logic = logic};
    bool is_template = !kind_has_logics(entity_kind(entity));
    if (is_template && entity_has_logic(entity, logic) == (type == ADD_LOGIC))
        return game_refuse(changes->game, type == ADD_LOGIC ? "logic.present" : "logic.absent",
                           ARGUMENTS({"logic", logic}, {"name", entity_name(entity)}));
    Value key = value_integer(FIELD_LOGICS);
    Value old = (is_template ? entity_resolve : design_resolve)(entity, key);
    Value logics = table_without(old, logic);
    value_release(old);
    if (type == ADD_LOGIC)
        table_push(&logics, value_text(logic));
    else if (is_template && logics.type == VALUE_NIL)
        logics = table_new(); /* or it would inherit them again */
    if (type == ADD_LOGIC && !conform_to_logic(changes, entity, logics, logic)) {
        value_release(logics);
        return false;
    }
    bool went_well = change_by_event(changes, event, key, logics);
    if (went_well && !is_template && kind_is_defined(entity_kind(entity)) &&
        entity_has_logic(entity, logic))
        put_before_plays(changes->world, entity, logic);
    return went_well;
}

static bool names_known_ids(const World *world, Value value)
{
    EACH (pair, *as_table(value))
        if (!names_known_ids(world, pair->value))
            return false;
    return value.type != VALUE_ENTITY || world_find(world, value.entity);
}

/* Text is taken as it is typed, and all else as YAML. The caller owns `value`, even if refused. */
static bool parse_field(Changeset *changes, const Entity *entity, const char *name, Field field,
                        const char *typed, Value *value)
{
    bool is_text = field >= FIELD_NAME && field <= FIELD_ROOM_LINE;
    Diagnostics diags = {0};
    Value table = edit_parse(entity, name, is_text ? "text" : typed, &diags);
    *value = is_text ? changeset_parse_text(typed) : value_retain(table_at(table, field));
    value_release(table);
    if (field == FIELD_SPAWNS)
        schema_check_spawns(content_current(changes->game->content), changes->world, value, &diags);
    return heed(changes, &diags) &&
           (names_known_ids(changes->world, *value) ||
            game_refuse(changes->game, "build.unknown_template", ARGUMENTS({"text", typed})));
}

bool olc_define(Changeset *changes, Entity *entity, const char *name, const char *text)
{
    if (!kind_is_defined(entity_kind(entity)))
        return changeset_refuse(changes, "build.is_instance", entity);
    Value key = edit_key_named(strcmp(name, "items") ? name : "spawns"), value = NIL;
    Field field = as_integer(key);
    value_release(key);
    if (!field || field == FIELD_PATHS)
        return game_refuse(changes->game, "build.unknown_field", ARGUMENTS({"field", name}));
    if (strcmp(text, "null") && !parse_field(changes, entity, name, field, text, &value)) {
        value_release(value);
        return false;
    }
    changeset_set_field(changes, entity, field, value);
    return changeset_confirm(changes, "builder.changed", entity);
}
