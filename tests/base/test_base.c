#include "test.h"

#include "base/map.h"
#include "base/random.h"
#include "base/rate.h"
#include "base/styled.h"
#include "base/text.h"

TEST(a_map_agrees_with_a_plain_array)
{
    enum { KEYS = 500 };
    static char present[KEYS];
    Random random = {1};
    Map map = {0};
    for (int step = 0; step < 50000; step++) {
        uint64_t key = 1 + random_below(&random, KEYS - 1);
        assert_ptr_equal(map_get(&map, key), present[key] ? &present[key] : NULL);
        if ((present[key] = random_below(&random, 2)))
            map_put(&map, key, &present[key]);
        else
            map_remove(&map, key);
    }
    map_free(&map);
}

TEST(markup_survives_a_round_trip)
{
    const char *markup = "{red}a{#ff8800}b{/}{/} {who} {{red} {";
    Buffer styled = {0}, plain = {0}, again = {0};
    styled_from_markup(&styled, markup);
    styled_plain(&plain, styled.data);
    styled_to_markup(&again, styled.data);
    assert_string_equal(plain.data, "ab {who} {red} {");
    assert_string_equal(again.data, markup);
    buffer_free(&styled);
    buffer_free(&plain);
    buffer_free(&again);
}

TEST(cleaning_drops_controls_and_mends_bytes)
{
    const char *dirty = "a\a\xC2\x9B\tz\xFF\n\xE7\x81\xAB";
    Buffer clean = {0};
    text_clean(&clean, dirty, strlen(dirty));
    assert_string_equal(clean.data, "a z\xEF\xBF\xBD\n\xE7\x81\xAB");
    buffer_free(&clean);
}

TEST(durations_have_units)
{
    int64_t ms;
    assert_true(text_duration("1h30m", &ms) && ms == 5400000);
    assert_true(text_duration("1.5", &ms) && ms == 1500);
    assert_true(text_duration("250ms", &ms) && ms == 250);
    const char *wrong[] = {"", "-1s", "5x", "1m30", "1e3", "0x10", "99999d", "s"};
    for (size_t i = 0; i < COUNT(wrong); i++)
        assert_false(text_duration(wrong[i], &ms));
}

TEST(the_nearest_name_is_close_or_absent)
{
    Nearest nearest = {"warf"};
    nearest_offer(&nearest, "square");
    assert_null(nearest.best);
    nearest_offer(&nearest, "wharf");
    assert_string_equal(nearest.best, "wharf");
}

TEST(a_rate_allows_a_burst_and_then_a_trickle)
{
    Rate rate = {.interval_us = 100000, .burst = 3};
    Allowance allowance = {0};
    for (int i = 0; i < 3; i++)
        assert_true(rate_take(rate, &allowance, 5000));
    assert_int_equal(rate_wait(rate, allowance, 5000), 100);
    assert_false(rate_take(rate, &allowance, 5099));
    assert_true(rate_take(rate, &allowance, 5100));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_agrees_with_a_plain_array),
        cmocka_unit_test(markup_survives_a_round_trip),
        cmocka_unit_test(cleaning_drops_controls_and_mends_bytes),
        cmocka_unit_test(durations_have_units),
        cmocka_unit_test(the_nearest_name_is_close_or_absent),
        cmocka_unit_test(a_rate_allows_a_burst_and_then_a_trickle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
