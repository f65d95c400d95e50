/* The limit on work that the server does off the loop. */
#include "play.h"

#include "server/server.h"

#include <stdatomic.h>

static atomic_int begun;
static uv_sem_t may_end;
static int finished;

static void wait_to_end(Job *job)
{
    begun++;
    uv_sem_wait(&may_end);
}

static void count(Game *game, Job *job)
{
    finished++;
}

TEST(two_heavy_jobs_run_at_once_and_hold_up_no_other)
{
    Server server = {.engine = &(Engine){0}, .turn_began = 1};
    uv_loop_init(&server.loop);
    uv_sem_init(&may_end, 0);
    Job jobs[6];
    for (size_t i = 0; i < COUNT(jobs); i++) {
        jobs[i] = (Job){wait_to_end, count, .is_heavy = i < 5};
        jobs_start(&server, &jobs[i]);
    }
    while (begun < 3)
        uv_sleep(1);
    uv_sleep(50); /* the pool has a fourth thread */
    assert_int_equal(begun, 2 + 1);
    for (size_t i = 0; i < COUNT(jobs); i++)
        uv_sem_post(&may_end);
    uv_run(&server.loop, UV_RUN_DEFAULT);
    assert_int_equal(finished, COUNT(jobs));
    uv_loop_close(&server.loop);
    ARRAY_FREE(server.heavy_jobs);
}

static void start_if_heavy(void *stage, Job *job)
{
    assert_true(job->is_heavy);
    stage_host().start_job(stage, job);
}

TEST(hashing_a_password_is_heavy)
{
    Stage *stage = open_files(
        FILES("world.yaml", "start: town/hall", "regions/town.yaml", "rooms: {hall: {}}"));
    game_of(stage)->host.start_job = start_if_heavy;
    stage_disconnect(join(stage, "Ann"));
    assert_non_null(character_of(join(stage, "Ann")));
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_heavy_jobs_run_at_once_and_hold_up_no_other),
        cmocka_unit_test(hashing_a_password_is_heavy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
