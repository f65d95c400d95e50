/* commit.c - switches a world over to a draft.
 *
 * A draft has been checked whole before it gets here, so a commit cannot fail: it only warns. It
 * runs between tasks. Its steps depend on each other, in this order:
 * - Give each changed entity its new definition, or take it from one that the files dropped.
 * - Move state to renamed keys. The heirs must be defined by now.
 * - Conform stored values to the new schema, and reconcile what was built with the files.
 * - Report what is left dormant or hidden, and let each kind of file switch.
 *
 * What must stay true: afterwards an entity has a definition exactly when the draft has one for it.
 * No state is deleted because its definition went. No step of a reload
 * looks at every entity, unless declarations have changed or state is renamed.
 */
#include "declaration.h"

#include "content/edits.h"
#include "content/saved.h"
#include "world/census.h"
#include "world/definitions.h"

#include <assert.h>

enum { FEW_CHANGES = 1000 };

/* Play keeps no note of what it changed from, so only a reload can tell that it hides an edit. */
static void warn_of_hiding_play(const Draft *draft, const Entity *entity, Diagnostics *diags)
{
    if (!entity || !entity_is_defined(entity) || entity->own.type == VALUE_NIL ||
        catalog_number(draft->catalog, entity->id) == NOT_IN_CATALOG)
        return;
    Definition definition = draft_read(draft, catalog_number(draft->catalog, entity->id));
    EACH (pair, *as_table(entity->own)) {
        Value now = table_find(definition.table, pair->key);
        if (as_integer(pair->key) != FIELD_LOGICS && /* a patch hides nothing */
            edit_find(entity->own, pair->key).type == VALUE_NIL &&
            !value_equal(now, table_find(entity_definition(entity), pair->key)) &&
            !value_equal(now, entity_lookup(entity, pair->key)))
            edits_warn_hidden(&definition, pair->key, diags);
    }
    value_release(definition.table);
}

/* Past this, starting afresh costs less than following each change. */
static bool changes_much(const Draft *draft)
{
    return draft->changed.count > FEW_CHANGES + draft_count(draft) / 8;
}

static void define_changed(const Draft *draft, World *world, Diagnostics *diags)
{
    EACH (id, draft->changed)
        warn_of_hiding_play(draft, map_get(&world->entities, *id), diags);
    world->layout_is_stale |= changes_much(draft);
    definitions_switch(world, draft->catalog, &draft->changed);
}

/* Those with state that nothing defines, in order of kind and key. */
static void list_undefined(const World *world, EntityList *undefined)
{
    EntityList irregular = {0};
    census_irregular(world, &irregular);
    EACH (entity, irregular)
        if (!entity_is_defined(*entity) && !entity_is_dynamic(*entity) && entity_key(*entity) &&
            entity_is_dormant(*entity))
            ARRAY_PUSH(*undefined) = *entity;
    ARRAY_FREE(irregular);
    order_by_key(undefined->items, undefined->count);
}

/* Players do not count, since they are moved out. */
static uint32_t count_stranded(const World *world, const Entity *entity)
{
    uint32_t count = entity_items(entity)->count + census_users(world, entity);
    EACH (who, *entity_characters(entity))
        count += !entity_is_player(*who);
    return count;
}

static void list_dormant(const World *world, const EntityList *undefined, Diagnostics *diags)
{
    EACH (each, *undefined) {
        const Entity *entity = *each;
        uint32_t count = count_stranded(world, entity);
        uint32_t labels = 1 + (entity_field(entity, FIELD_NUMBER).type != VALUE_NIL) +
                          (table_at(entity->own, FIELD_SAVED).type != VALUE_NIL);
        bool is_demolished = is_true(edit_find(entity->own, value_integer(FIELD_BUILT)));
        if (!count && (is_demolished || as_table(entity->own)->count <= labels))
            continue;
        char *things = memory_printf(" and %u %s%s", count,
                                     kind_is_template(entity_kind(entity)) ? "instance" : "thing",
                                     count == 1 ? "" : "s");
        diag_warning(diags,
                     (Where){kind_is_template(entity_kind(entity)) ? "templates" : "regions"},
                     "no file defines %s \"%s\"; its state%s will lie dormant until one does, or "
                     "claims it with \"was\"",
                     kind_name(entity_kind(entity)), entity_key(entity), count ? things : "");
        free(things);
    }
}

static void report(const Draft *draft, World *world, const EntityList *undefined, bool is_committed,
                   Diagnostics *diags)
{
    saved_report(draft, world, diags); /* first, since a long report is cut short */
    list_dormant(world, undefined, diags);
    edits_report_hidden(draft, world, is_committed, diags);
}

void content_foresee(const Draft *draft, World *world, Diagnostics *diags)
{
    EntityList undefined = {0};
    EACH_DEFINED (each, world) {
        Entity *entity = *each;
        if (entity_key(entity) && entity_is_dormant(entity) && !entity_is_dynamic(entity) &&
            catalog_number(draft->catalog, entity->id) == NOT_IN_CATALOG && /* reads no page */
            !rename_successor(draft, entity_kind(entity), entity_key(entity)))
            ARRAY_PUSH(undefined) = entity;
    }
    order_by_key(undefined.items, undefined.count);
    report(draft, world, &undefined, false, diags);
    ARRAY_FREE(undefined);
}

static void list_affected(World *world, const IdList *ids, EntityList *affected)
{
    EACH (id, *ids) {
        Entity *entity = map_get(&world->entities, *id);
        if (entity)
            census_affected(entity, affected);
    }
}

static bool find_affected(const Draft *draft, World *world, EntityList *affected)
{
    if (changes_much(draft))
        return false;
    list_affected(world, &draft->changed, affected);
    list_affected(world, &draft->renamed, affected);
    census_irregular(world, affected);
    order_uniquely(affected);
    return true;
}

bool content_affected(const Content *content, World *world, EntityList *affected)
{
    return find_affected(content->current, world, affected);
}

void content_commit(Content *content, Draft *draft, World *world, Diagnostics *diags)
{
    assert(draft->base == content->current && draft->prepared.count == content->kinds.count);
    EntityList undefined = {0}, affected = {0};
    define_changed(draft, world, diags);
    list_undefined(world, &undefined);
    rename_claimed(draft, world, &undefined);
    bool is_narrow = !draft->has_new_declarations && find_affected(draft, world, &affected);
    survey_state(draft, world, is_narrow ? &affected : NULL);
    ARRAY_FREE(affected);
    saved_update(draft, world);
    edits_excuse_unwritten(world, diags);
    report(draft, world, &undefined, true, diags);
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
    catalog_reader_clear(&draft->catalog_reader);
    draft_free(old);
}
