#include "fresh.h"

#include "base/builtin.h"
#include "base/text.h"
#include "cli.h"

#include <errno.h>
#include <sys/stat.h>

static char *path_in(const char *folder, const char *name)
{
    return memory_printf("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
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

static bool write_file(char *path, const FreshFile *fresh)
{
    FILE *file = make_folders_above(path) ? fopen(path, "wx") : NULL;
    if (!file)
        return false;
    bool is_whole = fwrite(fresh->data, 1, fresh->size, file) == fresh->size;
    return !fclose(file) && is_whole;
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
        char *path = path_in(folder, files[i].name);
        files[i].size = strlen(files[i].data);
        if (!write_file(path, &files[i]) && errno != EEXIST)
            status = cli_fail("cannot write %s: %s", path, strerror(errno));
        free(path);
    }
    return status;
}

int fresh_write(const char *folder, const FreshFiles *files)
{
    int status = EXIT_SUCCESS;
    for (uint32_t i = 0; i < files->count && !status; i++) {
        char *path = path_in(folder, files->items[i].name);
        if (!lstat(path, &(struct stat){0}))
            status = cli_fail("%s already exists, so nothing was written", path);
        free(path);
    }
    for (uint32_t i = 0; i < files->count && !status; i++) {
        char *path = path_in(folder, files->items[i].name);
        if (!write_file(path, &files->items[i]))
            status = cli_fail("cannot write %s: %s", path, strerror(errno));
        free(path);
    }
    return status ? status : write_conveniences(folder);
}
