/* new.c - mudlark new: writes the starter world. */
#include "cli.h"

#include "base/builtin.h"
#include "base/text.h"
#include "fresh.h"

#define STARTER "worlds/saltmarsh/"

int cli_new(int argc, char **argv)
{
    if (!cli_read_options(argc, argv, NULL))
        return EXIT_USAGE;
    if (argc - optind != 1 || !*argv[optind])
        return cli_misuse("new", "name one folder for the world");

    FreshFiles files = {0};
    /* Backwards, so that world.yaml is what a refusal names. */
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (text_starts_with(file->path, STARTER))
            ARRAY_INSERT(files, 0) =
                (FreshFile){file->path + strlen(STARTER), file->data, file->size};
    int status = fresh_write(argv[optind], &files);
    if (status == EXIT_SUCCESS)
        printf("Wrote a world. To play it: mudlark serve %s\n", argv[optind]);
    ARRAY_FREE(files);
    return status;
}
