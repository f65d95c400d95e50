#include "docks.h"

#include "base/text.h"

#include <glob.h>

TEST(the_default_texts_are_as_specified)
{
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    const char *script[][3] = {
        {"say hello", "You say, \"hello\"\n", "Ann says, \"hello\"\n"},
        {"get 99 coins", "You pick up 99 coins.\n", "Ann picks up 99 coins.\n"},
        {"give 2 coins to Bob", "You give 2 coins to Bob.\n", "Ann gives you 2 coins.\n"},
        {"i", "You are carrying: a brass lantern, 97 coins\n", ""},
        {"drop lantern", "You drop a brass lantern.\n", "Ann drops a brass lantern.\n"},
        {"emote waves.", "Ann waves.\n", "Ann waves.\n"},
        {"tell bob psst", "You tell Bob, \"psst\"\n", "Ann tells you, \"psst\"\n"},
        {"who", "Online (2): Ann, Bob\n", ""},
        {"east", "Pier\nExits: west\n", "Ann leaves east.\n"},
    };
    for (size_t i = 0; i < COUNT(script); i++) {
        assert_string_equal(types(ann, script[i][0]), script[i][1]);
        assert_string_equal(stage_take(bob), script[i][2]);
    }
    ANSWERS(ann, "w", "Square\nGulls.\nExits: east, west\nHere: the warden, Bob\n");
    SEES(bob, "Ann arrives.");
}

TEST(exits_say_where_they_lead)
{
    assert_string_equal(types(join(stage, "Ann"), "exits"), "East: Pier\nWest: Inn\n");
}

TEST(the_prompt_follows_hit_points_that_others_change)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER), *bob = join(stage, "Bob");
    types(ann, "modifyattribute Bob max_hp 9");
    types(ann, "modifyattribute Bob hp 4");
    assert_string_equal(bob->prompt.data, "<4/9hp> ");
    types(ann, "modifyattribute Bob hp 9");
    assert_string_equal(bob->prompt.data, "<9/9hp> ");
}

TEST(a_world_can_replace_a_message)
{
    docks_files[MESSAGES_TEXT] = "say: {you: 'Du sagst: {text}'}\nhelp: {say: Sprich.}";
    restart_docks();
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "say hallo", "Du sagst: hallo");
    ANSWERS(ann, "help say", "Sprich.");
}

TEST(commands_can_be_cut_short_repeated_and_spoken)
{
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "INVEN", "You are carrying");
    ANSWERS(ann, "/", "You are carrying");
    ANSWERS(ann, "qui", "could mean");
    ANSWERS(ann, "passw", "type it in full");
    ANSWERS(ann, "n", "You can't go that way.");
    ANSWERS(ann, "loook", "Did you mean \"look\"?");
    ANSWERS(ann, "give lantern", "Usage: give [N] ITEM to NAME");
    types(ann, "quiet off");
    ANSWERS(ann, "look", "You say, \"look\"");
    ANSWERS(ann, "/look", "Gulls.");
    ANSWERS(ann, "/ look", "Gulls."); /* as a click sends it */
    stage_disconnect(ann);
    ANSWERS(stage_join(stage, "Ann"), "hello", "You say");
}

TEST(things_are_named_by_any_word_and_by_number)
{
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    ANSWERS(ann, "look at BRASS", "Dented.");
    ANSWERS(ann, "look bras", "Dented.");
    ANSWERS(ann, "look rass", "You don't see that here.");
    ANSWERS(ann, "get 2.box", "You pick up a box.");
    ANSWERS(ann, "get 2.box", "You don't see that here.");
    ANSWERS(ann, "get 0.box", "You don't see that here.");
    ANSWERS(ann, "give box warden", "You give a box to the warden.");
    char *by_id = memory_printf("drop #%d", (int)id_serial(near(bob, "lantern")->id));
    ANSWERS(ann, by_id, "You are not carrying that.");
    free(by_id);
    types(ann, "get all");
    ANSWERS(ann, "i", "100 coins, a box, a shell, a brass lantern");
    ANSWERS(ann, "listitems", "Nothing is lying here.");
}

TEST(a_bad_quantity_is_refused_in_words)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "get coins");
    const char *bad[] = {"0",   "-1", "2147483648", "4294967297", "99999999999999999999",
                         "1e3", "1.5"};
    for (size_t i = 0; i < COUNT(bad); i++) {
        char *line = memory_printf("drop %s coins", bad[i]);
        ANSWERS(ann, line, "is not a quantity");
        free(line);
    }
    ANSWERS(ann, "drop 101 coins", "There are not that many.");
    ANSWERS(ann, "spawnitem 10001 box", "too small or too large");
    types(ann, "spawnitem 2147483600 coin");
    ANSWERS(ann, "get coins", "too large a heap");
    ANSWERS(ann, "drop coins", "too large a heap");
    ANSWERS(ann, "spawnitem 48 coin", "too large a heap");
    assert_int_equal(count_in_world("coin"), 2147483705);
}

TEST(stacks_merge_only_where_their_attributes_are_equal)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "get 10 coins");
    types(ann, "modifyattribute coins cursed true");
    types(ann, "get 5 coins");
    assert_int_equal(entity_items(character_of(ann))->count, 3);
    types(ann, "drop 12 coins");
    assert_int_equal(entity_items(near(ann, "here"))->count, 5);
    ANSWERS(ann, "i", "3 coins");
    assert_int_equal(count_in_world("coin"), 105);
}

TEST(nothing_goes_inside_itself_or_too_deep)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    Entity *box = near(ann, "box"), *other = near(ann, "2.box");
    assert_false(happens((Event){MOVE_ITEM, .item = box, .to = box}));
    assert_true(happens((Event){MOVE_ITEM, .item = box, .to = other}));
    assert_false(happens((Event){MOVE_ITEM, .item = other, .to = box}));
    int depth = 2;
    for (; happens((Event){SPAWN_ITEM, .template = box->template, .to = box}); depth++)
        box = entity_items(box)->items[0];
    assert_int_equal(depth, MAX_NESTING);
    restart_docks();
    assert_int_equal(count_in_world("box"), MAX_NESTING);
}

TEST(a_heap_is_taken_whole_and_listed_briefly)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "spawnitem 10000 shell");
    types(ann, "get all shells");
    ANSWERS(ann, "i", "a shell (x10001)");
    assert_lacks(types(ann, "look"), "shell");
}

TEST(a_players_markup_stays_text)
{
    Player *ann = join(stage, "Ann");
    stage_type(ann, "say {red}{who} %s%n");
    assert_string_equal(ann->styled.data, "You say, \"{red}{who} %s%n\"\n");
}

TEST(nobody_acts_above_their_level)
{
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN), *bob = join_as(stage, "Bob", LEVEL_BUILDER);
    Player *cy = join(stage, "Cy");
    ANSWERS(cy, "spawnitem box", "needs the builder level");
    ANSWERS(bob, "level Bob admin", "needs the admin level");
    ANSWERS(bob, "command Ann level Bob admin", "needs the admin level");
    types(bob, "do Ann Command level Bob admin");
    ANSWERS(bob, "command Ann password", "Only a player can type that");
    ANSWERS(ann, "command Cy spawnitem box", "needs the builder level");
    types(bob, "modifyattribute me level admin");
    happens((Event){RUN_COMMAND, .who = character_of(ann), .content = "level Bob admin"});
    assert_int_equal(account_level(bob->session->account), LEVEL_BUILDER);
    ANSWERS(ann, "command Bob spawnitem box", "Done.");
    ANSWERS(ann, "level Ann player", "no admin");
}

TEST(admins_announce_kick_and_ban)
{
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN), *bob = join(stage, "Bob");
    types(ann, "announce Tea.");
    SEES(bob, "Announcement: Tea.");
    ANSWERS(ann, "savedatabase", "saved");
    ANSWERS(ann, "kick bob Calm down.", "Bob has been kicked.");
    SEES(bob, "Calm down.");
    assert_null(bob->session);
    types(ann, "ban Bob Spam.");
    restart_docks();
    SEES(stage_join(stage, "Bob"), "You are banned from this world. Spam.");
    assert_null(bob->session);
    types(stage_join(stage, "Ann"), "unban bob");
    SEES(stage_join(stage, "Bob"), "Exits:");
}

TEST(builders_are_told_what_is_wrong)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    ANSWERS(ann, "spawnitem lantren", "Did you mean \"lantern\"?");
    ANSWERS(ann, "teleport town/in", "Did you mean \"town/inn\"?");
    ANSWERS(ann, "addlogic me nonsense", "There is no logic");
    assert_lacks(types(ann, "modifyattribute me bag [1, 2"), "Changed");
    types(ann, "modifyattribute me bag {a: [1, no]}");
    ANSWERS(ann, "inspect me", "bag: {\"a\": [1, \"no\"]} (set in play)");
    ANSWERS(ann, "inspect me", "luck: 1 (template wanderer)");
    ANSWERS(ann, "inspect me", "logics: [\"player\"]");
    ANSWERS(ann, "teleport warden to inn", "Moved character");
    ANSWERS(ann, "goto inn", "Here: the warden");
}

TEST(every_command_has_help_and_its_example_fits)
{
    EACH (each, game->commands) {
        const Command *command = *each;
        if (!command->unlisted && !command_help(game, command))
            fail_msg("%s has no help", command->name);
        if (!command->example || !command->syntax)
            continue;
        Buffer verb = {0};
        char *text = memory_string(text_word(command->example, &verb));
        if (!command_is_named(command, verb.data) ||
            syntax_match(command->syntax, text, &(Call){0}) != SYNTAX_FITS)
            fail_msg("\"%s\" does not fit %s", command->example, command->syntax);
        free(text);
        buffer_free(&verb);
    }
}

TEST(every_message_that_the_game_names_exists)
{
    glob_t sources;
    assert_int_equal(glob("src/game/{,*/}*.c", GLOB_BRACE, NULL, &sources), 0);
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        Buffer text = {0};
        assert_true(buffer_read_file(&text, sources.gl_pathv[i], 1 << 20));
        for (char *at = text.data; (at = strchr(at, '"'));) {
            char *key = ++at, *end = key + strspn(key, "abcdefghijklmnopqrstuvwxyz_.");
            const char *dot = memchr(key, '.', end - key);
            if (*end != '"' || !dot || dot == key || end - dot < 3)
                continue;
            *end = '\0';
            if (!messages_find(game->messages, key) && !text_ends_with(key, ".yaml"))
                fail_msg("%s uses the unknown message %s", sources.gl_pathv[i], key);
            at = end + 1;
        }
        buffer_free(&text);
    }
    globfree(&sources);
}

TEST(an_article_means_one_or_nothing)
{
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "get the coins", "You pick up 100 coins.");
    ANSWERS(ann, "give a coin to the warden", "You give a coin to the warden.");
    ANSWERS(ann, "drop a brass lantern", "You drop a brass lantern.");
}

TEST(a_misspelt_key_in_an_event_gets_a_guess)
{
    Value table = content_parse_value("", "{type: SpawnItem, template: coim}", &(Diagnostics){0});
    Event event;
    Buffer problem = {0};
    assert_true(event_from_table(game->world, table, &event));
    assert_false(event_check(content_current(game->content), &event, &problem));
    assert_contains(problem.data, "\"coim\"; did you mean \"coin\"?");
    buffer_free(&problem);
    value_release(table);
}

TEST(a_script_may_compute_a_quantity_and_capitalise_a_direction)
{
    Player *ann = join(stage, "Ann");
    Value table = content_parse_value("", "{type: SpawnItem, template: coin, quantity: 5.0}",
                                      &(Diagnostics){0});
    table_set(&table, "who", entity_value(character_of(ann)));
    Event event;
    assert_true(event_from_table(game->world, table, &event));
    assert_true(event_check(content_current(game->content), &event, &(Buffer){0}));
    assert_true(happens(event));
    value_release(table);
    ANSWERS(ann, "i", "5 coins");
    assert_true(
        happens((Event){ATTEMPT_ENTER_PORTAL, .who = character_of(ann), .direction = "West"}));
}

TEST(builders_commands_take_their_natural_spellings)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "modifyattribute the warden hp 5");
    assert_int_equal(as_integer(entity_get(near(ann, "warden"), "hp")), 5);
    types(ann, "modifyattribute brass lantern weight = 2");
    assert_int_equal(as_integer(entity_get(near(ann, "lantern"), "weight")), 2);
    types(ann, "modifyattribute lantern brass very old");
    assert_string_equal(as_text(entity_get(near(ann, "lantern"), "brass")), "very old");
    types(ann, "modifyattribute me flags.met true");
    types(ann, "modifyattribute me flags.paid 2");
    ANSWERS(ann, "inspect me", "flags: {\"met\": true, \"paid\": 2}");
    ANSWERS(ann, "command the warden say Halt!", "The warden says");
    ANSWERS(ann, "do the warden Rnig", "The warden has no logic that handles \"Rnig\".");
    ANSWERS(ann, "do me Vision content: Boo", "Boo\n");
    assert_lacks(types(ann, "do me Vision content: Boo"), "content");
    ANSWERS(ann, "do me Vision Listen: go", "Listen: go");
    ANSWERS(ann, "do me Error Oops", "Oops");
    ANSWERS(ann, "spawncharacter warden 2", "(x2)");
    ANSWERS(ann, "teleport warden here", "Moved");
    ANSWERS(ann, "teleport to inn", "Inn");
    ANSWERS(ann, "teleport inm", "Did you mean");
    ANSWERS(ann, "reloadregion twon", "regions/twon.yaml: there is no such file");
    ANSWERS(ann, "reloadregion town", "Reloaded.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCKS_TEST(the_default_texts_are_as_specified),
        DOCKS_TEST(exits_say_where_they_lead),
        DOCKS_TEST(the_prompt_follows_hit_points_that_others_change),
        DOCKS_TEST(a_world_can_replace_a_message),
        DOCKS_TEST(commands_can_be_cut_short_repeated_and_spoken),
        DOCKS_TEST(things_are_named_by_any_word_and_by_number),
        DOCKS_TEST(a_bad_quantity_is_refused_in_words),
        DOCKS_TEST(stacks_merge_only_where_their_attributes_are_equal),
        DOCKS_TEST(nothing_goes_inside_itself_or_too_deep),
        DOCKS_TEST(a_heap_is_taken_whole_and_listed_briefly),
        DOCKS_TEST(a_players_markup_stays_text),
        DOCKS_TEST(an_article_means_one_or_nothing),
        DOCKS_TEST(a_misspelt_key_in_an_event_gets_a_guess),
        DOCKS_TEST(a_script_may_compute_a_quantity_and_capitalise_a_direction),
        DOCKS_TEST(builders_commands_take_their_natural_spellings),
        DOCKS_TEST(nobody_acts_above_their_level),
        DOCKS_TEST(admins_announce_kick_and_ban),
        DOCKS_TEST(builders_are_told_what_is_wrong),
        DOCKS_TEST(every_command_has_help_and_its_example_fits),
        DOCKS_TEST(every_message_that_the_game_names_exists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
