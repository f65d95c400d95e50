/* What absent players carry is packed, and must behave as it did. */
#include "game/game.h"
#include "play.h"
#include "world/pack.h"

enum { TEMPLATES = 1, LOGIC = 3, COMMAND = 5, LONG_ENOUGH_MS = 301000 };

#define BAG "  bag: {name: a bag, spawns: [{item: gem}]}\n"
#define OTHERS "  torch: {name: a torch, logics: [burning]}\n"

static const char burning[] = "local it = {}\n"
                              "function it.Start(self) self:every('1m', 'Burn') end\n"
                              "function it.Burn(self) self:add('burnt', 1) end\n"
                              "return it\n";

static const char *files[] = {
    "templates/all.yaml",
    NULL,
    "logics/shine.lua",
    NULL,
    "commands/try.lua",
    "return {run = function() end}",
    "world.yaml",
    "start: town/square\n",
    "regions/town.yaml",
    "rooms: {square: {name: Square, spawns: [{item: bag}, {item: torch}]}}\n",
    "logics/burning.lua",
    burning,
    NULL,
};

typedef struct {
    Stage *stage;
    Player *keeper;
} Scene;

static const char *run(Scene scene, const char *command)
{
    files[COMMAND] = command;
    ANSWERS(scene.keeper, "reload", "eloaded");
    return types(scene.keeper, "try");
}

#define LUA(scene, code, text)                                                                     \
    assert_contains(run(scene, "local function try() " code                                        \
                               " end return {run = function(who) who:tell(try()) end}"),           \
                    text)

static uint64_t packed(Scene scene)
{
    return pack_count(game_of(scene.stage)->world, NULL, NULL);
}

static void wait_until_packed(Scene scene)
{
    stage_wait(scene.stage, LONG_ENOUGH_MS);
    assert_int_equal(packed(scene), 2);
}

/* Ann has left with a gem in a bag, and with a torch whose timer keeps it out of the pack. */
static Scene ann_leaves(void)
{
    files[TEMPLATES] = "items:\n  gem: {name: a gem, logics: [shine]}\n" BAG OTHERS;
    files[LOGIC] = "return {}\n";
    Scene scene = {open_files(files)};
    scene.keeper = join_as(scene.stage, "Keeper", LEVEL_ADMIN);
    Player *ann = join(scene.stage, "Ann");
    types(ann, "get all");
    LUA(scene, "world.set('gem', world.list('item', 'gem')[1]) return 'kept'", "kept");
    types(ann, "quit");
    assert_int_equal(packed(scene), 0);
    wait_until_packed(scene);
    return scene;
}

static void scripts_find_and_change_packed_things(void **state)
{
    (void)state;
    Scene scene = ann_leaves();
    LUA(scene, "return #world.list('item', 'gem') .. ' of ' .. #world.list('item')", "1 of 3");
    assert_int_equal(packed(scene), 2);
    LUA(scene, "return world.get('gem').holder.holder.name", "Ann");
    wait_until_packed(scene);
    LUA(scene, "world.list('item', 'gem')[1]:set('cut', 'fine') return 'done'", "done");
    wait_until_packed(scene);
    LUA(scene, "world.get('gem'):set('cut', 'ruined') error('undo')", "undo");
    restart(scene.stage);
    scene.keeper = stage_join(scene.stage, "Keeper");
    assert_int_equal(packed(scene), 2);
    LUA(scene, "return world.get('gem'):get('cut')", "fine");
    LUA(scene, "return 'burnt ' .. world.list('item', 'torch')[1]:get('burnt')", "burnt 15");
    wait_until_packed(scene);
    ANSWERS(stage_join(scene.stage, "Ann"), "items", "a bag");
    stage_close(scene.stage);
}

static void destroyall_counts_and_reaches_them(void **state)
{
    (void)state;
    Scene scene = ann_leaves();
    ANSWERS(scene.keeper, "destroyall gem", "1");
    assert_int_equal(packed(scene), 2);
    types(scene.keeper, "destroyall gem everywhere");
    LUA(scene, "return #world.list('item', 'gem') .. ' of ' .. #world.list('item')", "0 of 2");
    stage_close(scene.stage);
}

static void they_lie_dormant_and_follow_a_rename(void **state)
{
    (void)state;
    Scene scene = ann_leaves();
    LUA(scene, "world.get('gem'):set('cut', {like = world.get('gem').template}) return 'set'",
        "set");
    wait_until_packed(scene);
    files[TEMPLATES] = "items:\n  bag: {name: a bag}\n" OTHERS;
    ANSWERS(scene.keeper, "reload", "\"gem\"; its state and 1 instance will lie dormant");
    LUA(scene, "return #world.list('item') .. ' awake'", "2 awake");
    files[TEMPLATES] = "items:\n  bag: {name: a bag}\n  jewel: {name: a jewel, was: gem}\n" OTHERS;
    types(scene.keeper, "reload");
    assert_int_equal(packed(scene), 2);
    LUA(scene, "return world.list('item', 'jewel')[1].name", "a jewel");
    LUA(scene, "return world.get('gem'):get('cut').like.key", "jewel");
    stage_close(scene.stage);
}

static void a_new_start_handler_reaches_them_once(void **state)
{
    (void)state;
    Scene scene = ann_leaves();
    files[LOGIC] = "return {Start = function() world.add('starts', 1) end}\n";
    for (int i = 0; i < 2; i++) {
        types(scene.keeper, "reload");
        LUA(scene, "return 'starts: ' .. world.get('starts')", "starts: 1");
        wait_until_packed(scene);
    }
    stage_close(scene.stage);
}

static void a_crash_loses_no_start_that_they_are_owed(void **state)
{
    (void)state;
    Scene scene = ann_leaves();
    Game *game = game_of(scene.stage);
    Diagnostics diags = {0};
    files[LOGIC] = "return {Start = function() world.add('starts', 1) end}\n";
    game_load(game, content_read(game->content, NULL, &diags), &diags);
    Value gem = entity_get(world_find_key(game->world, KIND_RECORD, WORLD_RECORD), "gem");
    entity_set(game->world, world_find(game->world, as_entity(gem)), "cut", value_boolean(true));
    game_end_turn(game);
    world_settle(game->world);
    assert_int_equal(packed(scene), 0);

    assert_true(stage_restart(scene.stage, &diags));
    Entity *record = world_find_key(game_of(scene.stage)->world, KIND_RECORD, WORLD_RECORD);
    assert_int_equal(as_integer(entity_get(record, "starts")), 1);
    diag_free(&diags);
    stage_close(scene.stage);
}

static void a_template_that_only_they_use_is_not_demolished(void **state)
{
    (void)state;
    Scene scene = ann_leaves();
    types(scene.keeper, "template item ring");
    LUA(scene,
        "return world.raise{type = 'SpawnItem', template = 'ring', to = world.find('player', "
        "'Ann')}.kind",
        "item");
    stage_wait(scene.stage, LONG_ENOUGH_MS);
    assert_int_equal(packed(scene), 3);
    ANSWERS(scene.keeper, "demolish item:ring", "item #");
    stage_close(scene.stage);
}

static void a_word_that_may_become_a_boolean_is_not_packed(void **state)
{
    (void)state;
    Scene scene = ann_leaves();
    LUA(scene, "world.get('gem'):set('polished', 'no') return 'set'", "set");
    stage_wait(scene.stage, LONG_ENOUGH_MS);
    files[LOGIC] = "return {declares = {item = {{'polished', 'boolean', 'Shiny'}}}}\n";
    LUA(scene, "return tostring(world.get('gem'):get('polished'))", "false");
    stage_close(scene.stage);
}

static void top_ranks_all_players(void **state)
{
    (void)state;
    Scene scene = ann_leaves();
    static const char *const names[] = {"Bob", "Cat", "Dan", "Eve", "Fay"};
    for (size_t i = 0; i < COUNT(names); i++)
        join(scene.stage, names[i]);
    LUA(scene,
        "for name, n in pairs{Ann = 7, Bob = 2.5, Cat = 9, Dan = 7, Eve = 'many', Fay = -1} do "
        "world.find('player', name):set({'score', 'fish'}, n) end return 'set'",
        "set");
#define TOP(arguments, wanted)                                                                     \
    LUA(scene,                                                                                     \
        "local all = '<' for _, who in ipairs(world.top(" arguments ")) do "                       \
        "all = all .. who.name end return all .. '>'",                                             \
        "<" wanted ">")
    TOP("{'score', 'fish'}, 1", "Cat");
    TOP("{'score', 'fish'}, 2", "CatAnn");
    TOP("{'score', 'fish'}, 99", "CatAnnDanBobFay");
    TOP("{'score', 'fish'}, 2, 'lowest'", "FayBob");
    TOP("'nothing', 3", "");
    stage_close(scene.stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scripts_find_and_change_packed_things),
        cmocka_unit_test(destroyall_counts_and_reaches_them),
        cmocka_unit_test(they_lie_dormant_and_follow_a_rename),
        cmocka_unit_test(a_new_start_handler_reaches_them_once),
        cmocka_unit_test(a_crash_loses_no_start_that_they_are_owed),
        cmocka_unit_test(a_template_that_only_they_use_is_not_demolished),
        cmocka_unit_test(a_word_that_may_become_a_boolean_is_not_packed),
        cmocka_unit_test(top_ranks_all_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
