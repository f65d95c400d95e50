#include "docks.h"

#include "base/text.h"

TEST(a_mute_stops_all_speech_until_it_runs_out)
{
    Player *mod = join_as(stage, "Meg", LEVEL_MODERATOR), *bob = join(stage, "Bob");
    ANSWERS(mod, "mute bob 10 minutes", "with its unit");
    ANSWERS(mod, "mute bob 10m Shouting.", "Bob: mute by Meg until 20");
    SEES(bob, "You are muted until");
    restart_docks();
    stage_join(stage, "Bob");
    ANSWERS(stage_join(stage, "Meg"), "sanctions", "Shouting.");
    const char *speech[] = {"say hi", "emote waves", "chat hi", "tell meg hi"};
    for (size_t i = 0; i < COUNT(speech); i++) {
        ANSWERS(bob, speech[i], "You are muted");
        assert_string_equal(stage_take(mod), "");
    }
    ANSWERS(mod, "tell bob Sorry.", "You tell Bob");
    stage_wait(stage, 601000);
    ANSWERS(bob, "say hi", "You say");
    ANSWERS(mod, "sanctions", "Nobody");
}

TEST(the_frozen_can_only_look_plead_and_leave)
{
    Player *mod = join_as(stage, "Meg", LEVEL_MODERATOR), *bob = join(stage, "Bob");
    types(mod, "freeze bob");
    ANSWERS(bob, "east", "You are frozen");
    ANSWERS(bob, "get all", "You are frozen");
    ANSWERS(bob, "tell meg why?", "You tell Meg");
    ANSWERS(mod, "unfreeze bob", "lifted");
    ANSWERS(bob, "east", "Pier");
    ANSWERS(mod, "unfreeze bob", "There is no freeze on bob.");
}

TEST(bans_cover_accounts_for_a_time_and_networks)
{
    Player *mod = join_as(stage, "Meg", LEVEL_MODERATOR), *bob = join(stage, "Bob");
    types(mod, "ban bob 1h");
    SEES(stage_join(stage, "Bob"), "You are banned from this world until");
    stage_wait(stage, 3601000);
    bob->address = "198.51.100.130";
    SEES(stage_join(stage, "Bob"), "Exits:");
    ANSWERS(mod, "users bob", "Bob (player), playing Bob, from 198.51.100.130");

    ANSWERS(mod, "ban 192.0.2.0/24", "yourself");
    types(mod, "ban 198.51.100.0/25");
    assert_non_null(bob->session);
    types(mod, "ban 198.51.100.128/25 Spam.");
    SEES(bob, "Spam.");
    assert_null(stage_join(stage, "Bob")->session);
    ANSWERS(mod, "bans", "198.51.100.128/25: ban by Meg. Spam.");
    types(mod, "unban 198.51.100.128/25");
    SEES(stage_join(stage, "Bob"), "Exits:");
}

TEST(only_an_admin_has_power_over_staff)
{
    Player *mod = join_as(stage, "Meg", LEVEL_MODERATOR), *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    ANSWERS(mod, "ban ann", "Only an admin");
    ANSWERS(mod, "kick ann", "Only an admin");
    ANSWERS(mod, "spawnitem box", "needs the builder level");
    ANSWERS(ann, "mute meg", "Meg: mute");
    ANSWERS(mod, "unmute meg", "yourself");
}

TEST(a_report_keeps_what_the_reporter_heard)
{
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob"), *cy = join(stage, "Cy");
    types(bob, "say too long ago");
    for (int i = 0; i < REMEMBERED_LINES; i++)
        types(bob, "tell ann you smell");
    types(bob, "tell cy a secret");
    SEES(cy, "a secret");
    ANSWERS(ann, "report bob Rude.", "has been kept");
    restart_docks();

    Player *mod = join_as(stage, "Meg", LEVEL_MODERATOR);
    ANSWERS(mod, "complaints", "Ann reports Bob. Rude.");
    const char *kept = types(mod, "complaints 1");
    assert_contains(kept, "Bob tells you, \"you smell\"");
    assert_lacks(kept, "long ago");
    assert_lacks(kept, "secret");
    types(mod, "complaints done 1");
    ANSWERS(mod, "complaints", "no complaints");
    for (int i = 0; i < 4; i++)
        ANSWERS(stage_join(stage, "Ann"), "report bob", i < 3 ? "kept" : "several reports");
}

TEST(tickets_are_listed_in_order_of_number)
{
    Player *ann = join(stage, "Ann"), *mod = join_as(stage, "Meg", LEVEL_MODERATOR);
    for (int i = 0; i < 11; i++) {
        stage_wait(stage, 600000);
        types(ann, "report Meg");
    }
    const char *list = types(mod, "complaints");
    assert_contains(list, "\n2) ");
    assert_contains(strstr(list, "\n9) "), "\n10) ");
    assert_lacks(strstr(list, "\n10) "), "\n2) ");
}

static char *word_after(const char *text, const char *marker)
{
    assert_contains(text, marker);
    text = strstr(text, marker) + strlen(marker);
    return memory_printf("%.*s", (int)strcspn(text, " \n"), text);
}

TEST(an_admin_renames_and_resets_passwords)
{
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN), *bob = join_as(stage, "Bob", LEVEL_BUILDER);
    ANSWERS(ann, "rename bob to ann", "taken");
    ANSWERS(ann, "rename bob to robert", "Bob is now called Robert.");
    types(bob, "say hi");
    SEES(ann, "Robert says");
    ANSWERS(bob, "spawnitem box", "You make");
    ANSWERS(stage_connect(stage), "create Bob someone-else", "Exits:");

    char *password = word_after(types(ann, "resetpassword robert"), "the password ");
    assert_null(bob->session);
    restart_docks();
    Player *again = stage_connect(stage);
    ANSWERS(again, "connect Robert " STAGE_PASSWORD, "Wrong password.");
    char *line = memory_printf("connect Robert %s", password);
    ANSWERS(again, line, "Welcome to Docks, Robert.");
    free(line);
    free(password);
}

TEST(a_job_holds_back_input_and_the_rest_of_its_line)
{
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    join(stage, "Bob");
    const char *lines[] = {"who;resetpassword Bob", "reload;who"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        session_input(ann->session, lines[i]);
        stage_forget_output(stage);
        while (game_step(game_of(stage)))
            continue;
        assert_true(ann->session->is_waiting);
        DOES_NOT_SEE(ann, "Online");
        stage_wait(stage, 100);
        assert_false(session_is_paused(ann->session));
    }
    SEES(ann, "Online (1)");
}

TEST(registration_can_be_by_invitation_or_closed)
{
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN), *new = stage_connect(stage);
    Player *late = stage_connect(stage);
    docks_files[WORLD_TEXT] = DOCKS_WORLD "registration: invitation\n";
    types(ann, "reload");
    ANSWERS(new, "create Bob long-enough", "by invitation");
    ANSWERS(new, "invitation guess", "not an invitation");
    char *code = word_after(types(ann, "invite"), "type: invitation ");
    char *line = memory_printf("invitation %s", code);
    ANSWERS(new, line, "is good");
    ANSWERS(late, line, "is good");
    ANSWERS(new, "create Bob long-enough", "Exits:");
    ANSWERS(late, "create Cy long-enough", "by invitation");
    free(line);
    free(code);

    docks_files[WORLD_TEXT] = DOCKS_WORLD "registration: closed\n";
    types(ann, "reload");
    ANSWERS(late, "create Cy long-enough", "not taking new accounts");
    docks_files[WORLD_TEXT] = DOCKS_WORLD "registration: shut\n";
    ANSWERS(ann, "reload", "should be open, invitation or closed");
}

static int stops;

static void count_stop(void *context)
{
    stops++;
}

TEST(a_shutdown_warns_and_can_be_called_off)
{
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN), *bob = join(stage, "Bob");
    game->host.stop = count_stop;
    ANSWERS(ann, "shutdown soon", "whole number of minutes");
    types(ann, "shutdown 1");
    ANSWERS(ann, "shutdown cancel", "not stop after all");
    stage_wait(stage, 120000);
    types(ann, "shutdown 3");
    stage_wait(stage, 179999);
    assert_int_equal(stops, 0);
    assert_string_equal(stage_take(bob), "The server will stop in 3 minutes.\n"
                                         "The server will stop in 2 minutes.\n"
                                         "The server will stop in 60 seconds.\n"
                                         "The server will stop in 30 seconds.\n"
                                         "The server will stop in 10 seconds.\n");
    stage_wait(stage, 1);
    assert_int_equal(stops, 1);
}

static int trespasses;

static Reply trespass(Game *unused, const Call *call)
{
    trespasses++;
    return REPLY_HANDLED;
}

static void schedule_line(Entity *who, const char *line)
{
    Value event = NIL;
    table_set(&event, "type", value_text("Command"));
    table_set(&event, "who", entity_value(who));
    table_set(&event, "content", value_text(line));
    timer_start(game->world, (Schedule){0}, event);
    stage_end_turn(stage);
}

/* Each staff command is swapped for one that takes any text and counts its runs. */
TEST(no_way_round_runs_a_command_above_the_level)
{
    Player *admin = join_as(stage, "Ann", LEVEL_ADMIN),
           *builder = join_as(stage, "Bob", LEVEL_BUILDER);
    Player *player = join(stage, "Cy");
    CommandList all = {0};
    EACH (command, game->commands)
        if ((*command)->level != LEVEL_PLAYER && !command_is_named(*command, "do") &&
            !command_is_named(*command, "command")) /* the ways round themselves */
            ARRAY_PUSH(all) = *command;
    assert_in_range(all.count, 35, 200);

    EACH (command, all) {
        const char *name = (*command)->name;
        Command trap = {name, .level = (*command)->level, .run = trespass};
        command_register(game, &trap);
        trespasses = 0;
        char *lines[] = {
            memory_printf("command Cy %s", name),     memory_printf("do Cy Command %s", name),
            memory_printf("command warden %s", name), memory_printf("alias zz %s", name),
            memory_printf("command Ann %s", name),    memory_printf("do Ann Command %s", name)};
        types(player, name);
        types(player, lines[3]);
        types(player, "zz");
        schedule_line(character_of(admin), name);
        happens((Event){RUN_COMMAND, .who = character_of(admin), .content = name});
        for (size_t i = 0; i < 3; i++)
            types(admin, lines[i]);
        for (size_t i = 4; i < COUNT(lines) && trap.level != LEVEL_BUILDER; i++)
            types(builder, lines[i]);
        if (trespasses)
            fail_msg("%s ran above the level", name);
        types(admin, name);
        assert_int_equal(trespasses, 1);

        command_unregister(game, &trap);
        for (size_t i = 0; i < COUNT(lines); i++)
            free(lines[i]);
    }
    ARRAY_FREE(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCKS_TEST(a_mute_stops_all_speech_until_it_runs_out),
        DOCKS_TEST(the_frozen_can_only_look_plead_and_leave),
        DOCKS_TEST(bans_cover_accounts_for_a_time_and_networks),
        DOCKS_TEST(only_an_admin_has_power_over_staff),
        DOCKS_TEST(tickets_are_listed_in_order_of_number),
        DOCKS_TEST(a_report_keeps_what_the_reporter_heard),
        DOCKS_TEST(an_admin_renames_and_resets_passwords),
        DOCKS_TEST(a_job_holds_back_input_and_the_rest_of_its_line),
        DOCKS_TEST(registration_can_be_by_invitation_or_closed),
        DOCKS_TEST(a_shutdown_warns_and_can_be_called_off),
        DOCKS_TEST(no_way_round_runs_a_command_above_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
