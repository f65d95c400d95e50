/* gmcp.c - GMCP's JSON, to values and from them. */
#include "vm.h"

#include "base/styled.h"
#include "base/text.h"

#include <inttypes.h>
#include <json.h>
#include <math.h>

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

void gmcp_receive(void *context, Session *session, const char *package, const char *json)
{
    Game *game = ((Script *)context)->game;
    Entity *who = session->character;
    if (!who || !(logic_mask(game, who) & event_bit(OWN_TYPE, GMCP_ACTION)))
        return;
    json_object *parsed = json_tokener_parse(json);
    Value fields = NIL;
    table_set(&fields, "type", value_text(GMCP_ACTION));
    table_set(&fields, "package", clean_text(package, strlen(package)));
    table_set(&fields, "data", from_json(parsed));
    json_object_put(parsed);

    task_begin(game, who);
    logic_tell(game, who, &(Event){OWN_TYPE, GMCP_ACTION, .who = who, .table = fields});
    task_end(game);
    value_release(fields);
}

static const char *plain_text(Buffer *out, const char *styled)
{
    Buffer plain = {0};
    styled_plain(&plain, styled);
    text_clean(out, buffer_text(&plain), plain.length);
    buffer_free(&plain);
    return buffer_text(out);
}

static json_object *to_json(const World *world, Value value);

static json_object *table_to_json(const World *world, const Table *table)
{
    bool is_list =
        !table->count || (as_integer(table->items[0].key) == 1 &&
                          as_integer(table->items[table->count - 1].key) == table->count);
    json_object *json = is_list ? json_object_new_array() : json_object_new_object();
    EACH (pair, *table) {
        Buffer key = {0};
        if (pair->key.type == VALUE_TEXT)
            plain_text(&key, as_text(pair->key));
        else
            buffer_printf(&key, "%" PRId64, pair->key.integer);
        if (is_list)
            json_object_array_add(json, to_json(world, pair->value));
        else
            json_object_object_add(json, buffer_text(&key), to_json(world, pair->value));
        buffer_free(&key);
    }
    return json;
}

static json_object *text_to_json(const char *styled)
{
    Buffer text = {0};
    json_object *json = json_object_new_string(plain_text(&text, styled));
    buffer_free(&text);
    return json;
}

static json_object *to_json(const World *world, Value value)
{
    switch (value.type) {
    case VALUE_BOOLEAN:
        return json_object_new_boolean(value.boolean);
    case VALUE_INTEGER:
        return json_object_new_int64(value.integer);
    case VALUE_NUMBER:
        return isfinite(value.number) ? json_object_new_double(value.number) : NULL;
    case VALUE_TEXT:
        return text_to_json(as_text(value));
    case VALUE_ENTITY:
        return text_to_json(entity_name(world_find(world, value.entity)));
    case VALUE_TABLE:
        return table_to_json(world, value.table);
    default:
        return NULL;
    }
}

void gmcp_encode(Buffer *out, const World *world, Value value)
{
    json_object *json = to_json(world, value);
    buffer_add_text(out, json_object_to_json_string_ext(json, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(json);
}
