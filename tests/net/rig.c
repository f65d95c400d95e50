#include "rig.h"

#include "base/log.h"
#include "base/styled.h"
#include "base/text.h"

#include <assert.h>

enum { TURNS_TO_SETTLE = 12, PATIENCE_MS = 20000 };

Rig rig;

static void tell(Connection *connection, const char *text)
{
    net_tell(rig.net, &connection, 1, text);
}

static void *on_opened(void *context, Connection *connection, const char *address)
{
    (void)context;
    buffer_printf(&rig.heard, "opened %s\n", address);
    ARRAY_PUSH(rig.players) = connection;
    tell(connection, "Welcome");
    net_prompt(connection, "> ", false);
    return connection;
}

static void on_line(void *player, const char *line)
{
    buffer_printf(&rig.heard, "line %s\n", line);
    rig.lines++;
    if (!strcmp(line, "login") || (rig.at_password == player && strcmp(line, "right"))) {
        rig.at_password = player;
        net_prompt(player, "Password: ", true);
        return;
    }
    rig.at_password = NULL;
    if (!strcmp(line, "wait")) {
        net_pause(player, true);
        return;
    }
    EACH (other, rig.players)
        if (*other != player && text_starts_with(line, "say "))
            tell(*other, line + 4);
    char *reply = memory_printf("ran %s", line);
    tell(player, reply);
    free(reply);
    if (!strcmp(line, "quit"))
        net_hang_up(player, "See \"you\"");
    net_prompt(player, "> ", false);
}

static void on_line_too_long(void *player)
{
    (void)player;
    buffer_add_text(&rig.heard, "too long\n");
}

static void on_data(void *player, const char *package, const char *json)
{
    (void)player;
    buffer_printf(&rig.heard, "data %s %s\n", package, json);
}

static void on_packet(void *player, const uint8_t *bytes, size_t size)
{
    buffer_printf(&rig.heard, "packet %zu\n", size);
    net_packet(player, bytes, size);
}

static void on_closed(void *player)
{
    buffer_add_text(&rig.heard, "closed\n");
    uint32_t index = 0;
    while (rig.players.items[index] != player)
        index++;
    ARRAY_REMOVE(rig.players, index);
}

static size_t count_players(void *context)
{
    (void)context;
    return rig.players.count;
}

bool rig_try(NetOptions options, Buffer *problem)
{
    log_set_level(LOG_ERROR);
    uv_loop_init(&rig.loop);
    if (!options.certificate && !options.tls_port)
        options.tls_port = NET_OFF;
    options.name = "Testing";
    options.crowded = "Too many of you.";
    NetHandlers handlers = {NULL,    on_opened, on_line,   on_line_too_long,
                            on_data, on_packet, on_closed, count_players};
    rig.net = net_open(&rig.loop, &options, handlers, problem);
    return rig.net;
}

void rig_start(NetOptions options)
{
    Buffer problem = {0};
    if (!rig_try(options, &problem)) {
        log_write(LOG_ERROR, "%s", problem.data);
        abort();
    }
}

void rig_stop(void)
{
    if (rig.net)
        net_close(rig.net);
    uv_run(&rig.loop, UV_RUN_DEFAULT);
    int handles_left = uv_loop_close(&rig.loop);
    assert(!handles_left);
    peers_free();
    ARRAY_FREE(rig.players);
    buffer_free(&rig.heard);
    rig = (Rig){0};
}

void rig_turn(void)
{
    uv_run(&rig.loop, UV_RUN_NOWAIT);
    if (rig.net && !rig.holding)
        net_flush(rig.net);
}

void rig_settle(void)
{
    for (int i = 0; i < TURNS_TO_SETTLE; i++)
        rig_turn();
}

bool rig_hears(const char *text)
{
    uint64_t end = uv_now(&rig.loop) + PATIENCE_MS;
    while (!strstr(buffer_text(&rig.heard), text) && uv_now(&rig.loop) < end)
        rig_turn();
    return uv_now(&rig.loop) < end;
}

bool rig_empties(void)
{
    uint64_t end = uv_now(&rig.loop) + PATIENCE_MS;
    while (rig.players.count && uv_now(&rig.loop) < end) {
        EACH (player, rig.players)
            net_pause(*player, false);
        rig_turn();
    }
    rig_settle();
    return !rig.players.count;
}

Connection *rig_newest(void)
{
    assert(rig.players.count);
    return rig.players.items[rig.players.count - 1];
}

void rig_tell(const char *markup)
{
    Buffer styled = {0};
    styled_from_markup(&styled, markup);
    tell(rig_newest(), styled.data);
    buffer_free(&styled);
}
