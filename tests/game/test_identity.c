/* What a player can and cannot get by choosing a name, or by making and deleting characters. */
#include "docks.h"

#include "accounts/login.h"

enum { DAY_MS = 24 * 60 * 60 * 1000 };

static int open_saltmarsh(void **state)
{
    /* With overrides, though none, a stage keeps the default limits on logins. */
    stage = open_source((ContentSource){.folder = "worlds/saltmarsh", .overrides = FILES(NULL)});
    game = game_of(stage);
    return 0;
}

#define SALTMARSH_TEST(name) cmocka_unit_test_setup_teardown(name, open_saltmarsh, close_docks)

static const char *make(Player *menu, const char *name)
{
    types(menu, "2");
    return types(menu, name);
}

static void delete_only(Player *menu, const char *name)
{
    types(menu, "3");
    ANSWERS(menu, name, "has been deleted");
}

TEST(misleading_names_are_refused_with_a_reason)
{
    const char *refused[][2] = {
        {"Warden", "lives in this world"},
        {"rat", "lives in this world"},
        {"Crier", "lives in this world"},
        {"W\u00E1rden", "lives in this world"},
        {"Admin", "one of the staff"},
        {"Moderator", "one of the staff"},
        {"AdminBob", "one of the staff"},
        {"\u00C1dmin", "one of the staff"},
        {"System", "one of the staff"},
        {"The", "means something else"},
        {"North", "means something else"},
        {"Someone", "means something else"},
        {"TheWarden", "lives in this world"},
        {"Admln", "one of the staff"},
        {game->settings->name, "one of the staff"},
    };
    Player *menu = at_menu(join(stage, "Ann")->name), *new = stage_connect(stage);
    for (size_t i = 0; i < COUNT(refused); i++) {
        types(new, "new");
        ANSWERS(new, refused[i][0], refused[i][1]);
        assert_contains(make(menu, refused[i][0]), refused[i][1]);
    }
    ANSWERS(join_as(stage, "Ratna", LEVEL_ADMIN), "rename ann to warden", "lives in this world");
    ANSWERS(stage_player(stage, "Ratna"), "rename ann to Admin", "one of the staff");
    ANSWERS(stage_player(stage, "Ratna"), "rename ratna to Admin", "Admin");
    assert_non_null(account_find(game->world, "Admin"));
    ANSWERS(new, "create Modesty long-enough", "Exits:");
}

TEST(no_name_hides_an_npc_or_a_thing)
{
    Player *warden = join(stage, "Warden"), *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    join(stage, "Rat"), join(stage, "Lantern"), join(stage, "Fountain"), join(stage, "Marsh");
    ANSWERS(ann, "look warden", "tide tables");
    ANSWERS(ann, "talk warden", "I'm the warden");
    types(ann, "1");
    types(ann, "1");
    ANSWERS(ann, "give 5 coins to warden", "The warden has no use");
    ANSWERS(ann, "give 2 coins to @warden", "to Warden");
    ANSWERS(ann, "give 2 coins to 2.warden", "to Warden");
    SEES(warden, "2 coins");
    ANSWERS(ann, "wave @Warden", "to Warden");
    ANSWERS(ann, "tell warden hello", "You tell Warden");
    assert_lacks(types(ann, "look lantern"), "Muddy to the knees");
    ANSWERS(ann, "look @lantern", "Muddy to the knees");
    char *fountain = memory_string(types(ann, "look fountain"));
    assert_string_not_equal(fountain, types(ann, "look @fountain"));
    free(fountain);
    ANSWERS(ann, "inspect marsh", "region marsh");
    ANSWERS(ann, "inspect rat", "character template rat");
    types(ann, "spawncharacter rat");
    ANSWERS(ann, "consider rat", "cellar rat");
    ANSWERS(ann, "kill @rat", "player");
}

TEST(a_name_still_beats_what_only_mentions_it)
{
    Player *ann = join(stage, "Ann");
    join(stage, "Bob");
    entity_set_field(game->world, near(ann, "warden"), FIELD_NAME, value_text("Bob's dog"));
    entity_set_field(game->world, near(ann, "shell"), FIELD_NAME, value_text("the corpse of Bob"));
    assert_true(entity_is_player(near(ann, "bob")));
    ANSWERS(ann, "give lantern to bob", "to Bob.");
}

TEST(an_account_with_a_name_now_refused_keeps_working)
{
    types(join(stage, "Admin"), "quit");
    Player *menu = at_menu("Admin");
    delete_only(menu, "Admin");
    assert_contains(make(menu, ""), "Admin is ready");
}

TEST(deleting_a_character_escapes_nothing)
{
    Player *ann = join(stage, "Ann"), *cy = join(stage, "Cy"), *bob = join(stage, "Bob");
    Player *meg = join_as(stage, "Meg", LEVEL_ADMIN);
    types(bob, "quit");
    Player *menu = at_menu("Bob");
    delete_only(menu, "Bob");
    make(menu, "Troll");
    ANSWERS(ann, "ignore troll", "You are ignoring Troll.");
    delete_only(menu, "Troll");
    ANSWERS(meg, "rename troll to Ogre", "troll");
    ANSWERS(meg, "rename bob to Robert", "Robert");
    ANSWERS(cy, "ignore troll", "You are ignoring");
    ANSWERS(stage_connect(stage), "create Troll long-enough", "taken");

    make(menu, "Imp");
    types(menu, "1");
    types(menu, "say boo");
    SEES(meg, "boo");
    DOES_NOT_SEE(ann, "boo");
    DOES_NOT_SEE(cy, "boo");
    ANSWERS(menu, "tell ann boo", "Ann is ignoring you.");
    ANSWERS(ann, "ignore", "You are ignoring: Troll");
    ANSWERS(ann, "unignore troll", "no longer ignoring Troll");
    ANSWERS(menu, "tell ann sorry", "You tell Ann");

    ANSWERS(ann, "report troll Rude.", "has been kept");
    ANSWERS(meg, "complaints", "Ann reports Robert. Rude.");
    ANSWERS(meg, "ban troll", "Robert: ban");
    assert_null(menu->session);

    stage_wait(stage, INT64_C(30) * DAY_MS);
    ANSWERS(join(stage, "Bob"), "tell cy I am another Bob", "You tell Cy");
    assert_non_null(character_of(join(stage, "Troll")));
    ANSWERS(meg, "mute troll", "Troll: mute");
}

TEST(a_list_of_ignored_characters_becomes_one_of_accounts)
{
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob"), *menu = at_menu("Bob");
    make(menu, "Troll");
    const Entity *troll = account_find_character(game->world, "Troll");
    Value ignored = NIL;
    table_put(&ignored, value_integer((int64_t)id_serial(troll->id)), entity_value(troll));
    entity_set(game->world, character_of(ann), "ignored", ignored);
    attach(character_of(ann), "ignoring");
    stage_end_turn(stage);
    restart_docks();
    ANSWERS(join(stage, "Ann"), "ignore", "You are ignoring: Troll");
    ANSWERS(join(stage, bob->name), "tell ann boo", "Ann is ignoring you.");
}

TEST(characters_cannot_be_made_over_and_over_for_their_gifts)
{
    types(join(stage, "Bob"), "quit");
    Player *menu = at_menu("Bob");
    for (int i = 0; i < 2; i++) {
        delete_only(menu, "Bob");
        assert_contains(make(menu, "Bob"), "Bob is ready");
    }
    ANSWERS(menu, "2", "It may make another in 24 h.");
    restart_docks();
    menu = at_menu("Bob");
    ANSWERS(menu, "2", "It may make another in 24 h.");
    game_set_time(game, game->world->clock + DAY_MS, game->real_time);
    assert_contains(make(menu, "Rob"), "Rob is ready");
    ANSWERS(menu, "2", "It may make another");
}

TEST(characters_count_against_what_an_address_may_make)
{
    Player *menu = at_menu(join(stage, "Bob")->name);
    while (login_count_newcomer(menu->session)) {
    }
    assert_contains(make(menu, "Rob"), "from your address");
    stage_wait(stage, 60000);
    assert_contains(make(menu, "Rob"), "Rob is ready");
}

TEST(scripts_ask_the_same_levels_as_commands)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER), *ada = join_as(stage, "Ada", LEVEL_ADMIN);
    Player *meg = join_as(stage, "Meg", LEVEL_MODERATOR), *bob = join(stage, "Bob");
    types(ann, "builders a secret");
    SEES(ada, "a secret");
    DOES_NOT_SEE(meg, "a secret");
    assert_lacks(types(meg, "channels"), "builders");
    types(bob, "bug a hole");
    SEES(ann, "a hole");
    DOES_NOT_SEE(meg, "a hole");
    ANSWERS(bob, "ignore meg", "can't ignore");
    ANSWERS(bob, "ignore ann", "You are ignoring");
    types(ada, "level ann moderator");
    ANSWERS(ann, "tell bob Listen.", "You tell Bob");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SALTMARSH_TEST(misleading_names_are_refused_with_a_reason),
        SALTMARSH_TEST(no_name_hides_an_npc_or_a_thing),
        DOCKS_TEST(a_name_still_beats_what_only_mentions_it),
        DOCKS_TEST(an_account_with_a_name_now_refused_keeps_working),
        DOCKS_TEST(deleting_a_character_escapes_nothing),
        DOCKS_TEST(a_list_of_ignored_characters_becomes_one_of_accounts),
        SALTMARSH_TEST(characters_cannot_be_made_over_and_over_for_their_gifts),
        SALTMARSH_TEST(characters_count_against_what_an_address_may_make),
        DOCKS_TEST(scripts_ask_the_same_levels_as_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
