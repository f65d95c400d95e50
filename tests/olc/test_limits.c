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

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(files_and_building_refuse_the_same),
        YARD_TEST(a_template_that_is_gone_hides_no_fault_after_it),
        YARD_TEST(a_template_that_is_gone_counts_for_nothing),
        YARD_TEST(building_grants_only_commands_that_a_file_may_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
