#include "tree.h"

#include "base/map.h"
#include "base/text.h"

#include <yaml.h>

enum { BYTES_PER_VALUE = 32, FEW_KEYS = 12 };

typedef ARRAY(Node) Nodes;

typedef struct {
    uint32_t first; /* its first child on the stack */
    uint64_t anchor;
    int line;
} Opening;

typedef struct {
    const char *file;
    Arena *arena;
    Diagnostics *diags;
    Nodes stack;
    Opening open[YAML_MAX_DEPTH];
    int depth;
    Map anchors;
    size_t values, repeated;
} Builder;

static uint64_t anchor_of(const yaml_char_t *name)
{
    return name ? text_hash((const char *)name) : 0;
}

static bool push(Builder *builder, Node node, uint64_t anchor)
{
    if (++builder->values > YAML_MAX_VALUES) {
        diag_error(builder->diags, (Where){builder->file, node.line},
                   "the file has more than %d values; split it", YAML_MAX_VALUES);
        return false;
    }
    ARRAY_PUSH(builder->stack) = node;
    if (anchor)
        map_put(&builder->anchors, anchor, arena_copy(builder->arena, &node, sizeof node));
    return true;
}

static bool is_within_depth(Builder *builder, int extra, Where where)
{
    if (builder->depth + extra > YAML_MAX_DEPTH)
        diag_error(builder->diags, where, "nested more than %d deep", YAML_MAX_DEPTH);
    return builder->depth + extra <= YAML_MAX_DEPTH;
}

static bool add_scalar(Builder *builder, yaml_event_t *event, Where where)
{
    char *text = (char *)event->data.scalar.value;
    const char *tag = (const char *)event->data.scalar.tag;
    size_t length = event->data.scalar.length;
    yaml_scalar_style_t style = event->data.scalar.style;
    if (tag && strcmp(tag, YAML_STR_TAG))
        diag_error(builder->diags, where, "text that starts with \"!\" needs quotes");
    if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE && strlen(text) < length)
        diag_error(builder->diags, where, "text cannot hold the character \\0");
    if (style >= YAML_LITERAL_SCALAR_STYLE && length && text[length - 1] == '\n')
        text[--length] = '\0';

    bool is_plain = style == YAML_PLAIN_SCALAR_STYLE && !tag;
    Node node = {.text = arena_copy(builder->arena, text, length + 1),
                 .line = where.line,
                 .weight = 1 + length / BYTES_PER_VALUE,
                 .type = is_plain && !length ? NODE_EMPTY : NODE_SCALAR,
                 .is_plain = is_plain};
    return push(builder, node, anchor_of(event->data.scalar.anchor));
}

static bool add_alias(Builder *builder, const yaml_char_t *name, Where where)
{
    const Node *original = map_get(&builder->anchors, anchor_of(name));
    if (!original) {
        diag_error(builder->diags, where,
                   "there is no anchor &%s above; text that starts with \"*\" needs quotes", name);
        return false;
    }
    if ((builder->repeated += original->weight) > YAML_MAX_REPEATED) {
        diag_error(builder->diags, where, "aliases repeat more than %d values", YAML_MAX_REPEATED);
        return false;
    }
    Node copy = *original;
    copy.line = where.line;
    return is_within_depth(builder, copy.depth, where) && push(builder, copy, 0);
}

/* The key before this one with the same text, or NULL. Call it for each key in turn. */
static const Node *earlier_key(const Node *keys, const Node *key, uint32_t count, Map *seen)
{
    if (count <= 2 * FEW_KEYS) {
        for (const Node *other = keys; other < key; other += 2)
            if (*other->text == *key->text && !strcmp(other->text, key->text))
                return other;
        return NULL;
    }
    uint64_t hash = text_hash(key->text);
    const Node *other = map_get(seen, hash);
    if (!other)
        map_put(seen, hash, (void *)key);
    return other;
}

static void append_merged(Builder *builder, const Node *source)
{
    if (source->type != NODE_MAP)
        diag_error(builder->diags, (Where){builder->file, source->line},
                   "\"<<\" needs keys and values to merge");
    for (uint32_t i = 0; source->type == NODE_MAP && i < source->count; i++)
        ARRAY_PUSH(builder->stack) = source->items[i];
}

static bool is_merge(const Node *key)
{
    return key->is_plain && *key->text == '<' && !strcmp(key->text, "<<");
}

/* Leaves the map's pairs on the stack: its own, then those merged in that it lacks. */
static void settle_keys(Builder *builder, uint32_t first)
{
    Nodes *stack = &builder->stack;
    uint32_t own_end = stack->count;
    for (uint32_t at = first; at < own_end; at += 2) {
        Node *key = &stack->items[at], value = key[1];
        if (key->type > NODE_SCALAR) {
            diag_error(builder->diags, (Where){builder->file, key->line},
                       "a key must be text; text that starts with \"{\" or \"[\" needs quotes");
            *key = (Node){.text = "<<", .is_plain = true}; /* so that it is dropped below */
        } else if (is_merge(key)) {
            bool is_list = value.type == NODE_LIST;
            for (uint32_t i = 0; i < (is_list ? value.count : 1); i++)
                append_merged(builder, is_list ? &value.items[i] : &value);
        }
    }

    Map seen = {0};
    uint32_t kept = first;
    for (uint32_t at = first; at < stack->count; at += 2) {
        if (is_merge(&stack->items[at]))
            continue;
        Node *key = memmove(&stack->items[kept], &stack->items[at], 2 * sizeof(Node));
        const Node *other = earlier_key(&stack->items[first], key, stack->count - first, &seen);
        if (other && at >= own_end)
            continue;
        if ((key->is_repeated = other != NULL))
            diag_error(builder->diags, (Where){builder->file, key->line},
                       "\"%s\" is defined twice; the first is at %s:%d", key->text, builder->file,
                       other->line);
        kept += 2;
    }
    stack->count = kept;
    map_free(&seen);
}

static bool open_collection(Builder *builder, const yaml_char_t *anchor, Where where)
{
    if (!is_within_depth(builder, 1, where))
        return false;
    builder->open[builder->depth++] =
        (Opening){builder->stack.count, anchor_of(anchor), where.line};
    return true;
}

static bool close_collection(Builder *builder, NodeType type)
{
    Opening opening = builder->open[--builder->depth];
    if (type == NODE_MAP)
        settle_keys(builder, opening.first);
    Node node = {.count = builder->stack.count - opening.first,
                 .line = opening.line,
                 .weight = 1,
                 .type = type,
                 .depth = 1};
    if (node.count)
        node.items = arena_copy(builder->arena, &builder->stack.items[opening.first],
                                node.count * sizeof(Node));
    EACH (child, node) {
        node.weight += child->weight;
        if (child->depth >= node.depth)
            node.depth = child->depth + 1;
    }
    builder->stack.count = opening.first;
    return push(builder, node, opening.anchor);
}

static bool add_event(Builder *builder, yaml_event_t *event)
{
    Where where = {builder->file, (int)event->start_mark.line + 1};
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return add_scalar(builder, event, where);
    case YAML_ALIAS_EVENT:
        return add_alias(builder, event->data.alias.anchor, where);
    case YAML_SEQUENCE_START_EVENT:
        return open_collection(builder, event->data.sequence_start.anchor, where);
    case YAML_MAPPING_START_EVENT:
        return open_collection(builder, event->data.mapping_start.anchor, where);
    case YAML_SEQUENCE_END_EVENT:
        return close_collection(builder, NODE_LIST);
    case YAML_MAPPING_END_EVENT:
        return close_collection(builder, NODE_MAP);
    default:
        return true;
    }
}

/* What a builder probably did, where libyaml's own words would not tell them. */
static const char *likely_cause(const char *problem, const char *above, const char *line,
                                const char *line_end)
{
    if (memmem(above, line_end - above, "\xC2\xA0", 2))
        return "; this line or the one above has a no-break space, as pasted text often does";
    if (text_starts_with(line, "```"))
        return "; remove the ``` lines";
    if (memchr(line, '\t', strspn(line, " \t")))
        return "; indent with spaces, not tabs";
    if (strstr(problem, "mapping values are not allowed"))
        return "; text that holds \": \" needs quotes, or the indentation is wrong";
    if (memmem(line, line_end - line, "{/}", 3))
        return "; text with {markup} needs quotes";
    if (strstr(problem, "expected key") || strstr(problem, "expected '-'"))
        return "; check the indentation and the quotes";
    return "";
}

static void report_syntax(Builder *builder, const yaml_parser_t *parser, const char *text)
{
    bool has_mark = parser->error != YAML_READER_ERROR;
    Where where = {builder->file, 1};
    const char *above = text, *line = text, *end;
    for (; *(end = strchrnul(line, '\n')) && end[1]; above = line, line = end + 1, where.line++)
        if (has_mark ? (size_t)where.line > parser->problem_mark.line
                     : end >= text + parser->problem_offset)
            break;

    const char *problem = parser->problem ? parser->problem : "cannot be read";
    const char *cause = likely_cause(problem, above, line, end);
    if (parser->context && parser->context_mark.line != parser->problem_mark.line)
        diag_error(builder->diags, where, "not YAML: %s (%s from line %zu)%s", problem,
                   parser->context, parser->context_mark.line + 1, cause);
    else
        diag_error(builder->diags, where, "not YAML: %s%s", problem, cause);
}

/* A stray "---" makes an empty document, which is harmless. */
static bool pick_document(Builder *builder, Node *root)
{
    *root = (Node){.text = "", .line = 1};
    EACH (document, builder->stack) {
        if (document->type == NODE_EMPTY)
            continue;
        if (root->type != NODE_EMPTY) {
            diag_error(builder->diags, (Where){builder->file, document->line},
                       "a second document starts here; remove the \"---\" above");
            return false;
        }
        *root = *document;
    }
    return true;
}

bool tree_parse(Node *root, Arena *arena, const char *file, const char *text, Diagnostics *diags)
{
    Builder builder = {file, arena, diags};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        abort();
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));

    bool ok = true;
    for (bool ended = false; ok && !ended;) {
        yaml_event_t event;
        if (!(ok = yaml_parser_parse(&parser, &event))) {
            report_syntax(&builder, &parser, text);
            break;
        }
        ended = event.type == YAML_STREAM_END_EVENT;
        ok = add_event(&builder, &event);
        yaml_event_delete(&event);
    }
    ok = ok && pick_document(&builder, root);

    yaml_parser_delete(&parser);
    ARRAY_FREE(builder.stack);
    map_free(&builder.anchors);
    return ok;
}
