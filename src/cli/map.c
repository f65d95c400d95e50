/* map.c - mudlark map: draws a region as SVG. */
#include "cli.h"

#include "base/text.h"
#include "content/content.h"
#include "map/grid.h"

static int fail_for_region(const World *world, const char *key)
{
    EntityList regions = {0};
    Buffer keys = {0};
    world_list(world, KIND_REGION, &regions);
    Nearest nearest = {key};
    EACH (region, regions) {
        if (entity_is_dormant(*region))
            continue;
        nearest_offer(&nearest, entity_key(*region));
        buffer_printf(&keys, " %s", entity_key(*region));
    }
    if (nearest.best)
        cli_fail("there is no region \"%s\"; did you mean \"%s\"?", key, nearest.best);
    else
        cli_fail("there is no region \"%s\"; there are:%s", key, buffer_text(&keys));
    ARRAY_FREE(regions);
    buffer_free(&keys);
    return EXIT_FAILURE;
}

static int draw(World *world, EntityId start, const char *key)
{
    const Entity *region = key ? world_find_key(world, KIND_REGION, key)
                               : entity_region(world, world_find(world, start));
    if (!region || entity_is_dormant(region))
        return fail_for_region(world, key ? key : "");
    Buffer picture = {0};
    map_draw_svg(world, region, start, &picture);
    return cli_print(&picture);
}

int cli_map(int argc, char **argv)
{
    const char *data = NULL;
    if (!cli_read_options(argc, argv, &data))
        return EXIT_USAGE;
    if (argc - optind < 1 || argc - optind > 2)
        return cli_misuse("map", "give a world's folder, and at most one region");

    Content *content = content_new((ContentSource){argv[optind]});
    World *world = world_new();
    Diagnostics diags = {0};
    Draft *draft = content_read(content, NULL, &diags);
    int status = EXIT_FAILURE;
    if (draft && cli_read_state(argv[optind], data, world, &diags)) {
        content_commit(content, draft, world, &diags);
        status = draw(world, draft_settings(draft)->start, argv[optind + 1]);
    } else {
        content_discard(content, draft);
        fputs(buffer_text(&diags.text), stderr);
    }
    diag_free(&diags);
    content_free(content);
    world_free(world);
    return status;
}
