/* validate.c - measures what each template and spawn makes, by a depth-first walk.
 *
 * The size of each template's contents is remembered, so the walk is linear however often a
 * template is used. Meeting a template that is still being measured means that it holds itself. An
 * invalid size spreads to all that use it with no further report, so each fault is reported once.
 */
#include "validate.h"

#include "content/draft.h"
#include "world/references.h"

/* What one instance comes with, or what one list of spawns makes. */
typedef struct {
    enum { MEASURING, MEASURED, INVALID } state;
    int depth; /* of items in items */
    int64_t things;
} Size;

typedef struct {
    const Draft *draft; /* what is checked is either this, with `diags`, or `world` */
    Diagnostics *diags;
    const World *world;
    EntityId root, culprit;
    TemplateFault fault; /* the first */
    Map sizes;           /* by template */
    Arena arena;
} Validator;

/* With inheritance. Nil for what is not defined. */
static Value field_of(const Validator *validator, EntityId id, Field field)
{
    const Draft *draft = validator->draft;
    if (draft)
        return draft_inherited(draft, draft_find(draft, id), value_integer(field));
    const Entity *entity = world_find(validator->world, id);
    return entity && !entity_is_dormant(entity) ? entity_field(entity, field) : NIL;
}

static Size report(Validator *validator, EntityId id, TemplateFault fault)
{
    static const struct {
        const char *format;
        int limit;
    } texts[] = {
        [FAULT_EXTENDS_ITSELF] = {"extends itself, directly or through others"},
        [FAULT_LONG_CHAIN] = {"is in a chain of more than %d templates", MAX_TEMPLATE_DEPTH},
        [FAULT_HOLDS_ITSELF] = {"holds itself, directly or through what it holds"},
        [FAULT_STACK_HOLDS] = {"is stackable, so it cannot hold items"},
        [FAULT_FILLS_STACK] = {"puts items inside a stack"},
        [FAULT_TOO_DEEP] = {"nests items more than %d deep", MAX_NESTING},
        [FAULT_TOO_MANY] = {"makes more than %d things at once", MAX_LOOSE_QUANTITY},
    };
    if (!validator->fault) {
        validator->fault = fault;
        validator->culprit = id;
    }
    if (validator->draft) {
        const Definition *definition = draft_find(validator->draft, id);
        char *text = memory_printf(texts[fault].format, texts[fault].limit);
        diag_error(validator->diags, definition->where, "%s \"%s\" %s", kind_name(id_kind(id)),
                   definition_key(definition), text);
        free(text);
    }
    return (Size){INVALID};
}

static Size measure_list(Validator *validator, Value spawns, int level);

/* `level` is how many items hold its contents. */
static Size measure_template(Validator *validator, EntityId template, int level)
{
    Value spawns = field_of(validator, template, FIELD_SPAWNS);
    if (!as_table(spawns)->count)
        return (Size){MEASURED};
    Size *size = map_get(&validator->sizes, template);
    if (size)
        return size->state == MEASURING ? report(validator, template, FAULT_HOLDS_ITSELF) : *size;
    size = arena_copy(&validator->arena, &(Size){MEASURING}, sizeof *size);
    map_put(&validator->sizes, template, size);
    *size = measure_list(validator, spawns, level);
    if (size->things && is_true(field_of(validator, template, FIELD_STACKABLE)))
        *size = report(validator, template, FAULT_STACK_HOLDS);
    return *size;
}

/* `level` is how many items hold what it makes. */
static Size measure_spawn(Validator *validator, Value spawn, int level)
{
    EntityId template = as_entity(table_at(spawn, SPAWN_TEMPLATE));
    if (field_of(validator, template, FIELD_KEY).type == VALUE_NIL)
        return (Size){MEASURED};
    if (level >= MAX_NESTING)
        return report(validator, validator->root, FAULT_TOO_DEEP);
    bool is_item = id_kind(template) == KIND_ITEM_TEMPLATE;
    Size own = measure_template(validator, template, level + is_item);
    if (own.state == INVALID)
        return own;
    Size added = measure_list(validator, table_at(spawn, SPAWN_SPAWNS), level + is_item);
    if (added.state == INVALID)
        return added;

    bool stacks = is_true(field_of(validator, template, FIELD_STACKABLE));
    int64_t quantity = as_integer(table_at(spawn, SPAWN_QUANTITY));
    Size size = {MEASURED, is_item + (own.depth > added.depth ? own.depth : added.depth),
                 (stacks || !quantity ? 1 : quantity) * (1 + own.things + added.things)};
    TemplateFault fault = stacks && added.things             ? FAULT_FILLS_STACK
                          : level + size.depth > MAX_NESTING ? FAULT_TOO_DEEP
                          : size.things > MAX_LOOSE_QUANTITY ? FAULT_TOO_MANY
                                                             : FAULT_NONE;
    return fault ? report(validator, validator->root, fault) : size;
}

static Size measure_list(Validator *validator, Value spawns, int level)
{
    Size all = {MEASURED};
    EACH (pair, *as_table(spawns)) {
        Size size = measure_spawn(validator, pair->value, level);
        if (size.state == INVALID)
            return size;
        all.depth = size.depth > all.depth ? size.depth : all.depth;
        if ((all.things += size.things) > MAX_LOOSE_QUANTITY)
            return report(validator, validator->root, FAULT_TOO_MANY);
    }
    return all;
}

static void check_chain(Validator *validator, EntityId template)
{
    EntityId ancestor = template;
    for (int steps = 0; steps < MAX_TEMPLATE_DEPTH; steps++) {
        ancestor = as_entity(field_of(validator, ancestor, FIELD_TEMPLATE));
        if (field_of(validator, ancestor, FIELD_KEY).type == VALUE_NIL)
            return;
        if (ancestor == template)
            break;
    }
    report(validator, template, ancestor == template ? FAULT_EXTENDS_ITSELF : FAULT_LONG_CHAIN);
}

static void check(Validator *validator, EntityId id)
{
    Kind kind = id_kind(validator->root = id);
    if (kind == KIND_PORTAL || kind == KIND_REGION)
        return;
    if (kind == KIND_ROOM) { /* each of a room's spawns fires by itself */
        EACH (pair, *as_table(field_of(validator, id, FIELD_SPAWNS)))
            measure_spawn(validator, pair->value, 0);
    } else { /* a template, or an instance that a builder has changed */
        if (kind_is_defined(kind))
            check_chain(validator, id);
        measure_template(validator, id, kind == KIND_ITEM_TEMPLATE || kind == KIND_ITEM);
    }
}

static void validator_free(Validator *validator)
{
    map_free(&validator->sizes);
    arena_free(&validator->arena);
}

void validate_draft(const Draft *draft, Diagnostics *diags)
{
    Validator validator = {draft, diags};
    EACH (definition, draft->definitions)
        check(&validator, definition->id);
    validator_free(&validator);
}

/* Those that use the template, then those that use any of them, and so on. */
static void check_users(Validator *validator, World *world, EntityId template)
{
    IdList used = {0};
    EntityList users = {0};
    Map seen = {0};
    ARRAY_PUSH(used) = template;
    while (used.count && !validator->fault) {
        references_to_any(world, &used, &users);
        used.count = 0;
        EACH (user, users) {
            if (map_get(&seen, (*user)->id))
                continue;
            map_put(&seen, (*user)->id, &seen);
            check(validator, (*user)->id);
            if (kind_is_template(entity_kind(*user)))
                ARRAY_PUSH(used) = (*user)->id;
        }
        users.count = 0;
    }
    map_free(&seen);
    ARRAY_FREE(users);
    ARRAY_FREE(used);
}

TemplateFault validate_world(World *world, const Entity *changed, EntityId *culprit)
{
    Validator validator = {.world = world};
    check(&validator, changed->id);
    if (kind_is_template(entity_kind(changed)))
        check_users(&validator, world, changed->id);
    validator_free(&validator);
    *culprit = validator.culprit;
    return validator.fault;
}
