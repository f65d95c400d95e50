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

static void carry_look(Cargo *cargo, Connection *connection)
{
    CARRY(cargo, "width", connection->reported.width);
    CARRY_UP_TO(cargo, "colour", connection->reported.colour, COLOUR_TRUE);
    CARRY(cargo, "ascii", connection->reported.ascii);
    CARRY(cargo, "screen_reader", connection->reported.screen_reader);
    CARRY(cargo, "links", connection->reported.links);
    CARRY(cargo, "chosen_charset", connection->preferences.charset);
    CARRY(cargo, "chosen_width", connection->preferences.width);
    CARRY_UP_TO(cargo, "chosen_colour", connection->preferences.colour, COLOUR_TRUE);
    CARRY(cargo, "chosen_screen_reader", connection->preferences.screen_reader);
    connection_update_look(connection);
}

void cargo_connection(Cargo *cargo, Connection *connection, Socket *socket, const Client *client)
{
    Address address = connection->address;
    cargo_address(cargo, "address", &address);
    if (cargo->is_arriving) /* a limit that has been lowered turns nobody out */
        connection_start(connection, socket, client, &address);
    connection->reported.browser = !client->data;
    carry_look(cargo, connection);
    cargo_bytes(cargo, "line", &connection->reader.line);
    CARRY_UP_TO(cargo, "line_state", connection->reader.state, LINES_STRING);
    CARRY(cargo, "line_too_long", connection->reader.too_long);
    input_carry(cargo, connection);

    uint64_t number = connection->playing ? cargo->numbers.number_of(connection->player) : 0;
    CARRY(cargo, "player", number);
    if (!cargo->is_arriving || !number)
        return;
    connection->playing = true;
    connection->player = cargo->numbers.resumed(socket->net->handlers.context, connection,
                                                connection->address.text, number);
    input_wake(connection);
}
