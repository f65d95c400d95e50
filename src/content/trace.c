/* trace.c - finds the line of a value at fault by reading its file again, so that no valid value
 * has to carry one. */
#include "declaration.h"

#include "base/text.h"
#include "content/edits.h"

typedef struct {
    const Node *node; /* NULL once the way is lost */
    int line;
} Trail;

/* Faults come file by file, so the last one's tree is kept. */
static Trail open_file(const Draft *draft, const char *path)
{
    Schema *schema = draft->schema;
    if (!schema->traced_file || strcmp(schema->traced_file, path)) {
        Diagnostics reported = {0};
        arena_free(&schema->traced_nodes);
        schema->traced_file = path;
        schema->traced_root = (Node){0};
        EACH (file, draft->sources)
            if (!strcmp(file->path, path) &&
                !tree_parse(&schema->traced_root, &schema->traced_nodes, path, file->text,
                            &reported))
                schema->traced_root = (Node){0};
        diag_free(&reported);
    }
    return (Trail){&schema->traced_root};
}

static Trail take(Trail trail, const Step *step)
{
    const Node *node = trail.node;
    if (node && !step->key && node->type != NODE_LIST)
        return trail; /* one item stands for the list */
    if (node && !step->key && step->place > 0 && step->place <= node->count)
        return (Trail){&node->items[step->place - 1], node->items[step->place - 1].line};
    if (node && step->key && node->type == NODE_MAP)
        EACH_KEY (key, node)
            if (!strcmp(key->text, step->key))
                return (Trail){key + 1, key->line};
    return (Trail){NULL, trail.line};
}

static Trail walk(Trail trail, const Step *at)
{
    return at ? take(walk(trail, at->outer), at) : trail;
}

static Trail find_definition(const Draft *draft, const char *file, const Definition *definition)
{
    static const char *const sections[KIND_COUNT] = {[KIND_ROOM] = "rooms",
                                                     [KIND_PORTAL] = "portals",
                                                     [KIND_ITEM_TEMPLATE] = "items",
                                                     [KIND_CHARACTER_TEMPLATE] = "characters"};
    const char *section = sections[id_kind(definition->id)], *key = definition_key(definition);
    Trail trail = open_file(draft, file);
    if (!section)
        return trail;
    trail = take(trail, &(Step){.key = section});
    Trail local = take(trail, &(Step){.key = strchr(key, '/') ? strchr(key, '/') + 1 : key});
    return local.node ? local : take(trail, &(Step){.key = key});
}

static bool may_hold(const char *built_file, const Definition *definition)
{
    const char *key = definition_key(definition);
    Kind kind = id_kind(definition->id);
    char *own = memory_printf("regions/%.*s" BUILT_SUFFIX ".", (int)strcspn(key, "/"), key);
    bool is_template = kind_is_template(kind);
    bool may = text_starts_with(built_file, is_template ? "templates/" : own);
    free(own);
    return may && strstr(built_file, BUILT_SUFFIX ".");
}

static Where trace_in_definition(const Check *check, const Step *at)
{
    const Definition *definition = check->definition;
    EACH (file, check->draft->sources) {
        if (!check->is_built || !may_hold(file->path, definition))
            continue;
        Trail trail = walk(find_definition(check->draft, file->path, definition), at);
        if (trail.node)
            return (Where){file->path, trail.line};
    }
    Trail start = find_definition(check->draft, definition->where.file, definition);
    Trail trail = walk((Trail){start.node, definition->where.line}, at);
    return (Where){definition->where.file, trail.line};
}

Where trace_value(const Check *check, const Step *at)
{
    if (check->definition)
        return trace_in_definition(check, at);
    const Step *attribute = text_starts_with(check->file, "world.") ? at : NULL;
    while (attribute && attribute->outer && attribute->outer->outer)
        attribute = attribute->outer;
    if (attribute && is_true(table_get(check->draft->overridden, attribute->key)))
        return (Where){OVERRIDES};
    return (Where){check->file, walk(open_file(check->draft, check->file), at).line};
}
