/* kits.c - checks that templates do not extend or hold themselves, and that one spawn makes a
 * bounded number of things. */
#include "reader.h"

/* What one instance comes with, or what one list of spawns makes. */
typedef struct {
    enum { UNMEASURED, MEASURING, MEASURED, REFUSED } state;
    int depth; /* of items in items */
    int64_t things;
} Kit;

typedef struct {
    Reader *reader;
    Kit *kits; /* beside the draft's definitions */
    const Definition *root;
} Survey;

static const Kit refused = {REFUSED};

static Kit refuse(Survey *survey, const Definition *definition, const char *fault, int limit)
{
    Buffer text = {0};
    buffer_printf(&text, fault, limit);
    diag_error(survey->reader->diags, definition->where, "%s \"%s\" %s",
               kind_name(id_kind(definition->id)), definition_key(definition), text.data);
    buffer_free(&text);
    return refused;
}

static Kit measure_template(Survey *survey, const Definition *template, int level);
static Kit measure_list(Survey *survey, Value spawns, int level);

/* `level` is how many items hold this one. */
static Kit measure_spawn(Survey *survey, Value spawn, int level)
{
    const Draft *draft = survey->reader->draft;
    const Definition *template = draft_find(draft, as_entity(table_at(spawn, SPAWN_TEMPLATE)));
    if (!template)
        return refused;
    if (level >= MAX_NESTING)
        return refuse(survey, survey->root, "nests items more than %d deep", MAX_NESTING);
    bool is_item = id_kind(template->id) == KIND_ITEM_TEMPLATE;
    Kit own = measure_template(survey, template, level + is_item);
    if (own.state == REFUSED)
        return refused;
    Kit added = measure_list(survey, table_at(spawn, SPAWN_SPAWNS), level + is_item);
    if (added.state == REFUSED)
        return refused;

    bool stacks = is_true(draft_inherited(draft, template, value_integer(FIELD_STACKABLE)));
    int64_t quantity = as_integer(table_at(spawn, SPAWN_QUANTITY));
    Kit kit = {MEASURED, is_item + (own.depth > added.depth ? own.depth : added.depth),
               (stacks || !quantity ? 1 : quantity) * (1 + own.things + added.things)};
    if (stacks && added.things)
        return refuse(survey, survey->root, "puts items inside a stack", 0);
    if (level + kit.depth > MAX_NESTING)
        return refuse(survey, survey->root, "nests items more than %d deep", MAX_NESTING);
    if (kit.things > MAX_LOOSE_QUANTITY)
        return refuse(survey, survey->root, "makes more than %d things at once",
                      MAX_LOOSE_QUANTITY);
    return kit;
}

static Kit measure_list(Survey *survey, Value spawns, int level)
{
    Kit all = {MEASURED};
    EACH (pair, *as_table(spawns)) {
        Kit kit = measure_spawn(survey, pair->value, level);
        if (kit.state == REFUSED)
            return refused;
        all.depth = kit.depth > all.depth ? kit.depth : all.depth;
        if ((all.things += kit.things) > MAX_LOOSE_QUANTITY)
            return refuse(survey, survey->root, "makes more than %d things at once",
                          MAX_LOOSE_QUANTITY);
    }
    return all;
}

static Kit measure_template(Survey *survey, const Definition *template, int level)
{
    const Draft *draft = survey->reader->draft;
    Kit *kit = &survey->kits[template - draft->definitions.items];
    if (kit->state == MEASURING)
        return refuse(survey, template, "holds itself, directly or through what it holds", 0);
    if (kit->state == UNMEASURED) {
        kit->state = MEASURING;
        *kit = measure_list(survey, draft_inherited(draft, template, value_integer(FIELD_SPAWNS)),
                            level);
        if (kit->things &&
            is_true(draft_inherited(draft, template, value_integer(FIELD_STACKABLE))))
            *kit = refuse(survey, template, "is stackable, so it cannot hold items", 0);
    }
    return *kit;
}

static void check_ancestors(Survey *survey, const Definition *template)
{
    const Definition *ancestor = template;
    for (int steps = 0; steps < MAX_TEMPLATE_DEPTH; steps++) {
        if (!(ancestor = draft_parent(survey->reader->draft, ancestor)))
            return;
        if (ancestor == template) {
            refuse(survey, template, "extends itself, directly or through others", 0);
            return;
        }
    }
    refuse(survey, template, "is in a chain of more than %d templates", MAX_TEMPLATE_DEPTH);
}

void kits_check(Reader *reader)
{
    const Draft *draft = reader->draft;
    Survey survey = {reader, memory_zeroed((draft->definitions.count + 1) * sizeof(Kit))};
    EACH (definition, draft->definitions) {
        Kind kind = id_kind(definition->id);
        survey.root = definition;
        if (kind == KIND_ROOM) {
            EACH (pair, *as_table(table_at(definition->table, FIELD_SPAWNS)))
                measure_spawn(&survey, pair->value, 0);
        } else if (kind == KIND_ITEM_TEMPLATE || kind == KIND_CHARACTER_TEMPLATE) {
            check_ancestors(&survey, definition);
            measure_template(&survey, definition, kind == KIND_ITEM_TEMPLATE);
        }
    }
    free(survey.kits);
}
