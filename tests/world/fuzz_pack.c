/* Each input is the bytes of a pack. It must be refused, or open, and pack and open again. */
#include "world/packs.h"

#include <assert.h>

static bool is_never_left_out(void *context, Entity *thing)
{
    (void)context, (void)thing;
    return false;
}

static size_t count_within(Entity *holder)
{
    size_t count = 0;
    EACH (thing, *entity_items(holder))
        count += 1 + count_within(*thing);
    return count;
}

static void open_and_pack(World *world, Entity *owner)
{
    IdList ids = {0};
    pack_list(world, NULL, NULL, &ids);
    uint64_t packed = pack_count(world, NULL, NULL);
    size_t opened = count_within(owner);
    assert(opened <= packed && ids.count <= packed);
    ARRAY_FREE(ids);
    world->clock += 1000000;
    pack_tidy(world, is_never_left_out, NULL);
    world_settle(world);
    assert(count_within(owner) == opened);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Value bytes = value_text_sized((const char *)data, strnlen((const char *)data, size));
    World *world = world_new();
    Entity *owner = world_create(world, KIND_CHARACTER);
    entity_set_field(world, owner, FIELD_ACCOUNT, entity_value(world_create(world, KIND_ACCOUNT)));
    Value words[] = {table_new(), value_text("colour"), value_text("notes")};
    for (size_t i = 0; i < COUNT(words); i++)
        world_restore(world, DICTIONARY_ID, value_integer(FIELD_FIRST_WORD + (int64_t)i), words[i]);
    world_restore(world, id_make(KIND_PACK, id_serial(owner->id)), value_integer(FIELD_PACKED),
                  bytes);
    world_settle(world);
    if (pack_shapes_are_known(world))
        open_and_pack(world, owner);
    world_free(world);
    return 0;
}
