/* handover.c - what a telnet connection takes through an upgrade. */
#include "telnet.h"

static void carry_subscriptions(Cargo *cargo, Subscriptions *subscriptions)
{
    Buffer names = {0}; /* each ended by a NUL */
    EACH (module, subscriptions->modules)
        buffer_add(&names, *module, strlen(*module) + 1);
    cargo_bytes(cargo, "gmcp_modules", &names);
    for (size_t at = 0; cargo->is_arriving && at < names.length; at += strlen(names.data + at) + 1)
        ARRAY_PUSH(subscriptions->modules) = memory_string(names.data + at);
    buffer_free(&names);
    CARRY(cargo, "gmcp_stated", subscriptions->stated);
}

static void carry_features(Cargo *cargo, Telnet *telnet)
{
    Buffer states = {0};
    if (!cargo->is_arriving)
        buffer_add(&states, telnet->features, FEATURE_COUNT);
    cargo_bytes(cargo, "features", &states);
    for (size_t i = 0; i < states.length && i < FEATURE_COUNT; i++)
        telnet->features[i] = states.data[i];
    buffer_free(&states);
}

void telnet_carry(Cargo *cargo, Telnet *telnet, Socket *socket)
{
    connection_carry(cargo, &telnet->connection, socket, &terminal_client);
    CARRY(cargo, "greeted", telnet->greeted);
    telnet->greeted |= telnet->connection.playing;

    CARRY(cargo, "at_prompt", telnet->at_prompt);
    CARRY(cargo, "prompt_due", telnet->prompt_due);
    CARRY(cargo, "prompt_bare", telnet->prompt_bare);
    CARRY(cargo, "secret", telnet->secret);
    CARRY(cargo, "hiding", telnet->hiding);
    cargo_bytes(cargo, "prompt", &telnet->prompt);

    CARRY(cargo, "speaks_telnet", telnet->speaks_telnet);
    CARRY(cargo, "command", telnet->command);
    cargo_bytes(cargo, "subnegotiation", &telnet->subnegotiation);

    carry_features(cargo, telnet);
    CARRY(cargo, "terminal_types", telnet->terminal_types);
    CARRY(cargo, "last_terminal_type", telnet->last_terminal_type);
    CARRY(cargo, "agreed_utf8", telnet->agreed_utf8);
    carry_subscriptions(cargo, &telnet->subscriptions);
}
