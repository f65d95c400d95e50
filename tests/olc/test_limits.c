/* Files and building share one validator, so each case is tried by both routes. */
#include "yard.h"

#include "content/content.h"

/* What reading the folder says with these items in a built file. Lasts until the next call. */
static const char *check_built(const char *items)
{
    static Diagnostics diags;
    diag_free(&diags);
    char *text = memory_printf("items: {%s}\n", items);
    write_file("templates/more.built.yaml", text);
    free(text);
    Content *content = content_new((ContentSource){folder});
    content_discard(content, content_read(content, NULL, &diags));
    content_free(content);
    unlink(path_of("templates/more.built.yaml"));
    return buffer_text(&diags.text);
}

TEST(files_and_building_refuse_the_same)
{
    static const struct {
        const char *command, *refusal, *items, *error;
    } cases[] = {
        {"define item:box extends crate", "extend itself", "box: {extends: crate}",
         "extends itself"},
        {"define item:box items {box: 1}", "hold itself", "box: {items: {box: 1}}", "holds itself"},
        {"define item:box stackable true", "cannot both", "box: {stackable: true}", "cannot hold"},
        {"define item:prize items {crate: 5001}", "more than it may",
         "prize: {items: {crate: 5001}}", "more than 10000"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        ANSWERS(ada, cases[i].command, cases[i].refusal);
        assert_contains(check_built(cases[i].items), cases[i].error);
    }
    assert_lacks(types(ada, "define item:prize items {crate: 5000}"), "more than");
    assert_lacks(check_built("prize: {items: {crate: 5000}}"), "more than");
}

TEST(a_change_is_followed_to_a_room_that_nobody_has_visited)
{
    Buffer far = {0};
    buffer_add_text(&far, "rooms:\n");
    for (int i = 0; i < 1000; i++)
        buffer_printf(&far, "  r%d: {name: Far, scripted: true, spawns: [%s]}\n", i,
                      i == 700 ? "{item: crate, quantity: 2000}" : "");
    write_file("regions/far.yaml", far.data);
    buffer_free(&far);
    start_from_files();
    ANSWERS(ada, "define item:coin items {prize: 4}", "far/r700");
    ANSWERS(ada, "define item:coin items {prize: 3}", "Changed");
    ANSWERS(ada, "goto far/r700x", "Did you mean \"far/r700\"?");
}

TEST(a_template_that_is_gone_hides_no_fault_after_it)
{
    assert_contains(check_built("box: {items: {absent: 1, box: 1}}"), "holds itself");
    assert_contains(check_built("box: {items: {absent: 1, crate: 5001}}"), "more than 10000");
}

TEST(a_template_that_is_gone_counts_for_nothing)
{
    const char *items = "prize: {stackable: true, items: {absent: 1}}";
    assert_lacks(check_built(items), "cannot hold");
    char *text = memory_printf("items: {%s}\n", items);
    write_file("templates/more.built.yaml", text);
    free(text);
    start_from_files();
    types(ada, "define item:crate items {}");
    types(ada, "define item:box stackable true");
    assert_true(is_true(entity_field(
        world_find_key(game_of(stage)->world, KIND_ITEM_TEMPLATE, "box"), FIELD_STACKABLE)));
}

TEST(building_grants_only_commands_that_a_file_may_name)
{
    mkdir(path_of("commands"), 0700);
    write_file("commands/ring.lua",
               "return {aliases = {'toll'}, granted = true, run = function() end}");
    start_from_files();
    ANSWERS(ada, "define here commands [quit]", "no command");
    ANSWERS(ada, "define here commands [toll]", "no command");
    assert_lacks(types(ada, "define here commands [ring]"), "no command");
    ANSWERS(ada, "saveworld", "Wrote");
    start_from_files();
}

TEST(sixteen_saves_wait)
{
    types(ada, "retitle here Plaza");
    Player *builders[17];
    for (size_t i = 0; i < COUNT(builders); i++)
        builders[i] = join_as(stage, (char[]){'M', 'a', 'x', 'a' + i, 0}, LEVEL_ADMIN);
    for (size_t i = 0; i < COUNT(builders); i++)
        session_input(builders[i]->session, "saveworld");
    stage_end_turn(stage);
    for (size_t i = 0; i < COUNT(builders); i++)
        assert_int_equal(!!strstr(stage_take(builders[i]), "Too many saves"), i == 16);
    assert_contains(read_file("regions/town.built.yaml"), "Plaza");
    assert_lacks(types(builders[16], "saveworld"), "Too many saves");
}

TEST(the_line_editor_holds_32_kib)
{
    types(ada, "describe");
    types(ada, ".c");
    char *line = memory_printf("%02047d", 0);
    for (int i = 0; i < 16; i++)
        assert_string_equal(types(ada, line), "");
    free(line);
    ANSWERS(ada, "x", "32 KiB");
    ANSWERS(ada, ".", "Changed room");
}

TEST(a_description_too_long_for_a_window_opens_in_the_line_editor)
{
    ada->is_browser = true;
    for (int is_past = 0; is_past < 2; is_past++) {
        char *line = memory_printf("describe here %0*d", 16000 + is_past, 0);
        ANSWERS(ada, line, "Changed room");
        free(line);
        buffer_truncate(&ada->packets, 0);
        assert_int_equal(!!strstr(types(ada, "describe"), "1 000"), is_past);
        assert_int_equal(!ada->packets.length, is_past);
        types(ada, is_past ? ".q" : "window close");
    }
}

TEST(a_file_has_64_mib_and_lies_8_folders_deep)
{
    write_file("regions/vast.yaml", "");
    assert_int_equal(truncate(path_of("regions/vast.yaml"), (64 << 20) + 1), 0);
    ANSWERS(ada, "reload", "vast.yaml: larger than 64 MiB");
    unlink(path_of("regions/vast.yaml"));

    char path[64] = "regions";
    for (int depth = 2; depth <= 9; depth++) {
        ANSWERS(ada, "reload", "Reloaded");
        memcpy(path + strlen(path), "/a", 3);
        mkdir(path_of(path), 0700);
    }
    ANSWERS(ada, "reload", "8 deep");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(files_and_building_refuse_the_same),
        YARD_TEST(a_change_is_followed_to_a_room_that_nobody_has_visited),
        YARD_TEST(a_template_that_is_gone_hides_no_fault_after_it),
        YARD_TEST(a_template_that_is_gone_counts_for_nothing),
        YARD_TEST(building_grants_only_commands_that_a_file_may_name),
        YARD_TEST(sixteen_saves_wait),
        YARD_TEST(the_line_editor_holds_32_kib),
        YARD_TEST(a_description_too_long_for_a_window_opens_in_the_line_editor),
        YARD_TEST(a_file_has_64_mib_and_lies_8_folders_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
