#include "fixture.h"

TEST(play_comes_back_after_any_mix_of_folds_and_restarts)
{
    Site *site = *state;
    Random random = {1};
    int played = 0;
    for (int round = 0; round < 20; round++) {
        site_open(site);
        assert_int_equal(assert_whole(site->world), played);
        for (uint64_t turns = random_below(&random, 200); turns; turns--, played++) {
            site_play(site, 1);
            if (!random_below(&random, 10))
                assert_true(store_tick(site->store, &site->problem));
        }
        site_fold(site);
        site_play(site, 2);
        played += 2;
        Image killed = image_take(site);
        site_close(site);
        if (round % 2)
            image_put(site, &killed);
        image_free(&killed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(play_comes_back_after_any_mix_of_folds_and_restarts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
