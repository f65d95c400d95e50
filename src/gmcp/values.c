/* values.c - GMCP's JSON, read into values. */
#include "gmcp.h"

#include "base/text.h"

#include <json.h>

Value gmcp_clean_text(const char *text, size_t length)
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
        return gmcp_clean_text(json_object_get_string(json), json_object_get_string_len(json));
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
            Value key = gmcp_clean_text(name, strlen(name));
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
