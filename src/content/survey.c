/* survey.c - applies a schema to all that a draft's files give, and to what play has stored.
 *
 * This runs once for each load, after the scripts have declared their attributes, so that reading
 * an attribute needs no check. Values from files are checked, and replaced by their conformed form.
 * Stored values are never refused: only one that holds a word such as "no", which may now mean a
 * boolean, is conformed and written back. Things with such a word are never packed (game/absent.c).
 */
#include "declaration.h"

#include "world/census.h"
#include "world/list_patch.h"

static const Step attributes_step = {.key = "attributes"}, spawns_step = {.key = "spawns"};

Value survey_data(const Draft *draft, const char *name, const char **path)
{
    Schema *schema = draft->schema;
    EACH (file, *draft_files(draft, DATA_FILES)) {
        if (strcmp(file->name, name + strlen(DATA_PREFIX)))
            continue;
        if (path)
            *path = file->path;
        if (table_get(schema->data, name).type == VALUE_NIL) {
            Diagnostics reported_at_load = {0};
            table_set(&schema->data, name,
                      content_parse_value(file->path, file->text, &reported_at_load));
            diag_free(&reported_at_load);
        }
    }
    return table_get(schema->data, name);
}

/* A logic that a template adds may declare an attribute that it inherits. */
static void survey_inherited(Check *check, Definition *template, Owner owner)
{
    const Draft *draft = check->draft;
    const Definition *parent = draft_parent(draft, template);
    if (!parent || table_at(template->table, FIELD_LOGICS).type == VALUE_NIL)
        return;
    Owner above = {owner.kind, draft_inherited(draft, parent, value_integer(FIELD_LOGICS))};
    EACH (each, draft->schema->all) {
        if (!declaration_holds_for(*each, owner) || declaration_holds_for(*each, above))
            continue;
        Value key = table_get((*each)->record, "name"), value = draft_inherited(draft, parent, key);
        Step step = {&attributes_step, as_text(key)};
        if (value.type != VALUE_NIL && table_find(template->table, key).type == VALUE_NIL)
            put_if_other(&template->table, key, value,
                         conform_attribute(check, owner, &step, value));
    }
}

/* Of an attribute or a field. The caller owns the result. */
static Value conform_key(Check *check, Owner owner, Value key, Value value)
{
    if (as_integer(key) == FIELD_SPAWNS)
        return conform_spawns(check, &spawns_step, value);
    return as_text(key) && value.type != VALUE_NIL
               ? conform_attribute(check, owner, &(Step){&attributes_step, as_text(key)}, value)
               : value_retain(value);
}

/* Conforms one part of each edit, so that it compares with what is in use, and can be gone back to.
 * The caller owns the result. */
static Value conform_edits(Check *check, Owner owner, Value edits, int part)
{
    Value result = value_retain(edits);
    EACH (pair, *as_table(edits)) {
        Value edit = value_retain(pair->value);
        table_put(&edit, value_integer(part),
                  conform_key(check, owner, pair->key, table_at(pair->value, part)));
        table_put(&result, pair->key, edit);
    }
    return result;
}

static void survey_definition(const Draft *draft, Definition *definition, Diagnostics *diags)
{
    Check check = {draft, NULL, diags, definition, definition->where.file};
    Value before = value_retain(definition->table);
    Owner owner = owner_of_kind(id_kind(definition->id),
                                draft_inherited(draft, definition, value_integer(FIELD_LOGICS)));
    EACH (pair, *as_table(before)) {
        check.is_built = edit_find(before, pair->key).type != VALUE_NIL;
        put_if_other(&definition->table, pair->key, pair->value,
                     as_integer(pair->key) == FIELD_EDITS
                         ? conform_edits(&(Check){draft}, owner, pair->value, EDIT_ORIGINAL)
                         : conform_key(&check, owner, pair->key, pair->value));
    }
    check.is_built = edit_find(before, value_integer(FIELD_LOGICS)).type != VALUE_NIL;
    survey_inherited(&check, definition, owner);
    value_release(before);
}

void survey_draft(Draft *draft, Diagnostics *diags)
{
    Schema *schema = draft->schema;
    if (!schema->all.count)
        return;
    const SourceFiles *world = draft_files(draft, WORLD_FILE);
    if (world->count)
        conform_attributes(&(Check){draft, .diags = diags, .file = world->items[0].path},
                           (Owner){KIND_NONE}, &attributes_step, &draft->settings.attributes);
    EACH (definition, draft->definitions)
        survey_definition(draft, definition, diags);
    for (uint32_t i = 0; i < schema->all.count && !draft_was_checked(draft); i++) {
        Declaration *const *each = &schema->all.items[i];
        Check check = {draft, .diags = diags};
        Value data =
            (*each)->data && (*each)->path ? survey_data(draft, (*each)->data, &check.file) : NIL;
        if (data.type != VALUE_NIL)
            value_release(conform_value(&check, *each, NULL, data));
    }
    value_release(schema->data); /* to save memory: a builder's check reads it again */
    schema->data = NIL;
    arena_free(&schema->traced_nodes);
    schema->traced_file = NULL;
}

bool schema_holds_switch(Value value)
{
    EACH (pair, *as_table(value))
        if (schema_holds_switch(pair->value))
            return true;
    return schema_is_switch(value);
}

static void survey_entity(const Draft *draft, World *world, Entity *entity)
{
    Check check = {draft, world};
    Owner owner = owner_of(entity_kind(entity) == KIND_RECORD ? NULL : entity);
    Value before = value_retain(entity->own);
    EACH (pair, *as_table(before)) {
        Value value = as_integer(pair->key) == FIELD_EDITS || as_integer(pair->key) == FIELD_SAVED
                          ? conform_edits(&check, owner, pair->value, EDIT_VALUE)
                          : conform_key(&check, owner, pair->key, pair->value);
        if (schema_holds_switch(pair->value) && !value_equal(value, pair->value))
            world_write(world, entity, pair->key, value);
        else
            value_release(value);
    }
    value_release(before);
}

/* Format 1 stored the whole list, and only the files can tell what play had changed in it. */
static void patch_logics(World *world, Entity *entity)
{
    Value stored = table_at(entity->own, FIELD_LOGICS);
    if (stored.type == VALUE_NIL || is_list_patch(stored) || entity_is_dormant(entity))
        return;
    /* Under such an edit, olc/design.c needs the whole list, and makes the patch itself. */
    if (!is_true(table_at(edit_find(entity->own, value_integer(FIELD_LOGICS)), EDIT_MIGRATED)))
        entity_set_field(world, entity, FIELD_LOGICS, entity_logics(entity));
}

void survey_state(const Draft *draft, World *world, const EntityList *some)
{
    EntityList found = {0};
    if (some)
        EACH (entity, *some)
            ARRAY_PUSH(found) = *entity;
    else
        for (Kind kind = KIND_CHARACTER; kind <= KIND_ITEM_TEMPLATE; kind++)
            census_in_memory(world, kind, &found);
    ARRAY_PUSH(found) = world_find(world, id_from_key(KIND_RECORD, WORLD_RECORD));
    EACH (entity, found) {
        if (*entity)
            patch_logics(world, *entity);
        if (*entity && schema_holds_switch((*entity)->own))
            survey_entity(draft, world, *entity);
    }
    ARRAY_FREE(found);
}
