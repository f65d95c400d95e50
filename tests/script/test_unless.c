/* A logic's `unless` spares it the call, and nothing else. */
#include "lab.h"

static const char HUSH[] = "return {unless = {CanSay = {who = 'bold'}},"
                           "CanSay = function() return false, 'Hush.' end,"
                           "CanEmote = function() return false, 'Keep still.' end}";

TEST(a_handler_is_skipped_while_the_attribute_is_true)
{
    Stage *stage = open_lab(FILES("logics/hush.lua", HUSH));
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "addlogic me hush");
    ANSWERS(ann, "say hi", "Hush.");
    types(ann, "modifyattribute me bold true");
    ANSWERS(ann, "say hi", "You say");
    ANSWERS(ann, "emote waves", "Keep still.");
    types(ann, "modifyattribute me bold false");
    ANSWERS(ann, "say hi", "Hush.");
    stage_close(stage);
}

TEST(it_is_inherited_only_with_its_handler)
{
    const char *stern = "return setmetatable({CanSay = function() return false, 'Never.' end},"
                        "{__index = require('hush')})";
    Stage *stage = open_lab(FILES("modules/hush.lua", HUSH, "logics/same.lua",
                                  "return setmetatable({}, {__index = require('hush')})",
                                  "logics/stern.lua", stern));
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "modifyattribute me bold true");
    types(ann, "addlogic me same");
    ANSWERS(ann, "say hi", "You say");
    types(ann, "addlogic me stern");
    ANSWERS(ann, "say hi", "Never.");
    stage_close(stage);
}

TEST(an_extended_handler_is_always_called)
{
    Stage *stage = open_lab(
        FILES("logics/hush.lua", HUSH, "modules/more.lua",
              "world.extend('logics/hush', {CanSay = function() return false, 'Never.' end})"));
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "modifyattribute me bold true");
    types(ann, "addlogic me hush");
    ANSWERS(ann, "say hi", "Never.");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handler_is_skipped_while_the_attribute_is_true),
        cmocka_unit_test(an_extended_handler_is_always_called),
        cmocka_unit_test(it_is_inherited_only_with_its_handler)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
