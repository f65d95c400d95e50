/* How a world sees the kits of stock. */
#include "play.h"

#include "base/builtin.h"
#include "content/kits.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a file's text is joined from pieces */
#define WORLD "world.yaml", "start: a/b", "regions/a.yaml", "rooms: {b: {name: B}}"

TEST(a_traceback_names_the_file_in_its_kit)
{
    Stage *stage = open_files(FILES(WORLD, "commands/slip.lua",
                                    "return {run = function() require('lists').keys(7) end}"));
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    ANSWERS(ann, "slip", "stock/core/modules/lists.lua:");
    stage_close(stage);
}

TEST(a_world_that_replaces_the_player_logic_replaces_every_kits_handlers)
{
    Stage *stage = open_files(FILES(WORLD, "logics/player.lua", "return {}"));
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    types(ann, "tell Bob hello");
    ANSWERS(bob, "reply yes", "Nobody has told you anything.");
    stage_close(stage);
}

TEST(a_world_that_extends_the_player_logic_keeps_every_kits_handlers)
{
    Stage *stage = open_files(FILES(WORLD, "logics/player.lua",
                                    "local stock = require('stock/logics/player')\n"
                                    "local player = setmetatable({}, {__index = stock})\n"
                                    "function player.Look(self, event)\n"
                                    "  stock.Look(self, event)\n"
                                    "  event.who:tell('Splendid.')\n"
                                    "end\n"
                                    "return player"));
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    ANSWERS(ann, "look Bob", "Splendid.");
    types(ann, "tell Bob hello");
    types(bob, "reply yes");
    SEES(ann, "Bob tells you");
    stage_close(stage);
}

#define KIT_WORLD(kits) "world.yaml", "start: a/b\n" kits, "regions/a.yaml", "rooms: {b: {name: B}}"
#define SAYS(text) "return {run = function(who) who:tell(" text ") end}"
#define FISHING                                                                                    \
    "kits/fishing/kit.yaml", "needs: [bait]", "kits/bait/modules/bait.lua", "return 'worm'",       \
        "kits/fishing/messages.yaml", "fish: {none: No bite.}", "kits/fishing/commands/fish.lua",  \
        SAYS("require('bait') .. ' ' .. world.message('fish.none')")

TEST(a_kit_is_on_only_if_it_is_asked_for_or_needed)
{
    Stage *stage = open_files(FILES(WORLD, FISHING));
    assert_null(strstr(types(join(stage, "Ann"), "fish"), "worm"));
    stage_close(stage);
    stage = open_files(FILES(KIT_WORLD("kits: [fishing]"), FISHING));
    ANSWERS(join(stage, "Ann"), "fish", "worm No bite.");
    stage_close(stage);
    assert_not_loaded(FILES(KIT_WORLD("kits: [fishng]"), FISHING),
                      "world.yaml:2: unknown kit \"fishng\"");
    assert_not_loaded(FILES(KIT_WORLD("kits: [x]"), "kits/x/kit.yaml", "needs: [y]"),
                      "unknown kit \"y\"");
}

TEST(a_kit_and_a_world_each_keep_their_own_files_of_one_name)
{
    Stage *stage = open_files(FILES(
        KIT_WORLD("kits: [fishing]"), FISHING, "modules/bait.lua", "return 'cheese'",
        "commands/mine.lua", SAYS("require('bait') .. tostring(who:has_logic('wet'))"),
        "logics/wet.lua", "return {Start = function(self) self:tell('The world\\'s.') end}",
        "kits/fishing/logics/wet.lua", "return {Start = function(self) self:tell('Splash.') end}",
        "kits/fishing/commands/wade.lua",
        "return {run = function(who) require('roles').set(who, 'wet', true)\n"
        "who:tell(tostring(who:has_logic('wet'))) end}"));
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "fish", "worm");
    ANSWERS(ann, "wade", "Splash.\ntrue");
    ANSWERS(ann, "mine", "cheesefalse");
    stage_close(stage);
}

TEST(a_released_file_is_replaced_by_name_for_stock_too)
{
    Stage *stage = open_files(FILES(WORLD, "commands/reply.lua", "return {}", "modules/roles.lua",
                                    "return {set = function(who) who:tell('Mine.') end}"));
    Player *ann = join(stage, "Ann");
    assert_lacks(types(ann, "reply yes"), "Nobody has told you anything.");
    ANSWERS(ann, "alias x look", "Mine.");
    stage_close(stage);
}

TEST(a_file_at_a_stock_kits_own_path_replaces_it)
{
    Stage *stage = open_files(FILES(WORLD, "kits/talk/commands/reply.lua", SAYS("'Mine.'")));
    ANSWERS(join(stage, "Ann"), "reply", "Mine.");
    stage_close(stage);
}

TEST(subfolders_change_no_name_and_replace_no_script)
{
    Stage *stage =
        open_files(FILES("world.yaml", "start: a/b", "regions/x/y/a.yaml", "rooms: {b: {name: B}}",
                         "modules/x/text.lua", "return 'hi'", "commands/x/hi.lua",
                         SAYS("require('text') .. require('x/text')")));
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "hi", "hihi");
    ANSWERS(ann, "reply yes", "Nobody has told you anything.");
    stage_close(stage);
    assert_not_loaded(FILES(WORLD, "logics/a.lua", "return {}", "logics/old/a.lua", "return {}"),
                      "logics/a.lua is called \"a\" too");
}

TEST(a_world_turns_off_any_command_but_its_own)
{
    Stage *stage = open_files(
        FILES(KIT_WORLD("commands_off: [say, score, look]"), "commands/look.lua", SAYS("'Fog.'")));
    Player *ann = join(stage, "Ann");
    assert_null(strstr(types(ann, "say hello"), "hello"));
    assert_null(strstr(types(ann, "commands"), "score"));
    ANSWERS(ann, "l", "Fog.");
    stage_close(stage);
}

TEST(the_kits_tests_are_not_in_the_binary)
{
    assert_non_null(builtin_find("stock/doors/logics/door.lua"));
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        assert_false(!strncmp(file->path, STOCK, strlen(STOCK)) && strstr(file->path, "/tests/"));
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_traceback_names_the_file_in_its_kit),
        cmocka_unit_test(a_world_that_replaces_the_player_logic_replaces_every_kits_handlers),
        cmocka_unit_test(a_world_that_extends_the_player_logic_keeps_every_kits_handlers),
        cmocka_unit_test(a_kit_is_on_only_if_it_is_asked_for_or_needed),
        cmocka_unit_test(a_kit_and_a_world_each_keep_their_own_files_of_one_name),
        cmocka_unit_test(a_released_file_is_replaced_by_name_for_stock_too),
        cmocka_unit_test(a_file_at_a_stock_kits_own_path_replaces_it),
        cmocka_unit_test(subfolders_change_no_name_and_replace_no_script),
        cmocka_unit_test(a_world_turns_off_any_command_but_its_own),
        cmocka_unit_test(the_kits_tests_are_not_in_the_binary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
