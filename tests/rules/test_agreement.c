/* What one kit changes, the others go by. */
#include "play.h"

#define WORLD(kits) "world.yaml", "name: Vale\nstart: t/yard\nplayers: [hero]\nkits: [" kits "]\n"
#define YARD(contents) "regions/t.yaml", "rooms: {yard: {name: Yard, " contents "}}\n"
#define TEMPLATES                                                                                  \
    "templates/all.yaml",                                                                          \
        "items:\n"                                                                                 \
        "  club: {name: a club, attributes: {slot: weapon}}\n"                                     \
        "  relic: {name: a relic, logics: sacred}\n"                                               \
        "characters:\n"                                                                            \
        "  hero: {name: a hero, attributes: {hp: 20, damage: 2}}\n"                                \
        "  twin: {name: a twin, attributes: {hp: 20, damage: 2}}\n",                               \
        "logics/sacred.lua", "return {CanJunk = function() return false, 'It is sacred.' end}"

/* The messages of data that a line brings a browser. */
static const char *data_after(Player *player, const char *line)
{
    player->is_browser = true;
    buffer_truncate(&player->data, 0);
    types(player, line);
    return buffer_text(&player->data);
}

TEST(consider_goes_by_the_worlds_chance_to_hit)
{
    Stage *stage = open_files(FILES(WORLD(""), YARD("spawns: [{character: twin}]"), TEMPLATES,
                                    "modules/odds.lua",
                                    "world.extend('combat', {hit_chance = function(_, who)\n"
                                    "  return who.is_player and 0 or 100 end})\nreturn {}"));
    ANSWERS(join(stage, "Ann"), "consider twin", "would kill you");
    stage_close(stage);
}

TEST(an_abilitys_button_follows_what_is_wielded)
{
    Stage *stage = open_files(
        FILES(WORLD("abilities"), YARD("spawns: [{item: club}]"), TEMPLATES, "data/abilities.yaml",
              "swipe: {level: 1, target: enemy, needs: {slot: weapon}, does: [{strike: 2}]}"));
    Player *ann = join(stage, "Ann");
    data_after(ann, "get club");
    assert_contains(data_after(ann, "wield club"), "\"ready\":true");
    assert_contains(data_after(ann, "remove club"), "\"ready\":false");
    stage_close(stage);
}

TEST(a_client_is_told_the_players_people_and_title)
{
    Stage *stage = open_files(FILES(WORLD("abilities"), YARD("description: Mud."), TEMPLATES,
                                    "data/peoples.yaml", "elf: {}"));
    Player *ann = join(stage, "Ann");
    types(ann, "people elf");
    const char *data = data_after(ann, "title the Bold");
    assert_contains(data, "\"title\":\"the Bold\"");
    assert_contains(data, "\"race\":\"elf\"");
    stage_close(stage);
}

TEST(circles_junk_can_be_refused_as_stocks_can)
{
    Stage *stage = open_files(FILES(WORLD("circle"), YARD("spawns: [{item: relic}]"), TEMPLATES));
    Player *ann = join(stage, "Ann");
    types(ann, "get relic");
    ANSWERS(ann, "junk relic", "It is sacred.");
    ANSWERS(ann, "i", "a relic");
    stage_close(stage);
}

TEST(a_triggers_hour_is_the_calendars)
{
    Stage *stage = open_files(
        FILES(WORLD("circle"), YARD("logics: triggers, attributes: {triggers: [1]}"), TEMPLATES,
              "data/calendar.yaml", "hour: 150s", "triggers/1.trg",
              "#1 Nap\nroom: speech\nargument: *\n  wait 1 t\n  %echo% An hour has passed.\n"));
    Player *ann = join(stage, "Ann");
    types(ann, "say now");
    stage_wait(stage, 140000);
    DOES_NOT_SEE(ann, "An hour has passed.");
    stage_wait(stage, 20000);
    SEES(ann, "An hour has passed.");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(consider_goes_by_the_worlds_chance_to_hit),
        cmocka_unit_test(an_abilitys_button_follows_what_is_wielded),
        cmocka_unit_test(a_client_is_told_the_players_people_and_title),
        cmocka_unit_test(circles_junk_can_be_refused_as_stocks_can),
        cmocka_unit_test(a_triggers_hour_is_the_calendars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
