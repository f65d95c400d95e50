#include "yaml_writer.h"

#include "base/styled.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>

static int scalar(yaml_document_t *yaml, const char *text, yaml_scalar_style_t style)
{
    return yaml_document_add_scalar(yaml, NULL, (const yaml_char_t *)text, -1, style);
}

/* "<<" alone would be taken for a merge. */
int node_word(yaml_document_t *yaml, const char *text)
{
    return scalar(yaml, text,
                  strcmp(text, "<<") ? YAML_ANY_SCALAR_STYLE : YAML_DOUBLE_QUOTED_SCALAR_STYLE);
}

int node_printf(yaml_document_t *yaml, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    int node = node_word(yaml, text.data);
    buffer_free(&text);
    return node;
}

int node_map(yaml_document_t *yaml, bool is_inline)
{
    return yaml_document_add_mapping(
        yaml, NULL, is_inline ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
}

int node_list(yaml_document_t *yaml, bool is_inline)
{
    return yaml_document_add_sequence(
        yaml, NULL, is_inline ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
}

void node_put(yaml_document_t *yaml, int *map, const char *name, int node)
{
    if (!node)
        return;
    if (!*map)
        *map = node_map(yaml, false);
    yaml_document_append_mapping_pair(yaml, *map, node_word(yaml, name), node);
}

void node_push(yaml_document_t *yaml, int list, int node)
{
    if (node)
        yaml_document_append_sequence_item(yaml, list, node);
}

int node_text(yaml_document_t *yaml, const char *styled, bool needs_quotes)
{
    Buffer markup = {0};
    styled_to_markup(&markup, styled);
    const char *text = buffer_text(&markup);
    int node = scalar(yaml, text,
                      needs_quotes || !*text || text_ends_with(text, "\n")
                          ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                      : strchr(text, '\n') ? YAML_LITERAL_SCALAR_STYLE
                                           : YAML_ANY_SCALAR_STYLE);
    buffer_free(&markup);
    return node;
}

/* The shortest form that reads back as the same number, and never as an integer. */
static int number_node(yaml_document_t *yaml, double number)
{
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number)
            break;
    }
    return node_printf(yaml, "%s%s", text, strpbrk(text, ".e") ? "" : ".0");
}

int node_value(yaml_document_t *yaml, Value value)
{
    if (value.type == VALUE_BOOLEAN)
        return node_word(yaml, value.boolean ? "true" : "false");
    if (value.type == VALUE_INTEGER)
        return node_printf(yaml, "%" PRId64, value.integer);
    if (value.type == VALUE_NUMBER)
        return number_node(yaml, value.number);
    if (value.type == VALUE_TEXT)
        return node_text(yaml, as_text(value), true);
    if (value.type != VALUE_TABLE)
        return 0;
    bool is_sequence = value.table->count && is_list(value);
    int node = is_sequence ? node_list(yaml, true) : node_map(yaml, true);
    EACH (pair, *value.table) {
        if (is_sequence)
            node_push(yaml, node, node_value(yaml, pair->value));
        else if (as_text(pair->key))
            node_put(yaml, &node, as_text(pair->key), node_value(yaml, pair->value));
    }
    return node;
}

static int take_output(void *text, unsigned char *bytes, size_t size)
{
    buffer_add(text, bytes, size);
    return 1;
}

void nodes_begin(yaml_document_t *yaml)
{
    yaml_document_initialize(yaml, NULL, NULL, NULL, 1, 1);
    node_map(yaml, false); /* the first node is the root, and is filled in last */
}

char *nodes_end(yaml_document_t *yaml, int body, const char *heading)
{
    if (!body) {
        yaml_document_delete(yaml);
        return NULL;
    }
    const yaml_node_t *map = yaml_document_get_node(yaml, body);
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start;
         pair < map->data.mapping.pairs.top; pair++)
        yaml_document_append_mapping_pair(yaml, 1, pair->key, pair->value);

    Buffer text = {0};
    buffer_add_text(&text, heading);
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, take_output, &text);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, 90);
    /* With sound nodes and no file to write, only a lack of memory can make this fail. */
    if (!yaml_emitter_dump(&emitter, yaml) || !yaml_emitter_close(&emitter))
        abort();
    yaml_emitter_delete(&emitter);
    return buffer_take(&text);
}
