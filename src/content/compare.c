/* compare.c - finds how a draft differs from the one in use, its `base`, while still off the loop.
 *
 * `changed` lists the ids whose definitions are new, different or gone. For all others the draft
 * drops its own table, and points at the base's, which the world has too. Counts of holders belong
 * to the loop's thread, so it takes no hold on those. At the commit the holds pass from the base to
 * it, all at once and with no count touched.
 *
 * What must stay true: a draft holds all its tables or, if it `lacks_holds`, just those in
 * `changed`.
 */
#include "declaration.h"

static bool declare_alike(const Schema *a, const Schema *b)
{
    for (uint32_t i = 0; i < a->all.count && i < b->all.count; i++)
        if (!value_equal(a->all.items[i]->record, b->all.items[i]->record))
            return false;
    return a->all.count == b->all.count;
}

void compare_drafts(Draft *draft, const Draft *base)
{
    draft->base = base;
    draft->has_new_declarations = !base || !declare_alike(draft->schema, base->schema);
    if (!base)
        return;
    uint32_t shared = 0;
    EACH (definition, draft->definitions) {
        const Definition *old = draft_find(base, definition->id);
        shared += old != NULL;
        if (old && value_equal(old->table, definition->table)) {
            value_release(definition->table);
            definition->table = old->table;
        } else {
            ARRAY_PUSH(draft->changed) = definition->id;
        }
    }
    if (shared < base->definitions.count)
        EACH (old, base->definitions)
            if (!draft_find(draft, old->id))
                ARRAY_PUSH(draft->changed) = old->id;
    draft->lacks_holds = true;
}

void compare_take_over(Draft *draft, Draft *base)
{
    draft->lacks_holds = false;
    if (!base)
        return;
    base->lacks_holds = true;
    base->changed.count = 0;
    EACH (id, draft->changed)
        ARRAY_PUSH(base->changed) = *id;
}

void compare_release(Draft *draft)
{
    if (draft->lacks_holds)
        EACH (id, draft->changed)
            value_release(draft_definition(draft, *id));
    else
        EACH (definition, draft->definitions)
            value_release(definition->table);
}
