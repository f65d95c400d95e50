/* host.c - joins sessions to connections. */
#include "server.h"

#include "gmcp/gmcp.h"
#include "net/address.h"
#include "net/web/backlog.h"

/* The message is made only if one of the hearers wants it. */
static void send_speech(Net *net, Connection *const *hearers, size_t count, const char *styled,
                        const Voice *voice)
{
    size_t first = 0;
    while (first < count && !net_wants(hearers[first], GMCP_SPEECH))
        first++;
    if (first == count || !*voice->channel)
        return;
    Buffer json = {0};
    gmcp_encode_speech(&json, styled, voice);
    net_data_to_all(net, hearers + first, count - first, GMCP_SPEECH, json.data);
    buffer_free(&json);
}

static void tell(void *context, void *const *hearers, size_t count, const char *styled,
                 const Voice *voice)
{
    Net *net = ((Server *)context)->net;
    Connection *const *connections = (Connection *const *)hearers;
    if (voice) {
        net_tell_speech(net, connections, count, styled);
        send_speech(net, connections, count, styled, voice);
    } else {
        net_tell(net, connections, count, styled);
    }
}

static void prompt(void *connection, const char *styled, bool secret)
{
    net_prompt(connection, styled, secret);
}

static void revise_prompt(void *connection, const char *styled)
{
    net_revise_prompt(connection, styled);
}

static bool wants(void *connection, const char *package)
{
    return net_wants(connection, package);
}

static void send_data(void *connection, const char *package, const char *json)
{
    net_data(connection, package, json);
}

static void send_packet(void *connection, const uint8_t *bytes, size_t size)
{
    net_packet(connection, bytes, size);
}

static bool is_browser(void *connection)
{
    return net_is_browser(connection);
}

static bool has_links(void *connection)
{
    return net_has_links(connection);
}

static void prefer(void *connection, Preferences chosen)
{
    net_prefer(connection, (NetPreferences){chosen.colours > 256  ? COLOUR_TRUE
                                            : chosen.colours > 16 ? COLOUR_256
                                            : chosen.colours > 1  ? COLOUR_16
                                            : chosen.colours      ? COLOUR_OFF
                                                                  : COLOUR_AUTO,
                                            chosen.width, chosen.screen_reader,
                                            chosen.character_bits == 7 ? CHARSET_ASCII
                                            : chosen.character_bits    ? CHARSET_UTF8
                                                                       : CHARSET_AUTO});
}

static void pause_input(void *connection, bool paused)
{
    net_pause(connection, paused);
}

static int64_t admit(void *connection)
{
    return net_admit(connection);
}

static bool hold(void *connection, int64_t milliseconds)
{
    return net_hold(connection, milliseconds);
}

static void hang_up(void *connection, const char *reason)
{
    net_hang_up(connection, reason);
}

static void follow_backlog(void *connection, uint64_t login, const char *id, int64_t heard)
{
    backlog_follow(connection, login, id, heard);
}

static void forget_backlog(void *server, uint64_t login)
{
    backlog_forget(((Server *)server)->net, login);
}

static void *stand_in(void *connection, uint64_t login)
{
    return backlog_stand_in(connection, login);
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

Host host_for_game(Server *server)
{
    return (Host){.context = server,
                  .tell = tell,
                  .prompt = prompt,
                  .revise_prompt = revise_prompt,
                  .wants = wants,
                  .data = send_data,
                  .packet = send_packet,
                  .is_browser = is_browser,
                  .has_links = has_links,
                  .prefer = prefer,
                  .pause = pause_input,
                  .admit = admit,
                  .hold = hold,
                  .hang_up = hang_up,
                  .follow_backlog = follow_backlog,
                  .forget_backlog = forget_backlog,
                  .stand_in = stand_in,
                  .start_job = jobs_start,
                  .save = save,
                  .compact = compact,
                  .stop = stop};
}

static void *opened(void *server, Connection *connection, const char *text)
{
    return session_open(server_game(server), connection, text, address_group_of(text));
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

NetHandlers host_for_net(Server *server)
{
    return (NetHandlers){server,      opened, take_line,      refuse_long_line, take_data,
                         take_packet, closed, players_online, turn_end_if_long};
}
