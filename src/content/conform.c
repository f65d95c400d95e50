/* conform.c - checks values against their declarations, and converts them to the declared form.
 *
 * A declaration is a tree: a list, map or record has declarations for its parts. The walk follows
 * the value and that tree together. A chain of Steps on the C stack says where it is, so that a
 * fault can name its path, and trace.c can find its line.
 *
 * What must stay true: the value given is lent and never changed, since definitions share their
 * tables. Conforming the result again must give an equal value, or each reload would look like an
 * edit.
 */
#include "declaration.h"

#include "base/dice.h"
#include "base/text.h"

#include <ctype.h>
#include <math.h>

/* A guess looks at every key, and a line is found by searching, so the rest go without. */
enum { MAX_CAREFUL_FAULTS = 200 };

enum { MAX_SHOWN_BYTES = 60, LETTERS_PER_SLIP = 4 };

static const double century = 100 * 365 * 86400.0;

/* Values */

static Value as_switch(Value value)
{
    bool is_on;
    if (value.type == VALUE_TEXT && parse_boolean(value.text->data, &is_on))
        return value_boolean(is_on);
    return value.type == VALUE_BOOLEAN ? value : NIL;
}

bool schema_is_switch(Value value)
{
    return value.type == VALUE_TEXT && value.text->length <= strlen("false") &&
           as_switch(value).type != VALUE_NIL;
}

static bool is_false(Value value)
{
    return value.type == VALUE_BOOLEAN && !value.boolean;
}

static bool is_finite(Value value)
{
    return is_numeric(value) && isfinite(as_double(value));
}

/* One in quotes, or with a leading zero, is text to YAML. */
static Value as_number(Value value)
{
    const char *text = as_text(value);
    int64_t integer;
    char *end;
    if (text && text_integer(text, &integer))
        return value_integer(integer);
    if (text && *text && !text[strspn(text, "0123456789+-.")]) {
        double number = strtod(text, &end);
        value = *end ? NIL : value_number(number);
    }
    return is_finite(value) ? value : NIL;
}

static Value as_whole(Value number)
{
    if (number.type != VALUE_NUMBER)
        return number;
    return number.number == floor(number.number) && fabs(number.number) < 0x1p63
               ? value_integer((int64_t)number.number)
               : NIL;
}

static bool is_in_range(const Declaration *declaration, double amount)
{
    return (!is_finite(declaration->least) || amount >= as_double(declaration->least)) &&
           (!is_finite(declaration->most) || amount <= as_double(declaration->most));
}

static bool is_time(const Declaration *declaration, Value value)
{
    int64_t milliseconds;
    double seconds = is_finite(value) ? as_double(value) : -1;
    if (as_text(value) && text_duration(as_text(value), &milliseconds))
        seconds = (double)milliseconds / 1000;
    return seconds >= 0 && seconds <= century && is_in_range(declaration, seconds);
}

static bool is_chosen(const Declaration *declaration, Value value)
{
    EACH (choice, *as_table(declaration->choices))
        if (value_equal(choice->value, value))
            return true;
    return false;
}

/* The value as this one type would have it, lent, or nil. Does not look into tables. */
static Value fit(const Declaration *declaration, const Type *type, Value value)
{
    bool is_word = as_text(value) || is_finite(value), fits = true;
    switch (type->form) {
    case FORM_ANY:
        break;
    case FORM_BOOLEAN:
        return as_switch(value);
    case FORM_FALSE:
        return is_false(as_switch(value)) ? value_boolean(false) : NIL;
    case FORM_INTEGER:
    case FORM_NUMBER:
    case FORM_TRIGGER:
        value = type->form == FORM_NUMBER ? as_number(value) : as_whole(as_number(value));
        fits = is_finite(value) && is_in_range(declaration, as_double(value));
        break;
    case FORM_TEXT:
    case FORM_ENTRY:
        fits = is_word;
        break;
    case FORM_KEY:
        fits = is_word || value.type == VALUE_ENTITY;
        break;
    case FORM_DICE:
        fits = as_text(value) ? dice_count(as_text(value)) >= 0 : is_word;
        break;
    case FORM_TIME:
        fits = is_time(declaration, value);
        break;
    case FORM_CHOICE:
        fits = is_chosen(declaration, value);
        break;
    case FORM_TABLE:
    case FORM_MAP:
        fits = value.type == VALUE_TABLE && (!value.table->count || !is_list(value));
        break;
    case FORM_LIST: /* one item may stand for a list, unless it is a table itself */
        if (value.type != VALUE_TABLE)
            return fit(declaration, type->member, value);
        fits = is_list(value);
        break;
    }
    return fits ? value : NIL;
}

/* Faults */

static const char *label_of(const Check *check, const Step *at)
{
    while (at && !at->key)
        at = at->outer;
    return at ? at->key : check->file;
}

static bool is_careful(const Check *check)
{
    return !check->file || check->draft->schema->faults <= MAX_CAREFUL_FAULTS;
}

static Where where_of(const Check *check, const Step *at)
{
    check->draft->schema->faults += !!check->file;
    if (!check->file)
        return (Where){TYPED};
    if (is_careful(check))
        return trace_value(check, at);
    return check->definition ? check->definition->where : (Where){check->file};
}

/* The server wrote a built file, so nothing in one may keep it from starting. */
#define MISFIT(check, at, ...)                                                                     \
    ((check)->is_built ? diag_warning : diag_error)((check)->diags, where_of(check, at),           \
                                                    __VA_ARGS__)

static void describe_range(Buffer *out, const Declaration *declaration)
{
    bool has_least = is_finite(declaration->least), has_most = is_finite(declaration->most);
    if (has_least)
        buffer_printf(out, has_most ? " from %.15g" : " of at least %.15g",
                      as_double(declaration->least));
    if (has_most)
        buffer_printf(out, has_least ? " to %.15g" : " of at most %.15g",
                      as_double(declaration->most));
}

static void describe(Buffer *out, const Declaration *declaration, const Type *type)
{
    static const char *const phrases[] = {
        [FORM_ANY] = "anything",
        [FORM_BOOLEAN] = "true or false",
        [FORM_FALSE] = "false",
        [FORM_INTEGER] = "a whole number",
        [FORM_NUMBER] = "a number",
        [FORM_TEXT] = "text",
        [FORM_DICE] = "a number or dice such as 2d6+1",
        [FORM_TIME] = "a time such as 90s, 15m or 1h30m",
        [FORM_CHOICE] = "one of",
        [FORM_TABLE] = "keys and values",
        [FORM_TRIGGER] = "the number of a trigger",
        [FORM_LIST] = "a list, each item ",
        [FORM_MAP] = "keys and values",
        [FORM_KEY] = "the key of ",
        [FORM_ENTRY] = "a name from ",
    };
    buffer_add_text(out, phrases[type->form]);
    if (type->form == FORM_LIST)
        describe(out, declaration, type->member);
    else if (type->form == FORM_KEY)
        buffer_printf(out, "%s %s", type->kind == KIND_ITEM_TEMPLATE ? "an" : "a",
                      kind_name(type->kind));
    else if (type->form == FORM_ENTRY)
        buffer_printf(out, "%s.yaml", type->data);
    else if (type->form == FORM_INTEGER || type->form == FORM_NUMBER || type->form == FORM_TIME)
        describe_range(out, declaration);
    EACH (choice, *as_table(type->form == FORM_CHOICE ? declaration->choices : NIL)) {
        buffer_add_text(out, as_integer(choice->key) > 1 ? ", " : " ");
        if (as_text(choice->value))
            buffer_add_text(out, as_text(choice->value));
        else
            value_print(out, choice->value);
    }
    if (type->otherwise) {
        buffer_add_text(out, ", or ");
        describe(out, declaration, type->otherwise);
    }
}

static void report_misfit(Check *check, const Declaration *declaration, const Type *type,
                          const Step *at, Value value)
{
    Buffer wanted = {0}, found = {0};
    describe(&wanted, declaration, type);
    if (as_text(value))
        buffer_printf(&found, "\"%.*s\"", MAX_SHOWN_BYTES, as_text(value));
    else if (value.type == VALUE_TABLE)
        buffer_add_text(&found, is_list(value) ? "a list" : "keys and values");
    else
        value_print(&found, value);
    MISFIT(check, at, "\"%s\" should be %s, not %s", label_of(check, at), wanted.data, found.data);
    Nearest nearest = {as_text(value)};
    EACH (choice, *as_table(nearest.wanted ? declaration->choices : NIL))
        if (as_text(choice->value))
            nearest_offer(&nearest, as_text(choice->value));
    diag_suggest(check->diags, nearest.best);
    buffer_free(&wanted);
    buffer_free(&found);
}

/* Names */

/* An entry of a data file goes by its key or, in a list, by its `name`. */
static const char *entry_name(const Pair *entry)
{
    return as_text(as_text(entry->key) ? entry->key : table_get(entry->value, "name"));
}

static bool is_known(const Check *check, const Type *type, const char *name)
{
    if (type->form == FORM_KEY)
        return check->world ? world_find_key(check->world, type->kind, name) != NULL
                            : !check->draft->is_complete ||
                                  draft_find(check->draft, id_from_key(type->kind, name));
    Value entries = survey_data(check->draft, type->data, NULL);
    EACH (entry, *as_table(is_list(entries) ? entries : NIL))
        if (entry_name(entry) && !strcmp(entry_name(entry), name))
            return true;
    return table_get(entries, name).type != VALUE_NIL;
}

static const char *guess_name(const Check *check, const Type *type, const char *name)
{
    if (type->form == FORM_KEY)
        return draft_nearest_key(check->draft, type->kind, name);
    Nearest nearest = {name};
    EACH (entry, *as_table(survey_data(check->draft, type->data, NULL)))
        if (entry_name(entry))
            nearest_offer(&nearest, entry_name(entry));
    return nearest.best;
}

/* Only a warning: what it names may be built later, or lie dormant. */
static void check_name(Check *check, const Type *type, const Step *at, const char *label,
                       const char *name)
{
    if (!check->diags || !name || !*name || type->form < FORM_KEY || is_known(check, type, name))
        return;
    if (type->form == FORM_KEY && !check->world) /* see edits_excuse_unwritten */
        diag_doubt(check->diags, id_from_key(type->kind, name));
    diag_warning(check->diags, where_of(check, at),
                 type->kind ? "\"%s\" names \"%s\", but there is no such %s"
                            : "\"%s\" names \"%s\", which is not in %s.yaml",
                 label, name, type->kind ? kind_name(type->kind) : type->data);
    if (is_careful(check))
        diag_suggest(check->diags, guess_name(check, type, name));
}

static void check_trigger(Check *check, const Step *at, int64_t number)
{
    const Schema *schema = check->draft->schema;
    if (schema->knows_triggers && (number < 0 || !map_get(&schema->triggers, (uint64_t)number + 1)))
        diag_warning(check->diags, where_of(check, at),
                     "\"%s\" names %s, but there is no such trigger", label_of(check, at),
                     DECIMAL(number));
}

static Step step_to(const Step *outer, const Pair *pair)
{
    return (Step){outer, as_text(pair->key), as_integer(pair->key)};
}

/* At the end of a path of `refers` is a name, a list of names, or a table whose keys are names. */
static void follow(Check *check, const Type *type, const char *path, const Step *at, Value value)
{
    size_t length = strcspn(path, ".");
    if (!*path)
        check_name(check, type, at, label_of(check, at), as_text(value));
    EACH (pair, *as_table(value)) {
        Step step = step_to(at, pair);
        if (!*path)
            check_name(check, type, &step, label_of(check, at),
                       step.key ? step.key : as_text(pair->value));
        else if ((length == 1 && *path == *ANY_KEY) ||
                 (step.key && !strncmp(step.key, path, length) && !step.key[length]))
            follow(check, type, path + length + !!path[length], &step, pair->value);
    }
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)]))
            return true;
    return false;
}

/* A name that one of the world's scripts or dialogs has is meant as it is. */
static bool is_read_by_a_script(const Draft *draft, const char *name)
{
    static char yes, no;
    char *answer = map_get(&draft->schema->misses, text_hash(name));
    if (answer)
        return answer == &yes;
    bool is_read = false;
    EACH (file, draft->sources)
        if (text_ends_with(file->path, ".lua") || text_ends_with(file->path, ".json"))
            is_read = is_read || has_word(file->text, name);
    map_put(&draft->schema->misses, text_hash(name), is_read ? &yes : &no);
    return is_read;
}

/* Undeclared names are free, so this is stricter than a guess at what is known to be wrong: "mood"
 * is no slip for "food". */
static void check_near_miss(Check *check, const Step *at, const Declarations *known,
                            const Owner *owner)
{
    Nearest nearest = {at->key};
    EACH (declaration, *known)
        if (tolower((unsigned char)*at->key) == tolower((unsigned char)*(*declaration)->name) &&
            (!owner || declaration_holds_for(*declaration, *owner)))
            nearest_offer(&nearest, (*declaration)->name);
    if (!nearest.best || nearest.distance > strlen(at->key) / LETTERS_PER_SLIP ||
        is_read_by_a_script(check->draft, at->key))
        return;
    diag_warning(check->diags, where_of(check, at), "nothing reads \"%s\"", at->key);
    diag_suggest(check->diags, nearest.best);
}

/* Tables */

static Value conform(Check *check, const Declaration *declaration, const Type *type, const Step *at,
                     Value value);

void put_if_other(Value *table, Value key, Value old, Value value)
{
    if (value_equal(old, value))
        value_release(value);
    else
        table_put(table, key, value);
}

static Value conform_members(Check *check, const Declaration *declaration, const Type *type,
                             const Step *at, Value table)
{
    Value result = value_retain(table);
    EACH (pair, *table.table) {
        Step step = step_to(at, pair);
        if (declaration->keys)
            check_name(check, declaration->keys, &step, label_of(check, at), step.key);
        put_if_other(&result, pair->key, pair->value,
                     conform(check, declaration, type->member, &step, pair->value));
    }
    return result;
}

static void check_stray_key(Check *check, const Declaration *declaration, const Step *at)
{
    check->misfits += declaration->is_closed;
    if (!check->diags)
        return;
    if (!declaration->is_closed) {
        check_near_miss(check, at, &declaration->fields, NULL);
        return;
    }
    Nearest nearest = {at->key};
    Buffer known = {0};
    EACH (field, declaration->fields) {
        nearest_offer(&nearest, (*field)->name);
        buffer_printf(&known, "%s %s", known.length ? "," : "; it takes", (*field)->name);
    }
    MISFIT(check, at, "unknown key \"%s\" in \"%s\"%s", at->key, label_of(check, at->outer),
           nearest.best ? "" : buffer_text(&known));
    diag_suggest(check->diags, nearest.best);
    buffer_free(&known);
}

static Value conform_fields(Check *check, const Declaration *declaration, const Step *at,
                            Value table)
{
    Value result = value_retain(table);
    EACH (pair, *table.table) {
        Step step = step_to(at, pair);
        const Declaration *found = NULL;
        EACH (field, declaration->fields)
            if (step.key && !strcmp((*field)->name, step.key))
                found = *field;
        if (found)
            put_if_other(&result, pair->key, pair->value,
                         conform_value(check, found, &step, pair->value));
        else if (step.key)
            check_stray_key(check, declaration, &step);
    }
    bool is_whole = true;
    EACH (field, declaration->fields) {
        const char *name = (*field)->name;
        if (table_get(result, name).type != VALUE_NIL)
            continue;
        if (check->fills_defaults)
            table_set(&result, name, value_retain((*field)->fallback));
        is_whole &= !(*field)->is_required;
        if ((*field)->is_required && table_get(table, name).type == VALUE_NIL) {
            check->misfits++;
            if (check->diags)
                MISFIT(check, at, "%s\"%s\" needs \"%s\"", at && !at->key ? "each item of " : "",
                       label_of(check, at), name);
        }
    }
    if (is_whole)
        return result;
    value_release(result);
    return NIL;
}

static Value conform(Check *check, const Declaration *declaration, const Type *type, const Step *at,
                     Value value)
{
    for (const Type *each = type; each; each = each->otherwise) {
        Value fitted = fit(declaration, each, value);
        if (fitted.type == VALUE_NIL)
            continue;
        if (each->form == FORM_TABLE)
            return conform_fields(check, declaration, at, value);
        if (each->member)
            return value.type == VALUE_TABLE ? conform_members(check, declaration, each, at, value)
                                             : conform(check, declaration, each->member, at, value);
        if (each->form == FORM_TRIGGER && check->diags)
            check_trigger(check, at, as_integer(fitted));
        if (each->form >= FORM_KEY && check->diags)
            check_name(check, each, at, label_of(check, at),
                       value.type == VALUE_INTEGER ? DECIMAL(value.integer) : as_text(value));
        return value_retain(fitted);
    }
    check->misfits++;
    if (check->diags)
        report_misfit(check, declaration, type, at, value);
    return NIL;
}

Value conform_value(Check *check, const Declaration *declaration, const Step *at, Value value)
{
    if (declaration->path) {
        if (check->diags)
            follow(check, declaration->type, declaration->path, at, value);
        return value_retain(value);
    }
    if (!is_false(value) || declaration->is_required)
        return conform(check, declaration, declaration->type, at, value);

    /* False is how a template does without what it would inherit, so it is never at fault. */
    return conform(&(Check){check->draft}, declaration, declaration->type, at, value);
}

/* Attributes */

static size_t faults_of(const Check *check)
{
    return check->misfits + (check->diags ? check->diags->warnings : 0);
}

/* Applies the first declaration that holds, and each entry of `refers` up to the first fault. Nil
 * if the value does not fit. */
static Value conform_by_all(Check *check, const Declaration *first, Owner owner, const Step *at,
                            Value value)
{
    size_t faults = faults_of(check);
    bool is_typed = false;
    value = value_retain(value);
    for (const Declaration *each = first; each && faults == faults_of(check);
         each = each->namesake) {
        if ((is_typed && !each->path) || !declaration_holds_for(each, owner))
            continue;
        is_typed |= !each->path;
        Value conformed = conform_value(check, each, at, value);
        value_release(value);
        value = conformed;
    }
    return value;
}

Value conform_attribute(Check *check, Owner owner, const Step *at, Value value)
{
    const Schema *schema = check->draft->schema;
    const Declaration *first = declaration_named(schema, at->key);
    if (check->diags) {
        if (!first)
            check_near_miss(check, at, &schema->all, &owner);
        value_release(conform_by_all(check, declaration_named(schema, ANY_KEY), owner, at, value));
    }
    unsigned misfits = check->misfits;
    Value conformed = conform_by_all(check, first, owner, at, value);
    if (misfits == check->misfits && conformed.type != VALUE_NIL)
        return conformed;
    value_release(conformed);
    return value_retain(value);
}

void conform_attributes(Check *check, Owner owner, const Step *at, Value *table)
{
    Value before = value_retain(*table);
    EACH (pair, *as_table(before)) {
        Step step = step_to(at, pair);
        if (step.key)
            put_if_other(table, pair->key, pair->value,
                         conform_attribute(check, owner, &step, pair->value));
    }
    value_release(before);
}

static Owner owner_of_spawn(const Check *check, Value spawn)
{
    EntityId template = as_entity(table_at(spawn, SPAWN_TEMPLATE));
    return owner_of_kind(id_kind(template),
                         check->world
                             ? entity_field(world_find(check->world, template), FIELD_LOGICS)
                             : draft_inherited(check->draft, draft_find(check->draft, template),
                                               value_integer(FIELD_LOGICS)));
}

Value conform_spawns(Check *check, const Step *at, Value spawns)
{
    Value result = value_retain(spawns);
    EACH (pair, *as_table(spawns)) {
        Step step = step_to(at, pair);
        Value spawn = value_retain(pair->value), given = table_at(spawn, SPAWN_ATTRIBUTES);
        Value attributes = value_retain(given), held = table_at(spawn, SPAWN_SPAWNS);
        if (given.type != VALUE_NIL)
            conform_attributes(check, owner_of_spawn(check, spawn), &(Step){&step, "attributes"},
                               &attributes);
        put_if_other(&spawn, value_integer(SPAWN_ATTRIBUTES), given, attributes);
        put_if_other(&spawn, value_integer(SPAWN_SPAWNS), held,
                     conform_spawns(check, &(Step){&step, "spawns"}, held));
        put_if_other(&result, pair->key, pair->value, spawn);
    }
    return result;
}

Value schema_effective(const Draft *draft, const Entity *entity, const char *name, Value value)
{
    const Declaration *first = declaration_named(draft->schema, name);
    if (!first)
        return value_retain(value);
    Owner owner = owner_of(entity);
    if (value.type != VALUE_NIL)
        value = conform_by_all(&(Check){draft}, first, owner, NULL, value);
    for (const Declaration *each = first; each && value.type == VALUE_NIL; each = each->namesake)
        if (declaration_holds_for(each, owner))
            value = value_retain(each->fallback);
    return value;
}

static void replace(Value *value, Value conformed)
{
    value_release(*value);
    *value = conformed;
}

Value schema_switch(const Draft *draft, const Entity *entity, const char *name, Value value)
{
    if (!schema_is_switch(value))
        return value;
    Value settled =
        conform_attribute(&(Check){draft}, owner_of(entity), &(Step){.key = name}, value);
    if (settled.type == VALUE_BOOLEAN)
        return settled;
    value_release(settled);
    return value;
}

bool schema_fits(const Draft *draft, const Entity *entity, const char *name, Value value,
                 Buffer *why)
{
    const Declaration *first = declaration_named(draft->schema, name);
    if (!first || value.type == VALUE_NIL)
        return true;
    Diagnostics diags = {0};
    Check check = {draft, .diags = why ? &diags : NULL};
    value_release(conform_by_all(&check, first, owner_of(entity), &(Step){.key = name}, value));
    const char *line = buffer_text(&diags.text);
    while (text_starts_with(line, TYPED ": warning: "))
        line = strchr(line, '\n') + 1;
    if (*line) {
        line += strlen(TYPED ": ");
        buffer_printf(why, "%.*s", (int)strcspn(line, "\n"), line);
    }
    diag_free(&diags);
    return !check.misfits;
}

void schema_check(const Draft *draft, const World *world, Kind kind, Value logics, const char *name,
                  Value *value, Diagnostics *diags)
{
    if (value->type != VALUE_NIL)
        replace(value, conform_attribute(&(Check){draft, world, diags}, owner_of_kind(kind, logics),
                                         &(Step){.key = name}, *value));
}

void schema_check_spawns(const Draft *draft, const World *world, Value *spawns, Diagnostics *diags)
{
    replace(spawns, conform_spawns(&(Check){draft, world, diags}, NULL, *spawns));
}
