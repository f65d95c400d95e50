#include "edits.h"

#include "base/text.h"
#include "content/reader.h"
#include "world/census.h"
#include "world/path.h"

#define ATTRIBUTE_PREFIX "attributes."

static const char *const field_names[] = {
    [FIELD_NAME] = "name",
    [FIELD_PLURAL] = "plural",
    [FIELD_DESCRIPTION] = "description",
    [FIELD_ROOM_LINE] = "room_line",
    [FIELD_KEYWORDS] = "keywords",
    [FIELD_LOGICS] = "logics",
    [FIELD_COMMANDS] = "commands",
    [FIELD_STACKABLE] = "stackable",
    [FIELD_DIALOG] = "dialog",
    [FIELD_SPAWNS] = "spawns",
    [FIELD_TEMPLATE] = "extends",
    [FIELD_PATHS] = "paths",
    [FIELD_CLOSED] = "open",
};

int64_t edit_fingerprint(Value value)
{
    if (value.type == VALUE_NIL)
        return 0;
    Buffer printed = {0};
    value_print(&printed, value);
    int64_t fingerprint = (int64_t)(text_hash(printed.data) % UINT32_MAX) + 1;
    buffer_free(&printed);
    return fingerprint;
}

bool edit_key_name(Buffer *out, Value key)
{
    uint64_t field = as_integer(key);
    if (key.type == VALUE_TEXT)
        buffer_printf(out, ATTRIBUTE_PREFIX "%s", as_text(key));
    else if (field < COUNT(field_names) && field_names[field])
        buffer_add_text(out, field_names[field]);
    else
        return false;
    return true;
}

Value edit_key_named(const char *name)
{
    if (text_starts_with(name, ATTRIBUTE_PREFIX))
        return value_text(name + strlen(ATTRIBUTE_PREFIX));
    for (size_t field = 0; field < COUNT(field_names); field++)
        if (field_names[field] && !strcmp(field_names[field], name))
            return value_integer((int64_t)field);
    return NIL;
}

void edits_warn_hidden(const Definition *definition, Value key, Diagnostics *diags)
{
    Buffer name = {0};
    Kind kind = id_kind(definition->id);
    const char *subject = definition_key(definition);
    if (edit_key_name(&name, key))
        diag_warning(diags, definition->where,
                     "the edit to \"%s\" of %s \"%s\" is hidden by one made in the game; "
                     "\"revert %s%s %s\" there restores the file's",
                     name.data, kind_name(kind), subject,
                     kind == KIND_ITEM_TEMPLATE        ? "item:"
                     : kind == KIND_CHARACTER_TEMPLATE ? "character:"
                     : kind == KIND_REGION             ? "region:"
                     : kind == KIND_PORTAL             ? "portal:"
                                                       : "",
                     subject, name.data);
    buffer_free(&name);
}

static void check_edit(const Definition *definition, const Pair *edit, Value built,
                       Diagnostics *diags)
{
    Value original = edit_original(definition->table, edit->key);
    if (!is_true(table_at(edit->value, EDIT_FOLLOWS)) && !value_equal(built, original) &&
        edit_fingerprint(original) != as_integer(table_at(edit->value, EDIT_SEEN)))
        edits_warn_hidden(definition, edit->key, diags);
}

static EntityId way_of(Path path)
{
    return id_from_owner(KIND_PORTAL, path.from, path.direction);
}

typedef ARRAY(const Definition *) Definitions;

static int compare_numbers(const void *left, const void *right)
{
    const Definition *a = *(const Definition *const *)left, *b = *(const Definition *const *)right;
    return (a->number > b->number) - (a->number < b->number);
}

/* For a world that has not taken the draft in, and so cannot say which are suspect. */
static Definitions definitions_to_foresee(const Draft *draft, const World *world, bool has_ways)
{
    Definitions found = {0};
    for (uint32_t number = 0; number < draft_count(draft); number++)
        if (has_ways || !catalog_is_plain(draft->catalog, number) ||
            world_find(world, catalog_id(draft->catalog, number)))
            ARRAY_PUSH(found) = draft_at(draft, number);
    return found;
}

/* Those that the entities have, in the order of the files. */
static Definitions definitions_of(const Draft *draft, const EntityList *some)
{
    Definitions found = {0};
    EACH (entity, *some)
        if (draft_find(draft, (*entity)->id))
            ARRAY_PUSH(found) = draft_find(draft, (*entity)->id);
    if (found.count)
        qsort(found.items, found.count, sizeof *found.items, compare_numbers);
    return found;
}

/* A file can also give a room a way that the game has given it through another portal. */
static void report_clashing_ways(const Definitions *definitions, const World *world,
                                 const Map *built, Diagnostics *diags)
{
    Value key = value_integer(FIELD_PATHS);
    EACH (each, *definitions) {
        const Definition *definition = *each;
        const Entity *portal = world_find(world, definition->id);
        Value paths = portal && is_true(edit_find(portal->own, key))
                          ? NIL
                          : table_find(definition->table, key);
        for (Path path = {0}; path_next(paths, &path);) {
            const Entity *other = map_get(built, way_of(path));
            if (other)
                diag_warning(diags, definition->where,
                             "the way \"%s\" of portal \"%s\" clashes with portal \"%s\", which "
                             "was built in the game; demolish or revert that one",
                             path.direction, definition_key(definition), entity_key(other));
        }
    }
}

/* Maps each way that was built to its portal. Lists what is built on, and what shares such a way.
 */
static void find_built(World *world, Map *ways, EntityList *suspects)
{
    census_irregular(world, suspects);
    for (uint32_t i = 0, count = suspects->count; i < count; i++) {
        Entity *portal = suspects->items[i];
        Value paths = table_at(edit_find(portal->own, value_integer(FIELD_PATHS)), EDIT_VALUE);
        for (Path path = {0}; path_next(paths, &path);) {
            map_put(ways, way_of(path), portal);
            EACH (exit, *room_exits(world, world_find(world, path.from)))
                if (!strcmp(exit->direction, path.direction))
                    ARRAY_PUSH(*suspects) = exit->portal;
        }
    }
    order_uniquely(suspects);
}

void edits_report_hidden(const Draft *draft, World *world, bool is_committed, Diagnostics *diags)
{
    Map ways = {0};
    EntityList suspects = {0};
    find_built(world, &ways, &suspects);
    Definitions definitions = is_committed ? definitions_of(draft, &suspects)
                                           : definitions_to_foresee(draft, world, ways.used);
    report_clashing_ways(&definitions, world, &ways, diags);
    EACH (each, definitions) {
        const Definition *definition = *each;
        const Entity *entity = world_find(world, definition->id);
        Value own = entity ? entity->own : NIL;
        EACH (edit, *as_table(table_at(own, FIELD_EDITS)))
            check_edit(definition, edit, table_at(edit->value, EDIT_VALUE), diags);
        EACH (edit, *as_table(table_at(definition->table, FIELD_EDITS)))
            if (edit_find(own, edit->key).type == VALUE_NIL)
                check_edit(definition, edit, table_find(definition->table, edit->key), diags);
    }
    ARRAY_FREE(definitions);
    ARRAY_FREE(suspects);
    map_free(&ways);
}

Value edit_parse(const Entity *entity, const char *name, const char *yaml, Diagnostics *diags)
{
    static const Shape *const shapes[KIND_COUNT] = {
        [KIND_ROOM] = &room_shape,
        [KIND_PORTAL] = &portal_shape,
        [KIND_REGION] = &region_shape,
        [KIND_ITEM_TEMPLATE] = &template_shape,
        [KIND_CHARACTER_TEMPLATE] = &template_shape,
    };
    Reader reader = {NEW(Draft), diags, .is_partial = true};
    Node pair[2] = {{.text = name, .type = NODE_SCALAR}};
    if (reader_open(&reader, name, yaml, &pair[1])) {
        reader.subject = (Subject){entity->id, entity_key(entity)};
        reader_push_keys(&reader, &(Node){.items = pair, .count = 2, .type = NODE_MAP},
                         shapes[entity_kind(entity)]);
    }
    Value table = reader_pop_table(&reader, 0);
    reader_free(&reader);
    draft_free(reader.draft);
    return table;
}

Value edit_parse_word(const char *text)
{
    Diagnostics diags = {0};
    Reader reader = {.diags = &diags, .file = "", .label = ""};
    Value word = read_word(&reader, &(Node){.text = text, .type = NODE_SCALAR});
    reader_free(&reader);
    diag_free(&diags);
    return word;
}

Where edit_source(const Draft *draft, EntityId id)
{
    const Definition *definition = draft_find(draft, id);
    return definition ? definition->where : (Where){0};
}

static bool is_unwritten(void *world, EntityId id)
{
    const Entity *entity = world_find(world, id);
    return entity && !entity_is_defined(entity) && !entity_is_dormant(entity);
}

void edits_excuse_unwritten(World *world, Diagnostics *diags)
{
    diag_settle(diags, is_unwritten, world);
}
