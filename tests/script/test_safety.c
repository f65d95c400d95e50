/* Scripts that would otherwise lose work, or do harm, in silence. */
#include "lab.h"

#include "world/census.h"

/* Ann is a builder, and `try` runs the body as a command. More files may follow it. */
#define WITH_COMMAND(body, ...)                                                                    \
    const char *script = "local kept return {run = function(who, text, call)\n" body "\nend}";     \
    Stage *stage = open_lab(FILES("commands/try.lua", script, __VA_ARGS__));                       \
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER)

#define SMALL_LIMIT                                                                                \
    "world.yaml", "name: Lab\nstart: lab/hall\nplayers: [visitor]\nlimits: {instances: 300}"

static uint32_t population(Stage *stage, Kind kind, const char *key)
{
    return census_instances(world_find_key(game_of(stage)->world, kind, key))->count;
}

TEST(a_record_outlives_the_call_that_first_obtained_it)
{
    WITH_COMMAND("if text == 'keep' then kept = world.record('book') error('undone') end\n"
                 "if text == 'link' then who:set('diary', world.record('diary')) return end\n"
                 "if text == 'diary' then who:tell('day ' .. who:get('diary'):add('n', 1)) return "
                 "end\n"
                 "if text == 'sign' then kept:add('n', 1) end\n"
                 "who:tell(tostring(kept.exists) .. world.record('book'):get('n', 0))",
                 NULL);
    ANSWERS(ann, "try keep", "undone");
    ANSWERS(ann, "try read", "true0");
    assert_null(world_find_key(game_of(stage)->world, KIND_RECORD, "script/book"));
    ANSWERS(ann, "try sign", "true1");
    types(ann, "try link");
    restart(stage);
    ANSWERS(join(stage, "Ann"), "try diary", "day 1");
    stage_close(stage);
}

TEST(a_record_from_a_windows_draw_works_in_its_handlers)
{
    WITH_COMMAND("who:open_window('book')", "windows/book.lua",
                 ("return function() local book = world.record('book')\n"
                  "  return {ui.text('signed ' .. book:get('n', 0)),\n"
                  "    ui.button('Sign', function() book:add('n', 1) end)} end"));
    ANSWERS(ann, "try", "signed 0");
    types(ann, "1");
    ANSWERS(ann, "try", "signed 1");
    stage_close(stage);
}

TEST(an_unknown_field_is_an_error_wherever_it_is_given)
{
    WITH_COMMAND(
        "local coins = {type = 'SpawnItem', template = 'penny', to = who, quantiy = 5}\n"
        "local vision = {type = 'Vision', contnet = 'Hm.'}\n"
        "local ways = {\n"
        "  raise = function() world.raise(coins) end, try = function() world.try(coins) end,\n"
        "  after = function() world.after(1, coins) end,\n"
        "  every = function() who:every(1, coins) end,\n"
        "  data = function() world.raise(world.data('gift')) end,\n"
        "  react = function() who:react(vision) end,\n"
        "  inner = function() world.raise{type = 'Do', entity = who, action = vision} end,\n"
        "  far = function() world.raise{type = 'Announce', content = 'x', colour = 1} end,\n"
        "  tell = function() world.tell('x', {excpet = who}) end,\n"
        "  own = function() who:react{type = 'Rub', quantiy = 1}\n"
        "    world.raise{type = 'Announce', content = 'Fine.', data = {colour = 1}} end}\n"
        "ways[text]()",
        "data/gift.yaml", "{type: SpawnItem, template: penny, room: lab/hall, quantiy: 5}");
    uint32_t pennies = population(stage, KIND_ITEM_TEMPLATE, "penny");
    static const char *const lines[] = {"try raise", "try try", "try after", "try every",
                                        "try data"};
    for (size_t i = 0; i < COUNT(lines); i++)
        ANSWERS(ann, lines[i], "SpawnItem has no field \"quantiy\"; did you mean \"quantity\"?");
    assert_int_equal(population(stage, KIND_ITEM_TEMPLATE, "penny"), pennies);
    ANSWERS(ann, "try react", "did you mean \"content\"?");
    ANSWERS(ann, "try inner", "did you mean \"content\"?");
    ANSWERS(ann, "do me Vision contnet: x", "did you mean \"content\"?");
    ANSWERS(ann, "try far", "values of your own in \"data\"");
    ANSWERS(ann, "try tell", "did you mean \"except\"?");
    ANSWERS(ann, "try own", "Fine.");
    stage_close(stage);
}

TEST(shared_tables_can_be_read_in_every_way_and_changed_in_none)
{
    WITH_COMMAND(
        "local data, lists = world.data('menu'), require('lists')\n"
        "for _, change in ipairs {\n"
        "  function() data.price = 0 end, function() data.dishes[1] = 'mud' end,\n"
        "  function() table.insert(data.dishes, 'mud') end,\n"
        "  function() table.remove(data.dishes) end, function() table.sort(data.dishes) end,\n"
        "  function() table.move({1}, 1, 1, 1, data.dishes) end,\n"
        "  function() rawset(data, 'price', 0) end, function() setmetatable(data, nil) end,\n"
        "  function() lists.filter = nil end, function() rawset(world, 'raise', 1) end,\n"
        "  function() require('logics/door').Look = print end,\n"
        "  function() require('stock/logics/dark').Look = print end,\n"
        "  function() select(2, pairs(data)).price = 0 end, function() string.x = 1 end,\n"
        "} do assert(select(2, pcall(change)):find('none may change')) end\n"
        "local count = 0 for _ in pairs(data) do count = count + 1 end\n"
        "for _ in ipairs(data.dishes) do count = count + 1 end\n"
        "assert(count == 4 and #data.dishes == 2 and rawlen(data.dishes) == 2 and next(data))\n"
        "assert(rawget(data, 'price') == 3 and not getmetatable(data) and "
        "world.pick(data.dishes))\n"
        "assert(select(2, table.unpack(data.dishes)) == 'pie')\n"
        "require('mine').cache[1] = lists.extra() who:set('menu', data)\n"
        "who:tell(table.concat(who:get('menu').dishes) .. table.concat(data.dishes)\n"
        "  .. world.fill('{price}', data) .. require('mine').cache[1])",
        "data/menu.yaml", "{price: 3, dishes: [soup, pie]}", "logics/dark.lua", "return {}",
        "modules/mine.lua", "require('lists').extra = function() return '!' end return {cache={}}");
    ANSWERS(ann, "try", "souppiesouppie3!");
    stage_close(stage);
}

TEST(lists_follow_templates_through_changes_and_rollbacks)
{
    WITH_COMMAND("local function make(key)\n"
                 "  return world.raise{type = 'SpawnItem', template = key, to = who} end\n"
                 "local before = #world.list('item', 'stone')\n"
                 "local first, ruby, last = make('stone'), make('ruby'), make('stone')\n"
                 "pcall(function() make('ruby') world.raise{type = 'DestroyItem', item = ruby}\n"
                 "  error() end)\n"
                 "world.raise{type = 'DestroyItem', item = first}\n"
                 "local all = world.list('item', 'stone')\n"
                 "assert(#all == before + 2 and all[#all - 1] == ruby and all[#all] == last)\n"
                 "assert(world.list('player', 'visitor')[1] == who and #world.list('player') == "
                 "1)\n"
                 "assert(#world.list('item', 'nothing') + #world.list('player', 'clerk') == 0)\n"
                 "who:tell('Listed.')",
                 NULL);
    ANSWERS(ann, "try", "Listed.");
    restart(stage);
    ANSWERS(join(stage, "Ann"), "try", "Listed.");
    stage_close(stage);
}

TEST(a_short_list_costs_little_in_a_large_world_and_a_long_one_is_charged)
{
    WITH_COMMAND("for _ = 1, 3000 do world.list('item', text) end who:tell('Listed.')", NULL);
    types(ann, "spawnitem 5000 box");
    ANSWERS(ann, "try ruby", "Listed.");
    ANSWERS(ann, "try box", "ran for too long");
    stage_close(stage);
}

TEST(runaway_npcs_are_stopped_reported_and_removed)
{
    WITH_COMMAND("world.raise{type = 'SpawnCharacter', template = 'rat', room = 'lab/hall'}",
                 SMALL_LIMIT, "templates/rats.yaml",
                 "characters: {rat: {name: a rat, logics: [breed]}}", "logics/breed.lua",
                 ("return {Start = function(self) self:every(1, 'Breed') end,\n"
                  "Breed = function(self) world.raise{type = 'SpawnCharacter', template = 'rat',\n"
                  "  room = self.room, quantity = 2} end}"));
    types(ann, "try");
    stage_wait(stage, 24000);
    const char *report = stage_take(ann);
    assert_contains(report, "logics/breed.lua:2: stopped \"rat\" from multiplying");
    assert_int_equal(population(stage, KIND_CHARACTER_TEMPLATE, "rat"), 299);
    ANSWERS(join(stage, "Bob"), "get box", "You pick up");
    ANSWERS(ann, "destroyall rat", "Destroyed 299 of rat.");
    stage_wait(stage, 5000);
    assert_int_equal(population(stage, KIND_CHARACTER_TEMPLATE, "rat"), 0);
    stage_close(stage);
}

TEST(runaway_items_and_timers_are_stopped_and_spare_the_players)
{
    WITH_COMMAND("local stone = {type = 'SpawnItem', template = 'stone', room = who.room}\n"
                 "if text == 'rain' then world.every(0.1, stone) return end\n"
                 "if text == 'gift' then stone.to = who world.raise(stone) who:tell('Given.') "
                 "return end\n"
                 "while text == 'world' do world.after(900, {type = 'cleanup'}) end "
                 "for _ = 1, tonumber(text) do who.room:after(900, {type = 'Tick'}) end\n"
                 "who:after(5, 'Tock') who:tell('Started.')",
                 SMALL_LIMIT);
    types(ann, "try rain");
    stage_wait(stage, 60000);
    SEES(ann, "stopped \"stone\" from multiplying");
    assert_in_range(population(stage, KIND_ITEM_TEMPLATE, "stone"), 300, 305);
    ANSWERS(ann, "try gift", "Given.");
    ANSWERS(ann, "try 290", "Started.");
    ANSWERS(ann, "try 20", "commands/try.lua:5: stopped timers from multiplying: room lab/hall");
    ANSWERS(ann, "try 0", "Started.");
    ANSWERS(ann, "try world", "commands/try.lua:5: stopped timers from multiplying: the world");
    stage_close(stage);
}

TEST(destroyall_works_in_parts_and_spares_what_players_carry)
{
    WITH_COMMAND("", NULL);
    Player *bob = join(stage, "Bob");
    types(ann, "spawnitem 3000 ruby");
    types(bob, "get 2 ruby");
    assert_lacks(types(bob, "destroyall ruby"), "Destroyed");
    session_input(ann->session, "destroyall ruby");
    assert_in_range(population(stage, KIND_ITEM_TEMPLATE, "ruby"), 1000, 2999);
    stage_wait(stage, 1);
    SEES(ann, "Destroyed 2998 of ruby. Players carry 2 more");
    ANSWERS(ann, "destroyall item:ruby everywhere", "Destroyed 2 of");
    ANSWERS(ann, "destroyall clerc", "Did you mean \"clerk\"?");
    stage_close(stage);
}

TEST(long_commands_each_finish_in_order)
{
    WITH_COMMAND("for _, line in ipairs {'get all.shell from bag', 'get all.pin from chest'} do\n"
                 "  world.raise{type = 'Command', who = who, content = line} end",
                 "templates/more.yaml",
                 ("items: {shell: {name: a shell}, pin: {name: a pin},\n"
                  "  bag: {name: a bag, logics: [container]}, chest: {name: a chest, logics: "
                  "[container]}}"));
    static const char *const lines[] = {
        "spawnitem bag", "spawnitem chest", "spawnitem 250 shell",  "spawnitem 150 pin",
        "get all.shell", "get all.pin",     "put all.shell in bag", "put all.pin in chest"};
    for (size_t i = 0; i < COUNT(lines); i++)
        types(ann, lines[i]);
    ANSWERS(ann, "look in bag", "250");
    ANSWERS(ann, "look in chest", "150");
    types(ann, "try");
    assert_int_equal(entity_items(character_of(ann))->count, 400);
    stage_close(stage);
}

TEST(a_worlds_command_resumes_but_not_for_ever)
{
    WITH_COMMAND("local part = (call.progress or 0) + 1\n"
                 "pcall(function() who:resume({'undone'}) error() end)\n"
                 "if part == tonumber(text) then who:tell(part .. ' as ' .. call.level)\n"
                 "elseif text == 'low' then\n"
                 "  world.raise{type = 'Command', who = who, content = 'try 2'}\n"
                 "elseif not who:resume(part) then who:tell('At once.') end",
                 NULL);
    Player *bob = join(stage, "Bob");
    ANSWERS(ann, "try 3", "3 as builder");
    ANSWERS(ann, "try low", "2 as player");
    types(ann, "command Bob try 2");
    SEES(bob, "At once.");
    ANSWERS(ann, "try 0", "resumes without end");
    stage_close(stage);
}

TEST(what_extends_a_command_is_told_to_finish_at_once)
{
    const char *more = "world.extend('commands/try', {run = function(original, who)\n"
                       "  if not who:resume(1) then who:tell('At once.') end end})\n"
                       "return {run = function() end}";
    WITH_COMMAND("", "commands/more.lua", more, NULL);
    ANSWERS(ann, "try", "At once.");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_outlives_the_call_that_first_obtained_it),
        cmocka_unit_test(a_record_from_a_windows_draw_works_in_its_handlers),
        cmocka_unit_test(an_unknown_field_is_an_error_wherever_it_is_given),
        cmocka_unit_test(shared_tables_can_be_read_in_every_way_and_changed_in_none),
        cmocka_unit_test(lists_follow_templates_through_changes_and_rollbacks),
        cmocka_unit_test(a_short_list_costs_little_in_a_large_world_and_a_long_one_is_charged),
        cmocka_unit_test(runaway_npcs_are_stopped_reported_and_removed),
        cmocka_unit_test(destroyall_works_in_parts_and_spares_what_players_carry),
        cmocka_unit_test(long_commands_each_finish_in_order),
        cmocka_unit_test(a_worlds_command_resumes_but_not_for_ever),
        cmocka_unit_test(what_extends_a_command_is_told_to_finish_at_once),
        cmocka_unit_test(runaway_items_and_timers_are_stopped_and_spare_the_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
