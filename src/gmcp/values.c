/* values.c - GMCP's JSON, to values and from them. */
#include "gmcp.h"

#include "base/json_writer.h"
#include "base/text.h"
#include "game/sight.h"

#include <json.h>

/* A client's text must not bring spans or controls with it. */
static Value clean_text(const char *text, size_t length)
{
    Buffer clean = {0};
    text_clean(&clean, text, length);
    Value value = value_text(buffer_text(&clean));
    buffer_free(&clean);
    return value;
}

static Value from_json(json_object *json)
{
    Value table = NIL;
    switch (json_object_get_type(json)) {
    case json_type_boolean:
        return value_boolean(json_object_get_boolean(json));
    case json_type_int:
        return value_integer(json_object_get_int64(json));
    case json_type_double:
        return value_number(json_object_get_double(json));
    case json_type_string:
        return clean_text(json_object_get_string(json), json_object_get_string_len(json));
    case json_type_array:
        table = table_new();
        for (size_t i = 0; i < json_object_array_length(json); i++)
            table_put(&table, value_integer((int64_t)i + 1),
                      from_json(json_object_array_get_idx(json, i)));
        return table;
    case json_type_object:
        table = table_new();
        json_object_object_foreach(json, name, member)
        {
            Value key = clean_text(name, strlen(name));
            table_put(&table, key, from_json(member));
            value_release(key);
        }
        return table;
    default:
        return NIL;
    }
}

Value gmcp_decode(const char *json)
{
    json_object *parsed = json_tokener_parse(json);
    Value value = from_json(parsed);
    json_object_put(parsed);
    return value;
}

static void encode_name(Buffer *out, Game *game, Entity *reader, Entity *thing)
{
    Buffer name = {0};
    sight_add_name(game, &name, reader, (Referent){thing, 1});
    json_put_plain(out, buffer_text(&name));
    buffer_free(&name);
}

static void encode_table(Buffer *out, Game *game, Entity *reader, const Table *table)
{
    bool is_list =
        !table->count || (as_integer(table->items[0].key) == 1 &&
                          as_integer(table->items[table->count - 1].key) == table->count);
    buffer_add_byte(out, is_list ? '[' : '{');
    EACH (pair, *table) {
        json_put_element(out);
        if (!is_list) {
            json_put_plain(out,
                           as_text(pair->key) ? as_text(pair->key) : DECIMAL(pair->key.integer));
            buffer_add_byte(out, ':');
        }
        gmcp_encode(out, game, reader, pair->value);
    }
    buffer_add_byte(out, is_list ? ']' : '}');
}

void gmcp_encode(Buffer *out, Game *game, Entity *reader, Value value)
{
    switch (value.type) {
    case VALUE_BOOLEAN:
        buffer_add_text(out, value.boolean ? "true" : "false");
        break;
    case VALUE_INTEGER:
        json_put_integer(out, value.integer);
        break;
    case VALUE_NUMBER:
        json_put_number(out, value.number, 17);
        break;
    case VALUE_TEXT:
        json_put_plain(out, as_text(value));
        break;
    case VALUE_ENTITY:
        encode_name(out, game, reader, world_find(game->world, value.entity));
        break;
    case VALUE_TABLE:
        encode_table(out, game, reader, value.table);
        break;
    default:
        buffer_add_text(out, "null");
    }
}
