/* Each input is up to five files, parted by form feeds. The last is an edit of the first. */
#include "content/content.h"

static void load(Content *content, World *world)
{
    Diagnostics diags = {0};
    Draft *draft = content_read(content, NULL, &diags);
    if (!draft != (diags.errors > 0))
        abort();
    if (draft)
        content_commit(content, draft, world, &diags);
    diag_free(&diags);
}

/* Gives every room some state for the edit to orphan or claim. */
static void play(World *world)
{
    EntityList rooms = {0};
    world_list(world, KIND_ROOM, &rooms);
    EACH (room, rooms) {
        EACH (exit, *room_exits(world, *room))
            entity_set(world, exit->portal, "to", entity_value(exit->to));
        entity_set_field(world, world_create(world, KIND_ITEM), FIELD_PLACE, entity_value(*room));
    }
    ARRAY_FREE(rooms);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = {0};
    buffer_add(&input, data, size);
    char *rest = input.data;
    const char *files[] = {"regions/town.yaml",
                           NULL,
                           "templates/things.yaml",
                           NULL,
                           "world.yaml",
                           NULL,
                           "messages.yaml",
                           NULL,
                           NULL};
    for (size_t i = 1; i < COUNT(files); i += 2)
        files[i] = strsep(&rest, "\f");

    Content *content = content_new((ContentSource){.files = files});
    World *world = world_new();
    load(content, world);
    if (rest) {
        play(world);
        files[1] = rest;
        load(content, world);
    }
    world_free(world);
    content_free(content);
    buffer_free(&input);
    return 0;
}
