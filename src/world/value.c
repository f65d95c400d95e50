#include "value.h"

#include "base/styled.h"

#include <inttypes.h>
#include <math.h>

Value value_text_sized(const char *text, size_t length)
{
    length = strnlen(text, length);
    Text *copy = memory_resize(NULL, sizeof *copy + length + 1);
    *copy = (Text){.holders = 1, .length = length};
    memcpy(copy->data, text, length);
    copy->data[length] = '\0';
    return (Value){.type = VALUE_TEXT, .text = copy};
}

Value value_text(const char *text)
{
    return text ? value_text_sized(text, strlen(text)) : NIL;
}

void value_release(Value value)
{
    if (value.type == VALUE_TEXT && !--value.text->holders) {
        free(value.text);
    } else if (value.type == VALUE_TABLE && !--value.table->holders) {
        EACH (pair, *value.table) {
            value_release(pair->key);
            value_release(pair->value);
        }
        free(value.table);
    }
}

static bool tables_equal(const Table *a, const Table *b)
{
    if (a->count != b->count)
        return false;
    for (uint32_t i = 0; a != b && i < a->count; i++)
        if (!value_equal(a->items[i].key, b->items[i].key) ||
            !value_equal(a->items[i].value, b->items[i].value))
            return false;
    return true;
}

bool value_equal(Value a, Value b)
{
    if (a.type != b.type)
        return false;
    switch (a.type) {
    case VALUE_BOOLEAN:
        return a.boolean == b.boolean;
    case VALUE_INTEGER:
    case VALUE_NUMBER: /* by its bits, so that NaN equals itself */
    case VALUE_ENTITY:
        return a.integer == b.integer;
    case VALUE_TEXT:
        return a.text == b.text || !strcmp(a.text->data, b.text->data);
    case VALUE_TABLE:
        return tables_equal(a.table, b.table);
    default:
        return true;
    }
}

static bool fits(Value value, int depth, int64_t *bytes_left)
{
    *bytes_left -= sizeof(int64_t) + (value.type == VALUE_TEXT ? value.text->length : 0);
    if (*bytes_left < 0 || (value.type == VALUE_TABLE && depth == VALUE_MAX_DEPTH))
        return false;
    EACH (pair, *as_table(value))
        if (!fits(pair->key, depth + 1, bytes_left) || !fits(pair->value, depth + 1, bytes_left))
            return false;
    return true;
}

bool value_fits(Value value)
{
    return fits(value, 0, &(int64_t){VALUE_MAX_BYTES});
}

static void print_text(Buffer *out, const char *styled)
{
    Buffer markup = {0};
    styled_to_markup(&markup, styled);
    buffer_add_byte(out, '"');
    for (const char *at = buffer_text(&markup); *at; at++) {
        if (*at == '"' || *at == '\\')
            buffer_printf(out, "\\%c", *at);
        else if (*at == '\n')
            buffer_add_text(out, "\\n");
        else if ((unsigned char)*at < ' ')
            buffer_printf(out, "\\x%02x", *at);
        else
            buffer_add_byte(out, *at);
    }
    buffer_add_byte(out, '"');
    buffer_free(&markup);
}

bool is_list(Value value)
{
    const Table *table = as_table(value);
    return value.type == VALUE_TABLE &&
           (!table->count || (as_integer(table->items[0].key) == 1 &&
                              as_integer(table->items[table->count - 1].key) == table->count));
}

bool is_list_of_texts(Value value)
{
    EACH (pair, *as_table(value))
        if (pair->value.type != VALUE_TEXT)
            return false;
    return is_list(value);
}

static void print_table(Buffer *out, Value value)
{
    const Table *table = value.table;
    bool has_keys = !table->count || !is_list(value);
    buffer_add_byte(out, has_keys ? '{' : '[');
    EACH (pair, *table) {
        if (pair != table->items)
            buffer_add_text(out, ", ");
        if (has_keys) {
            value_print(out, pair->key);
            buffer_add_text(out, ": ");
        }
        value_print(out, pair->value);
    }
    buffer_add_byte(out, has_keys ? '}' : ']');
}

void value_print(Buffer *out, Value value)
{
    switch (value.type) {
    case VALUE_BOOLEAN:
        buffer_add_text(out, value.boolean ? "true" : "false");
        break;
    case VALUE_INTEGER:
        buffer_printf(out, "%" PRId64, value.integer);
        break;
    case VALUE_NUMBER:
        buffer_printf(out, value.number == floor(value.number) ? "%.1f" : "%.15g", value.number);
        break;
    case VALUE_TEXT:
        print_text(out, value.text->data);
        break;
    case VALUE_TABLE:
        print_table(out, value);
        break;
    case VALUE_ENTITY:
        buffer_printf(out, "#%" PRIu64, id_serial(value.entity));
        break;
    default:
        buffer_add_text(out, "null");
    }
}
