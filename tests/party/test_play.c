/* The rules in the tunnel, as a channel's display hears them. */
#include "hall.h"

#include "party/tunnel.h"

#include <math.h>

#define COLLISIONS(hex) assert_string_equal(heard_only(hall.display, WIRE_COLLISION), hex)

static void ignore(void *context, const PartyMessage *message)
{
}

static Tunnel tunnel;

/* Wave 1 is the level's second line, and lands at 6.5 s; each further one 1.2 s later. */
static void huddle(int players, const char *level)
{
    use_level(level);
    tunnel_start(&tunnel, players, &hall.levels, (PartySink){NULL, ignore}, 0);
    for (Runner *runner = tunnel.runners; runner < tunnel.runners + players; runner++)
        runner->lane = runner->destination = runner->announced = 0;
}

TEST(each_size_of_team_has_its_lanes_and_places)
{
    const char *starts[] = {
        "06010400",         "0602080004",         "06030c000408",         "06040c00030609",
        "06050f000306090c", "06060c00020406080a", "06070e00020406080a0c", "06081000020406080a0c0e"};
    for (int players = 1; players <= 8; players++) {
        for (int i = 0; i < players; i++)
            act(0, PARTY_JOIN);
        act(1, PARTY_NAME);
        pass(15000);
        assert_string_equal(heard_only(hall.display, WIRE_START), starts[players - 1]);
        act(1, PARTY_ABORT);
    }
}

static int sign(double value)
{
    return (value > 1e-9) - (value < -1e-9);
}

TEST(directions_follow_the_clock_face_in_every_lane)
{
    for (int players = 1; players <= 8; players++) {
        int lanes = party_lanes(players);
        for (int lane = 0; lane < lanes; lane++) {
            double angle = 2 * M_PI * (lane + 1) / lanes;
            int lower = sign(sin(angle)), right = sign(cos(angle));
            int turns[] = {-lower, lower, -right, right, 1, -1};
            for (int action = PARTY_RIGHT; action <= PARTY_ANTICLOCKWISE; action++) {
                huddle(players, "");
                Runner *runner = tunnel.runners;
                runner->lane = runner->destination = runner->announced = lane;
                tunnel_act(&tunnel, 1, action);
                tunnel_advance(&tunnel, 300);
                assert_int_equal(runner->lane,
                                 (lane + lanes + turns[action - PARTY_RIGHT]) % lanes);
            }
        }
    }
}

TEST(one_step_is_queued_and_a_later_request_replaces_it)
{
    start_game(2, "");
    for (int i = 0; i < 3; i++)
        act(1, PARTY_CLOCKWISE);
    HEARS(hall.display, "070101 070102");
    at(299);
    act(1, PARTY_ANTICLOCKWISE);
    HEARS(hall.display, "070100");
    at(300);
    act(1, PARTY_ANTICLOCKWISE);
    HEARS(hall.display, "070107");
    at(900);
    act(1, PARTY_RIGHT); /* lane 7 is at 3 o'clock */
    HEARS(hall.display, "");
}

TEST(waves_follow_the_level_and_blank_ones_send_nothing)
{
    use_level("d\n\nab d   ca\n \n");
    start_game(2, "");
    at(1199);
    HEARS(hall.display, "");
    at(1200);
    HEARS(hall.display, "0904"
                        "010148"
                        "020249"
                        "03044b"
                        "04034f");
    at(3599);
    HEARS(hall.display, "");
    at(3600);
    HEARS(hall.display, "0901050448");
}

TEST(obstacle_ids_wrap_to_one_and_restart_with_each_game)
{
    use_level("dddd");
    start_game(1, "");
    at(63 * 1200);
    heard(hall.display);
    at(64 * 1200);
    assert_string_equal(heard_only(hall.display, WIRE_WAVE), "0904fd0424fe0425ff0426010427");
    finish_game();
    start_game(1, "");
    at(1200);
    HEARS(hall.display, "0904010424020425030426040427");
}

static void step_at(int64_t time, const char *level)
{
    act(1, PARTY_ABORT);
    use_level(level);
    start_game(1, "");
    at(time);
    act(1, PARTY_CLOCKWISE);
    at(7000);
}

TEST(an_obstacle_hits_once_within_its_tenth_of_a_second)
{
    use_level("c");
    start_game(1, "");
    at(6499);
    COLLISIONS("");
    at(6500);
    COLLISIONS("0a01030101");
    at(7699);
    COLLISIONS("");

    step_at(6400, "a");
    COLLISIONS("");
    step_at(6401, "a");
    COLLISIONS("0a01010101");
    step_at(6500, " c");
    COLLISIONS("0a01030101");
    step_at(6501, " c");
    COLLISIONS("");
    step_at(6450, "dc");
    COLLISIONS("0a01040101 0a02030101");
}

TEST(players_in_one_lane_are_hit_together_and_can_heal)
{
    use_level("c");
    start_game(2, "");
    act(1, PARTY_HEAL);
    HEARS(hall.display, "");
    for (int i = 0; i < 4; i++, pass(300))
        act(2, PARTY_ANTICLOCKWISE);
    heard(hall.display);
    act(1, PARTY_HEAL);
    HEARS(hall.display, "08010102");
    at(6500);
    COLLISIONS("0a0103020102");
}

TEST(damage_is_whole_and_the_rest_is_shared)
{
    huddle(3, " \na\nb\nc\nd\nb\n");
    tunnel_advance(&tunnel, 6500);
    assert_int_equal(tunnel.runners[2].energy, 80);
    tunnel_advance(&tunnel, 7700);
    assert_int_equal(tunnel.runners[2].energy, 93);
    tunnel_advance(&tunnel, 8900);
    assert_int_equal(tunnel.runners[2].points, 30);
    tunnel_advance(&tunnel, 10100);
    assert_int_equal(tunnel.runners[2].points, 30 + 14);
    assert_int_equal(tunnel.score, 3 * 44);
    tunnel_advance(&tunnel, 11300);
    assert_int_equal(tunnel.runners[2].energy, 100);
}

TEST(points_are_exact_at_every_energy)
{
    for (int energy = 1; energy <= 100; energy++) {
        huddle(1, " \nc\nd");
        tunnel.runners[0].energy = energy;
        tunnel_advance(&tunnel, 7700);
        assert_int_equal(tunnel.score, energy + energy / 2);
    }
}

TEST(healing_costs_ten_and_is_split_among_the_living)
{
    huddle(5, "");
    const int before[] = {21, 50, 98, 91, 0}, after[] = {1, 56, 100, 97, 0};
    for (int i = 0; i < 5; i++)
        tunnel.runners[i].energy = before[i];
    for (int i = 0; i < 3; i++)
        tunnel_act(&tunnel, 1, PARTY_HEAL);
    tunnel_act(&tunnel, 5, PARTY_HEAL);
    for (int i = 0; i < 5; i++)
        assert_int_equal(tunnel.runners[i].energy, after[i]);

    tunnel.runners[0].energy = 10;
    tunnel_act(&tunnel, 1, PARTY_HEAL);
    assert_int_equal(tunnel.runners[0].energy, 10);
}

TEST(deaths_cost_the_team_in_order_of_id)
{
    huddle(3, "a");
    tunnel.runners[0].energy = tunnel.runners[1].energy = 5;
    tunnel.score = tunnel.runners[2].points = 1300;
    tunnel_advance(&tunnel, 6500);
    assert_int_equal(tunnel.score, 0);
    assert_int_equal(tunnel.runners[0].points, -1000);
    assert_int_equal(tunnel.runners[1].points, -300);
    assert_int_equal(tunnel_percent(&tunnel, 1), 0);
    assert_int_equal(tunnel_percent(&tunnel, 3), 100);

    tunnel_advance(&tunnel, 11499);
    assert_int_equal(tunnel.runners[0].energy, 0);
    tunnel_advance(&tunnel, 11500);
    assert_int_equal(tunnel.runners[0].energy, 100);
}

TEST(the_dead_move_but_are_not_hit_and_revive_unannounced)
{
    use_level("aa");
    start_game(1, "");
    at(11300);
    heard(hall.display);
    act(1, PARTY_CLOCKWISE);
    HEARS(hall.display, "070101");
    at(16299);
    COLLISIONS("");
    at(16300);
    HEARS(hall.display, "");
    at(17300);
    COLLISIONS("0a14010101");
}

TEST(percentages_round_to_the_nearest)
{
    huddle(3, "");
    assert_int_equal(tunnel_percent(&tunnel, 1), 33);
    tunnel.runners[0].points = 1;
    tunnel.runners[1].points = 199;
    assert_int_equal(tunnel_percent(&tunnel, 1), 1);
    assert_int_equal(tunnel_percent(&tunnel, 2), 100);
}

TEST(a_late_wake_changes_no_outcome)
{
    use_level("c d\naa c\nb   a\nd\n");
    start_game(2, "");
    char *punctual = memory_string(finish_game());
    start_game(2, "");
    hall.now += 500000;
    party_advance(hall.party, hall.now);
    assert_string_equal(heard_only(hall.display, WIRE_END), punctual);
    free(punctual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HALL_TEST(each_size_of_team_has_its_lanes_and_places),
        HALL_TEST(directions_follow_the_clock_face_in_every_lane),
        HALL_TEST(one_step_is_queued_and_a_later_request_replaces_it),
        HALL_TEST(waves_follow_the_level_and_blank_ones_send_nothing),
        HALL_TEST(obstacle_ids_wrap_to_one_and_restart_with_each_game),
        HALL_TEST(an_obstacle_hits_once_within_its_tenth_of_a_second),
        HALL_TEST(players_in_one_lane_are_hit_together_and_can_heal),
        HALL_TEST(damage_is_whole_and_the_rest_is_shared),
        HALL_TEST(points_are_exact_at_every_energy),
        HALL_TEST(healing_costs_ten_and_is_split_among_the_living),
        HALL_TEST(deaths_cost_the_team_in_order_of_id),
        HALL_TEST(the_dead_move_but_are_not_hit_and_revive_unannounced),
        HALL_TEST(percentages_round_to_the_nearest),
        HALL_TEST(a_late_wake_changes_no_outcome),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
