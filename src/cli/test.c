/* test.c - mudlark test: plays a world's stories. */
#include "cli.h"

#include "base/log.h"
#include "base/text.h"
#include "story/stage.h"
#include "story/story.h"

#include <dirent.h>
#include <errno.h>
#include <unistd.h>

enum { MAX_STORY_BYTES = 4 << 20, MAX_SEED = 1000000 };

typedef struct {
    int64_t first, last;
} Seeds;

/* Stops at the first that fails. */
static bool play_seeds(const char *folder, const char *path, const char *text, Seeds seeds,
                       Buffer *report)
{
    for (int64_t seed = seeds.first; seed <= seeds.last; seed++) {
        if (story_run((ContentSource){folder, .overrides = story_open_doors}, seed, path, text,
                      report))
            continue;
        if (seed > seeds.first)
            buffer_printf(report, "%s: it depends on luck; see it again with --seed %d\n", path,
                          (int)seed);
        return false;
    }
    return true;
}

static bool play_file(const char *folder, const char *path, Seeds seeds)
{
    Buffer text = {0}, report = {0}, clean = {0};
    bool passed = false;
    if (!buffer_read_file(&text, path, MAX_STORY_BYTES))
        buffer_printf(&report, "%s: %s\n", path,
                      errno == EFBIG ? "a story is at most 4 MiB" : strerror(errno));
    else if (strlen(buffer_text(&text)) < text.length)
        buffer_printf(&report, "%s: this is not UTF-8 text; save it as UTF-8\n", path);
    else
        passed = play_seeds(folder, path, buffer_text(&text), seeds, &report);
    if (passed)
        buffer_printf(&report, "%s: passed\n", path);
    text_clean(&clean, report.data, report.length);
    fputs(buffer_text(&clean), stdout);
    buffer_free(&text);
    buffer_free(&report);
    buffer_free(&clean);
    return passed;
}

static int is_story(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && text_ends_with(entry->d_name, ".story");
}

static void find_stories(const char *folder, Strings *paths)
{
    char *tests = memory_printf("%s/tests", folder);
    struct dirent **entries = NULL;
    int count = scandir(tests, &entries, is_story, alphasort);
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(*paths) = memory_printf("%s/%s", tests, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    free(tests);
}

/* A story is named by its path, or by its name in tests/. */
static char *locate(const char *folder, const char *name)
{
    if (strchr(name, '/') || (text_ends_with(name, ".story") && !access(name, F_OK)))
        return memory_string(name);
    return memory_printf("%s/tests/%s%s", folder, name,
                         text_ends_with(name, ".story") ? "" : ".story");
}

static bool world_loads(const char *folder)
{
    Diagnostics diags = {0};
    Stage *stage = stage_open((ContentSource){folder}, 0, &diags);
    if (stage)
        stage_close(stage);
    else
        fputs(buffer_text(&diags.text), stdout);
    diag_free(&diags);
    return stage;
}

int cli_test(int argc, char **argv)
{
    static const struct option options[] = {
        {"seeds", required_argument, NULL, 'n'}, {"seed", required_argument, NULL, 's'}, {0}};
    Seeds seeds = {1, 1};
    for (int option; (option = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (option != 'n' && option != 's')
            return cli_bad_option(argv, option);
        if (!text_integer(optarg, &seeds.last) || seeds.last < 1 || seeds.last > MAX_SEED)
            return cli_misuse(argv[0], "\"%s\" is not a number from 1 to %d", optarg, MAX_SEED);
        seeds.first = option == 's' ? seeds.last : 1;
    }
    const char *folder = optind < argc ? argv[optind] : ".";
    log_set_level(LOG_NOTHING);
    if (!world_loads(folder))
        return cli_fail("the world has errors, so no story was played");

    Strings paths = {0};
    for (int i = optind + 1; i < argc; i++)
        ARRAY_PUSH(paths) = locate(folder, argv[i]);
    if (!paths.count)
        find_stories(folder, &paths);
    if (!paths.count)
        return cli_fail("there is no story to play in %s/tests", folder);

    unsigned failed = 0;
    EACH (path, paths) {
        failed += !play_file(folder, *path, seeds);
        free(*path);
    }
    printf("%u passed, %u failed\n", paths.count - failed, failed);
    ARRAY_FREE(paths);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
