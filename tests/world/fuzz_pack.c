/* Each input is the bytes of a pack. It must open, and what it holds must pack and open again. */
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

/* The index has a row for each shape up to the highest, and 16 million rows take seconds here. */
static bool has_far_shape(Value bytes)
{
    PackedThings things = {0};
    pack_decode_front(bytes.text, &things);
    bool is_far = false;
    EACH (thing, things)
        is_far |= thing->shape > 1000;
    ARRAY_FREE(things);
    return is_far;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Value bytes = value_text_sized((const char *)data, strnlen((const char *)data, size));
    if (has_far_shape(bytes)) {
        value_release(bytes);
        return 0;
    }
    World *world = world_new();
    Entity *owner = world_create(world, KIND_CHARACTER);
    entity_set_field(world, owner, FIELD_ACCOUNT, entity_value(world_create(world, KIND_ACCOUNT)));
    Value words[] = {table_new(), value_text("colour"), value_text("notes")};
    for (size_t i = 0; i < COUNT(words); i++)
        world_restore(world, DICTIONARY_ID, value_integer(FIELD_FIRST_WORD + (int64_t)i), words[i]);
    world_restore(world, id_make(KIND_PACK, id_serial(owner->id)), value_integer(FIELD_PACKED),
                  bytes);
    world_settle(world);

    uint64_t packed = pack_count(world, NULL, NULL);
    size_t opened = count_within(owner);
    assert(opened <= packed);
    world->clock += 1000000;
    pack_tidy(world, is_never_left_out, NULL);
    world_settle(world);
    assert(count_within(owner) == opened);
    world_free(world);
    return 0;
}
