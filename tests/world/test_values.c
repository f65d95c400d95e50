#include "base/random.h"
#include "test.h"
#include "world/value.h"

#include <math.h>

static void assert_prints(Value value, const char *wanted)
{
    Buffer out = {0};
    value_print(&out, value);
    assert_string_equal(out.data, wanted);
    buffer_free(&out);
}

static Value list_of(Value only)
{
    Value list = NIL;
    table_push(&list, only);
    return list;
}

TEST(equality_is_deep_and_strict_about_type)
{
    assert_false(value_equal(value_integer(1), value_number(1)));
    assert_false(value_equal(value_integer(1), value_entity(1)));
    assert_false(value_equal(value_boolean(false), NIL));
    assert_true(value_equal(value_number(NAN), value_number(NAN)));
    Value a = list_of(list_of(value_text("x"))), b = list_of(list_of(value_text("x")));
    assert_true(value_equal(a, b));
    table_put(&b, value_integer(1), list_of(value_text("y")));
    assert_false(value_equal(a, b));
    value_release(a);
    value_release(b);
}

TEST(a_shared_table_never_changes_under_its_holder)
{
    Value first = list_of(value_text("a")), second = value_retain(first);
    table_push(&second, value_number(2));
    assert_prints(first, "[\"a\"]");
    assert_prints(second, "[\"a\", 2.0]");
    table_push(&first, value_retain(first));
    assert_prints(first, "[\"a\", [\"a\"]]");
    value_release(first);
    value_release(second);
}

TEST(keys_sort_with_integers_first_and_nil_is_absent)
{
    Pair pairs[] = {
        {value_text("b"), value_text("say \"hi\"\n")}, {value_text("gone"), NIL},
        {value_integer(1), value_boolean(false)},      {value_text("1"), value_integer(7)},
        {value_integer(-4), value_number(0.5)},
    };
    Value table = table_from_pairs(pairs, COUNT(pairs));
    assert_prints(table, "{-4: 0.5, 1: false, \"1\": 7, \"b\": \"say \\\"hi\\\"\\n\"}");
    assert_int_equal(table_get(value_integer(3), "b").type, VALUE_NIL);
    value_release(table);
}

TEST(a_table_agrees_with_an_array_under_random_changes)
{
    Random random = {1};
    int64_t model[2][26] = {0};
    Value table = NIL;
    for (int step = 0; step < 5000; step++) {
        uint64_t is_named = random_below(&random, 2), at = random_below(&random, 26);
        int64_t number = model[is_named][at] = (int64_t)random_below(&random, 3);
        Value key = is_named ? value_text((char[]){'a' + at, 0}) : value_integer((int64_t)at);
        table_put(&table, key, number ? value_integer(number) : NIL);
        value_release(key);
        uint32_t count = 0;
        for (int i = 0; i < 26; i++) {
            assert_int_equal(as_integer(table_at(table, i)), model[0][i]);
            assert_int_equal(as_integer(table_get(table, (char[]){'a' + i, 0})), model[1][i]);
            count += !!model[0][i] + !!model[1][i];
        }
        assert_int_equal(as_table(table)->count, count);
    }
    value_release(table);
}

TEST(values_that_are_too_deep_or_too_large_do_not_fit)
{
    Value deep = table_new();
    for (int depth = 1; depth < VALUE_MAX_DEPTH; depth++)
        deep = list_of(deep);
    assert_true(value_fits(deep));
    assert_false(value_fits(deep = list_of(deep)));
    value_release(deep);

    /* Shared tables make a thousand million leaves out of thirty allocations. */
    Value doubled = value_integer(1);
    for (int depth = 0; depth < 30; depth++) {
        Value half = doubled;
        doubled = list_of(value_retain(half));
        table_push(&doubled, half);
    }
    assert_false(value_fits(doubled));
    value_release(doubled);
}

TEST(a_list_has_the_keys_from_one_and_no_others)
{
    Value table = list_of(value_text("a"));
    assert_true(is_list_of_texts(table));
    table_push(&table, value_integer(2));
    assert_true(is_list(table) && !is_list_of_texts(table));
    table_put(&table, value_integer(1), NIL);
    table_put(&table, value_integer(0), value_text("a"));
    assert_false(is_list(table));
    value_release(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equality_is_deep_and_strict_about_type),
        cmocka_unit_test(a_shared_table_never_changes_under_its_holder),
        cmocka_unit_test(keys_sort_with_integers_first_and_nil_is_absent),
        cmocka_unit_test(a_table_agrees_with_an_array_under_random_changes),
        cmocka_unit_test(values_that_are_too_deep_or_too_large_do_not_fit),
        cmocka_unit_test(a_list_has_the_keys_from_one_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
