/* serve.c - mudlark serve */
#include "cli.h"

#include "server/server.h"

#include <getopt.h>

int cli_serve(int argc, char **argv)
{
    /* Those that take the place of a setting are listed first, in the order of `settings`. */
    static const char *const settings[] = {"listen", "telnet.port", "web.port"};
    static const struct option options[] = {
        {"listen", required_argument, NULL, 'o'},
        {"telnet", required_argument, NULL, 'o'},
        {"web", required_argument, NULL, 'o'},
        {"set", required_argument, NULL, 's'},
        {"data", required_argument, NULL, 'd'},
        {"watch", no_argument, NULL, 'w'},
        {0},
    };
    ServerOptions server = {0};
    ARRAY(char *) overrides = {0};
    int status = EXIT_SUCCESS;
    for (int option, index;
         !status && (option = getopt_long(argc, argv, ":", options, &index)) != -1;) {
        if (option == 'o')
            ARRAY_PUSH(overrides) = memory_printf("%s=%s", settings[index], optarg);
        else if (option == 's')
            ARRAY_PUSH(overrides) = memory_string(optarg);
        else if (option == 'd')
            server.data = optarg;
        else if (option == 'w')
            server.watch = true;
        else
            status = cli_bad_option(argv, option);
    }
    if (!status && argc - optind > 1)
        status = cli_misuse("serve", "unexpected \"%s\"", argv[optind + 1]);

    ARRAY_PUSH(overrides) = NULL;
    if (!status) {
        const char *folder = optind < argc ? argv[optind] : ".";
        char *data = cli_state_path(folder, server.data);
        server.source = (ContentSource){folder, .overrides = (const char *const *)overrides.items};
        server.data = data;
        status = server_run(server);
        free(data);
    }
    EACH (override, overrides)
        free(*override);
    ARRAY_FREE(overrides);
    return status;
}
