#include "connection.h"

#include "base/json_writer.h"
#include "net/spans.h"

#include <ctype.h>

enum { DEFAULT_WIDTH = 80, NARROWEST = 10, WIDEST = 1000, PACKAGE_NAME_LIMIT = 100 };

bool connection_start(Connection *connection, Socket *socket, const Client *client,
                      const Address *address)
{
    Net *net = socket->net;
    *connection = (Connection){socket, client, .reported.colour = COLOUR_16, .address = *address};
    socket->connection = connection;
    connection_update_look(connection);
    connection->counted =
        address_enter(&net->players_by_address, address, net->options.connections_per_address);
    return connection->counted;
}

void connection_opened(Connection *connection)
{
    const NetHandlers *handlers = &connection->socket->net->handlers;
    connection->playing = true;
    connection->player = handlers->opened(handlers->context, connection, connection->address.text);
    socket_hurry(connection->socket);
}

void connection_closed(Connection *connection)
{
    Net *net = connection->socket->net;
    bool was_playing = connection->playing;
    connection->playing = false;
    if (was_playing && !net->closing)
        net->handlers.closed(connection->player);
}

void connection_free(Connection *connection)
{
    connection_closed(connection);
    if (connection->counted)
        address_leave(&connection->socket->net->players_by_address, &connection->address);
    connection->socket->connection = NULL;
    input_free(&connection->input);
    buffer_free(&connection->reader.line);
}

void connection_update_look(Connection *connection)
{
    NetPreferences chosen = connection->preferences;
    Look look = connection->reported;
    int width = chosen.width > 0 ? chosen.width : look.width ? look.width : DEFAULT_WIDTH;
    look.screen_reader |= chosen.screen_reader;
    look.width = width < NARROWEST ? NARROWEST : width > WIDEST ? WIDEST : width;
    if (look.screen_reader || look.browser)
        look.width = 0;
    if (chosen.colour != COLOUR_AUTO)
        look.colour = chosen.colour;
    if (chosen.charset != CHARSET_AUTO && !look.browser)
        look.ascii = chosen.charset == CHARSET_ASCII;
    connection->look = look;
}

void net_prefer(Connection *connection, NetPreferences preferences)
{
    connection->preferences = preferences;
    connection_update_look(connection);
}

bool net_uses_screen_reader(const Connection *connection)
{
    return connection->look.screen_reader;
}

bool net_has_links(const Connection *connection)
{
    return connection->look.links;
}

bool net_is_browser(const Connection *connection)
{
    return connection->look.browser;
}

static const Rendering *rendering_for(Net *net, Look look, const char *styled, size_t length)
{
    if (length <= look.width && !look.ascii) /* it fits, so clients of every such width share */
        look.width = 0;
    uint32_t key = look_key(look);
    EACH (rendering, net->renderings)
        if (rendering->look == key)
            return rendering;
    size_t start = net->rendered.length;
    if (look.browser)
        spans_text_message(&net->rendered, styled, look);
    else
        render_lines(&net->rendered, styled, look);
    ARRAY_PUSH(net->renderings) = (Rendering){key, start, net->rendered.length - start};
    return &net->renderings.items[net->renderings.count - 1];
}

/* A terminal would break a line that is too wide for it with no mark, so speech is never wider. */
static Look look_for_speech(const Connection *connection)
{
    Look look = connection->look;
    int window = connection->reported.width;
    if (window && window <= WIDEST && (!look.width || window < look.width))
        look.width = window < NARROWEST ? NARROWEST : window;
    look.speech = true;
    return look;
}

static bool looks_alike(const Connection *a, const Connection *b)
{
    return look_key(a->look) == look_key(b->look) && a->reported.width == b->reported.width;
}

static void tell(Net *net, Connection *const *connections, size_t count, const char *styled,
                 bool is_speech)
{
    /* In a large game the listeners are seldom in the CPU's cache, so all are fetched at once. */
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(&connections[i]->socket->out);
    size_t length = strlen(styled);
    const Rendering *rendering = NULL;
    for (size_t i = 0; i < count; i++) {
        Connection *connection = connections[i];
        if (!i || !looks_alike(connection, connections[i - 1]))
            rendering = rendering_for(
                net, is_speech ? look_for_speech(connection) : connection->look, styled, length);
        if (rendering->length)
            connection->client->tell(connection, net->rendered.data + rendering->start,
                                     rendering->length);
    }
    net->renderings.count = 0;
    buffer_recycle(&net->rendered, SCRATCH_KEPT);
}

void net_tell(Net *net, Connection *const *connections, size_t count, const char *styled)
{
    tell(net, connections, count, styled, false);
}

void net_tell_speech(Net *net, Connection *const *connections, size_t count, const char *styled)
{
    tell(net, connections, count, styled, true);
}

void net_prompt(Connection *connection, const char *styled, bool secret)
{
    connection->client->prompt(connection, styled, secret);
    socket_hurry(connection->socket);
}

void net_revise_prompt(Connection *connection, const char *styled)
{
    if (connection->client->revise_prompt)
        connection->client->revise_prompt(connection, styled);
}

bool is_package_name(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || (name[length] && strchr("._-", name[length])))
        length++;
    return length && length <= PACKAGE_NAME_LIMIT && !name[length];
}

bool net_wants(const Connection *connection, const char *package)
{
    return connection->client->wants(connection, package);
}

void net_data_to_all(Net *net, Connection *const *connections, size_t count, const char *package,
                     const char *json)
{
    if (!is_package_name(package))
        return;
    Buffer *for_browsers = &net->rendered;
    for (size_t i = 0; i < count; i++) {
        Connection *connection = connections[i];
        if (!net_wants(connection, package))
            continue;
        if (connection->client->data) {
            connection->client->data(connection, package, json);
            continue;
        }
        if (!for_browsers->length)
            spans_data_message(for_browsers, package, json);
        connection->client->tell(connection, for_browsers->data, for_browsers->length);
    }
    buffer_recycle(for_browsers, SCRATCH_KEPT);
}

void net_data(Connection *connection, const char *package, const char *json)
{
    net_data_to_all(connection->socket->net, &connection, 1, package, json);
}

void net_hang_up(Connection *connection, const char *reason)
{
    if (connection->socket->state != SOCKET_OPEN)
        return;
    Buffer json = {0};
    json_put_text(&json, reason, strlen(reason));
    net_data(connection, "Core.Goodbye", json.data);
    buffer_free(&json);
    socket_close(connection->socket);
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

void connection_carry(Cargo *cargo, Connection *connection, Socket *socket, const Client *client)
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
    connection->player = cargo->numbers.arrived(socket->net->handlers.context, connection,
                                                connection->address.text, number);
    input_wake(connection);
}
