/* declare.c - reads declarations into a schema, and lists them. */
#include "declaration.h"

#include "base/text.h"

#define WORLD "world"

typedef struct {
    const Draft *draft;
    Schema *schema;
    Declarer declarer;
    Diagnostics *diags;
    const char *label; /* what is being declared */
} Declaring;

static const char *const form_names[] = {"any",  "boolean", "false",  "integer", "number", "text",
                                         "dice", "time",    "choice", "table",   "trigger"};

static const struct {
    const char *name, *type;
} options[] = {
    {"default", "any"},      {"min", "number"},     {"max", "number"},
    {"keys", "text"},        {"choices", "a list"}, {"fields", "a list"},
    {"required", "boolean"}, {"closed", "boolean"}, {"logic", "text or false"},
};

#define COMPLAIN(declaring, format, ...)                                                           \
    diag_error((declaring)->diags, (Where){(declaring)->declarer.path},                            \
               "declaring \"%s\": " format, (declaring)->label, __VA_ARGS__)

Schema *schema_new(void)
{
    return NEW(Schema);
}

static void declaration_free(Declaration *declaration)
{
    EACH (field, declaration->fields)
        declaration_free(*field);
    ARRAY_FREE(declaration->fields);
    value_release(declaration->record);
    free(declaration);
}

void schema_free(Schema *schema)
{
    if (!schema)
        return;
    EACH (declaration, schema->all)
        declaration_free(*declaration);
    ARRAY_FREE(schema->all);
    map_free(&schema->by_name);
    map_free(&schema->misses);
    map_free(&schema->triggers);
    value_release(schema->data);
    arena_free(&schema->arena);
    arena_free(&schema->traced_nodes);
    free(schema);
}

void schema_list_triggers(const Draft *draft, Map triggers)
{
    draft->schema->knows_triggers = true;
    draft->schema->triggers = triggers;
}

/* A type that names something: a kind that files define, or "data/NAME". */
static bool read_target(const char *name, Type *type)
{
    *type = (Type){FORM_ENTRY, .data = name};
    for (Kind kind = KIND_ROOM; kind_is_defined(kind); kind++)
        if (!strcmp(kind_name(kind), name))
            *type = (Type){FORM_KEY, kind};
    return type->kind || text_starts_with(name, DATA_PREFIX);
}

/* What a programmer who writes another language's name for a type means, or NULL. */
static const char *usual_type(const char *name)
{
    static const char *const synonyms[][2] = {
        {"string", "text"},
        {"str", "text"},
        {"int", "integer"},
        {"float", "number"},
        {"bool", "boolean"},
        {"duration", "time"},
        {"enum", "choice"},
        {"list", "list of any"},
        {"map", "map of any"},
        {"item", "item template"},
        {"character", "character template"},
    };
    for (size_t i = 0; i < COUNT(synonyms); i++)
        if (!strcmp(synonyms[i][0], name))
            return synonyms[i][1];
    return NULL;
}

/* "or" binds more loosely than "list of". NULL after a complaint. */
static const Type *read_type(Declaring *declaring, const char *text, int depth)
{
    const char *next = strstr(text, " or ");
    const char *name =
        arena_slice(&declaring->schema->arena, text, next ? (size_t)(next - text) : strlen(text));
    Type type = {0};
    if (depth > VALUE_MAX_DEPTH) {
        COMPLAIN(declaring, "its type has more than %d parts", VALUE_MAX_DEPTH);
        return NULL;
    }
    if (text_starts_with(name, "list of ") || text_starts_with(name, "map of ")) {
        type.form = *name == 'l' ? FORM_LIST : FORM_MAP;
        if (!(type.member = read_type(declaring, strstr(name, " of ") + 4, depth + 1)))
            return NULL;
    } else if (!read_target(name, &type)) {
        Nearest nearest = {name};
        for (type.form = 0; type.form < COUNT(form_names) && strcmp(form_names[type.form], name);)
            nearest_offer(&nearest, form_names[type.form++]);
        for (Kind kind = KIND_ROOM; kind_is_defined(kind); kind++)
            nearest_offer(&nearest, kind_name(kind));
        if (type.form == COUNT(form_names)) {
            COMPLAIN(declaring, "there is no type \"%s\"", name);
            diag_suggest(declaring->diags, usual_type(name) ? usual_type(name) : nearest.best);
            return NULL;
        }
    }
    if (next && !(type.otherwise = read_type(declaring, next + 4, depth + 1)))
        return NULL;
    return arena_copy(&declaring->schema->arena, &type, sizeof type);
}

static bool option_fits(const char *type, Value value)
{
    switch (value.type) {
    case VALUE_BOOLEAN:
        return !strcmp(type, "boolean") || (!value.boolean && text_ends_with(type, "false"));
    case VALUE_INTEGER:
    case VALUE_NUMBER:
        return !strcmp(type, "number");
    case VALUE_TEXT:
        return text_starts_with(type, "text");
    default:
        return !strcmp(type, "a list") && is_list(value);
    }
}

static void check_option(Declaring *declaring, const char *name, Value value)
{
    Nearest nearest = {name};
    for (size_t i = 0; i < COUNT(options); i++) {
        nearest_offer(&nearest, options[i].name);
        if (strcmp(options[i].name, name))
            continue;
        if (strcmp(options[i].type, "any") && !option_fits(options[i].type, value))
            COMPLAIN(declaring, "\"%s\" should be %s", name, options[i].type);
        return;
    }
    COMPLAIN(declaring, "there is no option \"%s\"", name);
    diag_suggest(declaring->diags, nearest.best);
}

static bool type_has(const Type *type, Form form)
{
    return type &&
           (type->form == form || type_has(type->member, form) || type_has(type->otherwise, form));
}

static void check_sense(Declaring *declaring, const Declaration *declaration)
{
    if (type_has(declaration->type, FORM_CHOICE) != !!as_table(declaration->choices)->count)
        COMPLAIN(declaring, "%s", "the type \"choice\" and the option \"choices\" go together");
    if (declaration->fields.count && !type_has(declaration->type, FORM_TABLE))
        COMPLAIN(declaring, "%s", "only the type \"table\" has \"fields\"");
    if (declaration->fallback.type == VALUE_NIL)
        return;
    Check check = {declaring->draft};
    value_release(conform_value(&check, declaration, NULL, declaration->fallback));
    if (check.misfits)
        COMPLAIN(declaring, "%s", "its default does not fit its type");
}

/* `written` is {NAME, TYPE, ABOUT, options...}, without the first where `name` is given. */
static Declaration *read_declaration(Declaring *declaring, const char *name, Value written)
{
    static const char *const positions[] = {"name", "type", "about"};
    size_t errors = declaring->diags->errors, skipped = !!name;
    name = name ? name : as_text(table_at(written, 1));
    declaring->label = name ? name : declaring->label;
    const char *type = as_text(table_at(written, 2 - (int64_t)skipped));
    if (!name || !type) {
        COMPLAIN(declaring, "a declaration looks like { %s\"number\", \"What it means\" }",
                 skipped ? "" : "\"weight\", ");
        return NULL;
    }
    Declaration *made = NEW(Declaration);
    table_set(&made->record, "name", value_text(name));
    EACH (pair, *as_table(written)) {
        const char *key = as_text(pair->key);
        size_t position = (size_t)as_integer(pair->key) - 1 + skipped;
        if (key)
            check_option(declaring, key, pair->value);
        else if (position < COUNT(positions) && as_text(pair->value))
            key = positions[position];
        else
            COMPLAIN(declaring, "%s", "after the meaning come only options, such as default = 0");
        if (key)
            table_set(&made->record, key, value_retain(pair->value));
    }
    const char *keys = as_text(table_get(written, "keys"));
    made->name = as_text(table_get(made->record, "name"));
    made->type = read_type(declaring, type, 0);
    made->keys = keys ? read_type(declaring, keys, 0) : NULL;
    made->fallback = table_get(written, "default");
    made->least = table_get(written, "min");
    made->most = table_get(written, "max");
    made->choices = table_get(written, "choices");
    made->is_required = is_true(table_get(written, "required"));
    made->is_closed = is_true(table_get(written, "closed"));

    Value records = NIL;
    EACH (pair, *as_table(table_get(written, "fields"))) {
        Declaration *field = read_declaration(declaring, NULL, pair->value);
        declaring->label = name;
        if (field)
            table_push(&records, value_retain((ARRAY_PUSH(made->fields) = field)->record));
    }
    table_set(&made->record, "fields", records);
    if (errors == declaring->diags->errors)
        check_sense(declaring, made);
    if (errors == declaring->diags->errors)
        return made;
    declaration_free(made);
    return NULL;
}

const Declaration *declaration_named(const Schema *schema, const char *name)
{
    return map_get(&schema->by_name, text_hash(name));
}

/* A world's come before stock's, and those for one logic before those for all. */
static int precedence(const Declaration *declaration)
{
    return 2 * !declaration->declarer.is_stock + !!declaration->declarer.logic;
}

static void add(Declaring *declaring, Declaration *made, const char *on)
{
    Schema *schema = declaring->schema;
    bool is_of_entities = made->kinds & ~(1U << KIND_NONE);
    Value given = table_get(made->record, "logic");
    const char *logic = given.type == VALUE_NIL ? declaring->declarer.logic : as_text(given);
    table_set(&made->record, "logic", value_text(is_of_entities ? logic : NULL));
    made->declarer = declaring->declarer;
    made->declarer.logic = as_text(table_get(made->record, "logic"));
    table_set(&made->record, "on", value_text(on));
    table_set(&made->record, "source", value_text(made->declarer.path));
    ARRAY_PUSH(schema->all) = made;
    if (made->data)
        return;
    Declaration *first = map_get(&schema->by_name, text_hash(made->name)), **place = &first;
    while (*place && precedence(*place) >= precedence(made))
        place = &(*place)->namesake;
    made->namesake = *place;
    *place = made;
    map_put(&schema->by_name, text_hash(made->name), first);
}

/* From "world", or a list such as "room, region". 0 after a complaint. */
static unsigned read_kinds(Declaring *declaring, const char *list)
{
    unsigned kinds = !strcmp(list, WORLD) << KIND_NONE;
    for (const char *at = kinds ? "" : list; *at; at += strspn(at, ", ")) {
        const char *name = arena_slice(&declaring->schema->arena, at, strcspn(at, ", "));
        Kind kind = KIND_CHARACTER;
        while (kind_has_logics(kind) && strcmp(kind_name(kind), name))
            kind++;
        if (!kind_has_logics(kind)) {
            kinds = 0;
            break;
        }
        kinds |= 1U << kind;
        at += strlen(name);
    }
    if (!kinds)
        diag_error(declaring->diags, (Where){declaring->declarer.path},
                   "the keys of \"declares\" are world, or one or more of character, item, room, "
                   "portal and region, each with a list of declarations");
    return kinds;
}

void schema_declare(const Draft *draft, Declarer declarer, Value declares, Diagnostics *diags)
{
    Declaring declaring = {draft, draft->schema, declarer, diags};
    EACH (group, *as_table(declares)) {
        const char *on = as_text(group->key) && is_list(group->value) ? as_text(group->key) : "";
        unsigned kinds = read_kinds(&declaring, on);
        EACH (pair, *as_table(kinds ? group->value : NIL)) {
            declaring.label = on;
            Declaration *made = read_declaration(&declaring, NULL, pair->value);
            if (made) {
                made->kinds = kinds;
                add(&declaring, made, on);
            }
        }
    }
}

/* `place` is "NAME.PATH", "world:NAME.PATH" or "data/NAME:PATH". */
static void add_referral(Declaring *declaring, const char *place, Type target)
{
    Schema *schema = declaring->schema;
    const char *colon = strchr(place, ':'), *path = colon ? colon + 1 : place;
    const char *on = colon ? arena_slice(&schema->arena, place, colon - place)
                           : "character, item, room, portal, region";
    if (colon && strcmp(on, WORLD) && !text_starts_with(on, DATA_PREFIX))
        return;
    Declaration *made = NEW(Declaration);
    made->type = arena_copy(&schema->arena, &target, sizeof target);
    if (text_starts_with(on, DATA_PREFIX)) {
        made->name = made->data = on;
    } else {
        made->kinds = read_kinds(declaring, on);
        made->name = arena_slice(&schema->arena, path, strcspn(path, "."));
        path += strlen(made->name) + !!path[strlen(made->name)];
    }
    made->path = arena_text(&schema->arena, path);
    table_set(&made->record, "name", value_text(made->name));
    table_set(&made->record, "path", value_text(path));
    table_set(&made->record, "type",
              value_text(target.kind ? kind_name(target.kind) : target.data));
    add(declaring, made, on);
}

void schema_refer(const Draft *draft, Declarer declarer, Value refers, Diagnostics *diags)
{
    Declaring declaring = {draft, draft->schema, declarer, diags};
    EACH (pair, *as_table(refers)) {
        const char *place = as_text(pair->key), *name = as_text(pair->value);
        Type target;
        if (!place || !name)
            diag_error(diags, (Where){declarer.path},
                       "the keys and values of \"refers\" must be text");
        else if (!read_target(arena_text(&draft->schema->arena, name), &target))
            diag_error(diags, (Where){declarer.path},
                       "\"refers\": \"%s\" is neither a kind nor data/NAME", name);
        else
            add_referral(&declaring, place, target);
    }
}

Value schema_declare_data(const Draft *draft, Declarer declarer, const char *name,
                          Value declaration, Diagnostics *diags)
{
    char *whole = memory_printf(DATA_PREFIX "%s", name);
    Declaring declaring = {draft, draft->schema, declarer, diags};
    Declaration *made = read_declaration(&declaring, whole, declaration);
    free(whole);
    if (!made)
        return NIL;
    made->data = made->name;
    add(&declaring, made, made->data);
    Check check = {draft, .diags = diags, .fills_defaults = true};
    Value data = survey_data(draft, made->data, &check.file);
    return data.type == VALUE_NIL ? value_retain(made->fallback)
                                  : conform_value(&check, made, NULL, data);
}

bool declaration_holds_for(const Declaration *declaration, Owner owner)
{
    const char *logic = declaration->declarer.logic;
    if (!logic)
        return declaration->kinds >> owner.kind & 1;
    return owner.entity ? entity_has_logic(owner.entity, logic) : table_lists(owner.logics, logic);
}

static Value list(const Draft *draft, const Owner *owner)
{
    Value records = table_new();
    EACH (declaration, draft->schema->all)
        if (!owner || declaration_holds_for(*declaration, *owner))
            table_push(&records, value_retain((*declaration)->record));
    return records;
}

Value schema_list_all(const Draft *draft)
{
    return list(draft, NULL);
}

Value schema_list(const Draft *draft, Kind kind, Value logics)
{
    Owner owner = owner_of_kind(kind, logics);
    return list(draft, &owner);
}
