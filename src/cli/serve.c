/* serve.c - mudlark serve, and the options that mudlark party shares with it. */
#include "cli.h"

#include "server/server.h"

enum { FLAG_TELNET, FLAG_LISTEN, FLAG_WEB, FLAG_SET, FLAG_DATA, FLAG_WATCH, FLAG_DRY_RUN };

/* The first so many are not for `party`. */
enum { SERVE_ONLY = 2 };

static const struct option options[] = {
    {"telnet", required_argument, NULL, FLAG_TELNET},
    {"watch", no_argument, NULL, FLAG_WATCH},
    {"listen", required_argument, NULL, FLAG_LISTEN},
    {"web", required_argument, NULL, FLAG_WEB},
    {"set", required_argument, NULL, FLAG_SET},
    {"data", required_argument, NULL, FLAG_DATA},
    {"dry-run", required_argument, NULL, FLAG_DRY_RUN}, /* given by a server that upgrades */
    {0},
};

static int serve(const char *folder, ServerOptions chosen)
{
    char *path = cli_state_path(folder, chosen.data);
    char *cache = memory_printf("%s.cache", path);
    chosen.source.folder = folder;
    chosen.source.cache = cache;
    chosen.data = path;
    int status = server_run(chosen);
    free(cache);
    free(path);
    return status;
}

static int run(int argc, char **argv, bool is_party)
{
    static const char *const settings[] = {[FLAG_LISTEN] = "listen=",
                                           [FLAG_TELNET] = "telnet.port=",
                                           [FLAG_WEB] = "web.port=",
                                           [FLAG_SET] = ""};
    const struct option *offered = is_party ? options + SERVE_ONLY : options;
    Strings overrides = {0};
    /* main passes on all but the first of its arguments. */
    ServerOptions chosen = {.arguments = argv - 1, .version = MUDLARK_VERSION};
    int status = EXIT_SUCCESS, most_words = is_party ? 0 : 1;
    for (int flag; !status && (flag = getopt_long(argc, argv, ":", offered, NULL)) != -1;) {
        if (flag >= FLAG_TELNET && flag <= FLAG_SET)
            ARRAY_PUSH(overrides) = memory_printf("%s%s", settings[flag], optarg);
        else if (flag == FLAG_DATA)
            chosen.data = optarg;
        else if (flag == FLAG_DRY_RUN)
            chosen.dry_run = optarg;
        else if (flag == FLAG_WATCH)
            chosen.watch = true;
        else
            status = cli_bad_option(argv, flag);
    }
    ARRAY_PUSH(overrides) = NULL;
    chosen.source.overrides = (const char *const *)overrides.items;
    if (!status && argc - optind > most_words)
        status = cli_misuse(argv[0], "unexpected \"%s\"", argv[optind + most_words]);
    if (!status)
        status =
            is_party ? cli_run_party(&chosen) : serve(optind < argc ? argv[optind] : ".", chosen);
    strings_free(&overrides);
    return status;
}

int cli_serve(int argc, char **argv)
{
    return run(argc, argv, false);
}

int cli_party(int argc, char **argv)
{
    return run(argc, argv, true);
}
