/* The built layer, and operations called with no command. */
#include "yard.h"

#include "game/events/events.h"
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

static void reload_logics(const char *listed)
{
    mkdir(path_of("logics"), 0700);
    write_file("logics/a.lua", "return {}");
    write_file("logics/b.lua", "return {}");
    write_file("logics/c.lua", "return {Start = function(self) self:set('began', true) end}");
    char *things = memory_printf("items: {helm: {name: a helm, logics: [%s]}}", listed);
    char *rooms = memory_printf("rooms: {hut: {logics: [%s], spawns: [{item: helm}]}}", listed);
    write_file("templates/helm.yaml", things);
    write_file("regions/wood.yaml", rooms);
    free(things);
    free(rooms);
    ANSWERS(ada, "reload", "Reloaded.");
    types(ada, "goto wood/hut");
}

static Entity *helm(void)
{
    return entity_items(room_at("wood/hut"))->items[0];
}

static void play_raises(EventType type, Entity *entity, const char *logic)
{
    Game *game = game_of(stage);
    task_begin(game, NULL);
    assert_true(event_raise(game, &(Event){type, .entity = entity, .logic = logic}));
    task_end(game);
    stage_end_turn(stage);
}

TEST(an_edit_to_logics_reaches_what_play_has_given_another)
{
    reload_logics("a");
    play_raises(ADD_LOGIC, helm(), "b");
    play_raises(ADD_LOGIC, room_at("wood/hut"), "b");
    crash();
    reload_logics("c");
    ANSWERS(ada, "inspect helm", "logics: [\"c\", \"b\"]");
    ANSWERS(ada, "inspect helm", "logics without play: [\"c\"]");
    ANSWERS(ada, "inspect helm", "began: true");
    ANSWERS(ada, "inspect here", "logics: [\"c\", \"b\"]");
    play_raises(DEL_LOGIC, helm(), "b");
    ANSWERS(ada, "inspect helm", "logics: [\"c\"] (template");
    assert_int_equal(table_at(helm()->own, FIELD_LOGICS).type, VALUE_NIL);
}

TEST(a_logic_that_play_took_off_stays_off_and_goes_back_on_last)
{
    reload_logics("a, b");
    types(ada, "dellogic helm a");
    reload_logics("a, c, b");
    ANSWERS(ada, "inspect helm", "logics: [\"c\", \"b\"]");
    types(ada, "addlogic helm a");
    ANSWERS(ada, "inspect helm", "logics: [\"c\", \"b\", \"a\"]");
    ANSWERS(ada, "undo", "Undid");
    ANSWERS(ada, "inspect helm", "logics: [\"c\", \"b\"]");
    types(ada, "revert helm logics");
    ANSWERS(ada, "inspect helm", "logics: [\"a\", \"c\", \"b\"]");
}

TEST(building_a_logic_keeps_those_that_play_gave)
{
    reload_logics("a");
    play_raises(ADD_LOGIC, room_at("wood/hut"), "b");
    types(ada, "addlogic here c");
    ANSWERS(ada, "inspect here", "logics: [\"a\", \"c\", \"b\"]");
    assert_int_equal(table_get(table_at(room_at("wood/hut")->own, FIELD_LOGICS), "c").type,
                     VALUE_NIL);
    types(ada, "undo");
    ANSWERS(ada, "inspect here", "logics: [\"a\", \"b\"]");
    types(ada, "addlogic here c");
    play_raises(DEL_LOGIC, room_at("wood/hut"), "b");
    ANSWERS(ada, "inspect here", "logics: [\"a\", \"c\"] (built in the game)");
}

TEST(a_whole_list_of_logics_as_format_1_stored_it_follows_later_edits)
{
    reload_logics("a");
    Value whole = NIL;
    table_push(&whole, value_text("a"));
    table_push(&whole, value_text("b"));
    world_write(game_of(stage)->world, helm(), value_integer(FIELD_LOGICS), whole);
    stage_end_turn(stage);
    crash();
    reload_logics("c");
    ANSWERS(ada, "inspect helm", "logics: [\"c\", \"b\"]");
}

TEST(format_1_keeps_a_logic_that_was_built_beside_one_that_play_added)
{
    reload_logics("a");
    types(ada, "addlogic here c");
    Entity *hut = room_at("wood/hut");
    Value key = value_integer(FIELD_LOGICS), whole = entity_logics(hut);
    Value edits = value_retain(table_at(hut->own, FIELD_EDITS));
    Value edit = value_retain(table_find(edits, key));
    table_push(&whole, value_text("b"));
    table_put(&edit, value_integer(EDIT_MIGRATED), value_boolean(true));
    table_put(&edits, key, edit);
    world_write(game_of(stage)->world, hut, key, whole);
    world_write(game_of(stage)->world, hut, value_integer(FIELD_EDITS), edits);
    stage_end_turn(stage);
    crash();
    ANSWERS(ada, "inspect wood/hut", "logics: [\"a\", \"c\", \"b\"]");
}

TEST(undo_brings_back_no_logic_that_is_gone)
{
    reload_logics("a");
    types(ada, "addlogic helm b");
    types(ada, "dellogic helm b");
    unlink(path_of("logics/b.lua"));
    types(ada, "reload");
    types(ada, "undo");
    assert_false(entity_has_logic(helm(), "b"));
}

TEST(a_reload_warns_of_a_lost_logic_that_play_gave)
{
    reload_logics("a");
    types(ada, "addlogic helm b");
    unlink(path_of("logics/b.lua"));
    unlink(path_of("logics/c.lua"));
    const char *said = types(ada, "reload");
    assert_contains(said, "logic \"b\"; it will do nothing on the 1 thing that");
    assert_lacks(said, "\"c\"");
}

TEST(a_player_in_a_removed_room_is_not_said_to_lie_dormant)
{
    write_file("regions/wood.yaml", "rooms: {hut: }");
    types(ada, "reload");
    types(bob, "goto wood/hut");
    write_file("regions/wood.yaml", "rooms: {glade: }");
    assert_lacks(types(ada, "reload"), "dormant");
    assert_ptr_equal(character_of(bob)->place, room_at("town/square"));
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
        YARD_TEST(an_edit_to_logics_reaches_what_play_has_given_another),
        YARD_TEST(a_logic_that_play_took_off_stays_off_and_goes_back_on_last),
        YARD_TEST(building_a_logic_keeps_those_that_play_gave),
        YARD_TEST(a_whole_list_of_logics_as_format_1_stored_it_follows_later_edits),
        YARD_TEST(format_1_keeps_a_logic_that_was_built_beside_one_that_play_added),
        YARD_TEST(undo_brings_back_no_logic_that_is_gone),
        YARD_TEST(a_reload_warns_of_a_lost_logic_that_play_gave),
        YARD_TEST(a_player_in_a_removed_room_is_not_said_to_lie_dormant),
        YARD_TEST(operations_are_confined_and_undone_as_commands_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
