#include "lab.h"

static Stage *open_with_logic(const char **files, const char *logic, Player **ann, Player **bob)
{
    files[0] = "logics/bad.lua";
    files[1] = logic;
    files[2] = NULL;
    Stage *stage = open_lab(files);
    *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    *bob = join(stage, "Bob");
    return stage;
}

/* Ann is a builder, and Bob a player. */
#define WITH_LOGIC(text)                                                                           \
    Player *ann, *bob;                                                                             \
    Stage *stage = open_with_logic((const char *[3]){0}, text, &ann, &bob)

TEST(every_escape_is_stopped_undone_and_reported)
{
    WITH_LOGIC("return {}");
    char *names = memory_string(types(bob, "escape"));
    assert_true(count_of(names, "\n") > 25);
    for (char *rest = names, *name; (name = strtok_r(rest, "\n", &rest));) {
        char *line = memory_printf("escape %s", name);
        const char *reply = types(bob, line);
        assert_contains(reply, FAILURE);
        assert_int_equal(count_of(reply, "\n"), 1);
        SEES(ann, "commands/escape.lua:");
        assert_false(is_true(entity_get(character_of(bob), "escaped")));
        ANSWERS(ann, "verify dice", "Verified.");
        free(line);
    }
    free(names);
    stage_close(stage);
}

TEST(a_failing_reaction_is_undone_alone)
{
    WITH_LOGIC(
        "local function stash(event)\n"
        "  world.raise{type = 'MoveItem', item = event.item, to = event.region.rooms[3]}\n"
        "  event.who:tell('Stashed.') event.who:after(1, {type = 'Announce', content = 'Late'})\n"
        "  event.nothing.x = 1\n"
        "end\n"
        "return {GetItem = function(self, event) stash(event) end}");
    types(ann, "addlogic here bad");
    const char *reply = types(bob, "get box");
    assert_contains(reply, "You pick up a box.");
    assert_contains(reply, MISHAP);
    assert_lacks(reply, "Stashed");
    assert_lacks(reply, ".lua");
    const char *report = stage_take(ann);
    assert_contains(report, "logics/bad.lua:4: attempt to index a nil value");
    assert_contains(report, "logics/bad.lua:6");
    assert_contains(report, "room lab/hall");
    stage_wait(stage, 5000);
    DOES_NOT_SEE(bob, "Late");
    ANSWERS(bob, "items", "a box");
    assert_lacks(types(bob, "down"), "box");
    stage_close(stage);
}

TEST(a_refused_raise_undoes_the_script_and_is_no_fault)
{
    WITH_LOGIC(
        "local function trick(self, event)\n"
        "  event.who:set('paid', true) event.who:tell('Paid.')\n"
        "  local idol = world.raise{type = 'SpawnItem', template = 'idol', who = event.who}\n"
        "  world.raise{type = 'AttemptDropItem', who = event.who, item = idol}\n"
        "end\n"
        "return {Say = trick, CanGetItem = trick, UnknownCommand = trick}");
    types(ann, "addlogic here bad");
    assert_string_equal(types(bob, "say hi"), "You say, \"hi\"\nIt sticks.\n");
    assert_string_equal(types(bob, "get box"), "It sticks.\n");
    assert_string_equal(types(bob, "xyzzy"), "It sticks.\n");
    assert_false(is_true(entity_get(character_of(bob), "paid")));
    assert_int_equal(game_of(stage)->first_fault.length, 0);
    stage_close(stage);
}

TEST(a_broken_lock_is_switched_off_alone_and_stays_locked_until_a_reload)
{
    WITH_LOGIC("return {CanEnterRoom = function(self) assert(world.get('mended') or "
               "self.key ~= 'lab/vault') end, Mend = function() world.set('mended', true) end}");
    types(ann, "addlogic lab/vault bad");
    types(ann, "addlogic lab/store bad");
    for (int i = 0; i < 5; i++)
        ANSWERS(bob, "down", FAILURE);
    SEES(ann, "switched off for room lab/vault");
    types(ann, "do lab/store {type: Mend}");
    ANSWERS(bob, "down", FAILURE);
    DOES_NOT_SEE(ann, "fault");
    ANSWERS(bob, "east", "Store");
    types(bob, "west");
    types(ann, "reloadlogics");
    ANSWERS(bob, "down", "Vault");
    stage_close(stage);
}

TEST(a_runaway_is_blamed_and_not_the_logics_that_it_calls)
{
    WITH_LOGIC("return {Start = function(self) self:every(1, 'Spin') end,\n"
               "Spin = function(self) local idol = self:find('idol') "
               "while true do idol:react{type = 'Ring'} end end}");
    types(ann, "spawnitem idol");
    types(ann, "addlogic me bad");
    stage_wait(stage, 60000);
    const char *reports = stage_take(ann);
    assert_contains(reports, "logics/bad.lua: this logic keeps failing");
    assert_lacks(reports, "logics/probe.lua: this logic keeps failing");
    assert_int_equal(script_total_cost(stage_engine(stage)->script).errors, 5);
    stage_close(stage);
}

TEST(a_timer_that_rearms_itself_is_throttled)
{
    WITH_LOGIC("local function again(self) self:add('turns', 1) self:after(0, 'Again') end\n"
               "return {Start = again, Again = again}");
    types(ann, "addlogic me bad");
    stage_wait(stage, 1000);
    assert_in_range(as_integer(entity_get(character_of(ann), "turns")), 10, 12);
    ANSWERS(bob, "look", "Hall");
    stage_close(stage);
}

TEST(timers_that_multiply_are_stopped)
{
    WITH_LOGIC(
        "local function twice(self) for _ = 1, 2 do self:after(0, {type = 'Twice'}) end end\n"
        "return {Start = twice, Twice = twice}");
    types(ann, "addlogic me bad");
    stage_wait(stage, 5000);
    SEES(ann, "timers that multiply");
    assert_true(game_of(stage)->world->timers.count < 10000);
    stage_close(stage);
}

TEST(two_npcs_that_answer_each_other_are_stopped)
{
    WITH_LOGIC("return {Say = function(self, event) if event.who ~= self then\n"
               "world.try{type = 'AttemptSay', who = self, content = 'What?'} end end}");
    types(ann, "spawncharacter clerk");
    types(ann, "addlogic clerk bad");
    types(ann, "addlogic 2.clerk bad");
    const char *reply = types(bob, "say hello");
    assert_contains(reply, FAILURE);
    assert_lacks(reply, "What?");
    SEES(ann, "logics/bad.lua:2");
    for (int i = 0; i < 12; i++)
        types(bob, "say hello");
    ANSWERS(bob, "say hello", "You say");
    stage_close(stage);
}

TEST(memory_hoarded_in_variables_is_given_back)
{
    WITH_LOGIC("local kept = {} return {Say = function() local text = ('x'):rep(1000):rep(1000) "
               "for _ = 1, 8 do kept[#kept + 1] = text .. #kept end end}");
    types(ann, "addlogic here bad");
    size_t restarts = 0;
    for (int i = 0; i < 40; i++) {
        types(bob, "say more");
        restarts += count_of(stage_take(ann), "start afresh");
    }
    assert_int_equal(restarts, 1);
    assert_string_equal(types(bob, "say more"), "You say, \"more\"\n");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_escape_is_stopped_undone_and_reported),
        cmocka_unit_test(a_failing_reaction_is_undone_alone),
        cmocka_unit_test(a_refused_raise_undoes_the_script_and_is_no_fault),
        cmocka_unit_test(a_broken_lock_is_switched_off_alone_and_stays_locked_until_a_reload),
        cmocka_unit_test(a_runaway_is_blamed_and_not_the_logics_that_it_calls),
        cmocka_unit_test(a_timer_that_rearms_itself_is_throttled),
        cmocka_unit_test(timers_that_multiply_are_stopped),
        cmocka_unit_test(two_npcs_that_answer_each_other_are_stopped),
        cmocka_unit_test(memory_hoarded_in_variables_is_given_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
