/* links.c - joins sessions to connections. */
#include "server.h"

#include "accounts/password.h"
#include "gmcp/gmcp.h"
#include "net/address.h"

/* The message is made only if one of the hearers wants it. */
static void send_speech(Connection *const *hearers, size_t count, const char *styled,
                        const Voice *voice)
{
    Buffer json = {0};
    for (size_t i = 0; i < count; i++) {
        if (!net_wants(hearers[i], GMCP_SPEECH))
            continue;
        if (!json.length)
            gmcp_encode_speech(&json, styled, voice);
        net_data(hearers[i], GMCP_SPEECH, json.data);
    }
    buffer_free(&json);
}

static void tell_links(void *context, void *const *links, size_t count, const char *styled,
                       const Voice *voice)
{
    Net *net = ((Server *)context)->net;
    Connection *const *connections = (Connection *const *)links;
    if (voice) {
        net_tell_speech(net, connections, count, styled);
        send_speech(connections, count, styled, voice);
    } else {
        net_tell(net, connections, count, styled);
    }
}

static void prompt(void *link, const char *styled, bool secret)
{
    net_prompt(link, styled, secret);
}

static void revise_prompt(void *link, const char *styled)
{
    net_revise_prompt(link, styled);
}

static bool wants(void *link, const char *package)
{
    return net_wants(link, package);
}

static void send_data(void *link, const char *package, const char *json)
{
    net_data(link, package, json);
}

static void send_packet(void *link, const uint8_t *bytes, size_t size)
{
    net_packet(link, bytes, size);
}

static bool is_browser(void *link)
{
    return net_is_browser(link);
}

static void prefer(void *link, Preferences chosen)
{
    net_prefer(link, (NetPreferences){chosen.colours > 256  ? COLOUR_TRUE
                                      : chosen.colours > 16 ? COLOUR_256
                                      : chosen.colours > 1  ? COLOUR_16
                                      : chosen.colours      ? COLOUR_OFF
                                                            : COLOUR_AUTO,
                                      chosen.width, chosen.screen_reader});
}

static void pause_input(void *link, bool paused)
{
    net_pause(link, paused);
}

static int64_t admit(void *link)
{
    return net_admit(link);
}

static bool hold(void *link, int64_t milliseconds)
{
    return net_hold(link, milliseconds);
}

static void hang_up(void *link, const char *reason)
{
    net_hang_up(link, reason);
}

/* Every change is synced anyway, so what is left is to see that the files are still there. */
static void save(void *server)
{
    ((Server *)server)->must_check = true;
}

static void compact(void *server)
{
    store_compact(((Server *)server)->store);
}

static void stop(void *server)
{
    ((Server *)server)->must_stop = true;
}

Host links_host(Server *server)
{
    return (Host){.context = server,
                  .tell = tell_links,
                  .prompt = prompt,
                  .revise_prompt = revise_prompt,
                  .wants = wants,
                  .data = send_data,
                  .packet = send_packet,
                  .is_browser = is_browser,
                  .prefer = prefer,
                  .pause = pause_input,
                  .admit = admit,
                  .hold = hold,
                  .hang_up = hang_up,
                  .start_job = jobs_start,
                  .hash_password = passwords_hash,
                  .check_password = passwords_match,
                  .new_code = passwords_new_code,
                  .save = save,
                  .compact = compact,
                  .stop = stop};
}

static void *opened(void *server, Connection *connection, const char *text)
{
    Address address = {0};
    address_parse(&address, text);
    return session_open(server_game(server), connection, text, address_group(&address));
}

static Session *wake(void *player)
{
    Session *session = player;
    server_game(session->game->host.context);
    return session;
}

static void take_line(void *player, const char *line)
{
    Session *session = wake(player);
    ((Server *)session->game->host.context)->metrics.lines++;
    session_input(session, line);
}

static void refuse_long_line(void *player)
{
    session_input_too_long(wake(player));
}

static void take_data(void *player, const char *package, const char *json)
{
    session_data(wake(player), package, json);
}

static void take_packet(void *player, const uint8_t *bytes, size_t size)
{
    session_packet(wake(player), bytes, size);
}

static void closed(void *player)
{
    session_close(wake(player));
}

static size_t players_online(void *server)
{
    return ((Server *)server)->engine->game->online.count;
}

NetHandlers links_handlers(Server *server)
{
    return (NetHandlers){server,    opened,      take_line, refuse_long_line,
                         take_data, take_packet, closed,    players_online};
}
