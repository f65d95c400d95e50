/* What runs out on the real clock, when that clock was ahead. */
#include "docks.h"

#include "accounts/login.h"
#include "accounts/sanction.h"
#include "game/account.h"

enum { DAY_S = 86400 };

TEST(an_invitation_made_a_year_ahead_lasts_its_week)
{
    game->real_time += INT64_C(365) * DAY_S;
    char *code = invitation_make(game), *line = memory_printf("invitation %s", code);
    stage_wait(stage, INT64_C(1000) * 6 * DAY_S); /* which puts the clock right */
    ANSWERS(stage_connect(stage), line, "is good");
    stage_wait(stage, INT64_C(1000) * 2 * DAY_S);
    ANSWERS(stage_connect(stage), line, "not an invitation");
    free(line);
    free(code);
}

TEST(a_mute_as_format_1_stored_it_holds_and_runs_out)
{
    join(stage, "Bob");
    Value mute = NIL;
    table_set(&mute, "until", value_integer(game->real_time + 60));
    entity_set(game->world, account_find(game->world, "Bob"), SANCTION_MUTE, mute);
    restart_docks();
    Player *bob = stage_join(stage, "Bob");
    ANSWERS(bob, "say hi", "You are muted until");
    stage_wait(stage, 61000);
    ANSWERS(bob, "say hi", "You say");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCKS_TEST(an_invitation_made_a_year_ahead_lasts_its_week),
        DOCKS_TEST(a_mute_as_format_1_stored_it_holds_and_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
