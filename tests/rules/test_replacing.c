/* A world's own files in place of stock's, and the mistakes that a builder is told of. */
#include "play.h"

#include "base/builtin.h"
#include "base/text.h"
#include "story/story.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a file's text is joined from pieces */
#define WORLD                                                                                      \
    "world.yaml", "start: a/b\nattributes: {currency: coin}", "regions/a.yaml",                    \
        "rooms: {b: {exits: {up: c}, spawns: [{character: ogre}, {item: coin, quantity: 30}]},\n"  \
        "        c: {exits: {down: b}, spawns: [{item: pin, quantity: 205}]}}",                    \
        "templates/t.yaml",                                                                        \
        "items: {coin: {name: a coin, stackable: true}, pin: {name: a pin},\n"                     \
        "        bag: {name: a bag, logics: container}}\n"                                         \
        "characters: {ogre: {name: an ogre}}"

/* Lasts until the next call. */
static const char *check(const char *const *files)
{
    static Diagnostics diags;
    diag_free(&diags);
    diags = (Diagnostics){0};
    Stage *stage = stage_open((ContentSource){.files = files}, 1, &diags);
    if (stage)
        stage_close(stage);
    return buffer_text(&diags.text);
}

TEST(a_module_gets_what_it_lacks_from_stock_and_that_calls_the_worlds_functions)
{
    const char *const *files =
        FILES(WORLD, "modules/staff.lua", "return {}", "modules/money.lua",
              "local stock = require('stock/modules/money')\nreturn {held = stock.held}",
              "modules/text.lua", "return {the = function() return 'the Thing' end}",
              "modules/bulk.lua", "return {run = function(who) who:tell('Mine.') end}");
    const char *report = check(files);
    assert_contains(report, "modules/staff.lua: warning: it replaces a stock module but has no "
                            "\"online\", so it gets stock's");
    assert_contains(report, "\"mudlark stock modules/text.lua\"");

    Diagnostics diags = {0};
    Stage *stage = stage_open((ContentSource){.files = files}, 1, &diags);
    diag_free(&diags);
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    ANSWERS(ann, "eval #require('staff').online('admin')", "1");
    ANSWERS(ann, "eval require('money').text(2)", "2 coins");
    ANSWERS(ann, "wear coin", "Mine.");
    ANSWERS(ann, "eval require('stock/modules/text').the(me)", "Ann");
    stage_close(stage);
}

TEST(a_data_file_that_replaces_nothing_and_is_not_read_draws_a_warning)
{
    assert_contains(check(FILES(WORLD, "data/other_words.yaml", "means: {}")),
                    "move it to kits/habits/data/other_words.yaml");
    assert_lacks(check(FILES(WORLD, "data/other_words.yaml", "means: {}", "modules/mine.lua",
                             "return world.data('other_words')")),
                 "warning");
}

TEST(copies_of_todays_files_draw_no_warning)
{
    ARRAY(const char *) files = {0};
    for (const char *const *part = FILES(WORLD); *part; part++)
        ARRAY_PUSH(files) = *part;
    uint32_t own = files.count;
    for (const BuiltinFile *file = builtin_files; file->path; file++) {
        const char *inside = strchr(strchr(file->path, '/') + 1, '/');
        if (text_starts_with(file->path, "stock/") && text_ends_with(file->path, ".lua") &&
            strstr(builtin_find("stock/core/replaceable.txt")->data, inside + 1) &&
            strchr(inside + 1, '/')) {
            ARRAY_PUSH(files) = inside + 1;
            ARRAY_PUSH(files) = file->data;
        }
    }
    assert_true(files.count > own + 150);
    ARRAY_PUSH(files) = NULL;
    assert_string_equal(check(files.items), "");
    ARRAY_FREE(files);
}

TEST(a_copy_that_no_longer_works_is_named_with_its_line_and_its_cure)
{
    assert_contains(
        check(FILES(WORLD, "logics/leading.lua",
                    "return {\nEnterRoom = function(_, event) return event.is_following end}")),
        "logics/leading.lua:2: warning: this is an old copy of a stock file, and no longer works "
        "with the others: write (event.data == \"following\")");
}

TEST(a_command_that_cannot_resume_does_a_whole_heap_at_once)
{
    Stage *stage = open_files(
        FILES(WORLD, "commands/stow.lua",
              "return {run = function(who) return require('bulk').run(who,\n"
              "  {verb = 'put', words = 'all.pin', holder = who, target = who:find('bag')}) end}"));
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    types(ann, "spawnitem bag");
    types(ann, "get bag");
    types(ann, "eval world.raise{type = 'SpawnItem', template = 'pin', who = me, quantity = 105}");
    types(ann, "stow");
    ANSWERS(ann, "eval me:find('bag').item_count", "105");
    stage_close(stage);
}

TEST(markup_that_was_meant_as_a_placeholder_is_reported)
{
    const char *report = check(FILES(WORLD, "messages.yaml",
                                     "own:\n  a: '{thing} is here.'\n  b: You admire {art}.\n"
                                     "  c: '{thing}{name}{/} {{exit} {red}Hot! {Send}'"));
    assert_contains(report, "messages.yaml:2: warning: {thing} is markup, so it is not filled in");
    assert_contains(report, "messages.yaml:3: warning: {art} is markup");
    assert_lacks(report, "messages.yaml:4");
}

TEST(weights_and_values_may_be_negative)
{
    const char *report = check(FILES(WORLD, "templates/u.yaml",
                                     "items: {balloon: {attributes: {weight: -1, value: -5}}}"));
    assert_lacks(report, "templates/u.yaml");
}

TEST(builders_commands_count_and_suggest)
{
    Stage *stage = open_files(FILES(WORLD));
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    ANSWERS(ann, "inspect here", "(a coin), quantity 30");
    ANSWERS(ann, "inspect up", "path: from a/b, up, to a/c (file)");
    ANSWERS(ann, "inspect a/c", "holds: 5 more");
    ANSWERS(ann, "addlogic ogre wandr", "Did you mean \"wander\"?");
    ANSWERS(ann, "addlogic here drak", "Did you mean \"dark\"?");
    ANSWERS(ann, "addlogic character:ogre wandr", "\"wander\"?");
    ANSWERS(ann, "dellogic ogre wandr", "Did you mean \"wander\"?");
    ANSWERS(ann, "eval me:open_window('shpo')", "did you mean \"shop\"?");
    ANSWERS(ann, "eval while true do end", "[fault] eval:1: the script ran for too long");
    stage_close(stage);
}

TEST(a_story_that_passes_shows_each_wrong_value_once)
{
    ContentSource source = {.files = FILES(WORLD, "commands/bad.lua",
                                           "return {run = function(who) who:set('hp', 'x') end}")};
    Buffer report = {0};
    for (int seed = 1; seed <= 2; seed++)
        assert_true(story_run(source, seed, "a.story", "Ann: bad\nAnn does not see: x", &report));
    assert_string_equal(report.data, "a.story:1: commands/bad.lua:1: warning: \"hp\" should be a "
                                     "number or dice such as 2d6+1, not \"x\"\n");
    buffer_free(&report);
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_module_gets_what_it_lacks_from_stock_and_that_calls_the_worlds_functions),
        cmocka_unit_test(a_data_file_that_replaces_nothing_and_is_not_read_draws_a_warning),
        cmocka_unit_test(copies_of_todays_files_draw_no_warning),
        cmocka_unit_test(a_copy_that_no_longer_works_is_named_with_its_line_and_its_cure),
        cmocka_unit_test(a_command_that_cannot_resume_does_a_whole_heap_at_once),
        cmocka_unit_test(markup_that_was_meant_as_a_placeholder_is_reported),
        cmocka_unit_test(weights_and_values_may_be_negative),
        cmocka_unit_test(builders_commands_count_and_suggest),
        cmocka_unit_test(a_story_that_passes_shows_each_wrong_value_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
