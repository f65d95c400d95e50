#include "json.h"

#include "base/json_writer.h"
#include "base/text.h"

static void put_table(Buffer *out, Value value, const JsonForm *form)
{
    const Table *table = value.table;
    bool is_array = is_list(value);
    buffer_add_byte(out, is_array ? '[' : '{');
    EACH (pair, *table) {
        json_put_element(out);
        if (!is_array) {
            form->put_text(out,
                           as_text(pair->key) ? as_text(pair->key) : DECIMAL(pair->key.integer));
            buffer_add_byte(out, ':');
        }
        value_put_json(out, pair->value, form);
    }
    buffer_add_byte(out, is_array ? ']' : '}');
}

void value_put_json(Buffer *out, Value value, const JsonForm *form)
{
    switch (value.type) {
    case VALUE_BOOLEAN:
        buffer_add_text(out, value.boolean ? "true" : "false");
        break;
    case VALUE_INTEGER:
        json_put_integer(out, value.integer);
        break;
    case VALUE_NUMBER:
        json_put_number(out, value.number, form->digits);
        break;
    case VALUE_TEXT:
        form->put_text(out, as_text(value));
        break;
    case VALUE_ENTITY:
        form->put_entity(out, value.entity, form->context);
        break;
    case VALUE_TABLE:
        put_table(out, value, form);
        break;
    default:
        buffer_add_text(out, "null");
    }
}
