/* The built layer, and operations called with no command. */
#include "yard.h"

#include "olc/operations.h"

static Entity *room_at(const char *key)
{
    return world_find_key(game_of(stage)->world, KIND_ROOM, key);
}

TEST(a_built_value_lies_between_play_and_the_file)
{
    World *world = game_of(stage)->world;
    Entity *square = room_at("town/square");
    assert_false(square->has_edits);
    types(ada, "modifyattribute here noise 5");
    assert_int_equal(table_get(square->own, "noise").type, VALUE_NIL);
    assert_int_equal(as_integer(entity_get(square, "noise")), 5);

    entity_set(world, square, "noise", value_integer(3)); /* as the file has it */
    stage_end_turn(stage);
    types(ada, "saveregion");
    ANSWERS(ada, "reload", "Reloaded.");
    assert_false(square->has_edits);
    assert_int_equal(as_integer(entity_get(square, "noise")), 3);
    assert_int_equal(as_integer(entity_default(square, world_name(world, "noise"))), 5);
}

TEST(a_value_that_was_removed_follows_the_template)
{
    types(ada, "define item:crate name null");
    types(ada, "retitle item:box a chest");
    ANSWERS(ada, "inspect item:crate", "a chest");
}

TEST(was_merges_what_was_built_under_both_keys)
{
    types(ada, "describe town/inn Smoky.");
    types(ada, "retitle town/inn Old Inn");
    types(ada, "retitle here New Square");
    write_file("regions/town.yaml", "rooms:\n  square: {was: inn}\n");
    ANSWERS(ada, "reload", "Reloaded.");
    assert_string_equal(entity_name(room_at("town/square")), "New Square");
    ANSWERS(ada, "inspect here", "\"Smoky.\" (built in the game)");
}

static bool dig_from_afar(Player *builder)
{
    Game *game = game_of(stage);
    Entity *quay = room_at("docks/quay");
    task_begin(game, character_of(builder));
    Changeset changes = changeset_begin(game, character_of(builder));
    Entity *room = olc_make_room(&changes, entity_region(game->world, quay), "pier", "Pier");
    bool went_well =
        changeset_end(&changes, room && olc_link(&changes, quay, "n", room, NULL), "pier");
    task_end(game);
    stage_end_turn(stage);
    return went_well;
}

TEST(operations_are_confined_and_undone_as_commands_are)
{
    types(ada, "confine Bob town");
    assert_false(dig_from_afar(bob));
    assert_null(room_at("docks/pier"));
    assert_true(dig_from_afar(ada));
    assert_int_equal(room_exits(game_of(stage)->world, room_at("docks/quay"))->count, 2);
    ANSWERS(ada, "undo", "pier");
    assert_false(design_exists(room_at("docks/pier")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(a_built_value_lies_between_play_and_the_file),
        YARD_TEST(a_value_that_was_removed_follows_the_template),
        YARD_TEST(was_merges_what_was_built_under_both_keys),
        YARD_TEST(operations_are_confined_and_undone_as_commands_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
