#include "docks.h"

#define IS_ASKED(player, question) assert_contains(buffer_text(&(player)->prompt), question)

TEST(the_menu_makes_an_account_and_characters)
{
    Player *new = stage_connect(stage);
    types(new, "new");
    types(new, "ann");
    assert_true(new->is_secret);
    types(new, "two words");
    ANSWERS(new, "two words", "1) Enter the game");
    assert_false(new->is_secret);
    ANSWERS(new, "3", "no character yet");
    ANSWERS(new, "1", "first make one");
    ANSWERS(new, "", "Ann is ready");
    types(new, "2");
    ANSWERS(new, "Zoë", "Zoë is ready");
    ANSWERS(new, "1", "1) Ann\n2) Zoë");
    ANSWERS(new, "2", "Exits:");
    ANSWERS(new, "i", "a brass lantern");

    restart_docks();
    ANSWERS(stage_connect(stage), "connect ANN two words", "Welcome to Docks, Zoë.");
}

TEST(deleting_a_character_needs_its_name_and_frees_it)
{
    Player *playing = join(stage, "Ann"), *menu = stage_connect(stage);
    types(menu, "Ann");
    types(menu, STAGE_PASSWORD);
    types(menu, "3");
    ANSWERS(menu, "yes", "Nothing was deleted.");
    types(menu, "3");
    ANSWERS(menu, "ann", "is in the world");
    types(playing, "quit");
    types(menu, "3");
    ANSWERS(menu, "ann", "has been deleted");
    assert_int_equal(count_in_world("lantern"), 0);
    types(menu, "2");
    ANSWERS(menu, "Ann", "Ann is ready");
}

TEST(names_that_could_pass_for_another_are_refused)
{
    join(stage, "Adrian");
    join(stage, "Bill");
    const char *refused[][2] = {
        {"\u200B", "letters only"}, {"Adrian\u200B", "letters only"},
        {"aDRIAN", "taken"},        {"\u0410drian", "may not mix"},
        {"\uFF21drian", "taken"},   {"Adrian\u3164", "letters only"},
        {"A", "2 to 24"},           {"Abcdefghijklmnopqrstuvwxy", "2 to 24"},
        {"R2d2", "letters only"},   {"all", "means something else"},
        {"BiII", "too much like"},  {"BilI", "too much like"},
    };
    Player *new = stage_connect(stage);
    for (size_t i = 0; i < COUNT(refused); i++) {
        char *line = memory_printf("create %s long-enough", refused[i][0]);
        ANSWERS(new, line, refused[i][1]);
        free(line);
    }
    ANSWERS(stage_connect(stage), "create McIntyre long-enough", "Exits:");
    ANSWERS(new, "create Bob short", "at least 6");
    ANSWERS(new, "create 小明 long-enough", "Welcome to Docks, 小明.");
    ANSWERS(stage_connect(stage), "create иван long-enough", "Welcome to Docks, Иван.");
}

TEST(two_who_ask_for_one_name_at_once_do_not_both_get_it)
{
    Player *first = stage_connect(stage), *second = stage_connect(stage);
    session_input(first->session, "create Ann password-one");
    session_input(second->session, "create ann password-two");
    stage_end_turn(stage);
    SEES(first, "Exits:");
    SEES(second, "That name is taken.");
}

TEST(a_second_login_takes_the_character_over)
{
    Player *old = join(stage, "Ann"), *bob = join(stage, "Bob"), *new = stage_connect(stage);
    ANSWERS(new, "connect Ann wrong-one", "Wrong password.");
    assert_non_null(old->session);
    ANSWERS(new, "connect Ann " STAGE_PASSWORD, "Exits:");
    SEES(old, "taken over");
    assert_null(old->session);
    assert_string_equal(stage_take(bob), "");
    ANSWERS(bob, "who", "Online (2)");
}

TEST(a_reload_does_not_let_one_past_the_password)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER), *other = stage_connect(stage);
    types(other, "Ann");
    ANSWERS(ann, "reload", "Reloaded.");
    ANSWERS(other, "look", "Wrong password.");
    assert_true(other->is_secret);
    types(other, "");
    IS_ASKED(other, "Name");
}

TEST(a_password_is_changed_only_with_the_old_one)
{
    Player *ann = join(stage, "Ann");
    types(ann, "password");
    ANSWERS(ann, "a guess", "Wrong password.");
    ANSWERS(ann, "", "has not been changed");
    const char *lines[] = {"password", STAGE_PASSWORD, "brand new", "brand new"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        assert_int_equal(ann->is_secret, i > 0);
        types(ann, lines[i]);
    }
    ANSWERS(stage_connect(stage), "connect Ann " STAGE_PASSWORD, "Wrong password.");
    ANSWERS(stage_connect(stage), "connect Ann brand new", "Exits:");
}

TEST(a_new_password_ends_the_other_logins)
{
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob"), *second = at_menu("Ann");
    types(second, "2");
    types(second, "Zoe");
    types(second, "1");
    ANSWERS(second, "2", "Exits:");
    Player *menu = at_menu("Ann"), *late = stage_connect(stage);
    const char *lines[] = {"password", STAGE_PASSWORD, "brand new"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        types(ann, lines[i]);
        types(second, lines[i]);
    }
    /* All three are hashed in one turn, and the first wins. */
    session_input(ann->session, "brand new");
    session_input(second->session, "brand new");
    session_input(late->session, "connect Ann " STAGE_PASSWORD);
    stage_end_turn(stage);
    SEES(ann, "Your password has been changed.");
    SEES(second, "Log in again");
    SEES(menu, "Log in again");
    SEES(late, "Wrong password.");
    assert_null(second->session);
    assert_null(menu->session);
    ANSWERS(bob, "who", "Online (2)");
    ANSWERS(ann, "look", "Exits:");
}

TEST(a_reset_or_a_ban_ends_every_login)
{
    Player *root = join_as(stage, "Root", LEVEL_ADMIN);
    const char *cases[][3] = {{"Ann", "resetpassword Ann", "connect Ann " STAGE_PASSWORD},
                              {"Bob", "ban Bob", "connect Bob " STAGE_PASSWORD}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Player *playing = join(stage, cases[i][0]), *menu = at_menu(cases[i][0]);
        Player *late = stage_connect(stage);
        session_input(late->session, cases[i][2]);
        types(root, cases[i][1]);
        assert_null(playing->session);
        assert_null(menu->session);
        ANSWERS(root, "who", "Online (1)");
    }
}

TEST(a_password_after_another_command_goes_nowhere)
{
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "exits;password my-secret", "went nowhere");
    assert_true(ann->is_secret);
}

TEST(a_password_is_asked_for_again_after_each_refusal)
{
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    types(ann, "quiet off");
    const char *steps[][2] = {
        {"password my-secret", "went nowhere"},
        {"my-secret", "Wrong password."},
        {STAGE_PASSWORD, ""},
        {"short", "at least 6"},
        {"my-secret", ""},
        {"my-secert", "differ"},
        {"my-secret", ""},
    };
    for (size_t i = 0; i < COUNT(steps); i++) {
        ANSWERS(ann, steps[i][0], steps[i][1]);
        assert_true(ann->is_secret);
    }
    ANSWERS(ann, "my-secret", "Your password has been changed.");
    assert_string_equal(stage_take(bob), "");

    Player *new = stage_connect(stage);
    types(new, "new");
    types(new, "Cy");
    ANSWERS(new, "short", "at least 6");
    assert_true(new->is_secret);
    types(new, "");
    IS_ASKED(new, "Name");

    types(new, "Ann");
    for (int i = 0; i < 2; i++) /* a repeat may be meant, so typing stays hidden */
        ANSWERS(new, "not the one", "type \"back\"");
    types(new, "back");
    IS_ASKED(new, "Name");
}

TEST(only_the_menus_number_stands_for_an_empty_name)
{
    Player *new = stage_connect(stage);
    types(new, "new");
    types(new, "elsa");
    types(new, "marmalade");
    types(new, "marmalade");
    types(new, "2");
    ANSWERS(new, "007", "letters only");
    types(new, "2"); /* from the menu again */
    ANSWERS(new, "2", "Elsa is ready");
}

TEST(a_password_that_enter_sends_again_is_an_empty_line)
{
    Player *bob = join(stage, "Bob"), *new = stage_connect(stage);
    types(new, "new");
    types(new, "elsa");
    types(new, "marmalade");
    types(new, "marmalade");
    new->is_browser = true; /* so that it can click */
    char click[32];
    snprintf(click, sizeof click, "/ @%06x 1", new->session->stamp);
    ANSWERS(new, click, "first make one");
    ANSWERS(new, "marmalade", "Elsa is ready");
    snprintf(click, sizeof click, "/ @%06x 1", new->session->stamp);
    ANSWERS(new, click, "Exits:");
    types(new, "/ quiet off");
    stage_take(bob);
    assert_string_equal(types(new, "marmalade"), "");
    assert_string_equal(stage_take(bob), "");
    types(new, "I like");
    types(new, "marmalade");
    SEES(bob, "Elsa says, \"marmalade\"");
}

TEST(a_line_with_a_password_is_neither_said_nor_repeated)
{
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    types(ann, "quiet off");
    types(ann, "pass it");
    SEES(bob, "pass it");
    types(ann, "come Bob, follow me");
    SEES(bob, "follow me");
    types(ann, "create a stir");
    SEES(bob, "create a stir");
    const char *lines[] = {"connect Ann my-secret", "CREATE ann my-secret", "connect Bob my-secret",
                           "/ password my-secret",  "Passwd my-secret",     "password",
                           "conect Ann my-secret",  "Login ann my-secret",  "pass my-secret",
                           "pw my secret",          "Psasword my-secret",   "apssword my-secret",
                           "co Bob my-secret",      "craete Ann my-secret"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        types(ann, lines[i]);
        types(ann, "");
        assert_string_equal(stage_take(bob), "");
        types(ann, "/");
        assert_string_equal(stage_take(bob), "Ann says, \"create a stir\"\n");
    }
}

TEST(guessing_and_registering_are_limited_by_address)
{
    Stage *limited =
        open_source((ContentSource){NULL, docks_files, FILES("limits.logins_per_minute=3")});
    join(limited, "Ann");
    Player *guesser = stage_connect(limited);
    ANSWERS(guesser, "connect Ann guess-one", "Wrong password.");
    ANSWERS(guesser, "connect Ann guess-two", "Wrong password.");
    ANSWERS(guesser, "connect Ann " STAGE_PASSWORD, "too many logins");
    for (int i = 0; i < 3; i++) {
        stage_wait(limited, 20000);
        ANSWERS(guesser, "connect Ann guess-again", "Wrong password.");
    }
    assert_null(guesser->session);

    stage_wait(limited, 60000);
    const char *names[] = {"Bob", "Cy", "Di", "Ed"};
    for (size_t i = 0; i < COUNT(names); i++) {
        SEES(stage_join(limited, names[i]), i < 3 ? "Exits:" : "Too many accounts");
        stage_wait(limited, 10000);
    }
    stage_close(limited);
}

TEST(one_who_never_logs_in_is_dropped)
{
    Player *idle = stage_connect(stage), *ann = join(stage, "Ann");
    stage_wait(stage, game->settings->login_timeout + 5000);
    SEES(idle, "too long");
    assert_null(idle->session);
    assert_non_null(ann->session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCKS_TEST(the_menu_makes_an_account_and_characters),
        DOCKS_TEST(deleting_a_character_needs_its_name_and_frees_it),
        DOCKS_TEST(names_that_could_pass_for_another_are_refused),
        DOCKS_TEST(two_who_ask_for_one_name_at_once_do_not_both_get_it),
        DOCKS_TEST(a_second_login_takes_the_character_over),
        DOCKS_TEST(a_reload_does_not_let_one_past_the_password),
        DOCKS_TEST(a_password_is_changed_only_with_the_old_one),
        DOCKS_TEST(a_new_password_ends_the_other_logins),
        DOCKS_TEST(a_reset_or_a_ban_ends_every_login),
        DOCKS_TEST(a_password_after_another_command_goes_nowhere),
        DOCKS_TEST(a_password_is_asked_for_again_after_each_refusal),
        DOCKS_TEST(only_the_menus_number_stands_for_an_empty_name),
        DOCKS_TEST(a_password_that_enter_sends_again_is_an_empty_line),
        DOCKS_TEST(a_line_with_a_password_is_neither_said_nor_repeated),
        DOCKS_TEST(guessing_and_registering_are_limited_by_address),
        DOCKS_TEST(one_who_never_logs_in_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
