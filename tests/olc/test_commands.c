#include "yard.h"

TEST(a_dug_room_is_live_at_once_and_survives_a_crash)
{
    ANSWERS(ada, "dig w loft The {red}Sail{/} Loft", "town/square now leads west to town/loft");
    ANSWERS(bob, "w", "The Sail Loft");
    types(bob, "describe here Canvas hangs in folds.");
    crash();
    ANSWERS(bob, "look", "Canvas hangs");
    ANSWERS(bob, "e", "Square");
}

TEST(a_command_that_is_refused_changes_nothing)
{
    ANSWERS(ada, "dig north loft", "already a way north");
    ANSWERS(ada, "goto loft", "no room");
    ANSWERS(ada, "dig west inn", "already room town/inn");
    ANSWERS(ada, "dig west ../../x", "no region");
    ANSWERS(ada, "newregion ../x a", "will not do");
    ANSWERS(ada, "newregion town.built a", "will not do");
    ANSWERS(ada, "link west nowhere", "no room");
    ANSWERS(ada, "retitle Bob Fool", "is a player's");
    ANSWERS(ada, "define item:box extends crate", "extend itself");
    ANSWERS(ada, "define item:coin items {crate: 1}", "hold itself");
    ANSWERS(ada, "define item:crate stackable true", "cannot both");
    ANSWERS(ada, "define item:crate items {nothing: 1}", "does not exist");
    ANSWERS(ada, "define here logics [nothing]", "no logic");
    ANSWERS(ada, "define here plural squares", "unknown key");
    ANSWERS(ada, "define character:cook dialog none", "no dialog");
    ANSWERS(ada, "place 10001 box", "more than it may");
    ANSWERS(ada, "place box every soon", "should be a time");
    ANSWERS(ada, "demolish inn", "a person wrote");
    ANSWERS(ada, "undo", "nothing to undo");
    ANSWERS(ada, "saveworld", "already have all");
    ANSWERS(join(stage, "Cy"), "dig west loft", "builder");
}

TEST(exits_are_linked_and_unlinked_both_ways_or_one)
{
    types(ada, "link hatch inn chute");
    types(ada, "link up inn oneway");
    assert_lacks(types(ada, "link slide inn one-way"), "leads one-way");
    ANSWERS(ada, "unlink north", "town/inn no longer leads south");
    ANSWERS(ada, "up", "Inn");
    assert_lacks(types(ada, "look"), "down");
    assert_lacks(types(ada, "unlink chute oneway"), "hatch");
    ANSWERS(bob, "hatch", "Inn");
}

TEST(a_number_in_a_path_leads_into_a_list)
{
    types(ada, "modifyattribute here tides [3, 4]");
    types(ada, "modifyattribute here tides.2 9");
    ANSWERS(ada, "inspect here", "[3, 9]");
}

TEST(a_door_is_one_thing_from_both_sides)
{
    types(ada, "door north an oak door");
    ANSWERS(bob, "n", "closed");
    types(bob, "open north");
    ANSWERS(bob, "n", "Inn");
    types(bob, "close oak");
    ANSWERS(ada, "n", "closed");
    types(ada, "revert north");
    ANSWERS(bob, "s", "Square");
    types(ada, "undo");
    types(ada, "undoor north");
    ANSWERS(ada, "n", "Inn");
}

TEST(templates_reach_their_instances_and_spawns_come_back)
{
    types(ada, "template item oar an oar");
    types(ada, "place oar every 1m");
    types(ada, "retitle item:oar a long oar");
    ANSWERS(bob, "get oar", "a long oar");
    assert_lacks(types(ada, "look"), "oar");
    stage_wait(stage, 61000);
    ANSWERS(ada, "look", "a long oar");
    ANSWERS(ada, "retitle oar a stick", "this one alone");
    types(ada, "unplace oar");
    assert_lacks(types(ada, "look"), "stick");
    ANSWERS(ada, "demolish item:oar", "cannot go while");
    ANSWERS(bob, "i", "a long oar");
}

TEST(what_a_dialog_or_a_data_file_names_is_not_demolished)
{
    types(ada, "template item oar an oar");
    types(ada, "template item mop a mop");
    types(ada, "template item start a starting pistol");
    types(ada, "saveworld");
    mkdir(path_of("dialogs"), 0700);
    mkdir(path_of("data"), 0700);
    write_file("dialogs/cook.json",
               "{\"start\": {\"text\": \"Hi\", \"choices\": [{\"text\": \"Bye\","
               " \"once\": true, \"receive_item\": \"oar\", \"exit\": true}]}}");
    write_file("data/quests.yaml", "start: {steps: [{text: Find it., have: mop}]}");
    ANSWERS(ada, "reload", "Reloaded");
    ANSWERS(ada, "demolish item:oar", "dialogs/cook.json names it");
    ANSWERS(ada, "demolish item:mop", "data/quests.yaml names it");
    assert_lacks(types(ada, "demolish item:start"), "cannot go");
}

TEST(what_a_shop_sells_is_not_demolished)
{
    types(ada, "template item oar an oar");
    types(ada, "template character chandler a chandler");
    types(ada, "modifyattribute character:chandler stock [oar]");
    ANSWERS(ada, "demolish item:oar", "cannot go");
    types(ada, "saveworld");
    ANSWERS(ada, "reload", "Reloaded");
    ANSWERS(ada, "demolish item:oar", "chandler");
    types(ada, "modifyattribute character:chandler stock []");
    ANSWERS(ada, "demolish item:oar", "Demolished");
}

TEST(unplacing_destroys_nothing_of_a_players)
{
    types(ada, "dig west loft");
    types(ada, "w");
    types(bob, "w");
    types(ada, "template item chest a chest");
    types(ada, "template item oar an oar");
    types(ada, "define item:chest logics [container]");
    types(ada, "define item:chest items {oar: 1}");
    types(ada, "template item pin a pin");
    types(ada, "define item:pin plural pins");
    types(ada, "define item:pin stackable true");
    types(ada, "spawnitem 7 pin");
    types(bob, "get pins");
    types(ada, "place chest");
    types(ada, "place 10 pin");
    ANSWERS(bob, "put 3 pins in chest", "You put");
    ANSWERS(bob, "drop 4 pins", "You drop");
    types(ada, "unplace pin");
    types(ada, "unplace chest");
    ANSWERS(bob, "listitems", "Lying here: 7 pins\n");
}

TEST(undo_goes_back_a_command_at_a_time_even_after_a_crash)
{
    types(ada, "dig west loft");
    types(ada, "w");
    types(ada, "place cook");
    types(ada, "retitle here Attic");
    crash();
    ANSWERS(ada, "undo", "retitle here Attic");
    ANSWERS(ada, "undo", "place cook");
    assert_lacks(types(ada, "look"), "cook");
    types(ada, "spawnitem box");
    ANSWERS(ada, "undo", "cannot go while");
    types(ada, "get box");
    ANSWERS(ada, "undo", "Square");
    assert_lacks(types(ada, "look"), "west");
    assert_string_equal(types(ada, "reload"), "Reloaded.\n");
}

TEST(undo_leaves_what_another_has_changed_since)
{
    types(ada, "retitle here One");
    types(bob, "retitle here Two");
    ANSWERS(ada, "undo", "changed since");
    ANSWERS(ada, "look", "Two");
}

TEST(undo_remembers_a_hundred_commands)
{
    for (int i = 0; i < 101; i++)
        types(ada, i % 2 ? "retitle here Odd" : "retitle here Even");
    for (int i = 0; i < 100; i++)
        ANSWERS(ada, "undo", "Undid");
    ANSWERS(ada, "undo", "nothing to undo");
}

TEST(keys_and_spawns_are_bounded)
{
    char *line = memory_printf("template item %061d", 0);
    ANSWERS(ada, line, "at most 60 bytes");
    free(line);
    for (int i = 2; i < 200; i++)
        ANSWERS(ada, "place box", "now spawns");
    ANSWERS(ada, "place box", "more than it may");
}

TEST(the_editor_takes_lines_until_a_dot)
{
    ANSWERS(ada, "describe", "1 Gulls.");
    const char *lines[] = {"north",     "",    "|  indented", "...and so on", ".r 1 {red}Terns.{/}",
                           ".i 2 gone", ".d 2"};
    for (size_t i = 0; i < COUNT(lines); i++)
        assert_string_equal(types(ada, lines[i]), "");
    ANSWERS(ada, ".d 9", "no such line");
    ANSWERS(bob, "look", "Gulls.");
    ANSWERS(ada, ".", "Changed room town/square");
    ANSWERS(bob, "look", "Terns.\nnorth\n\n  indented\n...and so on\n");

    ANSWERS(ada, "describe", "{red}Terns.{/}");
    types(ada, ".c");
    for (int i = 0; i < 500; i++)
        types(ada, "more");
    ANSWERS(ada, "more", "at most 500 lines");
    types(ada, ".q");
    ANSWERS(ada, "look", "Terns.");
    types(ada, "describe");
    types(ada, "    a verse");
    types(ada, " .");
    ANSWERS(ada, "look", "\n    a verse");
}

TEST(the_editor_checks_again_when_it_saves)
{
    types(bob, "describe");
    types(bob, "Mine.");
    types(ada, "confine Bob docks");
    ANSWERS(bob, ".", "outside the regions");
    types(ada, "unconfine Bob");
    types(ada, "level Bob player");
    types(bob, ".");
    assert_lacks(types(ada, "look"), "Mine.");
}

TEST(a_new_region_is_closed_until_it_is_opened)
{
    Player *cy = join(stage, "Cy");
    types(ada, "newregion fen edge The Fen");
    types(ada, "link west fen/edge");
    assert_lacks(types(cy, "w"), "edge");
    types(ada, "define region:fen open true");
    ANSWERS(cy, "w", "edge");
}

TEST(a_limit_holds_for_every_command_that_changes_something)
{
    ANSWERS(ada, "confine Bob docks", "only in docks");
    join_as(stage, "Cy", LEVEL_BUILDER);
    static const char *const forbidden[] = {"dig west loft",
                                            "dig west docks/loft",
                                            "link up inn",
                                            "unlink north",
                                            "door north",
                                            "retitle here X",
                                            "describe",
                                            "describe here X",
                                            "define region open false",
                                            "template item oar",
                                            "place box",
                                            "unplace coin",
                                            "revert here",
                                            "spawnitem box",
                                            "spawncharacter cook",
                                            "destroyitem coin",
                                            "modifyattribute here a 1",
                                            "modifyattribute Ada hp 0",
                                            "addlogic here dark",
                                            "dellogic here dark",
                                            "do here Ring",
                                            "messagelogic here dark Ring",
                                            "command Cy say hi",
                                            "vision Boo",
                                            "teleport Ada to docks/quay",
                                            "saveregion town",
                                            "reloadregion town",
                                            "retitle item:coin X",
                                            "retitle character:walker X",
                                            "modifyattribute character:cook hp 1"};
    for (size_t i = 0; i < COUNT(forbidden); i++)
        ANSWERS(bob, forbidden[i], "where you may build");
    ANSWERS(bob, "newregion fen edge", "not limited");
    ANSWERS(bob, "saveworld", "not limited");
    ANSWERS(bob, "reload", "not limited");

    types(bob, "goto docks/quay");
    types(ada, "teleport Cy to docks/quay");
    static const char *const reaching[] = {"unlink west",
                                           "door west",
                                           "link up town/inn",
                                           "dig up town/loft",
                                           "teleport gull to town/inn",
                                           "command Cy retitle town/inn X",
                                           "command Cy teleport town/inn",
                                           "do Cy Command retitle town/inn X"};
    for (size_t i = 0; i < COUNT(reaching); i++) {
        types(bob, reaching[i]);
        assert_string_equal(entity_key(character_of(stage_player(stage, "Cy"))->place),
                            "docks/quay");
        ANSWERS(ada, "saveworld", "already have all");
    }
    ANSWERS(bob, "look", "a gull");
    ANSWERS(bob, "dig down hold", "Made room docks/hold");
    ANSWERS(bob, "retitle character:gull a tern", "Changed");
    ANSWERS(bob, "place prize", "now spawns");
    ANSWERS(bob, "retitle item:prize X", "not used only");
    ANSWERS(bob, "template item oar", "Made");
    ANSWERS(bob, "retitle item:oar an oar", "Changed");
    types(ada, "spawnitem oar");
    ANSWERS(bob, "retitle item:oar a stick", "not used only");
    ANSWERS(bob, "undo", "not used only");
    crash();
    ANSWERS(bob, "retitle town/inn X", "outside");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(a_dug_room_is_live_at_once_and_survives_a_crash),
        YARD_TEST(a_command_that_is_refused_changes_nothing),
        YARD_TEST(exits_are_linked_and_unlinked_both_ways_or_one),
        YARD_TEST(a_number_in_a_path_leads_into_a_list),
        YARD_TEST(a_door_is_one_thing_from_both_sides),
        YARD_TEST(templates_reach_their_instances_and_spawns_come_back),
        YARD_TEST(what_a_dialog_or_a_data_file_names_is_not_demolished),
        YARD_TEST(what_a_shop_sells_is_not_demolished),
        YARD_TEST(unplacing_destroys_nothing_of_a_players),
        YARD_TEST(undo_goes_back_a_command_at_a_time_even_after_a_crash),
        YARD_TEST(undo_leaves_what_another_has_changed_since),
        YARD_TEST(undo_remembers_a_hundred_commands),
        YARD_TEST(keys_and_spawns_are_bounded),
        YARD_TEST(the_editor_takes_lines_until_a_dot),
        YARD_TEST(the_editor_checks_again_when_it_saves),
        YARD_TEST(a_new_region_is_closed_until_it_is_opened),
        YARD_TEST(a_limit_holds_for_every_command_that_changes_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
