#include "lab.h"

#define COMMAND(body) "return {run = function(who, text, call) " body " end}"

TEST(each_check_in_lua_holds)
{
    Stage *stage = open_lab(NULL);
    char *names = memory_string(types(join(stage, "Ann"), "verify"));
    stage_close(stage);
    assert_true(count_of(names, "\n") > 10);
    for (char *rest = names, *name; (name = strtok_r(rest, "\n", &rest));) {
        stage = open_lab(NULL);
        char *line = memory_printf("verify %s", name);
        assert_string_equal(types(join_as(stage, "Ann", LEVEL_BUILDER), line), "Verified.\n");
        free(line);
        stage_close(stage);
    }
    free(names);
}

TEST(a_command_is_granted_parsed_and_revoked)
{
    Stage *stage = open_lab(NULL);
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER), *bob = join(stage, "Bob");
    types(bob, "empower");
    assert_lacks(types(bob, "tug 2 long ropes with hook"), "|");
    types(ann, "empower");
    ANSWERS(bob, "tug 2 long ropes with hook", "pull|2|long ropes|hook|a box");
    ANSWERS(bob, "pull rope", "pull [N] THING with TOOL");
    types(ann, "empower off");
    assert_lacks(types(bob, "pull rope with hook"), "|");
    stage_close(stage);
}

TEST(a_command_refuses_or_passes_the_line_on)
{
    Stage *stage = open_lab(
        FILES("commands/say.lua", COMMAND("if text == 'rude' then return false, 'Hush.' end "
                                          "if text == 'odd' then return false end return 'pass'")));
    Player *ann = join(stage, "Ann");
    assert_string_equal(types(ann, "say rude"), "Hush.\n");
    ANSWERS(ann, "say odd", "You can't do that.");
    ANSWERS(ann, "say hello", "You say, \"hello\"");
    stage_close(stage);
}

TEST(text_reaches_its_audience_and_is_never_markup)
{
    Stage *stage = open_lab(
        FILES("commands/cry.lua",
              COMMAND("who.room:tell('room ' .. text, {except = who}) who.region:tell('region') "
                      "who:exit('down').portal:tell('hatch') world.tell('all') "
                      "world.tell('nobody', {to = {}}) who:find('box'):tell('box')")));
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob"), *cid = join(stage, "Cid"),
           *dot = join(stage, "Dot");
    types(cid, "down");
    types(dot, "north");
    assert_string_equal(types(ann, "cry {red}%s"), "region\nhatch\nall\nbox\n");
    assert_string_equal(stage_take(bob), "room {red}%s\nregion\nhatch\nall\nbox\n");
    assert_string_equal(stage_take(cid), "region\nhatch\nall\n");
    assert_string_equal(stage_take(dot), "all\n");
    stage_close(stage);
}

TEST(timers_and_state_survive_a_restart_and_variables_do_not)
{
    Stage *stage = open_lab(
        FILES("commands/tick.lua",
              "local runs = 0 " COMMAND(
                  "runs = runs + 1 world.every(10, {type = 'Announce', content = 'Tock'}, 'clock') "
                  "who:tell(runs .. '/' .. world.add('ticks', 1))")));
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "tick", "1/1");
    ANSWERS(ann, "tick", "2/2");
    restart(stage);
    ann = join(stage, "Ann");
    stage_wait(stage, 35000);
    assert_int_equal(count_of(stage_take(ann), "Tock"), 3);
    ANSWERS(ann, "tick", "1/3");
    stage_close(stage);
}

TEST(the_same_seed_rolls_the_same_dice)
{
    char *rolls[2];
    for (int i = 0; i < 2; i++) {
        Stage *stage = open_lab(FILES("commands/dice.lua",
                                      COMMAND("who:tell(world.roll('d1000000') + math.random())")));
        rolls[i] = memory_string(types(join(stage, "Ann"), "dice"));
        stage_close(stage);
    }
    assert_contains(rolls[0], ".");
    assert_string_equal(rolls[0], rolls[1]);
    free(rolls[0]);
    free(rolls[1]);
}

TEST(gmcp_goes_both_ways_without_controls)
{
    Stage *stage = open_lab(NULL);
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    ann->is_browser = true;
    types(ann, "addlogic me probe");
    session_data(ann->session, "Lab.Ping", "{\"a\": [1, \"x\\u001by\", true]}");
    stage_end_turn(stage);
    assert_contains(buffer_text(&ann->data), "Lab.Echo {\"data\":{\"a\":[1,\"xy\",true]},"
                                             "\"package\":\"Lab.Ping\",\"who\":\"Ann\"}");
    stage_close(stage);
}

static Reply read_holdings(lua_State *L, void *who)
{
    script_push_file(L, "modules/view");
    script_push_entity(L, who);
    lua_call(L, 1, 2);
    return script_reply(L);
}

TEST(another_layer_learns_what_a_function_read)
{
    Stage *stage = open_lab(
        FILES("modules/view.lua", "return function(who) return who.room.name == 'Hall' end"));
    Entity *ann = character_of(join(stage, "Ann"));
    IdList reads = {0};
    task_begin(game_of(stage), ann);
    ScriptCall call = {"modules/view", read_holdings, ann, &reads};
    assert_int_equal(script_call(stage_engine(stage)->script, call), REPLY_HANDLED);
    task_end(game_of(stage));
    assert_int_equal(reads.count, 2);
    assert_true(reads.items[0] == ann->id && reads.items[1] == ann->place->id);
    ARRAY_FREE(reads);
    stage_close(stage);
}

TEST(the_profile_shows_calls_and_errors)
{
    Stage *stage = open_lab(NULL);
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "verify dice");
    types(ann, "verify nonsense");
    ANSWERS(ann, "profile", "2       1  commands/verify");
    assert_lacks(types(join(stage, "Bob"), "profile"), "verify");
    types(ann, "profile reset");
    assert_lacks(types(ann, "profile"), "verify");
    assert_int_equal(script_total_cost(stage_engine(stage)->script).errors, 1);
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_check_in_lua_holds),
        cmocka_unit_test(a_command_is_granted_parsed_and_revoked),
        cmocka_unit_test(a_command_refuses_or_passes_the_line_on),
        cmocka_unit_test(text_reaches_its_audience_and_is_never_markup),
        cmocka_unit_test(timers_and_state_survive_a_restart_and_variables_do_not),
        cmocka_unit_test(the_same_seed_rolls_the_same_dice),
        cmocka_unit_test(gmcp_goes_both_ways_without_controls),
        cmocka_unit_test(another_layer_learns_what_a_function_read),
        cmocka_unit_test(the_profile_shows_calls_and_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
