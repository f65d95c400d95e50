#include "docks.h"

#include "story/story.h"

static const char *report_on(const char *story)
{
    static Buffer report;
    buffer_truncate(&report, 0);
    bool passed = story_run((ContentSource){.files = docks_files}, 1, "a.story", story, &report);
    assert_int_equal(passed, !report.length);
    return buffer_text(&report);
}

TEST(a_story_types_waits_and_restarts)
{
    assert_string_equal(report_on("\xEF\xBB\xBF# Saved on Windows\r\n\r\n"
                                  "Ann is a builder\r\nBob connects\r\n"
                                  "Ann: destroycharacter warden  \r\n"
                                  "Bob sees: The warden drops 5 coins.\r\n"
                                  "wait 59s\r\nBob does not see: appears\r\n"
                                  "restart\r\nZoë sees: Square   Gulls.\r\n"
                                  "wait 1s\r\nZoë sees: The warden appears.\r\n"
                                  "Bob connects\r\nBob disconnects\r\nZoë sees: Bob leaves"),
                        "");
}

TEST(a_story_waits_until_a_text_comes_but_not_for_ever)
{
#define GONE "Ann is a builder\nAnn: destroycharacter warden\n"
    assert_string_equal(report_on(GONE "wait until Ann sees: drops 5 coins\n"
                                       "Ann does not see: appears\n"
                                       "wait until Ann sees: The warden appears."),
                        "");
    assert_contains(report_on(GONE "wait 59s until Ann sees: appears"), "a.story:3: Ann should");
    assert_contains(report_on("wait until Ann"), "write it as");
    assert_string_equal(report_on("wait 30d\nAnn sees: Square"), "");
    assert_contains(report_on("wait 30d 1s\nAnn sees: Square"), "up to 30d");
}

TEST(a_story_is_stopped_at_its_limit_of_real_time)
{
    types(join_as(stage, "Ann", LEVEL_ADMIN), "eval me:every(0.1, 'Tick')");
    Buffer report = {0};
    stage_limit_thread(1); /* which may run out at once, so the wait is the first line */
    story_play(stage, "a.story", "wait 30d\nAnn sees: never", &report);
    stage_limit_thread(0);
    assert_contains(buffer_text(&report), "a.story:1: stopped here, for taking too long");
    buffer_free(&report);
}

TEST(fixed_rolls_last_through_a_restart)
{
#define ROLL "Ann: eval world.roll('2d6'), math.random(100)\nAnn sees: "
    assert_string_equal(report_on("Ann is an admin\nrolls are lowest\n" ROLL "2, 1\n"
                                  "rolls are middle\n" ROLL "6, 50\nrolls are 40\n" ROLL "12, 40\n"
                                  "rolls are highest\nrestart\n" ROLL "12, 100"),
                        "");
    assert_contains(report_on("rolls are 0"), "rolls are lowest");
}

TEST(accents_match_however_they_are_composed)
{
    assert_string_equal(report_on("Ann: say caf\u00e9\nAnn sees: cafe\u0301"), "");
}

TEST(a_failure_shows_the_line_what_was_expected_and_what_came)
{
    assert_string_equal(report_on("Ann: i\n\nAnn sees: a sword\n"),
                        "a.story:3: Ann should have seen \"a sword\", and saw:\n"
                        "    | You are carrying: a brass lantern\n");
    assert_contains(report_on("Ann: i\nAnn does not see: lantern"), "a.story:2: Ann should not");
}

TEST(a_story_that_could_not_fail_is_refused)
{
    assert_contains(report_on("Ann: look\n"), "checks nothing");
    assert_contains(report_on("Ann: look\nBbo does not see: Ann"), "Bbo is not in the story");
    assert_contains(report_on("Ann: look\nAnn sees:"), "a.story:2:");
    assert_contains(report_on("Ann seas: gulls"), "a.story:1: a line is one of");
    assert_contains(report_on("wait a bit"), "not a time");
    assert_contains(report_on("Ann sees: caf\xE9"), "not UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCKS_TEST(a_story_types_waits_and_restarts),
        DOCKS_TEST(a_story_waits_until_a_text_comes_but_not_for_ever),
        DOCKS_TEST(a_story_is_stopped_at_its_limit_of_real_time),
        DOCKS_TEST(fixed_rolls_last_through_a_restart),
        DOCKS_TEST(accents_match_however_they_are_composed),
        DOCKS_TEST(a_failure_shows_the_line_what_was_expected_and_what_came),
        DOCKS_TEST(a_story_that_could_not_fail_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
