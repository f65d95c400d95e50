/* Reading levels, and whether the built-in ones are fair. */
#include "hall.h"

#include "party/tunnel.h"

static char report[1024];

static void read_sized(const char *path, const char *text, size_t size)
{
    Diagnostics diags = {0};
    if (path)
        party_levels_read(&hall.levels, path, text, size, &diags);
    else
        party_levels_finish(&hall.levels, &diags);
    snprintf(report, sizeof report, "%s", buffer_text(&diags.text));
    diag_free(&diags);
}

static void read_level(const char *path, const char *text)
{
    read_sized(path, text, strlen(text));
}

static void finish(void)
{
    read_sized(NULL, NULL, 0);
}

static const char *wave(int players, int number)
{
    static char text[PARTY_MAX_LANES + 1];
    memset(text, 0, sizeof text);
    for (int lane = 0; lane < party_lanes(players); lane++)
        text[lane] = ".abcd"[party_levels_wave(&hall.levels, players, number).lanes[lane]];
    return text;
}

TEST(f12_short_lines_and_unknown_characters_are_spaces)
{
    read_level("party/1.lvl", "abcd\nc\n\neéAd\n...ab\n");
    assert_string_equal(wave(1, 1), "c...");
    assert_string_equal(wave(1, 2), "...d");
    assert_string_equal(wave(1, 3), "...a");
    assert_string_equal(wave(1, 4), "abcd");
    assert_contains(report, "party/1.lvl:4:");
    assert_contains(report, "column 1 is read as empty");
    assert_contains(report, "column 5 is ignored; there are only 4 lanes");
}

TEST(a_level_reads_the_same_however_it_was_saved)
{
    const char *forms[] = {"a c\n \n d",
                           "\xEF\xBB\xBF"
                           "a c\r\n\r\n \r\n d\r\n\r\n",
                           "a c\r.\r.d      \r"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        party_levels_free(&hall.levels);
        read_level("1.lvl", forms[i]);
        assert_string_equal(report, "");
        assert_string_equal(wave(1, 1), "....");
        assert_string_equal(wave(1, 2), ".d..");
        assert_string_equal(wave(1, 3), "a.c.");
    }
}

TEST(files_that_cannot_be_levels_are_refused)
{
    read_level("party/9.lvl", "a");
    assert_contains(report, "named 1.lvl to 8.lvl");
    read_sized("party/1.lvl",
               "\xFF\xFE"
               "a\0",
               4);
    assert_contains(report, "save it as UTF-8");
    static char large[PARTY_MAX_LEVEL_BYTES + 1];
    memset(large, ' ', sizeof large);
    read_sized("party/1.lvl", large, sizeof large);
    assert_contains(report, "at most 64 KiB");
    read_sized("party/1.lvl", large, PARTY_MAX_LEVEL_BYTES);
    assert_string_equal(report, "");
}

TEST(a_team_plays_its_own_level_else_the_default_else_none)
{
    read_level("party/2.lvl", "b");
    finish();
    assert_contains(report, "teams of 1, 3, 4, 5, 6, 7, 8 will meet no obstacles");
    assert_string_equal(wave(1, 1), "....");
    read_level("party/default.lvl", "cccccc");
    finish();
    assert_string_equal(report, "");
    assert_string_equal(wave(1, 1), "cccc");
    assert_string_equal(wave(2, 1), "b.......");
}

TEST(in_built_in_levels_two_steps_always_reach_safety)
{
    finish();
    assert_string_equal(report, "");
    for (int players = 1; players <= 8; players++) {
        int lanes = party_lanes(players);
        for (int number = 1; number < 100; number++) {
            const char *line = wave(players, number);
            for (int lane = lanes; lane < 2 * lanes; lane++) {
                bool safe = false;
                for (int step = -2; step <= 2; step++)
                    safe |= line[(lane + step) % lanes] != 'a';
                assert_true(safe);
            }
        }
    }
}

static void count_revivals(void *revivals, const PartyMessage *message)
{
    *(int *)revivals += message->bytes[0] == WIRE_REVIVAL;
}

TEST(built_in_levels_greet_everyone_with_points_and_punish_standing_still)
{
    finish();
    for (int players = 1; players <= 8; players++) {
        Tunnel tunnel;
        int revivals = 0;
        tunnel_start(&tunnel, players, &hall.levels, (PartySink){&revivals, count_revivals}, 0);
        tunnel_advance(&tunnel, 7700);
        assert_int_equal(tunnel.score, 150 * players);
        tunnel_advance(&tunnel, 120000);
        assert_true(revivals >= players);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HALL_TEST(f12_short_lines_and_unknown_characters_are_spaces),
        HALL_TEST(a_level_reads_the_same_however_it_was_saved),
        HALL_TEST(files_that_cannot_be_levels_are_refused),
        HALL_TEST(a_team_plays_its_own_level_else_the_default_else_none),
        HALL_TEST(in_built_in_levels_two_steps_always_reach_safety),
        HALL_TEST(built_in_levels_greet_everyone_with_points_and_punish_standing_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
