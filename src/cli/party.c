/* party.c - mudlark party: the party game alone, on a world that nobody can enter. */
#include "cli.h"

#include "net/address.h"
#include "net/web/web.h"
#include "party/service/origin.h"
#include "server/server.h"

#include <errno.h>
#include <unistd.h>

static const char *const empty_world[] = {
    "world.yaml",
    "{name: Mudlark Party, start: party/hall, listen: 0.0.0.0, web: 2020}",
    "regions/party.yaml",
    "rooms: {hall: {name: Hall, description: Nobody comes here.}}",
    NULL,
};

enum { QUIET_ZONE = 4 };

static bool is_light(const char *rows, int side, int x, int y)
{
    return x < 0 || y < 0 || x >= side || y >= side || rows[y * (side + 1) + x] == '0';
}

/* Two modules to a character, in fixed colours: not every scanner reads light on dark. */
static void print_qr(const char *text)
{
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    Buffer rows = {0};
    if (!party_qr_rows(text, &rows))
        return;
    bool coloured = isatty(STDOUT_FILENO);
    int side = (int)strcspn(rows.data, "\n");
    for (int y = -QUIET_ZONE; y < side + QUIET_ZONE; y += 2) {
        fputs(coloured ? "    \033[97;40m" : "    ", stdout);
        for (int x = -QUIET_ZONE; x < side + QUIET_ZONE; x++)
            fputs(blocks[is_light(rows.data, side, x, y) + 2 * is_light(rows.data, side, x, y + 1)],
                  stdout);
        puts(coloured ? "\033[0m" : "");
    }
    buffer_free(&rows);
}

static void redirect_to_display(void *context, const WebRequest *request, WebReply *reply)
{
    (void)context;
    (void)request;
    reply->status = 302;
    web_add_header(reply, "Location", "/party");
}

static void welcome(Server *server)
{
    web_route(server->net, (WebRoute){"GET", "/", .handle = redirect_to_display});
    Buffer url = {0}, host = {0};
    party_origin(server->net, server->engine->game->settings->url, &url);
    buffer_add_text(&url, "/party");
    const char *address = net_options(server->net)->address;
    if (party_host(server->net, &host))
        printf("Listening on the local network (%s): anyone on it can play.\n", address);
    else if (address_is_loopback(address))
        printf("Only this computer can connect (%s), so phones cannot join.\n", address);
    else
        printf("Listening on the local network (%s), but this computer is not on one yet.\n",
               address);
    printf("Open this on the big screen, which then shows phones how to join:\n\n    %s\n\n",
           url.data);
    print_qr(url.data);
    printf("\nHighscores are kept in %s. Ctrl-C stops.\n", server->options.data);
    fflush(stdout);
    buffer_free(&url);
    buffer_free(&host);
}

/* By the XDG base directory rules. Makes the folders. NULL, having said why, if it cannot. */
static char *usual_data_path(void)
{
    const char *data_home = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    bool is_given = data_home && *data_home == '/';
    if (!is_given && !(home && *home)) {
        cli_fail("HOME is not set; say with --data FILE where to keep the highscores");
        return NULL;
    }
    char *path = memory_printf("%s%s/mudlark/party.db", is_given ? data_home : home,
                               is_given ? "" : "/.local/share");
    int failed = cli_make_folders(path, 0700);
    if (!failed)
        return path;
    cli_fail("cannot make %.*s: %s; say with --data FILE where to keep the highscores", failed,
             path, strerror(errno));
    free(path);
    return NULL;
}

int cli_run_party(ServerOptions *chosen)
{
    char *path = chosen->data ? memory_string(chosen->data) : usual_data_path();
    if (!path)
        return EXIT_FAILURE;
    chosen->source.files = empty_world;
    chosen->data = path;
    chosen->listening = welcome;
    chosen->without_logins = true;
    int status = server_run(*chosen);
    free(path);
    return status;
}
