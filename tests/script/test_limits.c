/* Goes up to, and then past, those limits on scripts and commands that no other test meets. */
#include "play.h"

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
    "items: {pebble: {name: a pebble}}",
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

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(inspect_lists_200_items)
{
    types(ann, "spawnitem pebble 210");
    assert_int_equal(count_of(types(ann, "inspect here"), "holds"), 200 + 1); /* and Ann */
}

TEST(users_lists_1000_connections)
{
    for (int i = 0; i < 1000; i++)
        stage_connect(stage);
    const char *list = types(ann, "users");
    assert_int_equal(count_of(list, "192.0.2.1"), 1000);
    assert_contains(list, "1001");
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
        STAGED(inspect_lists_200_items),
        STAGED(users_lists_1000_connections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
