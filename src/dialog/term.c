#include "term.h"

void term_free(Term *term)
{
    EACH (member, term->members)
        term_free(member);
    ARRAY_FREE(term->members);
    value_release(term->name);
    value_release(term->value);
    dialog_path_free(&term->path);
}

int64_t term_count_items(const Entity *holder, const char *template)
{
    EntityId id = id_from_key(KIND_ITEM_TEMPLATE, template);
    int64_t count = 0;
    EACH (item, *entity_items(holder))
        if ((*item)->template && (*item)->template->id == id)
            count += entity_quantity(*item);
    return count;
}

static bool is_group(const Term *term)
{
    return term->operation == OP_ALL || term->operation == OP_ANY || term->operation == OP_NOT;
}

/* What is unset equals 0 and false, as it does in the other tests. */
static bool matches(Value found, Value wanted)
{
    if (is_numeric(wanted))
        return (is_numeric(found) || found.type == VALUE_NIL) &&
               as_double(found) == as_double(wanted);
    return value_equal(found, wanted) || (found.type == VALUE_NIL && !is_true(wanted));
}

static bool accepts(const Term *test, Value found)
{
    switch (test->operation) {
    case OP_IS_SET:
        return is_true(found);
    case OP_IS_NOT_SET:
        return !is_true(found);
    case OP_AT_LEAST:
    case OP_CARRIES:
        return as_double(found) >= as_double(test->value);
    case OP_AT_MOST:
        return as_double(found) <= as_double(test->value);
    case OP_HAS_KILLED:
        return found.type == VALUE_TABLE &&
               as_double(table_get(found, "count")) >= as_double(table_get(found, "number"));
    default:
        return matches(found, test->value);
    }
}

bool term_holds(const Term *condition, const Talkers *talkers)
{
    if (condition->operation == OP_CARRIES)
        return accepts(condition,
                       value_integer(term_count_items(talkers->who, as_text(condition->name))));
    if (!is_group(condition))
        return accepts(condition, dialog_path_get(&condition->path, talkers));
    if (condition->operation == OP_NOT)
        return !term_holds(condition->members.items, talkers);
    bool decisive = condition->operation == OP_ANY;
    EACH (member, condition->members)
        if (term_holds(member, talkers) == decisive)
            return decisive;
    return !decisive;
}

/* That a term holds, or that it does not. */
typedef struct {
    const Term *term;
    bool holds;
} Claim;

typedef ARRAY(Claim) Claims;

/* 1 if it puts a floor under a number, -1 for a ceiling, else 0. */
static int bound_side(Claim claim)
{
    Operation operation = claim.term->operation;
    int side = (operation == OP_AT_LEAST || operation == OP_CARRIES) - (operation == OP_AT_MOST);
    return claim.holds ? side : -side;
}

/* Of two claims about the same thing. */
static bool rules_out(Claim a, Claim b)
{
    if (bound_side(a) > 0 && bound_side(b) < 0) {
        double floor = as_double(a.term->value), ceiling = as_double(b.term->value);
        return floor > ceiling || (floor == ceiling && !(a.holds && b.holds));
    }
    Value value = a.term->value;
    bool is_also_unset = value.type != VALUE_NIL && matches(NIL, value);
    if (a.term->operation == OP_EQUALS && a.holds)
        return accepts(b.term, value) != b.holds &&
               (!is_also_unset || accepts(b.term, NIL) != b.holds);
    if (a.term->operation == OP_IS_SET && b.term->operation == OP_IS_NOT_SET)
        return a.holds == b.holds;
    return a.term->operation == b.term->operation && a.holds != b.holds &&
           value_equal(value, b.term->value);
}

static bool contradict(Claim a, Claim b)
{
    return dialog_path_equal(&a.term->path, &b.term->path) &&
           (a.term->path.size || value_equal(a.term->name, b.term->name)) &&
           (rules_out(a, b) || rules_out(b, a));
}

/* Adds all that the claim needs to `facts`, and the groups that need only one member to `open`. */
static bool assume(Claim claim, Claims *facts, Claims *open)
{
    const Term *term = claim.term;
    if (!is_group(term)) {
        EACH (fact, *facts)
            if (contradict(*fact, claim))
                return false;
        ARRAY_PUSH(*facts) = claim;
    } else if (term->members.count == 1 || (term->operation == OP_ALL) == claim.holds) {
        EACH (member, term->members)
            if (!assume((Claim){member, claim.holds != (term->operation == OP_NOT)}, facts, open))
                return false;
    } else {
        ARRAY_PUSH(*open) = claim;
    }
    return true;
}

static bool is_possible(Claim claim, Claims *facts)
{
    uint32_t known = facts->count;
    Claims open = {0};
    bool possible = assume(claim, facts, &open);
    for (uint32_t i = 0; possible && i < open.count; i++) {
        possible = false;
        EACH (member, open.items[i].term->members)
            possible = possible || is_possible((Claim){member, open.items[i].holds}, facts);
    }
    ARRAY_FREE(open);
    facts->count = known;
    return possible;
}

bool term_can_hold(const Term *condition)
{
    Claims facts = {0};
    bool possible = is_possible((Claim){condition, true}, &facts);
    ARRAY_FREE(facts);
    return possible;
}

static void describe(Buffer *out, const Term *term, bool is_inner)
{
    if (!is_group(term)) {
        buffer_add_text(out, term->key->name);
        if (as_text(term->name))
            buffer_printf(out, " %s", as_text(term->name));
        if (term->key->shape != SHAPE_NAMES) {
            buffer_add_byte(out, ' ');
            value_print(out, term->value);
        }
    } else if (!term->members.count) {
        buffer_add_text(out, term->operation == OP_ALL ? "always" : "never");
    } else if (term->members.count == 1) {
        buffer_add_text(out, term->operation == OP_NOT ? "not " : "");
        describe(out, term->members.items, is_inner || term->operation == OP_NOT);
    } else {
        buffer_add_text(out, is_inner ? "(" : "");
        EACH (member, term->members) {
            if (member != term->members.items)
                buffer_add_text(out, term->operation == OP_ALL ? " and " : " or ");
            describe(out, member, true);
        }
        buffer_add_text(out, is_inner ? ")" : "");
    }
}

void term_describe(Buffer *out, const Term *condition)
{
    describe(out, condition, false);
}
