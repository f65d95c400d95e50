/* How a world sees the kits of stock. */
#include "play.h"

#include "base/builtin.h"
#include "content/kits.h"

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

TEST(the_kits_tests_are_not_in_the_binary)
{
    assert_non_null(builtin_find("stock/doors/logics/door.lua"));
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        assert_false(!strncmp(file->path, STOCK, strlen(STOCK)) && strstr(file->path, "/tests/"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_traceback_names_the_file_in_its_kit),
        cmocka_unit_test(a_world_that_replaces_the_player_logic_replaces_every_kits_handlers),
        cmocka_unit_test(a_world_that_extends_the_player_logic_keeps_every_kits_handlers),
        cmocka_unit_test(the_kits_tests_are_not_in_the_binary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
