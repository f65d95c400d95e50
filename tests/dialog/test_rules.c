/* Dialogs together with the stock rules' combat and quests. */
#include "play.h"

static const char hunter[] =
    "{\"1\": {\"text\": \"${kill_counters.rats.count} so far.\", \"choices\": ["
    "  {\"text\": \"Hire me\", \"condition\": {\"quest_new\": \"rats\"}, \"start_quest\": \"rats\","
    "   \"set_kill_counter\": {\"name\": \"rats\", \"target\": \"rat\", \"number\": 2}},"
    "  {\"text\": \"Both dead\", \"condition\": {\"has_killed\": \"rats\", \"not\": "
    "   {\"quest_ready\": \"rats\"}, \"quest_active\": \"rats\"}, \"advance_quest\": \"rats\"},"
    "  {\"text\": \"Bye\", \"exit\": true}]}}";

static const char clerk[] =
    "{\"1\": {\"text\": \"Yes?\", \"choices\": ["
    "  {\"text\": \"Pay me\", \"condition\": {\"quest_active\": \"rats\"},"
    "   \"receive_item\": \"medal\", \"receive_skill\": \"hunting\", \"finish_quest\": \"rats\"},"
    "  {\"text\": \"Thanks\", \"condition\": {\"quest_done\": \"rats\", \"has_flag\": \"paid\"},"
    "   \"exit\": true}]}}";

static const char *const files[] = {
    "world.yaml",
    "{name: W, start: r/hall, players: [hero]}",
    "regions/r.yaml",
    "rooms: {hall: {name: Hall, spawns: [{character: hunter}, {character: clerk},"
    " {character: rat, respawn: 1s}]}}",
    "templates/t.yaml",
    "items: {medal: {name: a medal}}\n"
    "characters:\n"
    "  hero: {name: a hero, attributes: {hp: 1000}}\n"
    "  rat: {name: a rat, attributes: {hp: 1}}\n"
    "  hunter: {name: the hunter, dialog: hunter}\n"
    "  clerk: {name: the clerk, dialog: clerk}\n",
    "data/quests.yaml",
    "rats: {name: Rats, rewards: {flags: [paid]}, steps: [{text: Report.}, {text: Kill., kill: "
    "rat}]}",
    "dialogs/hunter.json",
    hunter,
    "dialogs/clerk.json",
    clerk,
    NULL,
};

static void hunts(Player *player)
{
    types(player, "kill rat");
    stage_wait(player->stage, 60000);
}

TEST(a_quest_is_told_over_two_npcs_and_counts_real_kills)
{
    Diagnostics diags = {0};
    Stage *stage = stage_open((ContentSource){.files = files}, 1, &diags);
    assert_string_equal(buffer_text(&diags.text), "");
    Player *ada = join(stage, "Ada");
    ANSWERS(ada, "talk hunter", "1) Hire me");
    ANSWERS(ada, "1", "0 so far.\n1) Bye");
    ANSWERS(ada, "talk clerk", "1) Pay me");
    types(ada, "1");
    assert_lacks(types(ada, "items"), "medal");

    hunts(ada);
    ANSWERS(ada, "talk hunter", "1 so far.\n1) Bye");
    hunts(ada);
    ANSWERS(ada, "talk", "2 so far.\n1) Both dead");
    types(ada, "1");
    hunts(ada);
    ANSWERS(ada, "talk hunter", "2 so far.\n1) Bye");
    types(ada, "talk clerk");
    ANSWERS(ada, "1", "1) Thanks");
    ANSWERS(ada, "items", "medal");
    ANSWERS(ada, "self", "Hunting: 1");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quest_is_told_over_two_npcs_and_counts_real_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
