#include "telnet.h"

enum { SUBNEGOTIATION_LIMIT = 16 * 1024 };

void telnet_send_option(Telnet *telnet, uint8_t verb, uint8_t option)
{
    buffer_add(socket_output(telnet->connection.socket), (uint8_t[]){TELNET_IAC, verb, option}, 3);
}

void telnet_send_subnegotiation(Telnet *telnet, uint8_t option, const char *bytes, size_t size)
{
    Buffer *out = socket_output(telnet->connection.socket);
    buffer_add(out, (uint8_t[]){TELNET_IAC, TELNET_SB, option}, 3);
    buffer_add(out, bytes, size);
    buffer_add(out, (uint8_t[]){TELNET_IAC, TELNET_SE}, 2);
}

static void take_data(Telnet *telnet, const char *bytes, size_t size)
{
    Buffer *gathered = &telnet->subnegotiation;
    if (telnet->command != TELNET_SB)
        lines_feed(&telnet->connection, bytes, size);
    else if (gathered->length <= SUBNEGOTIATION_LIMIT)
        buffer_add(gathered, bytes, size);
}

static void end_subnegotiation(Telnet *telnet)
{
    Buffer *gathered = &telnet->subnegotiation;
    if (gathered->length && gathered->length <= SUBNEGOTIATION_LIMIT)
        negotiation_read(telnet, gathered->data[0], gathered->data + 1, gathered->length - 1);
    buffer_free(gathered);
}

static void take_command_byte(Telnet *telnet, uint8_t byte)
{
    uint8_t command = telnet->command;
    telnet->command = 0;
    if (command == TELNET_SE && byte == TELNET_SE) {
        end_subnegotiation(telnet);
    } else if (command == TELNET_SE) { /* only SE ends it, so none of it can become a command */
        telnet->command = TELNET_SB;
        if (byte == TELNET_IAC)
            take_data(telnet, (char *)&byte, 1);
    } else if (command != TELNET_IAC) {
        negotiation_answer(telnet, command, byte);
    } else if (byte == TELNET_IAC) {
        take_data(telnet, (char *)&byte, 1);
    } else if (byte >= TELNET_SB) {
        telnet->command = byte;
        telnet->speaks_telnet = true;
    } else if (byte == TELNET_ERASE_CHARACTER) {
        take_data(telnet, "\b", 1);
    }
}

void telnet_receive(Telnet *telnet, const char *bytes, size_t size)
{
    for (const char *end = bytes + size; bytes < end;) {
        if (telnet->command && telnet->command != TELNET_SB) {
            take_command_byte(telnet, *bytes++);
            socket_hurry(telnet->connection.socket);
            continue;
        }
        const char *iac = memchr(bytes, TELNET_IAC, end - bytes);
        take_data(telnet, bytes, (iac ? iac : end) - bytes);
        if (!iac)
            break;
        telnet->command = telnet->command ? TELNET_SE : TELNET_IAC;
        bytes = iac + 1;
    }
}
