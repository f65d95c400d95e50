/* serve.c - mudlark serve */
#include "cli.h"

#include "server/server.h"

int cli_read_serve_flags(int argc, char **argv, const struct option *options, ServeFlags *flags)
{
    static const char *const settings[] = {[FLAG_LISTEN] = "listen=",
                                           [FLAG_TELNET] = "telnet.port=",
                                           [FLAG_WEB] = "web.port=",
                                           [FLAG_SET] = ""};
    for (int flag; (flag = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (flag >= FLAG_LISTEN && flag <= FLAG_SET)
            ARRAY_PUSH(flags->overrides) = memory_printf("%s%s", settings[flag], optarg);
        else if (flag == FLAG_DATA)
            flags->data = optarg;
        else if (flag == FLAG_WATCH)
            flags->watch = true;
        else
            return cli_bad_option(argv, flag);
    }
    ARRAY_PUSH(flags->overrides) = NULL;
    return EXIT_SUCCESS;
}

void cli_free_serve_flags(ServeFlags *flags)
{
    EACH (override, flags->overrides)
        free(*override);
    ARRAY_FREE(flags->overrides);
}

int cli_serve(int argc, char **argv)
{
    static const struct option options[] = {
        {"listen", required_argument, NULL, FLAG_LISTEN},
        {"telnet", required_argument, NULL, FLAG_TELNET},
        {"web", required_argument, NULL, FLAG_WEB},
        {"set", required_argument, NULL, FLAG_SET},
        {"data", required_argument, NULL, FLAG_DATA},
        {"watch", no_argument, NULL, FLAG_WATCH},
        {0},
    };
    ServeFlags flags = {0};
    int status = cli_read_serve_flags(argc, argv, options, &flags);
    if (!status && argc - optind > 1)
        status = cli_misuse("serve", "unexpected \"%s\"", argv[optind + 1]);
    if (!status) {
        const char *folder = optind < argc ? argv[optind] : ".";
        char *data = cli_state_path(folder, flags.data);
        ContentSource source = {folder, .overrides = (const char *const *)flags.overrides.items};
        status = server_run((ServerOptions){source, data, .watch = flags.watch});
        free(data);
    }
    cli_free_serve_flags(&flags);
    return status;
}
