/* terminal.c - text and prompts for telnet, with an eye on where the cursor is. */
#include "base/text.h"
#include "net/telnet/telnet.h"

static Telnet *telnet_of(const Connection *connection)
{
    return OWNER(connection, Telnet, connection);
}

static void leave_prompt(Telnet *telnet, Buffer *out)
{
    if (telnet->at_prompt)
        buffer_add(out, "\r\n", 2);
    telnet->at_prompt = false;
}

static void tell(Connection *connection, const char *rendered, size_t length)
{
    Telnet *telnet = telnet_of(connection);
    Buffer *out = socket_output(connection->socket);
    leave_prompt(telnet, out);
    buffer_add(out, rendered, length);
    telnet->prompt_due |= !connection->look.screen_reader;
}

static void revise_prompt(Connection *connection, const char *styled)
{
    Telnet *telnet = telnet_of(connection);
    buffer_truncate(&telnet->prompt, 0);
    render_prompt(&telnet->prompt, styled, connection->look);
}

static void prompt(Connection *connection, const char *styled, bool secret)
{
    Telnet *telnet = telnet_of(connection);
    revise_prompt(connection, styled);
    telnet->secret = secret;
    telnet->prompt_due = true;
}

/* A server that says it will echo, and then does not, hides what is typed. */
static void hide_typing(Telnet *telnet, bool hiding)
{
    if (hiding == telnet->hiding || !telnet->speaks_telnet)
        return;
    telnet->hiding = hiding;
    telnet_send_option(telnet, hiding ? TELNET_WILL : TELNET_WONT, OPTION_ECHO);
}

static void mark_prompt(Telnet *telnet, Buffer *out)
{
    uint8_t mark = telnet_has(telnet, FEATURE_EOR) ? TELNET_EOR : TELNET_GA;
    telnet->prompt_bare = !telnet->speaks_telnet;
    if (telnet->at_prompt && telnet->speaks_telnet)
        buffer_add(out, (uint8_t[]){TELNET_IAC, mark}, 2);
}

void terminal_mark_bare_prompt(Telnet *telnet)
{
    if (!telnet->prompt_bare)
        return;
    mark_prompt(telnet, socket_output(telnet->connection.socket));
    hide_typing(telnet, telnet->secret);
}

void terminal_show_prompt(Telnet *telnet)
{
    const Buffer *text = &telnet->prompt;
    if (telnet->connection.socket->state == SOCKET_CLOSING)
        hide_typing(telnet, telnet->secret = false);
    if (!telnet->prompt_due)
        return;
    telnet->prompt_due = false;
    hide_typing(telnet, telnet->secret);
    if (!text->length)
        return;
    Buffer *out = socket_output(telnet->connection.socket);
    leave_prompt(telnet, out);
    buffer_add(out, text->data, text->length);
    telnet->at_prompt = text->data[text->length - 1] != '\n';
    mark_prompt(telnet, out);
}

/* Typing stays hidden until the next prompt, since that may ask for a password too. */
static void typed(Connection *connection)
{
    Telnet *telnet = telnet_of(connection);
    terminal_show_prompt(telnet); /* lines that arrive together still get a prompt each */
    if (telnet->hiding)           /* the client did not echo the end of the line either */
        leave_prompt(telnet, socket_output(connection->socket));
    telnet->at_prompt = false;
    buffer_truncate(&telnet->prompt, 0);
}

static bool wants(const Connection *connection, const char *package)
{
    const Telnet *telnet = telnet_of(connection);
    return telnet_has(telnet, FEATURE_GMCP) && gmcp_covers(&telnet->subscriptions, package);
}

static void data(Connection *connection, const char *package, const char *json)
{
    Buffer message = {0};
    buffer_add_text(&message, package);
    if (*json)
        buffer_add_byte(&message, ' ');
    text_clean(&message, json, strlen(json));
    telnet_send_subnegotiation(telnet_of(connection), OPTION_GMCP, message.data, message.length);
    buffer_free(&message);
}

const Client terminal_client = {tell, prompt, wants, data, typed, revise_prompt};
