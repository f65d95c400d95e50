#include "jsontree.h"

#include "base/text.h"

#include <json-c/json.h>
#include <math.h>
#include <utf8proc.h>
#include <xxhash.h>

/* Up to here a double holds every integer, so nothing is rounded in silence. */
#define LARGEST_NUMBER 9007199254740991.0

enum { EXCERPT_BYTES = 20 };

typedef struct {
    const char *at, *end;
    Where where;
    int spanning_line; /* where the latest text began, if it ran over several lines */
    json_tokener *tokener;
    Buffer clean;
    Diagnostics *diags;
} Parser;

static void advance(Parser *parser, const char *to)
{
    for (; parser->at < to; parser->at++)
        parser->where.line += *parser->at == '\n';
}

/* Skips space and comments. */
static char peek(Parser *parser)
{
    for (;;) {
        advance(parser, parser->at + strspn(parser->at, " \t\r\n"));
        const char *at = parser->at, *close;
        if (at[0] == '/' && at[1] == '/')
            advance(parser, strchrnul(at, '\n'));
        else if (at[0] == '/' && at[1] == '*' && (close = strstr(at + 2, "*/")))
            advance(parser, close + 2);
        else
            return *at;
    }
}

static bool expected(Parser *parser, const char *what)
{
    Buffer found = {0};
    const char *stop = parser->at;
    for (int32_t character; *stop && !strchr("\r\n", *stop) && stop < parser->at + EXCERPT_BYTES;)
        stop += text_decode(stop, parser->end - stop, &character);
    if (*parser->at)
        buffer_printf(&found, "`%.*s`", (int)(stop - parser->at), parser->at);
    else
        buffer_add_text(&found, "the end of the file");
    if (parser->spanning_line)
        buffer_printf(&found, "; does the text on line %d lack its closing quote?",
                      parser->spanning_line);
    diag_error(parser->diags, parser->where, "expected %s, but found %s", what, found.data);
    buffer_free(&found);
    return false;
}

/* Composed, as the keys of templates are. */
static Value clean_text(Buffer *clean, json_object *string)
{
    buffer_truncate(clean, 0);
    text_clean(clean, json_object_get_string(string), json_object_get_string_len(string));
    const char *text = buffer_text(clean), *accent = text;
    while ((signed char)*accent > 0)
        accent++;
    char *composed = *accent ? (char *)utf8proc_NFC((const uint8_t *)text) : NULL;
    Value value = value_text(composed ? composed : text);
    free(composed);
    return value;
}

static bool take_scalar(Parser *parser, json_object *scalar, Value *value)
{
    if (json_object_is_type(scalar, json_type_string)) {
        *value = clean_text(&parser->clean, scalar);
        if (*parser->at == '"' && memchr(parser->at, '\n', strcspn(parser->at + 1, "\"") + 1))
            parser->spanning_line = parser->where.line;
    } else if (json_object_is_type(scalar, json_type_boolean)) {
        *value = value_boolean(json_object_get_boolean(scalar));
    } else if (scalar) {
        double number = json_object_get_double(scalar);
        if (!(fabs(number) <= LARGEST_NUMBER))
            return expected(parser, "a number of at most 15 digits");
        *value = number == floor(number) ? value_integer((int64_t)number) : value_number(number);
    }
    return true;
}

static bool parse_scalar(Parser *parser, Value *value)
{
    json_tokener_reset(parser->tokener);
    json_object *scalar =
        json_tokener_parse_ex(parser->tokener, parser->at, parser->end - parser->at + 1);
    enum json_tokener_error error = json_tokener_get_error(parser->tokener);
    const char *stop = parser->at + json_tokener_get_parse_end(parser->tokener);
    if (error == json_tokener_error_parse_string && stop < parser->end) {
        advance(parser, stop - 1);
        return expected(parser, "an escape such as \\n, \\\" or \\\\");
    }
    if (error != json_tokener_success)
        return expected(parser, *parser->at == '"' ? "text that ends in a quote" : "a value");
    parser->spanning_line = 0;
    bool is_good = take_scalar(parser, scalar, value);
    json_object_put(scalar);
    advance(parser, stop < parser->end ? stop : parser->end);
    return is_good;
}

static bool parse_key(Parser *parser, JsonNode *member)
{
    if (*parser->at != '"')
        return expected(parser, "a key in double quotes, or }");
    if (!parse_scalar(parser, &member->key))
        return false;
    if (peek(parser) != ':')
        return expected(parser, "a colon after the key");
    parser->at++;
    return true;
}

static bool parse_value(Parser *parser, JsonNode *node, int depth)
{
    char open = peek(parser), close = open == '{' ? '}' : ']';
    if (open != '{' && open != '[')
        return parse_scalar(parser, &node->value);
    if (depth == JSON_MAX_DEPTH) {
        diag_error(parser->diags, parser->where, "brackets are nested more than %d deep", depth);
        return false;
    }
    node->kind = open == '{' ? JSON_OBJECT : JSON_LIST;
    int open_line = parser->where.line;
    for (parser->at++; peek(parser) != close;) {
        JsonNode *child = &ARRAY_PUSH(node->children);
        *child = (JsonNode){.line = parser->where.line};
        if ((open == '{' && !parse_key(parser, child)) || !parse_value(parser, child, depth + 1))
            return false;
        if (peek(parser) == ',') {
            parser->at++;
        } else if (*parser->at != close) {
            char what[64];
            snprintf(what, sizeof what, "a comma, or %c to close the %c on line %d", close, open,
                     open_line);
            return expected(parser, what);
        }
    }
    parser->at++;
    return true;
}

bool jsontree_parse(JsonNode *root, const char *file, const char *text, size_t length,
                    Diagnostics *diags)
{
    Parser parser = {text, text + length, {file, 1}, .tokener = json_tokener_new(), .diags = diags};
    bool is_good = peek(&parser) == '{' || expected(&parser, "{ to open the views");
    *root = (JsonNode){.line = parser.where.line};
    is_good = is_good && parse_value(&parser, root, 0) &&
              (!peek(&parser) || expected(&parser, "nothing after the last }"));
    json_tokener_free(parser.tokener);
    buffer_free(&parser.clean);
    if (!is_good)
        jsontree_free(root);
    return is_good;
}

void jsontree_free(JsonNode *node)
{
    EACH (child, node->children)
        jsontree_free(child);
    ARRAY_FREE(node->children);
    value_release(node->key);
    value_release(node->value);
}

static uint64_t hash_scalar(Value value, uint64_t seed)
{
    if (value.type == VALUE_TEXT)
        return XXH3_64bits_withSeed(value.text->data, value.text->length, seed);
    int64_t words[] = {value.type, is_numeric(value) ? value.integer : is_true(value)};
    return XXH3_64bits_withSeed(words, sizeof words, seed);
}

uint64_t jsontree_hash(const JsonNode *node, uint64_t seed)
{
    seed = hash_scalar(node->value, hash_scalar(node->key, seed + node->children.count));
    EACH (child, node->children)
        seed = jsontree_hash(child, seed);
    return seed;
}

const char *jsontree_describe(const JsonNode *node)
{
    if (node->kind != JSON_SCALAR)
        return node->kind == JSON_LIST ? "a list" : "an object";
    switch (node->value.type) {
    case VALUE_NIL:
        return "null";
    case VALUE_BOOLEAN:
        return node->value.boolean ? "true" : "false";
    case VALUE_TEXT:
        return node->value.text->length ? "text" : "empty text";
    default:
        return "a number";
    }
}
