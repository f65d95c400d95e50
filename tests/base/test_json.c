#include "test.h"

#include "base/json_writer.h"
#include "base/styled.h"

#include <math.h>

TEST(commas_go_between_members_whatever_a_text_ends_in)
{
    Buffer out = {0};
    buffer_add_byte(&out, '{');
    json_put_name(&out, "a");
    json_put_plain(&out, "[");
    json_put_name(&out, "b");
    buffer_add_byte(&out, '[');
    json_put_element(&out);
    json_put_integer(&out, INT64_MIN);
    json_put_element(&out);
    json_put_number(&out, 0.1 + 0.2, 15);
    json_put_element(&out);
    json_put_number(&out, NAN, 17);
    buffer_add_text(&out, "]}");
    assert_string_equal(out.data, "{\"a\":\"[\",\"b\":[-9223372036854775808,0.3,null]}");
    buffer_free(&out);
}

TEST(text_is_cleaned_and_escaped)
{
    Buffer out = {0};
    static const char text[] = "\"é\\\n\t\x1b\xff\0!";
    json_put_text(&out, text, sizeof text - 1);
    assert_string_equal(out.data, "\"\\\"é\\\\\\n \uFFFD!\"");
    buffer_free(&out);
}

TEST(spans_are_dropped_or_escaped)
{
    Buffer styled = {0}, out = {0};
    styled_from_markup(&styled, "{red}hot{/}");
    json_put_plain(&out, styled.data);
    assert_string_equal(out.data, "\"hot\"");
    json_put_styled(&out, styled.data);
    assert_contains(out.data, "\"\\u0001");
    assert_contains(out.data, "hot\\u0002\"");
    buffer_free(&styled);
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_go_between_members_whatever_a_text_ends_in),
        cmocka_unit_test(text_is_cleaned_and_escaped),
        cmocka_unit_test(spans_are_dropped_or_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
