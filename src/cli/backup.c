/* backup.c - `mudlark backup`, `mudlark restore` and `mudlark reset`. */
#include "cli.h"

#include "store/backup.h"
#include "store/lineage.h"

#include <unistd.h>

typedef bool Action(const char *state, const char *file, Buffer *problem);

static int run(int argc, char **argv, Action *action, bool takes_file)
{
    const char *data = NULL;
    if (!cli_read_options(argc, argv, &data))
        return EXIT_USAGE;
    int wanted = 1 + takes_file;
    if (argc - optind < wanted)
        return cli_misuse(argv[0], "name the world's folder%s",
                          takes_file ? " and the backup's file" : "");
    if (argc - optind > wanted)
        return cli_misuse(argv[0], "unexpected \"%s\"", argv[optind + wanted]);

    const char *folder = argv[optind];
    char *settings = memory_printf("%s/world.yaml", folder);
    char *state = cli_state_path(folder, data);
    Buffer problem = {0};
    int status = EXIT_SUCCESS;
    if (!data && access(settings, F_OK) && access(state, F_OK))
        status = cli_fail("%s is not a world's folder: it has no world.yaml", folder);
    else if (!action(state, takes_file ? argv[optind + 1] : NULL, &problem))
        status = cli_fail("%s", buffer_text(&problem));
    buffer_free(&problem);
    free(settings);
    free(state);
    return status;
}

static bool back_up(const char *state, const char *file, Buffer *problem)
{
    bool ok = lineage_check(state, problem) && backup_write(state, file, problem);
    if (ok)
        printf("Backed up %s to %s.\n", state, file);
    return ok;
}

static bool restore(const char *state, const char *file, Buffer *problem)
{
    Buffer aside = {0};
    bool ok = backup_restore(state, file, &aside, problem);
    if (ok && file)
        printf("Restored %s from %s.\n", state, file);
    else if (ok)
        printf("Started %s afresh. Its backups are kept.\n", state);
    if (aside.length)
        printf("The state from before is now %s; restore that to go back.\n", aside.data);
    buffer_free(&aside);
    return ok;
}

int cli_backup(int argc, char **argv)
{
    return run(argc, argv, back_up, true);
}

int cli_restore(int argc, char **argv)
{
    return run(argc, argv, restore, true);
}

int cli_reset(int argc, char **argv)
{
    return run(argc, argv, restore, false);
}
