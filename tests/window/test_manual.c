/* The examples in docs/scripters/windows.md, each of which starts with its file's name, run as
 * written. */
#include "play.h"

TEST(the_examples_work)
{
    Buffer page = {0};
    assert_true(buffer_read_file(&page, "docs/scripters/windows.md", 1 << 20));
    const char *files[32] = {
        "world.yaml",
        "name: Manual\nstart: town/square\nplayers: [buyer]\n",
        "regions/town.yaml",
        "rooms: {square: {name: Square, spawns: [{character: smith}]}}",
        "templates/town.yaml",
        "items:\n"
        "  coin: {name: a coin, plural: coins, stackable: true}\n"
        "  sword: {name: a sword, attributes: {value: 20}}\n"
        "  loaf: {name: a loaf, attributes: {value: 2}}\n"
        "characters:\n"
        "  buyer: {name: a buyer, items: {coin: 50}}\n"
        "  smith: {name: the smith, logics: [shop], attributes: {stock: [sword, loaf]}}\n",
    };
    char *transcript = memory_string(page.data);
    size_t count = 6;
    for (char *at = page.data; (at = strstr(at, "```lua\n-- "));) {
        assert_true(count + 2 < COUNT(files));
        files[count++] = strtok_r(at + strlen("```lua\n-- "), "\n", &at);
        files[count++] = strtok_r(at, "`", &at);
    }
    Stage *stage = open_files(files);
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    Buffer seen = {0};
    buffer_printf(&seen, "> browse\n%s", types(ann, "browse"));
    buffer_printf(&seen, "> 1\n%s```", types(ann, "1"));
    assert_contains(transcript, seen.data);

    types(ann, "window petition");
    ANSWERS(ann, "3", "Write something first.");
    types(ann, "1 More rum");
    ANSWERS(ann, "3", "The petition window closes.");
    ANSWERS(ann, "window bell", "Silence.\n1) Ring");
    ANSWERS(ann, "1", "Dong!");
    assert_string_equal(buffer_text(&game_of(stage)->first_fault), "");
    stage_close(stage);
    buffer_free(&seen);
    buffer_free(&page);
    free(transcript);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_examples_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
