/* check.c - mudlark check: reports every fault in a world's files. */
#include "cli.h"

#include "content/edits.h"
#include "store/backup.h"
#include "store/lineage.h"
#include "story/stage.h"

#include <unistd.h>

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

bool cli_read_state(const char *folder, const char *data, World *world, Diagnostics *diags)
{
    char *path = cli_state_path(folder, data);
    Buffer problem = {0};
    bool belongs = lineage_check(path, &problem);
    bool ok = belongs && ((!data && access(path, F_OK)) || backup_read(path, world, &problem));
    if (!belongs)
        diag_error(diags, (Where){path}, "%s", problem.data);
    else if (!ok)
        diag_warning(diags, (Where){path}, "what was built in the game cannot be read: %s",
                     problem.data);
    buffer_free(&problem);
    free(path);
    return ok;
}

int cli_check(int argc, char **argv)
{
    const char *data = NULL;
    if (!cli_read_options(argc, argv, &data))
        return EXIT_USAGE;
    if (argc - optind > 1)
        return cli_misuse("check", "unexpected \"%s\"", argv[optind + 1]);

    const char *folder = optind < argc ? argv[optind] : ".";
    Engine *engine = engine_new((ContentSource){folder}, stage_host(), 0);
    script_check_everything(engine->script);
    Diagnostics diags = {0};
    Draft *draft = content_read(engine->content, NULL, &diags);
    if (draft || diags.doubts.count)
        cli_read_state(folder, data, engine->world, &diags);
    edits_excuse_unwritten(engine->world, &diags);
    if (draft)
        content_foresee(draft, engine->world, &diags);
    content_discard(engine->content, draft);
    engine_free(engine);

    cli_print_faults(&diags);
    int status = diags.errors ? EXIT_FAILURE : EXIT_SUCCESS;
    diag_free(&diags);
    return status;
}
