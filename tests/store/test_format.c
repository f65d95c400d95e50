/* The files in format1/ are what a kill left of the rows below. They are never written again. */
#include "fixture.h"

static void set(World *world, EntityId id, Value key, Value value)
{
    world_write(world, world_obtain(world, id), key, value);
    value_release(key);
}

static void write_folded_rows(World *world)
{
    EntityId room = id_from_key(KIND_ROOM, "town/square"), item = id_make(KIND_ITEM, 1);
    Value list = NIL, table = NIL;
    table_push(&list, value_number(-2.5));
    table_push(&list, table_new());
    table_set(&table, "list", list);
    set(world, room, value_integer(FIELD_KEY), value_text("town/square"));
    set(world, item, value_integer(FIELD_PLACE), value_entity(room));
    set(world, item, value_integer(FIELD_QUANTITY), value_integer(300));
    set(world, item, value_text("név"), value_text("Zoë's \1!lantern\2"));
    set(world, item, value_text("table"), table);
    set(world, item, value_text("lit"), value_boolean(true));
    set(world, item, value_text("gone"), value_integer(-1));
    set(world, id_from_key(KIND_ACCOUNT, "ada"), value_text("last"), value_entity(item));
}

static void write_unfolded_rows(World *world)
{
    EntityId item = id_make(KIND_ITEM, 1);
    set(world, item, value_text("gone"), NIL);
    set(world, item, value_text("lit"), value_boolean(false));
    set(world, item, value_text("hp"), (Value){.type = VALUE_ERASED});
    set(world, item, value_text("debt"), value_integer(INT64_MIN));
    set(world, id_from_owner(KIND_TIMER, item, "burn"), value_integer(FIELD_DUE),
        value_integer(99000));
    world->clock = 12345;
    world->last_serial = 77;
}

static void copy_in(const char *from, const char *to)
{
    Buffer bytes = {0};
    assert_true(buffer_read_file(&bytes, from, SIZE_MAX));
    write_file(to, bytes.data, bytes.length);
    buffer_free(&bytes);
}

TEST(a_world_killed_in_format_1_still_opens)
{
    Site *site = *state;
    copy_in("tests/store/format1/database", site->path);
    copy_in("tests/store/format1/journal", site->journals[0]);
    site_open(site);
    World *model = world_new();
    write_folded_rows(model);
    write_unfolded_rows(model);
    assert_same_state(site->world, model);
    world_free(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SITE_TEST(a_world_killed_in_format_1_still_opens)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
