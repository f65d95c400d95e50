/* fixed_settings.c - has a reload say which of its new settings must wait for an upgrade. */
#include "server.h"

#include "content/draft.h"

/* Those that the network is given when it opens. */
static const char *const names[] = {"listen",
                                    "telnet.port",
                                    "web.port",
                                    "web.proxy",
                                    "web.url",
                                    "tls.port",
                                    "tls.certificate",
                                    "tls.key",
                                    "listing.hostname",
                                    "listing.website",
                                    "listing.contact",
                                    "mudlet.package",
                                    "limits.connections_per_address",
                                    "limits.commands_per_second",
                                    "passwords.cost"};

static void warn_of_changes(void *context, Diagnostics *diags)
{
    const Server *server = context;
    for (size_t i = 0; i < COUNT(names); i++) {
        Value wanted = settings_get(server->engine->game->settings, names[i]);
        if (!value_equal(wanted, table_get(server->fixed_settings, names[i])))
            diag_warning(diags, (Where){"world.yaml"},
                         "the new \"%s\" takes effect when an admin types \"upgrade\"", names[i]);
        value_release(wanted);
    }
}

void fixed_settings_note(Server *server, const Settings *settings)
{
    for (size_t i = 0; i < COUNT(names); i++)
        table_set(&server->fixed_settings, names[i], settings_get(settings, names[i]));
    game_extend(server->engine->game, (Extension){server, .loaded = warn_of_changes});
}
