#include "cargo.h"

#include <json.h>

int64_t cargo_integer(Cargo *cargo, const char *name, int64_t value)
{
    json_object *found;
    if (!cargo->is_arriving)
        json_object_object_add(cargo->fields, name, json_object_new_int64(value));
    else if (json_object_object_get_ex(cargo->fields, name, &found))
        return json_object_get_int64(found);
    return value;
}

int64_t cargo_up_to(Cargo *cargo, const char *name, int64_t value, int64_t most)
{
    int64_t carried = cargo_integer(cargo, name, value);
    return carried >= 0 && carried <= most ? carried : value;
}

size_t cargo_length(const json_object *list)
{
    return json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
}

/* json-c passes any bytes through a string unchanged. */
void cargo_bytes(Cargo *cargo, const char *name, Buffer *bytes)
{
    json_object *found;
    if (!cargo->is_arriving && bytes->length)
        json_object_object_add(cargo->fields, name,
                               json_object_new_string_len(bytes->data, (int)bytes->length));
    else if (cargo->is_arriving && json_object_object_get_ex(cargo->fields, name, &found))
        buffer_add(bytes, json_object_get_string(found), json_object_get_string_len(found));
}

void cargo_address(Cargo *cargo, const char *name, Address *address)
{
    Buffer text = {0};
    if (!cargo->is_arriving)
        buffer_add_text(&text, address->text);
    cargo_bytes(cargo, name, &text);
    if (cargo->is_arriving)
        address_parse(address, buffer_text(&text));
    buffer_free(&text);
}
