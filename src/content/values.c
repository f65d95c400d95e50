/* values.c - reads texts, numbers and attributes. */
#include "reader.h"

#include "base/styled.h"
#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <utf8proc.h>

Value reader_share(Reader *reader, const char *text)
{
    uint64_t hash = text_hash(text);
    Text *known = map_get(&reader->texts, hash);
    if (known && !strcmp(known->data, text))
        return value_retain((Value){.type = VALUE_TEXT, .text = known});
    Value made = value_text(text);
    if (!known)
        map_put(&reader->texts, hash, value_retain(made).text);
    return made;
}

static const char *cleaned(Reader *reader, const char *text)
{
    buffer_truncate(&reader->clean, 0);
    text_clean(&reader->clean, text, strlen(text));
    return buffer_text(&reader->clean);
}

Value read_text(Reader *reader, const Node *node)
{
    if (!reader_expect(reader, node, NODE_SCALAR))
        return NIL;
    const char *text = cleaned(reader, node->text);
    if (reader->clean.length > VALUE_MAX_BYTES) {
        FAULT(reader, node, "\"%s\" is longer than %d bytes", reader->label, VALUE_MAX_BYTES);
        return NIL;
    }
    if (!strchr(text, '{'))
        return reader_share(reader, text);
    buffer_truncate(&reader->styled, 0);
    styled_from_markup(&reader->styled, text);
    return reader_share(reader, buffer_text(&reader->styled));
}

Value read_line(Reader *reader, const Node *node)
{
    if (node->type == NODE_SCALAR && strchr(node->text, '\n'))
        FAULT(reader, node, "\"%s\" should be one line", reader->label);
    return read_text(reader, node);
}

/* Letters, marks, numbers, punctuation and symbols: all that can be seen. */
static bool is_visible(const char *text)
{
    for (size_t length = strlen(text), used; length; text += used, length -= used) {
        int32_t character;
        used = text_decode(text, length, &character);
        utf8proc_category_t category = utf8proc_category(character);
        if (category >= UTF8PROC_CATEGORY_ZS)
            return false;
    }
    return true;
}

const char *reader_word(Reader *reader, const Node *node)
{
    if (!reader_expect(reader, node, NODE_SCALAR))
        return NULL;
    const char *text = node->text, *end = text;
    while (*end > ' ' && *end < 0x7F)
        end++;
    if (strlen(text) > MAX_KEY_BYTES) {
        FAULT(reader, node, "\"%.20s...\" is longer than %d bytes", text, MAX_KEY_BYTES);
        return NULL;
    }
    if (*text && !*end)
        return text;
    char *composed = *text && is_visible(text) ? (char *)utf8proc_NFC((const uint8_t *)text) : NULL;
    if (!composed) {
        FAULT(reader, node, "\"%s\" should be one word, with no spaces", text);
        return NULL;
    }
    text = arena_text(&reader->tree, composed);
    free(composed);
    return text;
}

Value read_word(Reader *reader, const Node *node)
{
    const char *word = reader_word(reader, node);
    return word ? reader_share(reader, word) : NIL;
}

bool reader_integer(Reader *reader, const Node *node, int64_t least, int64_t most, int64_t *number)
{
    if (!reader_expect(reader, node, NODE_SCALAR))
        return false;
    if (text_integer(node->text, number) && *number >= least && *number <= most)
        return true;
    FAULT(reader, node,
          "\"%s\" should be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
          reader->label, least, most, node->text);
    return false;
}

bool parse_boolean(const char *text, bool *boolean)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < COUNT(words); i++) {
        *boolean = i % 2;
        if (!strcasecmp(text, words[i]))
            return true;
    }
    return false;
}

Value read_boolean(Reader *reader, const Node *node)
{
    bool boolean;
    if (!reader_expect(reader, node, NODE_SCALAR))
        return NIL;
    if (parse_boolean(node->text, &boolean))
        return value_boolean(boolean);
    FAULT(reader, node, "\"%s\" should be true or false, not \"%s\"", reader->label, node->text);
    return NIL;
}

Value read_duration(Reader *reader, const Node *node)
{
    int64_t milliseconds;
    if (!reader_expect(reader, node, NODE_SCALAR))
        return NIL;
    if (text_duration(node->text, &milliseconds))
        return value_integer(milliseconds);
    FAULT(reader, node, "\"%s\" should be a time such as 90s, 15m or 1h30m, not \"%s\"",
          reader->label, node->text);
    return NIL;
}

/* A code such as 0042 would lose its zeros as a number, so it is none. */
static bool looks_like_number(const char *text, double *number)
{
    const char *digits = text + (*text == '-' || *text == '+');
    if (text[strspn(text, "0123456789+-.eE")] ||
        (digits[0] == '0' && strspn(digits, "0123456789") > 1))
        return false;
    char *end;
    *number = strtod(text, &end);
    return end != text && !*end;
}

static bool is_nothing(const Node *node)
{
    return node->type == NODE_EMPTY ||
           (node->is_plain && (!strcmp(node->text, "~") || !strcmp(node->text, "null")));
}

static Value read_plain(Reader *reader, const Node *node)
{
    const char *text = node->text;
    int64_t integer;
    double number;
    if (!strcasecmp(text, "true") || !strcasecmp(text, "false"))
        return read_boolean(reader, node);
    if (!looks_like_number(text, &number))
        return read_text(reader, node);
    if (text_integer(text, &integer))
        return value_integer(integer);
    if (strpbrk(text, ".eE") && isfinite(number))
        return value_number(number);
    FAULT(reader, node, "%s is too large for a number; put it in quotes if it is text", text);
    return NIL;
}

static Value read_item(Reader *reader, const Node *node)
{
    if (is_nothing(node))
        FAULT(reader, node, "a list cannot have an empty item");
    return read_value(reader, node);
}

/* Returns where its pairs start. */
static uint32_t push_table(Reader *reader, const Node *map, ReadFunction *read)
{
    const char *label = reader->label;
    uint32_t first = reader->pairs.count;
    EACH_KEY (key, map) {
        reader->label = key->text;
        Value value = read(reader, key + 1);
        if (!*key->text || strcmp(cleaned(reader, key->text), key->text))
            FAULT(reader, key, "a key cannot be empty or hold control characters");
        if (key->is_repeated)
            value_release(value);
        else
            ARRAY_PUSH(reader->pairs) = (Pair){reader_share(reader, key->text), value};
    }
    reader->label = label;
    return first;
}

Value read_value(Reader *reader, const Node *node)
{
    if (node->type == NODE_MAP)
        return reader_pop_shared(reader, push_table(reader, node, read_value));
    if (node->type == NODE_LIST)
        return reader_read_list(reader, node, read_item);
    if (is_nothing(node))
        return NIL;
    return node->is_plain ? read_plain(reader, node) : read_text(reader, node);
}

static Value read_attribute(Reader *reader, const Node *node)
{
    Value value = read_value(reader, node);
    if (value_fits(value))
        return value;
    FAULT(reader, node, "\"%s\" is larger than %d bytes, or nested more than %d deep",
          reader->label, VALUE_MAX_BYTES, VALUE_MAX_DEPTH);
    value_release(value);
    return NIL;
}

Value read_attributes(Reader *reader, const Node *node)
{
    return reader_expect(reader, node, NODE_MAP)
               ? reader_pop_table(reader, push_table(reader, node, read_attribute))
               : NIL;
}

Value content_parse_value(const char *file, const char *text, Diagnostics *diags)
{
    Reader reader = {.diags = diags};
    Node root;
    Value value = reader_open(&reader, file, text, &root) ? read_attribute(&reader, &root) : NIL;
    reader_free(&reader);
    return value;
}
