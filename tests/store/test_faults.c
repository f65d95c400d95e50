/* Kills, full disks and backups, while a real process plays. */
#include "fixture.h"

#include "store/backup.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static struct {
    atomic_int confirmed;
    char problem[512];
} * shared;

/* Plays and folds flat out, until it is killed or saving fails. */
static pid_t start_player(Site *site, rlim_t file_limit, int turns_a_tick)
{
    pid_t child = fork();
    assert_true(child >= 0);
    if (child)
        return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_limit, file_limit});
    bool ok = site_try(site);
    for (int turn = turns_played(site->world) + 1; ok; turn++) {
        play_turn(site->world, turn);
        if ((ok = store_append(site->store, &site->problem)))
            shared->confirmed = turn;
        world_settle(site->world);
        ok = ok && (turn % turns_a_tick || store_tick(site->store, &site->problem));
        usleep(100);
    }
    strncpy(shared->problem, site->problem.data, sizeof shared->problem - 1);
    _exit(site->store && store_close(site->store, &site->problem));
}

static void kill_player(pid_t child)
{
    int status;
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    if (!WIFSIGNALED(status))
        fail_msg("%s", shared->problem);
}

TEST(kills_during_start_up_and_folds_lose_nothing_confirmed)
{
    Site *site = *state;
    Random random = {7};
    for (int life = 0; life < 15; life++) {
        image_put(site, &(Image){0});
        shared->confirmed = 0;
        /* Several in a row, so that recovery itself is cut short. */
        for (int kills = 0; kills < 10; kills++) {
            pid_t child = start_player(site, RLIM_INFINITY, 3);
            for (int before = shared->confirmed; kills % 3 == 2 && shared->confirmed == before;)
                usleep(100);
            usleep(random_below(&random, 12000));
            kill_player(child);
        }
        site_open(site);
        assert_in_range(assert_whole(site->world), shared->confirmed, shared->confirmed + 10);
        assert_int_equal(site_count(site, "*.skipped-*"), 0);
        site_close(site);
    }
}

static void fill_disk(Site *site, rlim_t limit, int turns_a_tick, const char *complaint)
{
    int status;
    shared->confirmed = 0;
    waitpid(start_player(site, limit, turns_a_tick), &status, 0);
    assert_int_equal(status, 0);
    assert_contains(shared->problem, complaint);
    site_open(site);
    assert_int_equal(assert_whole(site->world), shared->confirmed);
}

TEST(a_full_disk_fails_an_append_and_loses_nothing_confirmed)
{
    fill_disk(*state, 50001, 1000000, "world.db.journal0: File too large");
}

TEST(a_full_disk_fails_a_fold_and_loses_nothing_confirmed)
{
    fill_disk(*state, 400001, 2, "world.db: disk I/O error");
}

TEST(a_full_disk_at_the_first_start_leaves_nothing_in_the_way)
{
    fill_disk(*state, 5000, 2, "world.db: disk I/O error");
}

static void restore(Site *site, const char *file, Buffer *aside)
{
    if (!backup_restore(site->path, file, aside, &site->problem))
        fail_msg("%s", site->problem.data);
}

TEST(a_backup_of_a_running_world_has_all_that_was_confirmed)
{
    Site *site = *state;
    int confirmed[20];
    shared->confirmed = 0;
    pid_t child = start_player(site, RLIM_INFINITY, 5);
    while (!shared->confirmed)
        usleep(500);
    for (size_t i = 0; i < COUNT(confirmed); i++) {
        confirmed[i] = shared->confirmed;
        if (!backup_write(site->path, site_file(site, (char[]){'A' + i, 0}), &site->problem))
            fail_msg("%s", site->problem.data);
    }
    Buffer aside = {0};
    assert_false(backup_restore(site->path, site_file(site, "A"), &aside, &site->problem));
    assert_contains(site->problem.data, "in use by another mudlark");
    kill_player(child);

    for (size_t i = 0; i < COUNT(confirmed); i++) {
        restore(site, site_file(site, (char[]){'A' + i, 0}), &aside);
        site_open(site);
        assert_in_range(assert_whole(site->world), confirmed[i], shared->confirmed + 1);
        site_close(site);
    }
    assert_int_equal(site_count(site, "*partial*") + site_count(site, "*skipped*"), 0);
    buffer_free(&aside);
}

TEST(a_restore_can_be_undone_with_the_play_that_was_not_folded)
{
    Site *site = *state;
    site_open(site);
    site_play(site, 5);
    assert_true(backup_write(site->path, site_file(site, "copy"), &site->problem));
    struct stat status;
    assert_int_equal(stat(site_file(site, "copy"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    site_fold(site);
    site_play(site, 4);
    site_kill(site);

    Buffer aside = {0}, second = {0};
    restore(site, site_file(site, "copy"), &aside);
    site_open(site);
    assert_int_equal(assert_whole(site->world), 5);
    site_close(site);
    restore(site, aside.data, &second);
    site_open(site);
    assert_int_equal(assert_whole(site->world), 9);
    buffer_free(&aside);
    buffer_free(&second);
}

TEST(a_rescue_has_every_kind_of_value)
{
    Site *site = *state;
    site_open(site);
    site_play(site, 200);
    site_fold(site);
    site_play(site, 100);
    assert_int_equal(unlink(site->path), 0);
    assert_false(store_close(site->store, &site->problem));
    site->store = NULL;

    char file[256];
    assert_int_equal(sscanf(strstr(site->problem.data, "is now in "), "is now in %255s", file), 1);
    Buffer aside = {0};
    restore(site, file, &aside);
    site_open(site);
    assert_int_equal(assert_whole(site->world), 300);
    buffer_free(&aside);
}

TEST(a_bad_backup_or_restore_changes_nothing)
{
    Site *site = *state;
    assert_false(backup_write(site->path, site_file(site, "copy"), &site->problem));
    assert_contains(site->problem.data, "world.db: No such file");
    site_open(site);
    site_play(site, 300);
    site_close(site);
    Image before = image_take(site);
    assert_false(backup_write(site->path, site->path, &site->problem));
    assert_contains(site->problem.data, "already exists");

    const Buffer *database = image_file(&before, "world.db");
    const size_t lengths[] = {0, 50, 4096, database->length - 4096};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        write_file(site_file(site, "copy"), database->data, lengths[i]);
        buffer_truncate(&site->problem, 0);
        assert_false(
            backup_restore(site->path, site_file(site, "copy"), &(Buffer){0}, &site->problem));
        assert_contains(site->problem.data, "/copy");
    }
    assert_unchanged(site, &before);
    assert_int_equal(site_count(site, "world.db*"), before.count);
    image_free(&before);
}

int main(void)
{
    shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const struct CMUnitTest tests[] = {
        SITE_TEST(kills_during_start_up_and_folds_lose_nothing_confirmed),
        SITE_TEST(a_full_disk_fails_an_append_and_loses_nothing_confirmed),
        SITE_TEST(a_full_disk_fails_a_fold_and_loses_nothing_confirmed),
        SITE_TEST(a_full_disk_at_the_first_start_leaves_nothing_in_the_way),
        SITE_TEST(a_backup_of_a_running_world_has_all_that_was_confirmed),
        SITE_TEST(a_restore_can_be_undone_with_the_play_that_was_not_folded),
        SITE_TEST(a_rescue_has_every_kind_of_value),
        SITE_TEST(a_bad_backup_or_restore_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
