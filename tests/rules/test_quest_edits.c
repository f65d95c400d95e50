/* Editing data/quests.yaml while Ann plays and Bob, who has come as far, is away. */
#include "play.h"

#define WALK "{text: Walk., visit: r/yard}"
#define HUNT "{text: Hunt., kill: rat, count: 2}"
#define WAIT "{text: Wait.}"
#define FETCH "{text: Fetch., bring: gem}"
#define SWEAR "{text: Swear., flag: sworn}"
#define QUEST(key, steps) key ": {name: Job, rewards: {items: {medal: 1}}, steps: [" steps "]"
#define JOB(steps) QUEST("job", steps) "}"
#define RENAMED(steps) QUEST("task", steps) ", was: job}"

static const char *files[] = {
    "data/quests.yaml",
    NULL,
    "world.yaml",
    "{name: W, start: r/hall}",
    "regions/r.yaml",
    "rooms: {hall: {name: Hall, exits: {east: yard}}, yard: {name: Yard, exits: {west: hall}}}",
    "templates/t.yaml",
    "{items: {gem: {name: a gem}, medal: {name: a medal}}, characters: {rat: {name: a rat}}}",
    "commands/quest.lua",
    "local quests = require('quests')\n"
    "local function kill(who) who:react({ type = 'Kill', template = 'rat' }) end\n"
    "local function state(who, key)\n"
    "  local progress = who:get({ 'quests', key }, {})\n"
    "  who:tell(tostring(progress.state) .. ' ' .. tostring(progress.ready))\n"
    "end\n"
    "local function released(who)\n"
    "  who:set('quests', { job = { state = 'active', step = 2, kills = 1, ready = false } })\n"
    "end\n"
    "return { { name = 'begin', run = quests.start }, { name = 'finish', run = quests.finish },\n"
    "  { name = 'advance', run = quests.advance }, { name = 'slay', run = kill },\n"
    "  { name = 'state', run = state }, { name = 'released', run = released } }",
    NULL,
};

static Stage *stage;
static Player *ann, *bob, *editor;

/* Both have walked, and have killed one rat of two. */
static int set_up(void **state)
{
    files[1] = JOB(WALK "," HUNT "," WAIT);
    stage = open_files(files);
    editor = join_as(stage, "Edna", LEVEL_BUILDER);
    Player *players[] = {ann = join(stage, "Ann"), bob = join(stage, "Bob")};
    for (int i = 0; i < 2; i++) {
        types(players[i], "begin job");
        types(players[i], "east");
        types(players[i], "west");
        ANSWERS(players[i], "slay", "1 of 2");
    }
    stage_disconnect(bob);
    return 0;
}

static int tear_down(void **state)
{
    assert_string_equal(buffer_text(&game_of(stage)->first_fault), "");
    stage_close(stage);
    return 0;
}

static const char *edit(const char *quests)
{
    files[1] = quests;
    return types(editor, "reload");
}

static void both(const char *line, const char *answer)
{
    if (!bob->session)
        join(stage, "Bob");
    ANSWERS(ann, line, answer);
    ANSWERS(bob, line, answer);
}

TEST(deleting_an_earlier_step_moves_nobody)
{
    assert_contains(edit(JOB(HUNT "," WAIT)), "quest \"job\": the step \"Walk.\" is gone");
    DOES_NOT_SEE(ann, "Job");
    both("slay", "2 of 2.\nJob: Wait.");
    both("finish job", "a medal");
}

TEST(those_on_a_deleted_step_go_on_to_the_next)
{
    edit(JOB(WALK "," WAIT));
    SEES(ann, "Job has changed.\nJob: Wait.");
    SEES(stage_join(stage, "Bob"), "Job has changed.\nJob: Wait.");
    both("state job", "active true");
}

TEST(a_step_put_in_behind_is_excused_and_one_ahead_is_not)
{
    assert_contains(edit(JOB(FETCH "," WALK "," HUNT "," SWEAR "," WAIT)), "\"Fetch.\" is new");
    both("slay", "Job: Swear.");
    both("finish job", "more to do");
    both("advance job", "Job: Wait.");
    assert_lacks(types(ann, "quests"), "Fetch.");
    both("finish job", "a medal");
}

TEST(after_a_reordering_no_step_is_done_twice_or_skipped)
{
    assert_contains(edit(JOB(WAIT "," HUNT "," WALK)), "a new order");
    both("slay", "2 of 2.\nJob: Wait.");
    both("advance job", "all that was asked is done");
}

TEST(a_step_is_known_through_new_words_and_a_new_goal)
{
    assert_lacks(edit(JOB(WALK ", {text: Cull., kill: rat, count: 2}, {text: Rest.}")), "job");
    assert_contains(edit(JOB("{text: Cull., kill: rat}, {text: Rest.}")), "a new goal");
    SEES(ann, "Job: Rest.");
    both("state job", "active true");
}

TEST(an_id_keeps_a_step_through_any_change)
{
    edit(JOB(WALK ", {id: x, text: Hunt., kill: rat, count: 2}"));
    edit(JOB(FETCH ", {id: x, text: Swear., flag: sworn}"));
    both("advance job", "all that was asked is done");
}

TEST(a_deletion_that_is_taken_back_costs_the_absent_nothing)
{
    edit(JOB(WALK "," WAIT));
    edit(JOB(WALK "," HUNT "," WAIT));
    ANSWERS(join(stage, "Bob"), "slay", "2 of 2");
}

TEST(a_renaming_reaches_those_who_come_back_after_was_is_deleted)
{
    assert_contains(edit(RENAMED(HUNT "," WAIT)), "takes over the progress");
    assert_lacks(edit(QUEST("task", HUNT "," WAIT) "}\n" JOB(SWEAR)), "warning");
    both("state task", "active false");
    both("state job", "nil nil");
    both("slay", "2 of 2.\nJob: Wait.");
}

TEST(a_quest_that_goes_is_reported_and_can_be_claimed_later)
{
    assert_contains(edit(QUEST("task", WALK "," HUNT) "}"), "quest \"job\": it is gone");
    edit(RENAMED(WALK "," HUNT));
    both("slay", "2 of 2");
    both("finish task", "a medal");
    edit(QUEST("chore", WALK) ", was: task}");
    both("begin chore", "already finished");
}

TEST(a_key_in_use_cannot_be_claimed)
{
    assert_contains(edit(JOB(WALK) "\n" RENAMED(WALK)), "another quest has or claims");
    both("slay", "2 of 2");
}

TEST(start_up_reports_edits_and_reads_progress_in_format_1)
{
    Player *cat = join(stage, "Cat");
    types(cat, "released");
    files[1] = RENAMED(SWEAR "," FETCH "," HUNT);
    Diagnostics diags = {0};
    assert_true(stage_restart(stage, &diags));
    assert_contains(buffer_text(&diags.text),
                    "data/quests.yaml: warning: quest \"task\": the step");
    diag_free(&diags);
    ANSWERS(join(stage, "Cat"), "slay", "2 of 2");
    ANSWERS(cat, "finish task", "a medal");
}

#define CASE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(deleting_an_earlier_step_moves_nobody),
        CASE(those_on_a_deleted_step_go_on_to_the_next),
        CASE(a_step_put_in_behind_is_excused_and_one_ahead_is_not),
        CASE(after_a_reordering_no_step_is_done_twice_or_skipped),
        CASE(a_step_is_known_through_new_words_and_a_new_goal),
        CASE(an_id_keeps_a_step_through_any_change),
        CASE(a_deletion_that_is_taken_back_costs_the_absent_nothing),
        CASE(a_renaming_reaches_those_who_come_back_after_was_is_deleted),
        CASE(a_quest_that_goes_is_reported_and_can_be_claimed_later),
        CASE(a_key_in_use_cannot_be_claimed),
        CASE(start_up_reports_edits_and_reads_progress_in_format_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
