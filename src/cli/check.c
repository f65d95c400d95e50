/* check.c - mudlark check: reports every fault in a world's files. */
#include "cli.h"

#include "server/stage.h"

#include <getopt.h>

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

void cli_print_faults(const Diagnostics *diags)
{
    fputs(buffer_text(&diags->text), stdout);
    if (diags->errors || diags->warnings)
        printf("%zu error%s, %zu warning%s.\n", diags->errors, plural(diags->errors),
               diags->warnings, plural(diags->warnings));
    else
        puts("No faults.");
}

int cli_check(int argc, char **argv)
{
    int option = getopt_long(argc, argv, ":", (const struct option[]){{0}}, NULL);
    if (option != -1)
        return cli_bad_option(argv, option);
    if (argc - optind > 1)
        return cli_misuse("check", "unexpected \"%s\"", argv[optind + 1]);

    Engine *engine =
        engine_new((ContentSource){optind < argc ? argv[optind] : "."}, stage_host(), 0);
    Diagnostics diags = {0};
    content_discard(engine->content, content_read(engine->content, NULL, &diags));
    engine_free(engine);

    cli_print_faults(&diags);
    int status = diags.errors ? EXIT_FAILURE : EXIT_SUCCESS;
    diag_free(&diags);
    return status;
}
