#include "dialog/file.h"
#include "test.h"

#include <json.h>

/* Single quotes stand for double ones. */
#define CHOICE(keys) "{'1': {'text': 't', 'choices': [{'text': 'c', 'exit': true, " keys "}]}}"

static Buffer faults, graph;

/* Gives the faults, and leaves the graph empty if one is an error. */
static const char *check(const char *quoted)
{
    char *text = memory_string(quoted);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    Diagnostics diags = {0};
    DialogFile *file = dialog_file_read("d.json", text, strlen(text), &diags);
    buffer_truncate(&graph, 0);
    if (file)
        dialog_file_graph(file, &graph);
    dialog_file_free(file);
    free(text);
    buffer_free(&faults);
    faults = diags.text;
    return buffer_text(&faults);
}

#define assert_error(text, message)                                                                \
    (assert_contains(check(text), message), assert_false(graph.length))
#define assert_warning(text, message)                                                              \
    (assert_contains(check(text), message), assert_true(graph.length))
#define assert_clean(text) assert_string_equal(check(text), "")

TEST(broken_json_gets_its_line_and_what_was_expected)
{
    assert_error("", "d.json:1: expected { to open the views, but found the end of the file");
    assert_error("{'1': {\n'text': 'a'\n'choices': []}}",
                 "d.json:3: expected a comma, or } to close the { on line 1, but found `\"choices");
    assert_error("{\n'1' {}}", "d.json:2: expected a colon after the key");
    assert_error("{\n\ntext: 1}", "d.json:3: expected a key in double quotes");
    assert_error("{'1':\n yes}", "d.json:2: expected a value, but found `yes}`");
    assert_error("{'1': [\n1,\n2}", "d.json:3: expected a comma, or ] to close the [ on line 1");
    assert_error("{'1': 'a\nb\\q'}", "d.json:2: expected an escape");
    assert_error("{'1': 'never closed", "d.json:1: expected text that ends in a quote");
    assert_error("{}\n}", "d.json:2: expected nothing after the last }");
    assert_error("{'1': {'text': 'a,\n'choices': []}}", "text on line 1 lack its closing quote?");
    assert_error(CHOICE("'reputation': NaN"), "expected a number");
}

TEST(forms_that_writers_use_are_read)
{
    assert_clean("// a\n{'$schema': 's', /* b\n */ 'start': {'text': 'a\r\nb', 'choices': [\n"
                 "{'text': 5, 'view': 2, 'receive_item': 3, 'reputation': '2',},],}, // c\n"
                 "'2': {'text': 'bye', 'exit': true},}");
    assert_clean("{'1': {'text': 't', 'choices': [{'text': 'c', 'view': 'e\\u0301'}]},"
                 "'\xC3\xA9': {'text': 't', 'exit': true}}");
}

TEST(an_unknown_key_warns_but_in_a_condition_is_an_error)
{
    assert_warning(CHOICE("\n'repoutation': 1"),
                   "d.json:2: warning: unknown key \"repoutation\" in a choice is ignored; did "
                   "you mean \"reputation\"?");
    assert_error(CHOICE("'condition': {'condition': {\n'has_falg': 'a'}}"),
                 "d.json:2: unknown key \"has_falg\" in a condition; did you mean \"has_flag\"?");
}

TEST(a_key_given_twice_is_named_wherever_it_is)
{
    assert_warning(CHOICE("\n'exit': true"),
                   "d.json:2: warning: \"exit\" is given twice, here and on line 1");
    assert_warning(CHOICE("'receive_item': {'a': 1, 'a': 2}"), "\"a\" is given twice");
    assert_warning(CHOICE("'set': {'a': {'b': 1, 'b': 2}}"), "\"b\" is given twice");
    assert_warning("{'1': {'text': 'a', 'exit': true}, '1': {'text': 'b', 'exit': true}}",
                   "\"1\" is given twice");
    assert_warning(CHOICE("'condition': {'has_flag': 'a', 'has_flag': 'b'}"), "both count");
    assert_contains(graph.data, "has_flag a and has_flag b");
}

TEST(a_value_of_the_wrong_kind_is_an_error)
{
    assert_error(CHOICE("'every': 'often'"), "\"every\" takes a time");
    assert_error(CHOICE("'once': 'yes'"), "\"once\" takes true or false, not text");
    assert_error(CHOICE("'set_flag': ''"), "\"set_flag\" takes a name, not empty text");
    assert_error(CHOICE("'condition': 'a'"), "\"condition\" takes an object");
    assert_error(CHOICE("'condition': {'logic': 'xor'}"), "\"logic\" takes \"and\" or \"or\"");
    assert_error(CHOICE("'provide_item': {'a': -1}"), "the amount of \"a\" must be a whole number");
    assert_error(CHOICE("'provide_item': {'a': 1.5}"), "the amount of \"a\"");
    assert_error(CHOICE("'add': {'a..b': 1}"), "\"a..b\" is no attribute");
    assert_error(CHOICE("'set_kill_counter': {'name': 'a'}"), "a kill counter needs \"target\"");
    assert_error(CHOICE("'notify': '${gold'"), "expected an attribute and } after ${");
    assert_error("{'1': {'text': [], 'choices': {}}}", "\"text\" needs at least one line");
    assert_contains(faults.data, "\"choices\" takes a list, not an object");
}

TEST(a_missing_view_is_an_error)
{
    assert_error(CHOICE("\n'view': 'l'"), "d.json:2: there is no view \"l\"; did you mean \"1\"?");
    assert_error(CHOICE("'next_view': 'gone'"), "there is no view \"gone\"");
    assert_error(CHOICE("'condition': {'visits_min': 'gone'}"), "there is no view \"gone\"");
    assert_error("{'a': {'text': 't', 'exit': true}}", "no view \"1\" or \"start\"");
}

TEST(views_that_cannot_be_reached_or_left_are_warned_of)
{
    assert_warning("{'1': {'text': 't', 'choices': [{'text': 'c', 'view': 'a'},\n"
                   "  {'text': 'c', 'next_view': 'later', 'exit': true},\n"
                   "  {'text': 'c', 'view': 'barred', 'condition': {'logic': 'or'}}]},\n"
                   "'a': {'text': 't', 'choices': [{'text': 'c', 'view': 'b'}]},\n"
                   "'b': {'text': 't', 'choices': [{'text': 'c', 'view': 'a'}]},\n"
                   "'later': {'text': 't', 'choices': []},\n"
                   "'barred': {'text': 't', 'exit': true}}",
                   "d.json:7: warning: view \"barred\" cannot be reached");
    assert_contains(faults.data, "d.json:4: warning: view \"a\" cannot be left");
    assert_contains(faults.data, "d.json:6: warning: view \"later\" cannot be left");
    assert_lacks(faults.data, "\"later\" cannot be reached");
    assert_lacks(faults.data, "\"1\"");
}

TEST(contradictions_are_found)
{
#define NEVER(keys) assert_warning(CHOICE("'condition': {" keys "}"), "can never hold")
    NEVER("'rep_min': 22, 'rep_max': 12");
    NEVER("'has_flag': 'a', 'condition': {'has_not_flag': ['b', 'a']}");
    NEVER("'hp_max': 2, 'condition': {'logic': 'or', 'hp_min': 3, 'at_least': {'hp': 9}}");
    NEVER("'has_item': {'a': 2}, 'not': {'has_item': 'a'}");
    NEVER("'quest_active': 'q', 'quest_done': 'q'");
    NEVER("'quest_new': 'q', 'quest_done': 'q'");
    NEVER("'equals': {'n': 1}, 'at_least': {'n': 2}");
    NEVER("'not': {}");
    assert_clean(CHOICE("'condition': {'rep_min': 2, 'rep_max': 2}"));
    assert_clean(CHOICE("'condition': {'logic': 'or', 'rep_min': 22, 'rep_max': 12}"));
    assert_clean(CHOICE("'condition': {'at_least': {'n': 2}, 'at_most': {'npc.n': 1}}"));
}

/* A choice's keys: `open` so many times, `middle`, and `close` as often. */
static const char *check_repeated(const char *start, const char *open, const char *middle,
                                  const char *close, const char *end, int times)
{
    Buffer keys = {0};
    for (int i = 0; i < 2 * times + 1; i++)
        buffer_add_text(&keys, i < times ? open : i == times ? middle : close);
    char *text = memory_printf(CHOICE("%s%s%s"), start, keys.data, end);
    check(text);
    free(text);
    buffer_free(&keys);
    return buffer_text(&faults);
}

TEST(each_limit_holds_up_to_its_number)
{
    for (int past = 0; past < 2; past++) {
#define LIMIT(message, ...)                                                                        \
    check_text(check_repeated(__VA_ARGS__ + past), message, past, __FILE__, __LINE__),             \
        assert_int_equal(!graph.length, past)
        LIMIT("nested more than 64 deep", "", "'condition': [{", "", "}]", "", 64);
        LIMIT("more than 1000 tests", "'condition': {'has_flag': [", "'f',", "", "", "]}", 999);
        LIMIT("at most 1000 choices", "", "}, {'text': 'c',", "", "", "", 999);
        LIMIT("more than 200 deep", "'foreign': ", "[", "", "]", "", 196);
        LIMIT("up to 16 names", "'add': {'", "a.", "a", "", "': 1}", 15);
        LIMIT("15 digits", "'reputation': ", "9", "", "", "", 15);
    }
    assert_clean(CHOICE("'receive_item': {'a': 2147483647}"));
    assert_error(CHOICE("'receive_item': {'a': 2147483648}"), "from 0 to 2147483647");
}

TEST(the_graph_has_conditions_on_its_edges_and_text_stays_text)
{
    assert_clean("{'1': {'text': '{red}a\\\"b\\\\N &lt; ${n}', 'choices': [{'text': 'c', 'view': 2,"
                 "'once': true, 'condition': {'not': {'rep_min': 2}}, 'next_view': 2}]},"
                 "'2': {'text': 'bye', 'exit': true}}");
    assert_contains(graph.data, "v0 [label=\"1\\n\\na\\\"b\\\\N &amp;lt; ${n}\"");
    assert_contains(graph.data, "v0 -> v1 [label=\"c\\n[once, if not rep_min 2]\"");
    assert_contains(graph.data, "v0 -> v1 [label=\"next talk\"");
}

TEST(the_guide_names_every_key_and_has_the_present_schema)
{
    Buffer guide = {0}, kept = {0}, schema = {0};
    assert_true(buffer_read_file(&guide, "docs/builders/dialogs.md", 1 << 20));
    const DialogKey *tables[] = {view_keys, choice_keys, condition_keys};
    for (size_t i = 0; i < COUNT(tables); i++) {
        for (const DialogKey *key = tables[i]; key->name; key++) {
            char *name = memory_printf("`%s`", key->name);
            assert_contains(guide.data, name);
            free(name);
        }
    }
    assert_true(buffer_read_file(&kept, "docs/builders/dialogs/dialog.schema.json", 1 << 20));
    dialog_write_schema(&schema);
    /* Versions of json-c lay it out differently. */
    json_object *was = json_tokener_parse(kept.data), *is = json_tokener_parse(schema.data);
    assert_true(was && json_object_equal(was, is));
    json_object_put(was);
    json_object_put(is);
    buffer_free(&guide);
    buffer_free(&kept);
    buffer_free(&schema);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_json_gets_its_line_and_what_was_expected),
        cmocka_unit_test(forms_that_writers_use_are_read),
        cmocka_unit_test(an_unknown_key_warns_but_in_a_condition_is_an_error),
        cmocka_unit_test(a_key_given_twice_is_named_wherever_it_is),
        cmocka_unit_test(a_value_of_the_wrong_kind_is_an_error),
        cmocka_unit_test(a_missing_view_is_an_error),
        cmocka_unit_test(views_that_cannot_be_reached_or_left_are_warned_of),
        cmocka_unit_test(contradictions_are_found),
        cmocka_unit_test(each_limit_holds_up_to_its_number),
        cmocka_unit_test(the_graph_has_conditions_on_its_edges_and_text_stays_text),
        cmocka_unit_test(the_guide_names_every_key_and_has_the_present_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
