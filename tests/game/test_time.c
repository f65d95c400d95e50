/* Spawns, timers, restarts and reloads. */
#include "docks.h"

static void schedule(Schedule when, const char *type, const char *field, const Entity *entity,
                     const char *content)
{
    Value event = NIL;
    table_set(&event, "type", value_text(type));
    table_set(&event, field, entity_value(entity));
    table_set(&event, "content", value_text(content));
    task_begin(game, NULL);
    game_schedule(game, when, event);
    task_end(game);
}

TEST(a_spawn_comes_back_after_its_time_and_a_single_one_never)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    stage_wait(stage, 3600000);
    assert_int_equal(count_in_world("shell"), 1);
    types(ann, "get all");
    types(ann, "destroycharacter warden");
    stage_wait(stage, 9999);
    assert_int_equal(count_in_world("shell"), 1);

    restart_docks();
    stage_wait(stage, 1);
    assert_int_equal(count_in_world("shell"), 2);
    assert_lacks(types(stage_join(stage, "Ann"), "look"), "warden");
    stage_wait(stage, 50000);
    SEES(ann, "The warden appears.");
    stage_wait(stage, 3600000);
    assert_int_equal(count_in_world("box"), 2);
    assert_int_equal(count_in_world("shell"), 2);
    assert_int_equal(count_in_world("coin"), 110);
}

TEST(timers_survive_a_restart_and_die_with_what_they_name)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    schedule((Schedule){5000, 5000}, "AttemptSay", "who", near(ann, "warden"), "Tick.");
    schedule((Schedule){1000, 0, "bell"}, "Vision", "room", near(ann, "here"), "First.");
    schedule((Schedule){2000, 0, "bell"}, "Vision", "room", near(ann, "here"), "Second.");
    restart_docks();
    join_as(stage, "Ann", LEVEL_BUILDER);
    stage_wait(stage, 10000);
    assert_string_equal(stage_take(ann),
                        "Second.\nThe warden says, \"Tick.\"\nThe warden says, \"Tick.\"\n");
    types(ann, "destroycharacter warden");
    stage_wait(stage, 100000);
    DOES_NOT_SEE(ann, "Tick.");
    assert_int_equal(game->world->timers.count, 0);
}

TEST(whoever_was_online_at_a_crash_leaves_and_comes_back_where_they_were)
{
    types(join(stage, "Ann"), "west");
    restart_docks();
    Player *bob = join(stage, "Bob");
    assert_lacks(types(bob, "west"), "Ann");
    SEES(stage_join(stage, "Ann"), "Inn");
    SEES(bob, "Ann enters the world.");
}

TEST(a_broken_file_reloads_nothing_and_holds_up_no_other_region)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    docks_files[QUAY_TEXT] =
        "name: Quay\nrooms:\n  pier: {name: Jetty, exits: {west: town/square}}\n";
    docks_files[TOWN_TEXT] = "rooms: {square: {name: Sq, exits: {up: nowhere}}}";
    ANSWERS(ann, "reload", "regions/town.yaml:1:");
    ANSWERS(ann, "east", "Pier");
    ANSWERS(ann, "reloadregion quay", "Reloaded.");
    ANSWERS(ann, "look", "Jetty");
}

TEST(a_removed_room_keeps_its_things_until_another_claims_it)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "east");
    types(ann, "drop lantern");
    schedule((Schedule){1000}, "Vision", "room", near(ann, "here"), "A bell.");
    docks_files[TOWN_TEXT] = "name: Town\nrooms: {square: {name: Square}}";
    docks_files[QUAY_TEXT] = NULL;
    const char *reply = types(ann, "reload");
    assert_contains(reply, "Square");
    assert_contains(reply, "quay/pier");
    stage_wait(stage, 60000);

    restart_docks();
    docks_files[QUAY_TEXT] = "name: Quay\nrooms: {mole: {name: Mole, was: [pier]}}";
    types(stage_join(stage, "Ann"), "reload");
    ANSWERS(ann, "teleport quay/mole", "a brass lantern");
    stage_wait(stage, 60000);
    SEES(ann, "A bell.");
}

TEST(an_item_whose_template_is_gone_is_kept_inert)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    docks_files[TEMPLATES_TEXT] =
        "items: {coin: {name: a coin, stackable: true}, box: {name: a box},"
        " shell: {name: a shell}}\n"
        "characters: {wanderer: {name: one}, warden: {name: a warden}}";
    ANSWERS(ann, "reloaditems", "Reloaded.");
    ANSWERS(ann, "drop lantern", "has faded");
    docks_files[TEMPLATES_TEXT] = DOCKS_TEMPLATES;
    types(ann, "reloaditems");
    ANSWERS(ann, "drop lantern", "You drop a brass lantern.");
}

TEST(a_closed_region_admits_builders_only)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER), *bob = join(stage, "Bob");
    types(bob, "east");
    docks_files[QUAY_TEXT] = DOCKS_QUAY "open: false\n";
    types(ann, "reloadregion quay");
    SEES(bob, "Square");
    ANSWERS(bob, "east", "not open yet");
    ANSWERS(ann, "east", "Pier");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCKS_TEST(a_spawn_comes_back_after_its_time_and_a_single_one_never),
        DOCKS_TEST(timers_survive_a_restart_and_die_with_what_they_name),
        DOCKS_TEST(whoever_was_online_at_a_crash_leaves_and_comes_back_where_they_were),
        DOCKS_TEST(a_broken_file_reloads_nothing_and_holds_up_no_other_region),
        DOCKS_TEST(a_removed_room_keeps_its_things_until_another_claims_it),
        DOCKS_TEST(an_item_whose_template_is_gone_is_kept_inert),
        DOCKS_TEST(a_closed_region_admits_builders_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
