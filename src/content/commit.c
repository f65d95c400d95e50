/* commit.c - switches a world over to a draft.
 *
 * A draft has been checked whole before it gets here, so a commit cannot fail: it only warns. It
 * runs between tasks. Its steps depend on each other, in this order:
 * - Give each entity its new definition, and take definitions from those that the files dropped.
 * - Move state to renamed keys. The heirs must be defined by now.
 * - Conform stored values to the new schema, and reconcile what was built with the files.
 * - Report what is left dormant or hidden, and let each kind of file switch.
 *
 * What must stay true: afterwards an entity has a definition exactly when the draft has one for it,
 * and the two share one table. No state is deleted because its definition went.
 */
#include "declaration.h"

#include "base/text.h"
#include "content/edits.h"
#include "content/saved.h"
#include "world/census.h"

#include <assert.h>

/* Play keeps no note of what it changed from, so only a reload can tell that it hides an edit. */
static void warn_of_hiding_play(const Definition *definition, const Entity *entity,
                                Diagnostics *diags)
{
    if (entity->definition.type == VALUE_NIL)
        return;
    EACH (pair, *as_table(entity->own)) {
        Value now = table_find(definition->table, pair->key);
        if (edit_find(entity->own, pair->key).type == VALUE_NIL &&
            !value_equal(now, table_find(entity->definition, pair->key)) &&
            !value_equal(now, entity_lookup(entity, pair->key)))
            edits_warn_hidden(definition, pair->key, diags);
    }
}

/* An unchanged definition is left alone, so that what the world derived from it stays good. */
static void define_all(Draft *draft, World *world, Diagnostics *diags)
{
    EACH (definition, draft->definitions) {
        const Entity *entity = map_get(&world->entities, definition->id);
        if (entity && value_equal(entity->definition, definition->table)) {
            value_release(definition->table);
            definition->table = value_retain(entity->definition);
        } else {
            if (entity)
                warn_of_hiding_play(definition, entity, diags);
            world_define(world, definition->id, value_retain(definition->table));
        }
    }
}

/* Lists those of them that have state, in order of kind and key. */
static void undefine_rest(const Draft *draft, World *world, EntityList *undefined)
{
    EntityList rest = {0};
    EACH_DEFINED (entity, world)
        if (!draft_find(draft, (*entity)->id) && !entity_is_dynamic(*entity))
            ARRAY_PUSH(rest) = *entity;
    EACH (entity, rest) {
        if ((*entity)->definition.type != VALUE_NIL)
            world_define(world, (*entity)->id, NIL);
        if (entity_key(*entity) && entity_is_dormant(*entity))
            ARRAY_PUSH(*undefined) = *entity;
    }
    ARRAY_FREE(rest);
    order_by_key(undefined->items, undefined->count);
}

static bool is_template(const Entity *entity)
{
    return entity_kind(entity) == KIND_ITEM_TEMPLATE ||
           entity_kind(entity) == KIND_CHARACTER_TEMPLATE;
}

static void list_dormant(const World *world, const EntityList *undefined, Diagnostics *diags)
{
    EACH (each, *undefined) {
        const Entity *entity = *each;
        uint32_t count = entity_items(entity)->count + entity_characters(entity)->count +
                         census_users(world, entity);
        uint32_t labels = 1 + (entity_field(entity, FIELD_NUMBER).type != VALUE_NIL) +
                          (table_at(entity->own, FIELD_SAVED).type != VALUE_NIL);
        bool is_demolished = is_true(edit_find(entity->own, value_integer(FIELD_BUILT)));
        if (!count && (is_demolished || as_table(entity->own)->count <= labels))
            continue;
        char *things =
            memory_printf(" and %u %s%s", count, is_template(entity) ? "instance" : "thing",
                          count == 1 ? "" : "s");
        diag_warning(diags, (Where){is_template(entity) ? "templates" : "regions"},
                     "no file defines %s \"%s\"; its state%s will lie dormant until one does, or "
                     "claims it with \"was\"",
                     kind_name(entity_kind(entity)), entity_key(entity), count ? things : "");
        free(things);
    }
}

static void report(const Draft *draft, const World *world, const EntityList *undefined,
                   Diagnostics *diags)
{
    saved_report(draft, world, diags); /* first, since a long report is cut short */
    list_dormant(world, undefined, diags);
    edits_report_hidden(draft, world, diags);
}

void content_foresee(const Draft *draft, const World *world, Diagnostics *diags)
{
    EntityList undefined = {0};
    EACH_DEFINED (each, world) {
        Entity *entity = *each;
        if (entity_key(entity) && entity_is_dormant(entity) && !entity_is_dynamic(entity) &&
            !rename_successor(draft, entity_kind(entity), entity_key(entity)))
            ARRAY_PUSH(undefined) = entity;
    }
    order_by_key(undefined.items, undefined.count);
    report(draft, world, &undefined, diags);
    ARRAY_FREE(undefined);
}

static bool is_region_file(const SourceFile *file)
{
    return text_starts_with(file->path, "regions/");
}

/* Whether a script or a template may differ, and with it what is declared of any character. */
static bool changes_more_than_regions(const Draft *old, const Draft *draft, const World *world)
{
    if (!old || draft_sources(old)->count != draft_sources(draft)->count)
        return true;
    Map before = {0};
    EACH (file, *draft_sources(old))
        map_put(&before, text_hash(file->path), file);
    bool differs = false;
    EACH (file, *draft_sources(draft)) {
        const SourceFile *was = map_get(&before, text_hash(file->path));
        differs |= !was || (!is_region_file(file) && strcmp(was->text, file->text) != 0);
    }
    map_free(&before);
    EACH (template, world->rolls[KIND_CHARACTER_TEMPLATE]) {
        const Definition *now = draft_find(draft, (*template)->id);
        differs |= !value_equal((*template)->definition, now ? now->table : NIL);
    }
    return differs;
}

void content_commit(Content *content, Draft *draft, World *world, Diagnostics *diags)
{
    assert(draft != content->current && draft->prepared.count == content->kinds.count);
    EntityList undefined = {0};
    bool has_new_rules = changes_more_than_regions(content->current, draft, world);
    define_all(draft, world, diags);
    undefine_rest(draft, world, &undefined);
    rename_claimed(draft, world, &undefined);
    survey_state(draft, world, has_new_rules);
    saved_update(draft, world);
    report(draft, world, &undefined, diags);
    ARRAY_FREE(undefined);

    /* The kinds may point into the old draft until they have switched. */
    Draft *old = content->current;
    content->current = draft;
    for (uint32_t i = 0; i < draft->prepared.count; i++) {
        const FileKind *kind = &content->kinds.items[i];
        if (kind->commit)
            kind->commit(kind->context, draft->prepared.items[i]);
    }
    ARRAY_FREE(draft->mentions);
    draft_free(old);
}
