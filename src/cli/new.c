/* new.c - mudlark new and mudlark import: write a new world's files, and never over anything. */
#include "cli.h"

#include "base/builtin.h"
#include "base/charset.h"
#include "base/text.h"
#include "import/circle.h"

#include <errno.h>

#define STARTER "worlds/saltmarsh/"

typedef struct {
    const char *name; /* within the world's folder */
    const char *data;
    size_t size;
} FreshFile;

typedef ARRAY(FreshFile) FreshFiles;

static char *path_in(const char *folder, const char *name)
{
    return memory_printf("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

/* Returns the exit status. */
static int write_file(const char *folder, FreshFile fresh, bool may_exist)
{
    char *path = path_in(folder, fresh.name);
    FILE *file = cli_make_folders(path, 0777) ? NULL : fopen(path, "wx");
    bool is_whole = file && fwrite(fresh.data, 1, fresh.size, file) == fresh.size;
    int status = (file && !fclose(file) && is_whole) || (may_exist && errno == EEXIST)
                     ? EXIT_SUCCESS
                     : cli_fail("cannot write %s: %s", path, strerror(errno));
    free(path);
    return status;
}

/* For version control and editors. Those that exist already are left as they are. */
static int write_conveniences(const char *folder)
{
    static const char editor_settings[] = "{\n"
                                          "  \"runtime.version\": \"Lua 5.4\",\n"
                                          "  \"runtime.path\": [\"modules/?.lua\", \"?.lua\"],\n"
                                          "  \"runtime.builtin\": {\"io\": \"disable\", \"os\": "
                                          "\"disable\", \"debug\": \"disable\"},\n"
                                          "  \"workspace.library\": [\".editor\"]\n"
                                          "}\n";
    FreshFile files[] = {
        {".gitignore", "world.db*\n"},
        {".luarc.json", editor_settings},
        {".editor/mudlark.lua", builtin_find("stock/editor/mudlark.lua")->data},
    };
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < COUNT(files) && !status; i++) {
        files[i].size = strlen(files[i].data);
        status = write_file(folder, files[i], true);
    }
    return status;
}

/* Writes them, and settings for git and editors. If one exists it names the first such, and writes
 * nothing. Returns the exit status. */
static int fresh_write(const char *folder, const FreshFiles *files)
{
    int status = EXIT_SUCCESS;
    for (uint32_t i = 0; i < files->count && !status; i++) {
        char *path = path_in(folder, files->items[i].name);
        if (!lstat(path, &(struct stat){0}))
            status = cli_fail("%s already exists, so nothing was written", path);
        free(path);
    }
    for (uint32_t i = 0; i < files->count && !status; i++)
        status = write_file(folder, files->items[i], false);
    return status ? status : write_conveniences(folder);
}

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

static int write_world(Circle *circle, const char *folder, bool keeps_going)
{
    enum { KINDS_SHOWN = 8 };
    WorldFiles files = circle_convert(circle);
    FreshFiles fresh = {0};
    EACH (file, files)
        ARRAY_PUSH(fresh) = (FreshFile){file->path, buffer_text(&file->text), file->text.length};
    Buffer summary = {0};
    bool is_refused = circle_list_wholesale(circle, &summary) && !keeps_going;
    circle_list_warnings(circle, is_refused ? SIZE_MAX : KINDS_SHOWN, 1, &summary);
    if (!is_refused)
        circle_summarise(circle, &summary);
    int status = is_refused ? EXIT_SUCCESS : fresh_write(folder, &fresh);
    if (status == EXIT_SUCCESS)
        fputs(summary.data, stdout);
    fflush(stdout);
    if (is_refused)
        status = cli_fail("too much would be lost, so nothing was written; "
                          "to import the rest, add --keep-going");
    else if (status == EXIT_SUCCESS)
        printf("The report is %s/" CIRCLE_REPORT ". To play: mudlark serve %s\n", folder, folder);
    buffer_free(&summary);
    ARRAY_FREE(fresh);
    world_files_free(&files);
    return status;
}

int cli_import(int argc, char **argv)
{
    static const struct option options[] = {
        {"encoding", required_argument, NULL, 'e'}, {"keep-going", no_argument, NULL, 'k'}, {0}};
    Diagnostics diags = {0};
    Circle circle = {&diags};
    bool keeps_going = false;
    for (int option; (option = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (option == 'e')
            circle.encoding = optarg;
        else if (option == 'k')
            keeps_going = true;
        else
            return cli_bad_option(argv, option);
    }
    if (argc - optind != 3 || !*argv[optind + 1] || !*argv[optind + 2])
        return cli_misuse("import", "name the format, the old world's folder and a new folder");
    if (strcmp(argv[optind], "circle") != 0)
        return cli_misuse("import", "unknown format \"%s\"; \"circle\" reads CircleMUD and tbaMUD",
                          argv[optind]);
    if (circle.encoding && !charset_is_known(circle.encoding))
        return cli_misuse("import", "unknown encoding \"%s\"; \"iconv -l\" lists them",
                          circle.encoding);

    const char *source = argv[optind + 1];
    int status = EXIT_FAILURE;
    if (circle_read_folder(&circle, source) && circle_resolve(&circle, source)) {
        status = write_world(&circle, argv[optind + 2], keeps_going);
    } else {
        Buffer faults = {0};
        circle_list_warnings(&circle, SIZE_MAX, 1, &faults);
        fputs(buffer_text(&faults), stderr);
        buffer_free(&faults);
    }
    circle_free(&circle);
    diag_free(&diags);
    return status;
}
