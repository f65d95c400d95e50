/* new.c - mudlark new: writes the starter world. */
#include "cli.h"

#include "base/builtin.h"
#include "base/text.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <sys/stat.h>

#define STARTER "worlds/saltmarsh/"

typedef struct {
    char *path;
    const char *data;
    size_t size;
} Copy;

typedef ARRAY(Copy) Copies;

static bool exists(const char *path)
{
    struct stat status;
    return !lstat(path, &status);
}

static bool make_folders_above(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        bool is_there = !mkdir(path, 0777) || errno == EEXIST;
        *slash = '/';
        if (!is_there)
            return false;
    }
    return true;
}

static bool write_copy(const Copy *copy)
{
    FILE *file = make_folders_above(copy->path) ? fopen(copy->path, "wx") : NULL;
    if (!file)
        return false;
    bool is_whole = fwrite(copy->data, 1, copy->size, file) == copy->size;
    return !fclose(file) && is_whole;
}

static int write_all(const Copies *copies)
{
    EACH (copy, *copies)
        if (exists(copy->path))
            return cli_fail("%s already exists, so nothing was written", copy->path);
    EACH (copy, *copies)
        if (!write_copy(copy))
            return cli_fail("cannot write %s: %s", copy->path, strerror(errno));
    return EXIT_SUCCESS;
}

static Copies plan_copies(const char *folder)
{
    static const char ignored[] = "world.db*\n";
    static const char editor_settings[] = "{\n"
                                          "  \"runtime.version\": \"Lua 5.4\",\n"
                                          "  \"runtime.path\": [\"modules/?.lua\", \"?.lua\"],\n"
                                          "  \"runtime.builtin\": {\"io\": \"disable\", \"os\": "
                                          "\"disable\", \"debug\": \"disable\"},\n"
                                          "  \"workspace.library\": [\".editor\"]\n"
                                          "}\n";
    const char *slash = text_ends_with(folder, "/") ? "" : "/";
    Copies copies = {0};
    /* Backwards, so that world.yaml is what a refusal names. */
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (text_starts_with(file->path, STARTER))
            ARRAY_INSERT(copies, 0) =
                (Copy){memory_printf("%s%s%s", folder, slash, file->path + strlen(STARTER)),
                       file->data, file->size};
    const char *const extras[][2] = {
        {".gitignore", ignored},
        {".luarc.json", editor_settings},
        {".editor/mudlark.lua", builtin_find("stock/editor/mudlark.lua")->data},
    };
    for (size_t i = 0; i < COUNT(extras); i++) {
        char *path = memory_printf("%s%s%s", folder, slash, extras[i][0]);
        if (exists(path))
            free(path);
        else
            ARRAY_PUSH(copies) = (Copy){path, extras[i][1], strlen(extras[i][1])};
    }
    return copies;
}

int cli_new(int argc, char **argv)
{
    int option = getopt_long(argc, argv, ":", (const struct option[]){{0}}, NULL);
    if (option != -1)
        return cli_bad_option(argv, option);
    if (argc - optind != 1 || !*argv[optind])
        return cli_misuse("new", "name one folder for the world");

    Copies copies = plan_copies(argv[optind]);
    int status = write_all(&copies);
    if (status == EXIT_SUCCESS)
        printf("Wrote a world. To play it: mudlark serve %s\n", argv[optind]);
    EACH (copy, copies)
        free(copy->path);
    ARRAY_FREE(copies);
    return status;
}
