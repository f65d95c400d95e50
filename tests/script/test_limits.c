/* Goes up to, and then past, those limits on scripts and commands that no other test meets. */
#include "lab.h"

#include <stdio.h>
#include <unistd.h>

static const char *files[] = {
    "commands/mine.lua",
    "return {}",
    "world.yaml",
    "{start: town/hall, kits: [mail], http: {hosts: [localhost]}}",
    "regions/town.yaml",
    "{name: Town, rooms: {hall: {name: Hall, spawns: {item: pebble}}}}",
    "templates/things.yaml",
    "{items: {pebble: {name: a pebble}}, characters: {gull: {name: a gull}}}",
    NULL,
};

static Stage *stage;
static Player *ann;

static int set_up(void **state)
{
    stage = open_files(files);
    ann = join_as(stage, "Ann", LEVEL_ADMIN);
    return 0;
}

static int tear_down(void **state)
{
    stage_close(stage);
    return 0;
}

static const char *types_with(const char *format, int number)
{
    char *line = memory_printf(format, number);
    const char *reply = types(ann, line);
    free(line);
    return reply;
}

TEST(coroutines_nest_50_deep)
{
    const char *line = "eval local function f(n) return n == 0 and 'bottom' or "
                       "coroutine.wrap(f)(n - 1) end return f(%d)";
    assert_contains(types_with(line, 50), "bottom");
    assert_contains(types_with(line, 51), "nest more than 50 deep");
}

TEST(a_message_takes_32_arguments)
{
    const char *line = "eval local t = {} for i = 1, %d do t['a' .. i] = 'v' .. i end "
                       "return world.fill('{a32}', t)";
    assert_contains(types_with(line, 32), "v32");
    assert_contains(types_with(line, 33), "up to 32 arguments");
}

TEST(a_syntax_takes_4_arguments)
{
    files[1] = "return {name = 'mix', syntax = 'THING a THING b THING c THING', run = print}";
    ANSWERS(ann, "reload", "Reloaded");
    files[1] =
        "return {name = 'mix', syntax = 'THING a THING b THING c THING d THING', run = print}";
    ANSWERS(ann, "reload", "more than 4 arguments");
    files[1] = "return {}";
}

TEST(a_logged_line_is_cut_at_2000_bytes)
{
    FILE *log = tmpfile();
    int errors = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    log_set_level(LOG_INFO);
    types(ann, "eval world.log(('~'):rep(2001))");
    log_set_level(LOG_NOTHING);
    dup2(errors, STDERR_FILENO);
    close(errors);

    char text[4096] = "";
    assert_true(pread(fileno(log), text, sizeof text - 1, 0) > 0);
    assert_non_null(strstr(text, "~~"));
    assert_in_range(strspn(strstr(text, "~~"), "~"), 1900, 2000);
    fclose(log);
}

TEST(a_request_has_64_kib)
{
    const char *line =
        "eval world.request{url = 'https://localhost/', body = ('x'):rep(%d)} return 'queued'";
    assert_contains(types_with(line, 65000), "queued");
    assert_contains(types_with(line, 65536), "at most 64 KiB");
}

/* A stage sends none of them. */
TEST(only_1000_requests_wait)
{
    const char *line =
        "eval local n = 0 for _ = 1, %d do if world.request{url = 'https://localhost/'} "
        "then n = n + 1 end end return 'took ' .. n .. '.'";
    for (int i = 0; i < 50; i++)
        assert_contains(types_with(line, 20), "took 20.");
    assert_contains(types_with(line, 1), "took 0.");
}

TEST(a_name_of_21_words_matches_nothing)
{
    Buffer line = {0};
    buffer_add_text(&line, "get");
    for (int i = 0; i < 20; i++)
        buffer_add_text(&line, " pebble");
    ANSWERS(ann, line.data, "You pick up a pebble");
    types(ann, "drop pebble");
    buffer_add_text(&line, " pebble");
    assert_lacks(types(ann, line.data), "You pick up");
    buffer_free(&line);
}

TEST(undo_forgets_all_but_100_commands)
{
    for (int i = 1; i <= 101; i++)
        types_with("retitle here Hall %d", i);
    for (int i = 0; i < 100; i++)
        ANSWERS(ann, "undo", "Undid");
    assert_lacks(types(ann, "undo"), "Undid");
    ANSWERS(ann, "look", "Hall 1\n");
}

TEST(a_letter_has_8000_bytes_and_a_subject_of_60)
{
    join(stage, "Bob");
    char *line = memory_printf("mail Bob %061d", 0);
    ANSWERS(ann, line, "can have 60 characters");
    line[strlen(line) - 1] = '\0';
    assert_lacks(types(ann, line), "can have 60 characters");
    free(line);
    for (int i = 0; i < 9; i++)
        types_with("%01000d", i);
    ANSWERS(ann, ".", "the most is 8000");
}

TEST(a_reload_shows_16_kib_of_errors)
{
    Buffer items = {0};
    buffer_add_text(&items, "items:\n  pebble: {name: a pebble}\n");
    for (int i = 0; i < 300; i++)
        buffer_printf(&items, "  thing%0150d: {name: a thing, extends: lost%0150d}\n", i, i);
    const char *sound = files[7];
    files[7] = items.data;
    assert_in_range(strlen(types(ann, "reload")), 15000, 17000);
    files[7] = sound;
    buffer_free(&items);
}

TEST(inspect_lists_200_of_each)
{
    types(ann, "eval for i = 1, 201 do here:after(900, 'Tick', 'bell' .. i) "
               "world.raise{type = 'Link', from = here, direction = 'way' .. i, to = here} "
               "world.raise{type = 'SpawnItem', template = 'pebble', room = here} "
               "world.raise{type = 'SpawnCharacter', template = 'gull', room = here} end");
    const char *lines = types(ann, "inspect here");
    assert_int_equal(count_of(lines, "holds") - count_of(lines, " more\n"), 200 + 200);
    assert_int_equal(count_of(lines, "(a pebble)"), 200);
    assert_int_equal(count_of(lines, "  way"), 200);
    assert_int_equal(count_of(lines, "timer"), 200);
}

TEST(users_lists_1000_connections)
{
    for (int i = 0; i < 1000; i++)
        stage_connect(stage);
    const char *list = types(ann, "users");
    assert_int_equal(count_of(list, "192.0.2.1"), 1000);
    assert_contains(list, "1001");
}

static void reopen_with(const char *setting)
{
    stage_close(stage);
    stage = open_source((ContentSource){NULL, files, FILES(setting)});
    ann = join_as(stage, "Ann", LEVEL_ADMIN);
}

/* The code is Lua that sets `event`. Returns how often that happens before it is refused. */
static int count_made(const char *code)
{
    char *line = memory_printf("eval for i = 1, 100 do local event %s if not world.try(event) then "
                               "return 'refused' end me:add('made', 1) end",
                               code);
    types(ann, "eval me:set('made', 0)");
    while (strstr(types(ann, line), "Done")) {
    }
    free(line);
    return (int)as_integer(entity_get(character_of(ann), "made"));
}

TEST(a_made_region_has_15000_members_and_one_task_destroys_it)
{
    reopen_with("limits.rooms=0");
    types(ann, "eval me:set('wilds', world.raise{type = 'SpawnRegion'})");
    assert_int_equal(count_made("= {type = 'SpawnRoom', region = me:get('wilds')}"), 15000);
    ANSWERS(ann,
            "eval world.raise{type = 'DestroyRegion', region = me:get('wilds')} "
            "return #world.list('room') .. ' left'",
            "\"1 left");
}

TEST(scripts_make_as_many_regions_as_rooms_and_ten_times_the_portals)
{
    reopen_with("limits.rooms=3");
    assert_int_equal(count_made("= {type = 'SpawnRoom', region = 'town'}"), 3);
    assert_int_equal(count_made("= {type = 'SpawnRegion'}"), 3);
    assert_int_equal(count_made("= {type = 'Link', from = here, direction = 'w' .. i, to = here}"),
                     30);
}

TEST(an_entity_keeps_32_timers_once_the_world_has_very_many)
{
    reopen_with("limits.instances=2000");
    const char *line = "eval for _ = 1, %d do me:after(900, {type = 'Tick'}) end return 'started'";
    types(ann, "eval for _, it in ipairs{here, here.items[1]} do for _ = 1, 2000 do "
               "if not pcall(it.after, it, 900, {type = 'Tick'}) then break end end end");
    assert_contains(types_with(line, 33), "has 32 waiting");
    assert_contains(types_with(line, 30), "started");
}

TEST(a_timer_repeats_after_100_ms_at_the_soonest)
{
    types(ann, "eval world.every(0.001, {type = 'SpawnItem', template = 'pebble', to = me})");
    stage_wait(stage, 1050);
    assert_in_range(entity_items(character_of(ann))->count, 10, 11);
}

TEST(a_task_has_its_budget)
{
    static const struct {
        const char *line, *refusal;
        int within, past;
    } cases[] = {
        {"eval for _ = 1, %d do end return 'fits'", "ran for too long", 9900000, 10100000},
        {"eval local t, s = {}, ('x'):rep(1000):rep(1000) for i = 1, %d do t[i] = s .. i end "
         "return 'fits'",
         "too much memory", 30, 34},
        {"eval local s = ('x'):rep(1024):rep(1023) s = s .. ('y'):rep(%d) return 'fits'",
         "longer than 1 MiB", 1024, 1100},
        {"eval local function f(n) return n == 0 and '' or f(n - 1) .. '' end return f(%d) .. "
         "'fits'",
         "deep", 900, 1500},
        {"eval local t = 1 for _ = 1, %d do t = {t} end me:set('t', t) return 'fits'", "32", 32,
         33},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_contains(types_with(cases[i].line, cases[i].within), "fits");
        reopen_with("limits.rooms=0"); /* or collecting that garbage would make room */
        assert_contains(types_with(cases[i].line, cases[i].past), cases[i].refusal);
    }
}

TEST(scripts_start_afresh_at_224_mib)
{
    files[1] = "local kept, part = {}, ('x'):rep(1024):rep(1023)\n"
               "return {run = function(who) for _ = 1, 4 do kept[#kept + 1] = part .. #kept end\n"
               "  who:set('kept', #kept) end}";
    ANSWERS(ann, "reload", "Reloaded");
    for (int i = 0; i < 64 && !strstr(types(ann, "mine"), "start afresh"); i++) {
    }
    assert_in_range(as_integer(entity_get(character_of(ann), "kept")), 216, 228);
    types(ann, "mine");
    assert_int_equal(as_integer(entity_get(character_of(ann), "kept")), 4);
    files[1] = "return {}";
}

TEST(an_alias_fills_in_to_4096_bytes)
{
    types(ann, "alias twice say $*$*");
    assert_contains(types_with("twice %02046d", 0), "You say");
    assert_contains(types_with("twice %02047d", 0), "too long");
}

TEST(a_world_has_32_feeds)
{
    const char *format =
        "for i = 1, %d do world.feed('My.N' .. i, {follows = {'n'}, get = print}) end return {}";
    for (int is_past = 0; is_past < 2; is_past++) {
        char *text = memory_printf(format, is_past ? 33 : 24); /* kits have some */
        files[1] = text;
        ANSWERS(ann, "reload", is_past ? "at most 32 feeds" : "Reloaded");
        free(text);
    }
    files[1] = "return {}";
}

TEST(a_mailbox_holds_500_at_most)
{
    const char *sound = files[3];
    files[3] = "{start: town/hall, kits: [mail], attributes: {mailbox_size: 501}}";
    ANSWERS(ann, "reload", "500");
    files[3] = sound;
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(coroutines_nest_50_deep),
        STAGED(a_message_takes_32_arguments),
        STAGED(a_syntax_takes_4_arguments),
        STAGED(a_logged_line_is_cut_at_2000_bytes),
        STAGED(a_request_has_64_kib),
        STAGED(only_1000_requests_wait),
        STAGED(a_name_of_21_words_matches_nothing),
        STAGED(undo_forgets_all_but_100_commands),
        STAGED(a_letter_has_8000_bytes_and_a_subject_of_60),
        STAGED(a_reload_shows_16_kib_of_errors),
        STAGED(inspect_lists_200_of_each),
        STAGED(users_lists_1000_connections),
        STAGED(a_made_region_has_15000_members_and_one_task_destroys_it),
        STAGED(scripts_make_as_many_regions_as_rooms_and_ten_times_the_portals),
        STAGED(an_entity_keeps_32_timers_once_the_world_has_very_many),
        STAGED(a_timer_repeats_after_100_ms_at_the_soonest),
        STAGED(a_task_has_its_budget),
        STAGED(scripts_start_afresh_at_224_mib),
        STAGED(an_alias_fills_in_to_4096_bytes),
        STAGED(a_world_has_32_feeds),
        STAGED(a_mailbox_holds_500_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
