/* site.h - a world whose files a test edits in memory. */
#pragma once
#include "../world/consistency.h"
#include "test.h"

#include "base/text.h"
#include "content/content.h"

#define TOWN "regions/town.yaml"
#define THINGS "templates/things.yaml"

typedef struct {
    const char *files[32], *overrides[8];
    Content *content;
    World *world;
    Diagnostics diags;
    Buffer printed;
} Site;

/* NULL deletes the file. */
static inline void put(Site *site, const char *path, const char *text)
{
    const char **file = site->files;
    while (*file && strcmp(*file, path))
        file += 2;
    file[0] = path;
    file[1] = text;
}

static inline const char *said(const Site *site)
{
    return buffer_text(&site->diags.text);
}

static inline bool load_only(Site *site, const char *const *prefixes)
{
    diag_free(&site->diags);
    world_settle(site->world);
    Draft *draft = content_read(site->content, prefixes, &site->diags);
    if (draft)
        content_commit(site->content, draft, site->world, &site->diags);
    assert_consistent(site->world);
    return draft;
}

static inline void loads(Site *site)
{
    if (!load_only(site, NULL))
        fail_msg("%s", said(site));
}

/* Checks that the world is refused with the file like this, and puts the file back. */
static inline void refuses(Site *site, const char *path, const char *text, const char *fault)
{
    const char *before = NULL;
    for (const char **file = site->files; *file; file += 2)
        before = strcmp(*file, path) ? before : file[1];
    put(site, path, text);
    bool is_loaded = load_only(site, NULL);
    assert_contains(said(site), fault);
    assert_false(is_loaded);
    put(site, path, before);
}

static inline Entity *find(Site *site, Kind kind, const char *key)
{
    Entity *entity = world_find_key(site->world, kind, key);
    if (!entity)
        fail_msg("there is no %s %s", kind_name(kind), key);
    return entity;
}

static inline const char *printed(Site *site, Value value)
{
    buffer_truncate(&site->printed, 0);
    value_print(&site->printed, value);
    return site->printed.data;
}

static inline int site_open(void **state)
{
    Site *site = *state = NEW(Site);
    put(site, "world.yaml", "start: town/square");
    put(site, TOWN, "rooms: {square: {name: Square}}");
    site->content = content_new((ContentSource){NULL, site->files, site->overrides});
    site->world = world_new();
    return 0;
}

static inline int site_close(void **state)
{
    Site *site = *state;
    content_free(site->content);
    world_free(site->world);
    diag_free(&site->diags);
    buffer_free(&site->printed);
    free(site);
    return 0;
}

#define SITE_TEST(name) cmocka_unit_test_setup_teardown(name, site_open, site_close)
