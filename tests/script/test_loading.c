/* What `check` reports, and what a reload does. */
#include "lab.h"

/* Lasts until the next call. */
static const char *check(const char *const *files)
{
    static Diagnostics diags;
    diag_free(&diags);
    diags = (Diagnostics){0};
    Engine *engine = engine_new(lab_source(files), stage_host(), 0);
    content_discard(engine->content, content_read(engine->content, NULL, &diags));
    engine_free(engine);
    return buffer_text(&diags.text);
}

#define LONG_NAME "logics/a_name_that_is_a_good_deal_longer_than_lua_will_put_in_a_message.lua"

TEST(every_fault_is_reported_once_with_its_file_and_line)
{
    const char *report = check(FILES(
        "logics/a.lua", "local a = {}\nfunction a.Say(\nreturn a", "logics/b.lua", "local b = {}",
        "logics/c.lua", "\nworld.raise{type = 'Announce', content = 'x'}", "logics/d.lua",
        "return require('broken')", "logics/e.lua", "return require('broken')", "logics/f.lua",
        "\n\nwhile true do end", "logics/g.lua", "\x1bLua", "logics/h.lua", "error({})", LONG_NAME,
        "\nlocal x = nil + 1", "modules/broken.lua", "\n\nerror('no good')", "modules/hen.lua",
        "require('egg')", "modules/egg.lua", "require('hen')", "data/bad.yaml", "a: 1\nb: [",
        "commands/i.lua", "return {run = print, levle = 'admin'}", "commands/j.lua",
        "return {run = print, level = 'wizard'}", "commands/k.lua", "return {help = 'x'}",
        "commands/l.lua", "return {run = print, syntax = 'A B C D E'}", "commands/m.lua",
        "return {run = print, aliases = {'Two words'}}"));
    static const char *const expected[] = {
        "logics/a.lua:3: ",
        "logics/b.lua: a logic's file must end by returning",
        "logics/c.lua:2: \"raise\" needs the world",
        "logics/f.lua:3: the script ran for too long",
        "logics/g.lua: attempt to load a binary chunk",
        "logics/h.lua:1: an error was raised with no text",
        (LONG_NAME ":2: attempt to perform arithmetic"),
        "modules/broken.lua:3: no good",
        "require each other",
        "data/bad.yaml:",
        "commands/i.lua: a command has no \"levle\"; did you mean \"level\"?",
        "commands/j.lua: there is no level",
        "commands/k.lua: the command \"k\" needs a function",
        "commands/l.lua: the syntax",
        "commands/m.lua: \"Two words\" cannot name a command",
    };
    for (size_t i = 0; i < COUNT(expected); i++)
        assert_contains(report, expected[i]);
    assert_int_equal(count_of(report, "\n"), COUNT(expected));
}

TEST(names_that_rules_refer_to_are_checked)
{
    const char *report = check(
        FILES("templates/more.yaml",
              "items:\n"
              "  iron_key: {name: a key, attributes: {key: of C}}\n"
              "  safe: {name: a safe, logics: [container]}\n"
              "  vault:\n"
              "    extends: safe\n"
              "    attributes:\n"
              "      key: iron_kye\n"
              "      effect: poisn\n"
              "characters:\n"
              "  clerk:\n"
              "    name: a clerk\n"
              "    logics: [shop]\n"
              "    spawns: [{item: safe, attributes: {key: irn_key}}]\n"
              "    attributes:\n"
              "      stock:\n"
              "        - safe\n"
              "        - vualt\n",
              "data/quests.yaml",
              "q:\n  steps:\n    - {text: Go., visit: no/where}\n    - {text: Hit., kill: clerc}\n"
              "  rewards: {items: {sfae: 1}}\n"));
    static const char *const expected[] = {
        ("more.yaml:7: warning: \"key\" names \"iron_kye\", but there is no such item template; "
         "did you mean \"iron_key\"?"),
        "more.yaml:8: warning: \"effect\" names \"poisn\", which is not in data/effects.yaml; did",
        "more.yaml:13: warning: \"key\" names \"irn_key\"",
        "more.yaml:17: warning: \"stock\" names \"vualt\"",
        "quests.yaml:3: warning: \"visit\" names \"no/where\", but there is no such room",
        "quests.yaml:4: warning: \"kill\" names \"clerc\"",
        "quests.yaml:5: warning: \"items\" names \"sfae\"",
    };
    for (size_t i = 0; i < COUNT(expected); i++)
        assert_contains(report, expected[i]);
    assert_int_equal(count_of(report, " names "), COUNT(expected));
    assert_contains(check(FILES("logics/a.lua", "return {refers = {key = 'thing'}}")),
                    "logics/a.lua: \"refers\": \"thing\" is neither");
}

TEST(unknown_logics_and_commands_are_errors)
{
    const char *report = check(FILES(
        "templates/more.yaml", "items:\n  rod: {name: a rod, logics: [prob], commands: [pulll]}"));
    assert_contains(report, "templates/more.yaml:2: unknown logic \"prob\"");
    assert_contains(report, "did you mean \"probe\"?");
    assert_contains(report, "did you mean \"pull\"?");
}

TEST(near_misses_of_handlers_are_warnings)
{
    assert_string_equal(check(NULL), "");
    const char *report =
        check(FILES("logics/a.lua", "local a = {}\n"
                                    "function a.CanDropIten() end\n"
                                    "function a.enterroom() end\n"
                                    "function a.OnSay() end\n"
                                    "function a.AttemptSay() end\n"
                                    "function a.Whisle() end\n"
                                    "function a.look() end\n"
                                    "function a.Juggle(self) a.look() end\n"
                                    "function a.Start(s) s:after(1, 'Whistle') end\n"
                                    "return a"));
    assert_contains(report, "a.lua:2: warning: nothing sends \"CanDropIten\"; did you mean "
                            "\"CanDropItem\"?");
    assert_contains(report, "did you mean \"EnterRoom\"?");
    assert_contains(report, "did you mean \"Say\"?");
    assert_contains(report, "\"AttemptSay\" is an event");
    assert_contains(report, "did you mean \"Whistle\"?");
    assert_int_equal(count_of(report, "\n"), 5);
}

#define GREETER(text) ("return {run = function(who) who:tell('" text "' .. require('word')) end}")

TEST(a_reload_is_whole_or_not_at_all)
{
    const char *files[] = {"commands/greet.lua", GREETER("Hello"), "modules/word.lua",
                           "return ' there'", NULL};
    Stage *stage = open_lab(files);
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    files[1] = GREETER("Howdy");
    files[3] = "return return";
    ANSWERS(ann, "reload", "modules/word.lua:1:");
    ANSWERS(ann, "greet", "Hello there");
    files[3] = "\xEF\xBB\xBF-- saved on Windows\r\nreturn ' café'\r\n";
    ANSWERS(ann, "reloadcommands", "Reloaded.");
    ANSWERS(ann, "greet", "Howdy café");
    files[1] = NULL;
    types(ann, "reload");
    assert_lacks(types(ann, "greet"), "Howdy");
    stage_close(stage);
}

TEST(a_reload_keeps_timers_and_does_not_start_a_logic_again)
{
    const char *files[] = {"logics/bell.lua",
                           "return {Start = function(self) self:every(10, {type = 'Toll'}) end}",
                           NULL};
    Stage *stage = open_lab(files);
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "addlogic here bell");
    files[1] = "return setmetatable({Toll = function(self) self:tell('Dong') end,"
               "Start = function(self) self:every(10, {type = 'Toll'}) end},"
               "{__index = {Say = function(self) self:tell('Inherited') end}})";
    types(ann, "reloadlogics");
    stage_wait(stage, 10000);
    assert_int_equal(count_of(stage_take(ann), "Dong"), 1);
    ANSWERS(ann, "say hi", "Inherited");
    stage_close(stage);
}

TEST(a_world_extends_the_stock_logic_that_it_replaces)
{
    const char *report =
        check(FILES("logics/door.lua",
                    ("local stock = require('stock/logics/door')\n"
                     "assert(stock.CanEnterPortal)\n"
                     "return setmetatable({CanBuuy = function() end}, {__index = stock})"),
                    "commands/doors.lua", "return {}"));
    assert_contains(report, "logics/door.lua:3: warning: nothing sends \"CanBuuy\"");
    assert_int_equal(count_of(report, "\n"), 1);
}

TEST(a_reload_does_not_get_anyone_past_the_password)
{
    Stage *stage = open_lab(NULL);
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER), *stranger = stage_connect(stage);
    types(stranger, "Ann");
    assert_true(stranger->is_secret);
    types(ann, "reload");
    ANSWERS(stranger, "look", messages_find(game_of(stage)->messages, "login.wrong_password"));
    assert_null(stranger->session->account);
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fault_is_reported_once_with_its_file_and_line),
        cmocka_unit_test(unknown_logics_and_commands_are_errors),
        cmocka_unit_test(names_that_rules_refer_to_are_checked),
        cmocka_unit_test(near_misses_of_handlers_are_warnings),
        cmocka_unit_test(a_reload_is_whole_or_not_at_all),
        cmocka_unit_test(a_reload_keeps_timers_and_does_not_start_a_logic_again),
        cmocka_unit_test(a_world_extends_the_stock_logic_that_it_replaces),
        cmocka_unit_test(a_reload_does_not_get_anyone_past_the_password),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
