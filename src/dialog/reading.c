#include "reading.h"

#include "base/styled.h"
#include "base/text.h"
#include "dialog/phrase.h"

bool reading_misfit(Reading *reading, const JsonNode *node, const char *what, const char *wanted)
{
    diag_error(reading->diags, reading_at(reading, node), "\"%s\" takes %s, not %s", what, wanted,
               jsontree_describe(node));
    return false;
}

void reading_repeated(Reading *reading, const JsonNode *earlier, const JsonNode *later,
                      const char *outcome)
{
    diag_warning(reading->diags, reading_at(reading, later),
                 "\"%s\" is given twice, here and on line %d; %s", as_text(later->key),
                 earlier->line, outcome);
}

const DialogKey *reading_key(Reading *reading, const JsonNode *member, const DialogKey *keys,
                             const char *owner)
{
    Nearest nearest = {as_text(member->key)};
    for (const DialogKey *key = keys; key->name; key++)
        if (!strcmp(key->name, nearest.wanted))
            return key;
    /* To ignore a test would offer what the writer meant to withhold. */
    if (keys == condition_keys)
        diag_error(reading->diags, reading_at(reading, member), "unknown key \"%s\" in %s",
                   nearest.wanted, owner);
    else
        diag_warning(reading->diags, reading_at(reading, member),
                     "unknown key \"%s\" in %s is ignored", nearest.wanted, owner);
    for (const DialogKey *key = keys; key->name; key++)
        nearest_offer(&nearest, key->name);
    diag_suggest(reading->diags, nearest.best);
    return NULL;
}

bool reading_members(Reading *reading, const JsonNode *node, const DialogKey *keys,
                     const char *owner, JsonMembers *members)
{
    *members = (JsonMembers){0};
    if (node->kind != JSON_OBJECT) {
        diag_error(reading->diags, reading_at(reading, node), "%s must be an object, not %s", owner,
                   jsontree_describe(node));
        return false;
    }
    EACH (member, node->children) {
        const DialogKey *key = reading_key(reading, member, keys, owner);
        if (key && members->at[key - keys])
            reading_repeated(reading, members->at[key - keys], member, "only this one counts");
        if (key)
            members->at[key - keys] = member;
    }
    bool is_whole = true;
    for (const DialogKey *key = keys; key->name; key++) {
        if (key->is_required && !members->at[key - keys]) {
            diag_error(reading->diags, reading_at(reading, node), "%s needs \"%s\"", owner,
                       key->name);
            is_whole = false;
        }
    }
    return is_whole;
}

bool *reading_latest(Reading *reading, const JsonNode *object)
{
    bool *counts = memory_zeroed(object->children.count);
    Map seen = {0};
    EACH (member, object->children) {
        uint64_t hash = text_hash(as_text(member->key));
        const JsonNode *earlier = map_get(&seen, hash);
        if (earlier) {
            reading_repeated(reading, earlier, member, "only this one counts");
            counts[earlier - object->children.items] = false;
        }
        map_put(&seen, hash, member);
        counts[member - object->children.items] = true;
    }
    map_free(&seen);
    return counts;
}

Entries reading_entries(const JsonNode *node)
{
    if (node && node->kind == JSON_LIST)
        return (Entries){node->children.items, node->children.count};
    return (Entries){node, node != NULL};
}

bool reading_boolean(Reading *reading, const JsonNode *node)
{
    if (node && node->value.type != VALUE_BOOLEAN)
        return reading_misfit(reading, node, as_text(node->key), "true or false");
    return node && node->value.boolean;
}

int reading_word(Reading *reading, const JsonNode *node, const DialogKey *key)
{
    if (!node)
        return 0;
    Buffer word = {0}, all = {0};
    int found = -1, place = 0;
    for (const char *rest = key->words; *rest; place++) {
        rest = text_word(rest, &word);
        buffer_printf(&all, "%s\"%s\"", !place ? "" : *rest ? ", " : " or ", word.data);
        if (as_text(node->value) && !strcasecmp(as_text(node->value), word.data))
            found = place;
    }
    if (found < 0)
        diag_error(reading->diags, reading_at(reading, node), "\"%s\" takes %s", key->name,
                   all.data);
    buffer_free(&word);
    buffer_free(&all);
    return found < 0 ? 0 : found;
}

/* A number may stand for text. */
static Value text_of(Value value)
{
    if (!is_numeric(value))
        return value.type == VALUE_TEXT ? value_retain(value) : NIL;
    Buffer digits = {0};
    value_print(&digits, value);
    Value text = value_text(digits.data);
    buffer_free(&digits);
    return text;
}

Value reading_name(Reading *reading, const JsonNode *node, const char *what)
{
    Value name = node ? text_of(node->value) : NIL;
    if (!node || (as_text(name) && name.text->length))
        return name;
    value_release(name);
    reading_misfit(reading, node, what, "a name");
    return NIL;
}

Value reading_number(Reading *reading, const JsonNode *node, const char *what)
{
    int64_t quoted;
    if (is_numeric(node->value))
        return node->value;
    if (as_text(node->value) && text_integer(as_text(node->value), &quoted))
        return value_integer(quoted);
    reading_misfit(reading, node, what, "a number");
    return value_integer(1);
}

Value reading_value(Reading *reading, const JsonNode *node)
{
    if (as_text(node->value)) {
        Buffer styled = {0};
        styled_from_markup(&styled, as_text(node->value));
        Value text = value_text(buffer_text(&styled));
        buffer_free(&styled);
        return text;
    }
    if (node->kind == JSON_SCALAR)
        return node->value;
    bool *counts = node->kind == JSON_OBJECT ? reading_latest(reading, node) : NULL;
    ARRAY(Pair) pairs = {0};
    for (uint32_t i = 0; i < node->children.count; i++) {
        const JsonNode *child = &node->children.items[i];
        if (counts && !counts[i])
            continue;
        Value key = counts ? value_retain(child->key) : value_integer(i + 1);
        ARRAY_PUSH(pairs) = (Pair){key, reading_value(reading, child)};
    }
    Value table = table_from_pairs(pairs.items, pairs.count);
    ARRAY_FREE(pairs);
    free(counts);
    return table;
}

char *reading_phrase(Reading *reading, const JsonNode *node, const char *what)
{
    Value text = node ? text_of(node->value) : NIL;
    char *phrase = as_text(text) ? phrase_compile(as_text(text)) : NULL;
    if (node && !as_text(text))
        reading_misfit(reading, node, what, "text");
    else if (node && !phrase)
        diag_error(reading->diags, reading_at(reading, node),
                   "expected an attribute and } after ${, as in ${gold}; write $${ to show ${");
    value_release(text);
    return phrase ? phrase : memory_string("");
}
