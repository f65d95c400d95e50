/* play.c - a player in a browser, on the WebSocket /play.
 *
 * A binary frame is one packet. A text frame from the server is an array of ["Package", data]
 * pairs, and one from the browser is a single pair or else a typed line.
 */
#include "site.h"

#include "base/text.h"
#include "net/connection.h"
#include "net/spans.h"
#include "net/web/backlog.h"

#include <json.h>

enum { MESSAGE_LIMIT = 64 * 1024 };

static void tell(Connection *connection, const char *rendered, size_t length)
{
    frames_queue(socket_output(connection->socket), MESSAGE_ELEMENT, rendered, length);
    if (connection->backlog)
        backlog_add(connection->backlog, rendered, length);
}

static void tell_rendered(Connection *connection)
{
    Buffer *rendered = &connection->socket->net->rendered;
    tell(connection, rendered->data, rendered->length);
    buffer_recycle(rendered, SCRATCH_KEPT);
}

static void prompt(Connection *connection, const char *styled, bool secret)
{
    spans_prompt_message(&connection->socket->net->rendered, styled, secret, connection->look);
    tell_rendered(connection);
}

static void revise_prompt(Connection *connection, const char *styled)
{
    spans_revised_prompt_message(&connection->socket->net->rendered, styled, connection->look);
    tell_rendered(connection);
}

static bool wants(const Connection *connection, const char *package)
{
    (void)connection, (void)package;
    return true;
}

static const Client browser = {tell, prompt, wants, .revise_prompt = revise_prompt};

void net_packet(Connection *connection, const uint8_t *bytes, size_t size)
{
    if (net_is_browser(connection))
        frames_queue(socket_output(connection->socket), MESSAGE_BINARY, bytes, size);
}

/* The end of the message ends its last line. */
static void read_lines(Connection *connection, const char *text, size_t length)
{
    lines_feed(connection, text, length);
    if (!length || (text[length - 1] != '\n' && text[length - 1] != '\r'))
        lines_feed(connection, "\n", 1);
    connection->reader.state = LINES_TEXT;
}

/* Not with JSON_TOKENER_STRICT: in json-c 0.18 that refuses any text but ASCII. */
static json_object *parse(json_tokener *tokener, const char *text, size_t length)
{
    if (*text_skip(text) != '[')
        return NULL;
    json_tokener_reset(tokener);
    json_object *message = json_tokener_parse_ex(tokener, text, (int)length);
    if (json_tokener_get_parse_end(tokener) == length)
        return message;
    json_object_put(message);
    return NULL;
}

static void read_text(Connection *connection, const char *text, size_t length)
{
    json_object *message = parse(connection->socket->net->site->tokener, text, length);
    bool is_pair = message && json_object_array_length(message) == 2;
    json_object *name = is_pair ? json_object_array_get_idx(message, 0) : NULL;
    json_object *value = is_pair ? json_object_array_get_idx(message, 1) : NULL;
    const char *package =
        json_object_is_type(name, json_type_string) ? json_object_get_string(name) : "";
    if (!is_package_name(package))
        read_lines(connection, text, length);
    else if (strcmp(package, "Line"))
        input_add_data(connection, package,
                       json_object_to_json_string_ext(value, JSON_C_TO_STRING_PLAIN |
                                                                 JSON_C_TO_STRING_NOSLASHESCAPE));
    else if (json_object_is_type(value, json_type_string))
        read_lines(connection, json_object_get_string(value), json_object_get_string_len(value));
    json_object_put(message);
}

static void on_message(void *peer, const char *bytes, size_t size, bool binary)
{
    if (binary)
        input_add(peer, INPUT_PACKET, bytes, size);
    else
        read_text(peer, bytes, size);
    input_run(peer);
}

static void *on_opened(void *context, WebSocket *web_socket, const char *text)
{
    Net *net = context;
    Connection *connection = NEW(Connection);
    Address address;
    address_parse(&address, text);
    bool admitted = connection_start(connection, web_socket->socket, &browser, &address);
    connection->reported = (Look){.colour = COLOUR_TRUE, .browser = true};
    connection_update_look(connection);
    if (admitted) {
        connection_opened(connection);
    } else {
        net_tell(net, &connection, 1, net->options.crowded);
        net_hang_up(connection, net->options.crowded);
    }
    return connection;
}

static void on_closed(void *peer)
{
    connection_closed(peer);
    backlog_leave(peer);
    connection_free(peer);
    free(peer);
}

Connection *play_carry(Cargo *cargo, Connection *connection, Socket *socket)
{
    connection = connection ? connection : NEW(Connection);
    connection_carry(cargo, connection, socket, &browser);
    backlog_carry(cargo, connection);
    return connection;
}

void play_route(Net *net)
{
    list_start(&net->site->left_backlogs);
    web_socket_route(net, (WebSocketRoute){.path = "/play",
                                           .message_limit = MESSAGE_LIMIT,
                                           .context = net,
                                           .opened = on_opened,
                                           .message = on_message,
                                           .closed = on_closed});
}
