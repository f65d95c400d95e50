/* Power cuts. This program's own fsync and fdatasync, which SQLite calls too, note what is safely
 * on the disk. In a cut, each sector written since then is kept or lost by the toss of a coin. */
#include "fixture.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SECTOR = 512 };

typedef struct {
    Image image;
    int promised; /* turns that must survive it */
} Cut;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static Site *_Atomic watched;
static Image synced;
static ARRAY(Cut) cuts;
static Random coin = {3};
static atomic_int promised, journal_syncs;
static atomic_bool database_is_stuck, journals_fail;

/* A new file under an old name has nothing synced, so the inode is part of the key. */
static Buffer *synced_file(const char *name)
{
    struct stat status = {0};
    char key[256];
    stat(site_file(watched, name), &status);
    snprintf(key, sizeof key, "%s %ju", name, (uintmax_t)status.st_ino);
    EACH (file, synced)
        if (!strcmp(file->name, key))
            return &file->bytes;
    ARRAY_PUSH(synced) = (SavedFile){memory_string(key)};
    return &synced.items[synced.count - 1].bytes;
}

static void lose_writes(Buffer *file, Buffer *safe, bool is_journal)
{
    /* The worst case: emptying a journal reaches the disk at once. */
    if (is_journal &&
        (safe->length > file->length || memcmp(buffer_text(safe), buffer_text(file), safe->length)))
        buffer_truncate(safe, 0);
    if (file->length > safe->length && random_below(&coin, 2))
        file->length = safe->length + random_below(&coin, file->length - safe->length);
    for (size_t start = 0; start < file->length; start += SECTOR) {
        if (random_below(&coin, 3))
            continue;
        for (size_t at = start; at < start + SECTOR && at < file->length; at++)
            file->data[at] = at < safe->length ? safe->data[at] : '\0';
    }
}

static void cut_power(void)
{
    pthread_mutex_lock(&mutex);
    int turns = promised;
    Image image = image_take(watched);
    EACH (file, image)
        lose_writes(&file->bytes, synced_file(file->name), strstr(file->name, ".journal"));
    ARRAY_PUSH(cuts) = (Cut){image, turns};
    pthread_mutex_unlock(&mutex);
}

int fsync(int fd)
{
    char link[32], path[256] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (readlink(link, path, sizeof path - 1) < 0)
        return -1;
    bool is_journal = strstr(path, ".journal");
    journal_syncs += is_journal;
    while (database_is_stuck && !is_journal)
        usleep(500);
    errno = EIO;
    if (!watched)
        return is_journal && journals_fail ? -1 : 0;
    cut_power();
    pthread_mutex_lock(&mutex);
    Buffer *safe = synced_file(strrchr(path, '/') + 1);
    buffer_truncate(safe, 0);
    buffer_read_file(safe, path, SIZE_MAX);
    pthread_mutex_unlock(&mutex);
    return 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

/* Syncs as the server does, and on success tells of the turns played so far. */
static SyncState sync_and_tell(Site *site)
{
    assert_int_equal(store_sync_state(site->store, &site->problem), STORE_UNSYNCED);
    store_start_sync(site->store);
    struct pollfd bell = {store_sync_bell(site->store), POLLIN};
    assert_int_equal(poll(&bell, 1, 20000), 1);
    eventfd_read(bell.fd, &(eventfd_t){0});
    SyncState state = store_sync_state(site->store, &site->problem);
    if (state == STORE_SYNCED)
        promised = turns_played(site->world);
    return state;
}

TEST(a_power_cut_leaves_a_whole_turn_and_all_that_anyone_was_told)
{
    Site *site = *state;
    watched = site;
    for (int life = 0; life < 4; life++) {
        site_open(site);
        for (int round = 0; round < 6; round++) {
            site_play(site, 8);
            assert_int_equal(sync_and_tell(site), STORE_SYNCED);
            cut_power();
            site_play(site, 8);
            cut_power();
            cut_power();
            site_fold(site);
            cut_power();
            site_play(site, 1);
            assert_int_equal(sync_and_tell(site), STORE_SYNCED);
        }
        site_play(site, 5);
        site_close(site);
        promised = turns_played(site->world);
        cut_power();
    }

    watched = NULL;
    int played = promised, set_aside = 0;
    EACH (cut, cuts) {
        image_put(site, &cut->image);
        image_free(&cut->image);
        site_open(site);
        assert_in_range(assert_whole(site->world), cut->promised, played);
        set_aside += site_count(site, "*.skipped-*");
        site_close(site);
    }
    assert_true(set_aside > 10); /* the cuts did harm */
    ARRAY_FREE(cuts);
    image_free(&synced);
}

TEST(a_sync_covers_both_journals_and_waits_for_no_fold)
{
    Site *site = *state;
    site_open(site);
    database_is_stuck = true;
    site_play(site, 3);
    assert_true(store_tick(site->store, &site->problem));
    site_play(site, 3);
    journal_syncs = 0;
    SyncState outcome = sync_and_tell(site);
    database_is_stuck = false;
    assert_int_equal(outcome, STORE_SYNCED);
    assert_int_equal(journal_syncs, 2);
}

TEST(a_failed_sync_is_final)
{
    Site *site = *state;
    site_open(site);
    site_play(site, 3);
    journals_fail = true;
    SyncState outcome = sync_and_tell(site);
    journals_fail = false;
    assert_int_equal(outcome, STORE_FAILED);
    assert_contains(site->problem.data, "journal0: Input/output error");
    assert_false(store_sync(site->store, &site->problem));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(a_power_cut_leaves_a_whole_turn_and_all_that_anyone_was_told),
        SITE_TEST(a_sync_covers_both_journals_and_waits_for_no_fold),
        SITE_TEST(a_failed_sync_is_final),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
