/* import.c - mudlark import: turns another engine's world into one of ours. */
#include "cli.h"

#include "fresh.h"
#include "import/circle.h"

static int write_world(Circle *circle, const char *folder)
{
    WorldFiles files = circle_convert(circle);
    FreshFiles fresh = {0};
    EACH (file, files)
        ARRAY_PUSH(fresh) = (FreshFile){file->path, file->text.data, file->text.length};
    int status = fresh_write(folder, &fresh);
    if (status == EXIT_SUCCESS) {
        Buffer summary = {0};
        circle_summarise(circle, &summary);
        fputs(buffer_text(&circle->diags->text), stdout);
        printf("%sThe report is %s/" CIRCLE_REPORT ". To play: mudlark serve %s\n", summary.data,
               folder, folder);
        buffer_free(&summary);
    }
    ARRAY_FREE(fresh);
    world_files_free(&files);
    return status;
}

int cli_import(int argc, char **argv)
{
    if (!cli_read_options(argc, argv, NULL))
        return EXIT_USAGE;
    if (argc - optind != 3 || !*argv[optind + 1] || !*argv[optind + 2])
        return cli_misuse("import", "name the format, the old world's folder and a new folder");
    if (strcmp(argv[optind], "circle") != 0)
        return cli_misuse("import", "unknown format \"%s\"; \"circle\" reads CircleMUD and tbaMUD",
                          argv[optind]);

    const char *source = argv[optind + 1];
    Diagnostics diags = {0};
    Circle circle = {&diags};
    int status = EXIT_FAILURE;
    if (circle_read_folder(&circle, source) && circle_resolve(&circle, source))
        status = write_world(&circle, argv[optind + 2]);
    else
        fputs(buffer_text(&diags.text), stderr);
    circle_free(&circle);
    diag_free(&diags);
    return status;
}
