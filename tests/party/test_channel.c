/* The original protocol: its states, its answers, and the faults that we do not copy. */
#include "hall.h"

#define ANSWERS(reply, hex) assert_string_equal(reply, hex)

TEST(a_game_runs_from_join_to_end)
{
    use_level(" \nc\n");
    ANSWERS(post_from("ann", "01 00 01"), "01010101");
    HEARS(hall.display, "02 050101");
    ANSWERS(post_from("bob", "01 00 01"), "01020200");
    HEARS(hall.display, "050202");
    ANSWERS(post_from("ann", "01 01 02 4f74746572"), "0200");
    HEARS(hall.display, "040f4f74746572");
    pass(14999);
    HEARS(hall.display, "00");
    pass(1);
    HEARS(hall.display, "0602080004");
    hall.started_at = hall.now;
    ANSWERS(post_from("bob", "01 02 09"), "0200");
    HEARS(hall.display, "070203");
    at(119999);
    ANSWERS(heard_only(hall.display, WIRE_END), "");
    /* The odd waves up to the 95th arrive in time: 48 of 100 points. */
    ANSWERS(finish_game(), "0b12c0"
                           "0164"
                           "0200"
                           "054f7474657212c0"
                           "000000"
                           "000000");
    ANSWERS(post_from("ann", "01 01 0b"), "0201");
}

static void reach(int target)
{
    act(1, PARTY_ABORT);
    if (target >= 1)
        act(0, PARTY_JOIN);
    if (target >= 2)
        act(1, PARTY_NAME);
    if (target >= 3)
        pass(15000);
    heard(hall.display);
}

static const char *status_in(int action, int target)
{
    if (action == 0 || action >= 12)
        return "0200";
    if (action == PARTY_JOIN)
        return (const char *[]){"01010101", "01020200", "01020200", "0202"}[target];
    if (action == PARTY_NAME)
        return (const char *[]){"0201", "0200", "0201", "0202"}[target];
    return action == PARTY_ABORT || !target ? "0201" : "0200";
}

TEST(every_action_gets_its_status_in_every_state)
{
    for (int target = 0; target < 4; target++) {
        for (int action = 0; action < 256; action++) {
            reach(target);
            ANSWERS(act(action == PARTY_JOIN ? 0 : 1, action), status_in(action, target));
            bool idle_action = action == 0 || action >= PARTY_POLL;
            if (idle_action || (action >= PARTY_RIGHT && target < 3))
                HEARS(hall.display, "");
        }
    }
}

TEST(f3_only_a_seats_own_address_acts_for_it)
{
    for (int target = 0; target < 4; target++) {
        reach(target);
        for (int action = PARTY_NAME; action <= PARTY_POLL; action++) {
            const char *status = status_in(action == PARTY_ABORT ? PARTY_POLL : action, target);
            char request[16];
            snprintf(request, sizeof request, "0101%02x", action);
            ANSWERS(post_from("home:other", request), status);
            ANSWERS(act(0, action), status);
            ANSWERS(act(2, action), status);
            ANSWERS(act(255, action), status);
            HEARS(hall.display, "");
        }
    }
}

TEST(f3_only_player_one_names_or_aborts)
{
    act(0, PARTY_JOIN);
    act(0, PARTY_JOIN);
    heard(hall.display);
    ANSWERS(act(2, PARTY_NAME), "0200");
    ANSWERS(act(2, PARTY_ABORT), "0200");
    HEARS(hall.display, "");
}

TEST(short_requests_and_unknown_channels_get_status_three)
{
    const char *requests[] = {"", "01", "0100", "000001", "020001", "02000b", "ff0000"};
    for (size_t i = 0; i < COUNT(requests); i++)
        ANSWERS(post_from("home", requests[i]), "0203");
    HEARS(hall.display, "");
}

TEST(the_ninth_player_is_turned_away)
{
    for (int i = 0; i < 8; i++)
        act(0, PARTY_JOIN);
    heard(hall.display);
    ANSWERS(act(0, PARTY_JOIN), "0202");
    HEARS(hall.display, "");
}

TEST(joining_does_not_restart_the_countdown)
{
    reach(2);
    pass(14000);
    act(0, PARTY_JOIN);
    pass(1000);
    HEARS(hall.display, "00 050202 0602080004");
}

TEST(naming_gives_up_after_two_minutes)
{
    reach(1);
    pass(60000);
    act(0, PARTY_JOIN);
    pass(59999);
    ANSWERS(heard_only(hall.display, WIRE_ABORT), "");
    pass(1);
    HEARS(hall.display, "03");
    ANSWERS(act(0, PARTY_JOIN), "01010101");
}

TEST(f1_end_has_exactly_one_pair_a_player)
{
    start_game(8, "");
    ANSWERS(finish_game(), "0b0000"
                           "010d020d030d040d050d060d070d080d"
                           "000000000000000000");
}

TEST(f2_names_are_filtered_and_then_cut)
{
    reach(1);
    post_from("home", "010102 3c623e 00 1f 7f c3a9 20 7e 31323334353637 38 39");
    HEARS(hall.display, "040f62207e31323334353637");
}

TEST(f4_abort_reaches_the_display_unless_idle)
{
    for (int target = 0; target < 4; target++) {
        reach(target);
        ANSWERS(act(1, PARTY_ABORT), "0201");
        HEARS(hall.display, target ? "03" : "");
        ANSWERS(act(0, PARTY_POLL), "0201");
    }
}

TEST(f5_an_aborted_teams_name_is_forgotten)
{
    use_level("c");
    start_game(1, "Otter");
    act(1, PARTY_ABORT);
    start_game(1, "");
    assert_lacks(finish_game(), "4f74746572");
    assert_int_equal(hall.highscores[1].places[0].score, 0);
}

TEST(f6_channels_cycle_through_free_numbers)
{
    hall.settings.unlimited = true;
    leave(open_channel("home"));
    Socket *displays[256] = {0};
    for (int channel = 3; channel <= 255; channel++) {
        displays[channel] = open_channel("home");
        assert_int_equal(strtol(heard(displays[channel]), NULL, 16), 0x100 + channel);
    }
    HEARS(open_channel("home"), "0102");
    assert_null(open_channel("home")->peer);
    leave(displays[129]);
    HEARS(open_channel("home"), "0181");
}

TEST(f7_closing_the_display_drops_the_game)
{
    start_game(2, "Otter");
    leave(hall.display);
    ANSWERS(act(1, PARTY_POLL), "0203");
    pass(200000);
    assert_int_equal(party_due(hall.party), INT64_MAX);
}

TEST(f9_scores_are_computed_wide)
{
    use_level("c   d");
    hall.settings.play_seconds = 1200;
    start_game(2, "W");
    ANSWERS(finish_game(), "0bffff"
                           "0143"
                           "0221"
                           "0157ffff"
                           "000000"
                           "000000");
    assert_int_equal(hall.highscores[2].places[0].score, 995 * 150);
}

TEST(f10_keep_alives_come_after_ten_quiet_seconds_even_when_idle)
{
    pass(9999);
    HEARS(hall.display, "");
    pass(20001);
    HEARS(hall.display, "00 00 00");
    pass(5000);
    reach(1);
    pass(9999);
    HEARS(hall.display, "");
    pass(1);
    HEARS(hall.display, "00");
}

TEST(f11_highscores_keep_names_exactly_best_first_and_older_first)
{
    hall.settings.play_seconds = 7;
    use_level("d");
    start_game(1, "rron ");
    finish_game();
    start_game(1, "B");
    finish_game();
    use_level("c");
    start_game(1, "C");
    ANSWERS(finish_game(), "0b0064"
                           "0164"
                           "01430064"
                           "0572726f6e200032"
                           "01420032");

    use_level("");
    start_game(2, "Nil");
    ANSWERS(finish_game(), "0b0000"
                           "01320232"
                           "000000000000000000");
}

TEST(ten_highscores_are_kept)
{
    Highscores table = {0};
    for (int i = 1; i <= 12; i++)
        assert_int_equal(highscores_enter(&table, "A", i * 10), 1);
    assert_int_equal(highscores_enter(&table, "B", 30), 0);
    assert_int_equal(highscores_enter(&table, "B", 31), 10);
    assert_int_equal(table.places[0].score, 120);
}

TEST(one_address_cannot_take_all_the_channels)
{
    for (int i = 1; i < PARTY_GAMES_PER_ADDRESS; i++)
        assert_non_null(open_channel("home")->peer);
    assert_null(open_channel("home:other")->peer);
    assert_non_null(open_channel("next door")->peer);
    leave(hall.display);
    assert_non_null(open_channel("home")->peer);
}

TEST(one_address_cannot_take_all_the_seats)
{
    for (int channel = 1; channel <= 5; channel++) {
        char request[16];
        snprintf(request, sizeof request, "%02x0001", channel);
        int seats = 0;
        for (int i = 0; i < 8; i++)
            seats += post_from("greedy", request)[1] == '1';
        assert_int_equal(seats, channel <= 4 ? PARTY_SEATS_PER_STRANGER : 0);
        open_channel("home");
    }
    post_from("greedy", "010103");
    ANSWERS(post_from("greedy", "050001"), "01010101");
}

TEST(a_flood_of_steps_is_cut_short)
{
    start_game(1, "");
    for (int i = 0; i < 1000; i++)
        ANSWERS(act(1, PARTY_CLOCKWISE + i % 2), "0200");
    assert_in_range(strlen(heard(hall.display)) / 7 + 1, 20, PARTY_ACTIONS_PER_SECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HALL_TEST(a_game_runs_from_join_to_end),
        HALL_TEST(every_action_gets_its_status_in_every_state),
        HALL_TEST(f3_only_a_seats_own_address_acts_for_it),
        HALL_TEST(f3_only_player_one_names_or_aborts),
        HALL_TEST(short_requests_and_unknown_channels_get_status_three),
        HALL_TEST(the_ninth_player_is_turned_away),
        HALL_TEST(joining_does_not_restart_the_countdown),
        HALL_TEST(naming_gives_up_after_two_minutes),
        HALL_TEST(f1_end_has_exactly_one_pair_a_player),
        HALL_TEST(f2_names_are_filtered_and_then_cut),
        HALL_TEST(f4_abort_reaches_the_display_unless_idle),
        HALL_TEST(f5_an_aborted_teams_name_is_forgotten),
        HALL_TEST(f6_channels_cycle_through_free_numbers),
        HALL_TEST(f7_closing_the_display_drops_the_game),
        HALL_TEST(f9_scores_are_computed_wide),
        HALL_TEST(f10_keep_alives_come_after_ten_quiet_seconds_even_when_idle),
        HALL_TEST(f11_highscores_keep_names_exactly_best_first_and_older_first),
        HALL_TEST(ten_highscores_are_kept),
        HALL_TEST(one_address_cannot_take_all_the_channels),
        HALL_TEST(one_address_cannot_take_all_the_seats),
        HALL_TEST(a_flood_of_steps_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
