/* What start-up makes of journals that are cut, changed, foreign or ahead of their database. */
#include "fixture.h"

#include <unistd.h>

enum { FOLDED = 10, UNFOLDED = 4 };

typedef struct {
    Image image;
    Buffer *journal;
    size_t ends[UNFOLDED]; /* of its records */
} Crash;

static Crash crash(Site *site)
{
    Crash made = {0};
    site_open(site);
    site_play(site, FOLDED);
    site_fold(site);
    for (int i = 0; i < UNFOLDED; i++) {
        image_free(&made.image);
        site_play(site, 1);
        made.image = image_take(site);
        made.journal = image_file(&made.image, "world.db.journal1");
        made.ends[i] = made.journal->length;
    }
    site_close(site);
    return made;
}

static int turns_before(const Crash *made, size_t offset)
{
    int turns = FOLDED;
    for (int i = 0; i < UNFOLDED; i++)
        turns += made->ends[i] <= offset;
    return turns;
}

static void assert_recovers(Site *site, const Image *image, int turns, size_t set_aside)
{
    image_put(site, image);
    site_open(site);
    assert_int_equal(assert_whole(site->world), turns);
    assert_int_equal(site_count(site, "*.skipped-*"), set_aside);
    site_close(site);
}

TEST(a_journal_cut_at_any_byte_gives_every_turn_before_the_cut)
{
    Crash made = crash(*state);
    for (size_t cut = 0; cut <= made.ends[UNFOLDED - 1]; cut++) {
        made.journal->length = cut;
        assert_recovers(*state, &made.image, turns_before(&made, cut), 0);
    }
    image_free(&made.image);
}

TEST(a_flipped_bit_anywhere_is_refused_by_name)
{
    Site *site = *state;
    Crash made = crash(site);
    for (size_t at = 0; at < made.journal->length; at++) {
        made.journal->data[at] ^= (char)(1 << at % 8);
        image_put(site, &made.image);
        assert_refused(site, "world.db.journal1 is damaged in the record at byte");
        made.journal->data[at] ^= (char)(1 << at % 8);
    }
    image_free(&made.image);

    /* The way out that the message gives. */
    assert_int_equal(unlink(site->journals[0]) | unlink(site->journals[1]), 0);
    site_open(site);
    assert_int_equal(assert_whole(site->world), FOLDED);
}

TEST(what_follows_a_hole_is_set_aside_and_never_comes_back)
{
    Site *site = *state;
    Crash made = crash(site);
    memset(made.journal->data + made.ends[0], 0, 512 - made.ends[0]);
    assert_recovers(site, &made.image, FOLDED + 1, 1);
    image_free(&made.image);

    site_open(site);
    site_play(site, 1);
    site_kill(site);
    site_open(site);
    assert_int_equal(assert_whole(site->world), FOLDED + 2);
}

TEST(two_journals_replay_in_order_and_a_gap_between_them_is_set_aside)
{
    Crash made = crash(*state);
    buffer_add(image_file(&made.image, "world.db.journal0"), made.journal->data + made.ends[1],
               made.journal->length - made.ends[1]);
    made.journal->length = made.ends[1];
    assert_recovers(*state, &made.image, FOLDED + UNFOLDED, 0);
    made.journal->length--;
    assert_recovers(*state, &made.image, FOLDED + 1, 1);
    image_free(&made.image);
}

TEST(a_foreign_journal_is_refused)
{
    Site *site = *state;
    Crash theirs = crash(site);
    assert_int_equal(unlink(site->path), 0);
    Crash ours = crash(site);
    buffer_truncate(ours.journal, 0);
    buffer_add(ours.journal, theirs.journal->data, theirs.journal->length);
    image_put(site, &ours.image);
    assert_refused(site, "is not the state that belongs here");
    image_free(&ours.image);
    image_free(&theirs.image);
}

TEST(a_database_that_has_lost_its_wal_is_refused)
{
    Site *site = *state;
    Crash made = crash(site);
    image_put(site, &made.image);
    image_free(&made.image);
    assert_int_equal(unlink(site_file(site, "world.db-wal")), 0);
    assert_refused(site, "has lost its -wal file");
}

TEST(a_copy_from_earlier_in_the_same_run_is_refused)
{
    Site *site = *state;
    site_open(site);
    Image early = image_take(site);
    site_play(site, FOLDED);
    site_fold(site);
    site_play(site, UNFOLDED);
    site_kill(site);
    const Buffer *wal = image_file(&early, "world.db-wal");
    write_file(site_file(site, "world.db-wal"), wal->data, wal->length);
    image_free(&early);
    assert_refused(site, "world.db is older than its journals");
}

TEST(a_journal_that_changes_under_the_server_stops_it)
{
    Site *site = *state;
    site_open(site);
    site_play(site, 3);
    assert_int_equal(truncate(site->journals[0], 100), 0);
    while (store_tick(site->store, &site->problem))
        usleep(500);
    assert_contains(site->problem.data, "journal0 no longer holds what was written");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(a_journal_cut_at_any_byte_gives_every_turn_before_the_cut),
        SITE_TEST(a_flipped_bit_anywhere_is_refused_by_name),
        SITE_TEST(what_follows_a_hole_is_set_aside_and_never_comes_back),
        SITE_TEST(two_journals_replay_in_order_and_a_gap_between_them_is_set_aside),
        SITE_TEST(a_foreign_journal_is_refused),
        SITE_TEST(a_database_that_has_lost_its_wal_is_refused),
        SITE_TEST(a_copy_from_earlier_in_the_same_run_is_refused),
        SITE_TEST(a_journal_that_changes_under_the_server_stops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
