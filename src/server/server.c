/* server.c - starting up and shutting down. */
#include "server.h"

#include "accounts/password.h"
#include "base/log.h"
#include "game/account.h"
#include "net/address.h"
#include "server/backups.h"
#include "server/upgrade.h"
#include "studio/studio.h"

#include <malloc.h>
#include <signal.h>
#include <sodium.h>
#include <time.h>
#include <unistd.h>

static void prepare_process(void)
{
    /* A closed socket or a full disk must be an error to report, not a signal to die of. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Nor must a reload that is asked for during the start. It waits until that is done. */
    sigset_t reloads;
    sigemptyset(&reloads);
    sigaddset(&reloads, SIGHUP);
    sigaddset(&reloads, SIGUSR2);
    pthread_sigmask(SIG_BLOCK, &reloads, NULL);
}

bool server_net_options(const Server *server, const Draft *draft, NetOptions *options,
                        Buffer *problem)
{
    const Settings *settings = draft_settings(draft);
    if (settings->minimum_password_cost && !address_is_loopback(settings->listen)) {
        buffer_printf(problem,
                      "passwords.cost=minimum is for tests, so it is refused unless "
                      "listening on loopback, and %s is not",
                      settings->listen);
        return false;
    }
    if (server->options.without_logins && settings->web_port == NET_OFF) {
        buffer_add_text(problem, "with the web port off there is nothing to serve");
        return false;
    }
    *options = (NetOptions){
        .name = settings->name,
        .address = settings->listen,
        .telnet_port = settings->telnet_port,
        .web_port = settings->web_port,
        .tls_port = settings->tls_port,
        .certificate = settings->certificate,
        .private_key = settings->private_key,
        .proxy = settings->proxy,
        .url = settings->url,
        .hostname = settings->hostname,
        .website = settings->website,
        .contact = settings->contact,
        .mudlet_package = settings->mudlet_package,
        .crowded = messages_find(draft_messages(draft), "login.crowded"),
        .connections_per_address = settings->connections_per_address,
        .commands_per_second = settings->commands_per_second,
    };
    if (server->options.without_logins)
        options->telnet_port = options->tls_port = NET_OFF;
    return true;
}

static bool listen_to_players(Server *server, const Draft *draft, json_object *inherited,
                              Buffer *problem)
{
    NetOptions options;
    if (!server_net_options(server, draft, &options, problem))
        return false;
    accounts_of(server->engine->game)->cheap_passwords =
        draft_settings(draft)->minimum_password_cost;
    const char *folder = server->options.source.folder;
    char *art = folder ? memory_printf("%s/art", folder) : NULL;
    char *sounds = folder ? memory_printf("%s/sounds", folder) : NULL;
    options.art = art;
    options.sounds = sounds;
    NetHandlers handlers = host_for_net(server);
    if (server->options.without_logins)
        handlers.opened = NULL;
    server->net = net_reopen(&server->loop, &options, handlers, inherited, problem);
    free(art);
    free(sounds);
    return server->net;
}

static void say_how_to_connect(Server *server)
{
    Game *game = server->engine->game;
    const NetOptions *net = net_options(server->net);
    log_write(LOG_NOTICE, "%s is open, with its state in %s", net->name, server->options.data);
    if (!account_count_admins(game->world)) {
        if (!accounts_of(game)->claim_code)
            accounts_of(game)->claim_code = passwords_new_code();
        log_write(LOG_NOTICE, "This world has no admin. To be it, log in and type: claim %s",
                  accounts_of(game)->claim_code);
    }
    bool is_everywhere = !strcmp(net->address, "0.0.0.0") || !strcmp(net->address, "::");
    const char *host = is_everywhere ? "localhost" : net->address;
    if (net->telnet_port != NET_OFF)
        log_write(LOG_NOTICE, "Telnet: telnet %s %d", host, net->telnet_port);
    if (net->tls_port != NET_OFF)
        log_write(LOG_NOTICE, "Telnet over TLS: port %d", net->tls_port);
    if (net->web_port != NET_OFF)
        log_write(LOG_NOTICE, strchr(host, ':') ? "Browser: %s://[%s]:%d/" : "Browser: %s://%s:%d/",
                  net->certificate ? "https" : "http", host, net->web_port);
}

static void print_and_forget(Diagnostics *diags)
{
    fputs(buffer_text(&diags->text), stderr);
    diag_free(diags);
}

static void set_log_level(void *game)
{
    log_set_level(((Game *)game)->settings->log_level);
}

static void begin_turn(void *server)
{
    server_game(server);
}

static int64_t backup_age(void *context)
{
    Server *server = context;
    return backups_age(server->backups, (int64_t)uv_now(&server->loop));
}

static bool start(Server *server, Inheritance *inheritance, Buffer *problem)
{
    Engine *engine = server->engine;
    Diagnostics diags = {0};
    Draft *draft = content_read(engine->content, NULL, &diags);
    if (!draft) { /* mere warnings wait for the state, which may answer some */
        print_and_forget(&diags);
        buffer_add_text(problem, "the world has errors, so it is not served");
        return false;
    }
    const char *data = server->options.data;
    if (!(server->store = store_open(data, engine->world, problem)) ||
        !(server->backups = backups_start(data, (int64_t)uv_now(&server->loop), problem)) ||
        !listen_to_players(server, draft, inheritance_of_net(inheritance), problem)) {
        print_and_forget(&diags);
        content_discard(engine->content, draft);
        return false;
    }

    game_extend(engine->game, (Extension){engine->game, .reloaded = set_log_level});
    fixed_settings_note(server, draft_settings(draft));
    inheritance_take_up(inheritance, server);
    game_set_time(engine->game, engine->world->clock, time(NULL));
    game_load(engine->game, draft, &diags);
    print_and_forget(&diags);
    turn_end(server);
    malloc_trim(0);
    /* glibc sorts out its fast bins all at once, which after many frees takes tens of milliseconds.
     */
    mallopt(M_MXFAST, 0);
    /* Left to itself, glibc raises these, and keeps the buffers of the largest fold for good. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
    metrics_serve(server);
    server->upgrade = upgrade_start(server);
    turn_begin_all(server);
    party_service_start(engine->party, &server->loop, server->net, begin_turn, server);
    http_start(engine->http, &server->loop, server->net, begin_turn, server);
    if (!server->options.without_logins)
        server->studio =
            studio_start(engine, server->net, (StudioHost){server, begin_turn, backup_age});
    if (server->options.watch)
        server->watcher = watch_start(server);
    (server->options.listening ? server->options.listening : say_how_to_connect)(server);
    inheritance_announce(inheritance, server, buffer_text(problem));
    buffer_truncate(problem, 0);
    return true;
}

int server_run(ServerOptions options)
{
    Server server = {options};
    Buffer problem = {0};
    prepare_process();
    if (sodium_init() < 0 || uv_loop_init(&server.loop)) {
        fputs("mudlark: the system is out of resources\n", stderr);
        return EXIT_FAILURE;
    }
    uint64_t seed;
    randombytes_buf(&seed, sizeof seed);
    server.engine = engine_new(options.source, host_for_game(&server), seed);

    command_register(server.engine->game, &restore_command);

    if (options.dry_run) /* nothing is worth freeing, and the running server waits */
        _exit(dry_run_run(&server, options.dry_run));

    Inheritance inheritance = {0};
    bool went_well =
        inheritance_read(&inheritance, &problem) && start(&server, &inheritance, &problem);
    inheritance_free(&inheritance);
    uv_run(&server.loop, UV_RUN_DEFAULT);
    backups_stop(server.backups);
    if (server.store && !store_close(server.store, &problem))
        went_well = false;
    if (went_well)
        log_write(LOG_INFO, "stopped, with everything saved");
    else
        log_write(LOG_ERROR, "%s", buffer_text(&problem));
    buffer_free(&problem);
    value_release(server.fixed_settings);
    engine_free(server.engine);
    studio_free(server.studio);
    uv_loop_close(&server.loop);
    return went_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
