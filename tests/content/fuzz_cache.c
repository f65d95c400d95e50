/* Each input is a region file, a template file and damage, parted by form feeds. Reading through
 * the cache must give what parsing gives, before and after the damage is done to its entries. */
#include "folder.h"

#include "content/content.h"
#include "world/census.h"

#include <assert.h>
#include <fcntl.h>
#include <glob.h>
#include <unistd.h>

typedef struct {
    World *world;
    Content *content;
    Diagnostics diags;
} Loaded;

static Loaded load(ContentSource source)
{
    Loaded loaded = {world_new()};
    Content *content = loaded.content = content_new(source);
    Draft *draft = content_read(content, NULL, &loaded.diags);
    if (draft)
        content_commit(content, draft, loaded.world, &loaded.diags);
    return loaded;
}

static void unload(Loaded *loaded)
{
    world_free(loaded->world);
    content_free(loaded->content);
    diag_free(&loaded->diags);
}

static void compare(const Loaded *parsed, ContentSource source)
{
    Loaded cached = load(source);
    assert(!strcmp(buffer_text(&parsed->diags.text), buffer_text(&cached.diags.text)));
    assert(census_total(parsed->world) == census_total(cached.world));
    EACH_DEFINED (each, parsed->world)
        assert(!entity_exists(*each) ||
               value_equal(entity_definition(*each),
                           entity_definition(world_find(cached.world, (*each)->id))));
    unload(&cached);
}

/* Each two bytes are a place in every entry, in 255ths of its length, and what to put there. */
static void damage(const char *folder, const char *bytes)
{
    char *pattern = memory_printf("%s/*", folder);
    glob_t entries = {0};
    glob(pattern, 0, NULL, &entries);
    for (size_t i = 0; i < entries.gl_pathc; i++) {
        int file = open(entries.gl_pathv[i], O_WRONLY);
        off_t length = lseek(file, 0, SEEK_END);
        for (const char *at = bytes; at[0] && at[1]; at += 2)
            if (pwrite(file, at + 1, 1, ((uint8_t)at[0] - 1) * length / 255) != 1)
                abort();
        close(file);
    }
    globfree(&entries);
    free(pattern);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = {0};
    buffer_add(&input, data, size);
    char *rest = input.data, *texts[2], folder[] = "/tmp/mudlark-cache-XXXXXX";
    for (size_t i = 0; i < COUNT(texts); i++) /* the comment makes it long enough to be cached */
        texts[i] = memory_printf("%s\n#%2048s\n", rest ? strsep(&rest, "\f") : "", "");
    const char *files[] = {
        "regions/town.yaml", texts[0], "templates/things.yaml", texts[1], "world.yaml",
        "start: town/hall",  NULL};
    Loaded parsed = load((ContentSource){.files = files});
    ContentSource source = {.files = files, .cache = mkdtemp(folder)};
    assert(source.cache);
    compare(&parsed, source); /* fills the cache */
    compare(&parsed, source);
    if (rest) {
        damage(folder, rest);
        compare(&parsed, source);
    }
    remove_folder(folder);
    unload(&parsed);
    free(texts[0]);
    free(texts[1]);
    buffer_free(&input);
    return 0;
}
