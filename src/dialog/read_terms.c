/* read_terms.c - turns the keys of a choice and of its condition into terms. */
#include "reading.h"

/* Takes over `name` and `value`. */
static void add_term(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node,
                     Value name, Value value)
{
    Term term = {key->operation, node->line, key, name, value};
    Where where = reading_at(reading, node);
    bool is_named = key->shape != SHAPE_NUMBER && key->shape != SHAPE_TEXT;
    if (is_named && !as_text(name)) { /* which has been reported */
        term_free(&term);
        return;
    }
    if (key->pattern)
        term.path = dialog_path_from_pattern(key->pattern, as_text(name));
    if (is_named && !name.text->length)
        diag_error(reading->diags, where, "\"%s\" has an empty name in it", key->name);
    else if (key->topic == TOPIC_ATTRIBUTE &&
             !dialog_path_parse(&term.path, as_text(name), name.text->length))
        diag_error(reading->diags, where,
                   "\"%s\" is no attribute: expected up to %d names joined by dots, as in "
                   "\"npc.mood\"",
                   as_text(name), PATH_MAX_KEYS);
    if (key->topic == TOPIC_ITEM &&
        (value.type != VALUE_INTEGER || value.integer < 0 || value.integer > MAX_QUANTITY))
        diag_error(reading->diags, where,
                   "the amount of \"%s\" must be a whole number from 0 to %d", as_text(name),
                   MAX_QUANTITY);
    if (!value_fits(value))
        diag_error(reading->diags, where, "this value is more than %d deep or %d bytes long",
                   VALUE_MAX_DEPTH, VALUE_MAX_BYTES);
    ARRAY_PUSH(group->members) = term;
    reading->terms++;
}

/* What goes with a name that is given alone. */
static Value implied_value(const DialogKey *key, Value name)
{
    if (key->shape == SHAPE_AMOUNTS)
        return value_integer(1);
    if (key->operation != OP_SET)
        return value_text(key->words);
    return key->topic == TOPIC_VIEW ? value_retain(name) : value_boolean(true);
}

static void add_name(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node)
{
    Value name = reading_name(reading, node, key->name);
    add_term(reading, group, key, node, name, implied_value(key, name));
}

static void add_pairs(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node)
{
    if (node->kind != JSON_OBJECT) {
        reading_misfit(reading, node, key->name, "an object, such as {\"gold\": 5}");
        return;
    }
    bool *counts = reading_latest(reading, node);
    EACH (pair, node->children)
        if (counts[pair - node->children.items])
            add_term(reading, group, key, pair, value_retain(pair->key),
                     key->shape == SHAPE_VALUES
                         ? reading_value(reading, pair)
                         : reading_number(reading, pair, as_text(pair->key)));
    free(counts);
}

static void add_counter(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node)
{
    JsonMembers members;
    if (!reading_members(reading, node, counter_keys, "a kill counter", &members))
        return;
    const JsonNode *given = members.at[COUNTER_NUMBER];
    Value number = given ? reading_number(reading, given, "number") : value_integer(1),
          counter = NIL;
    if (given && as_integer(number) < 1)
        diag_error(reading->diags, reading_at(reading, given),
                   "\"number\" must be a whole number, 1 or more");
    Value target = reading_name(reading, members.at[COUNTER_TARGET], "target");
    if (as_text(target)) /* unlike the key, a reference follows a template that is renamed */
        table_set(&counter, "template",
                  value_entity(id_from_key(KIND_CHARACTER_TEMPLATE, as_text(target))));
    table_set(&counter, "target", target);
    table_set(&counter, "number", number);
    table_set(&counter, "count", value_integer(0));
    add_term(reading, group, key, node, reading_name(reading, members.at[COUNTER_NAME], "name"),
             counter);
}

static void add_signal(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node)
{
    JsonMembers members;
    if (node->kind != JSON_OBJECT)
        add_name(reading, group, key, node);
    else if (reading_members(reading, node, signal_keys, "a signal", &members))
        add_term(reading, group, key, node,
                 reading_name(reading, members.at[SIGNAL_NAME], "signal"),
                 members.at[SIGNAL_DATA] ? reading_value(reading, members.at[SIGNAL_DATA]) : NIL);
}

static Term read_group(Reading *reading, const JsonNode *node, int depth);

static void add_group(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node,
                      int depth)
{
    Term inner = read_group(reading, node, depth + 1);
    if (key->operation == OP_NOT) {
        Term negation = {OP_NOT, node->line};
        ARRAY_PUSH(negation.members) = inner;
        inner = negation;
    }
    ARRAY_PUSH(group->members) = inner;
}

static void add_entry(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node,
                      int depth)
{
    if (key->shape == SHAPE_CONDITIONS)
        add_group(reading, group, key, node, depth);
    else if (key->shape == SHAPE_COUNTER)
        add_counter(reading, group, key, node);
    else if (key->shape == SHAPE_SIGNAL)
        add_signal(reading, group, key, node);
    else if (key->shape == SHAPE_AMOUNTS && node->kind == JSON_OBJECT)
        add_pairs(reading, group, key, node);
    else
        add_name(reading, group, key, node);
}

/* Adds a term for each name, pair or group in the key's value. */
static void add_key(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node,
                    int depth)
{
    if (key->shape == SHAPE_NUMBER) {
        add_term(reading, group, key, node, NIL, reading_number(reading, node, key->name));
    } else if (key->shape == SHAPE_TEXT) {
        char *phrase = reading_phrase(reading, node, key->name);
        add_term(reading, group, key, node, NIL, value_text(phrase));
        free(phrase);
    } else if (key->shape == SHAPE_NAME) {
        add_name(reading, group, key, node);
    } else if (key->shape == SHAPE_NUMBERS || key->shape == SHAPE_VALUES) {
        add_pairs(reading, group, key, node);
    } else {
        Entries entries = reading_entries(node);
        EACH (entry, entries)
            add_entry(reading, group, key, entry, depth);
    }
}

static void add_test(Reading *reading, Term *group, const DialogKey *key, const JsonNode *node,
                     int depth)
{
    if (key->shape == SHAPE_NUMBER || key->shape == SHAPE_NAMES || key->shape == SHAPE_CONDITIONS) {
        add_key(reading, group, key, node, depth);
        return;
    }
    /* The pairs of one key hold together, even in an `or`. */
    Term together = {OP_ALL, node->line};
    add_key(reading, &together, key, node, depth);
    ARRAY_PUSH(group->members) = together;
}

static Term read_group(Reading *reading, const JsonNode *node, int depth)
{
    Term group = {OP_ALL, node->line};
    reading->terms++;
    if (node->kind != JSON_OBJECT) {
        reading_misfit(reading, node, "condition", "an object, such as {\"has_flag\": \"met\"}");
        return group;
    }
    if (depth > MAX_CONDITION_DEPTH) {
        diag_error(reading->diags, reading_at(reading, node),
                   "conditions are nested more than %d deep", MAX_CONDITION_DEPTH);
        return group;
    }
    JsonMembers seen = {0};
    EACH (member, node->children) {
        const DialogKey *key = reading_key(reading, member, condition_keys, "a condition");
        if (!key)
            continue;
        const JsonNode **earlier = &seen.at[key - condition_keys];
        if (*earlier)
            reading_repeated(reading, *earlier, member,
                             key->operation ? "both count" : "only this one counts");
        *earlier = member;
        if (key->operation)
            add_test(reading, &group, key, member, depth);
    }
    if (reading_word(reading, seen.at[CONDITION_LOGIC], &condition_keys[CONDITION_LOGIC]))
        group.operation = OP_ANY;
    return group;
}

/* Makes the payments of can_provide_item tests as well. */
static void require_payments(Choice *choice)
{
    EACH (effect, choice->effects)
        if (effect->key == &choice_keys[CHOICE_CAN_PROVIDE])
            ARRAY_PUSH(choice->condition.members) = (Term){OP_CARRIES,
                                                           effect->line,
                                                           &condition_keys[CONDITION_HAS_ITEM],
                                                           value_retain(effect->name),
                                                           effect->value,
                                                           .is_implied = true};
}

void reading_terms(Reading *reading, const JsonMembers *members, Choice *choice)
{
    size_t errors = reading->diags->errors;
    Term effects = {0};
    for (const DialogKey *key = choice_keys; key->name; key++)
        if (key->operation && members->at[key - choice_keys])
            add_key(reading, &effects, key, members->at[key - choice_keys], 0);
    choice->effects = effects.members;

    const JsonNode *condition = members->at[CHOICE_CONDITION];
    choice->condition = (Term){OP_ALL, condition ? condition->line : choice->line};
    reading->terms = 0;
    if (condition)
        add_key(reading, &choice->condition, &choice_keys[CHOICE_CONDITION], condition, 0);
    uint32_t written = choice->condition.members.count;
    require_payments(choice);
    Where where = {reading->path, choice->condition.line};
    if (reading->terms + choice->condition.members.count - written > MAX_CONDITION_TERMS)
        diag_error(reading->diags, where, "this condition has more than %d tests and groups",
                   MAX_CONDITION_TERMS);
    choice->can_hold = reading->diags->errors > errors || term_can_hold(&choice->condition);
    if (!choice->can_hold)
        diag_warning(reading->diags, where, "this condition can never hold");
}
