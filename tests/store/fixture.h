/* fixture.h - a world with a store in a temporary folder, and seeded play to fill it. */
#pragma once
#include "base/random.h"
#include "store/store.h"
#include "test.h"

typedef struct {
    char *folder, *path, *journals[2];
    World *world;
    Store *store;
    Buffer problem;
} Site;

int site_setup(void **state);
int site_teardown(void **state);
#define SITE_TEST(name) cmocka_unit_test_setup_teardown(name, site_setup, site_teardown)

/* Opens the store on a new world. The second asserts that it worked. */
bool site_try(Site *site);
void site_open(Site *site);
void site_close(Site *site);

/* Appends and settles. */
void site_commit(Site *site);

/* Ticks until the database has everything. */
void site_fold(Site *site);

/* Lent until the next few calls. */
const char *site_file(const Site *site, const char *name);

/* How many files in the folder match the pattern. */
size_t site_count(const Site *site, const char *pattern);

/* The folder's files at one moment, which is what killing the process then would leave. */
typedef struct {
    char *name;
    Buffer bytes;
} SavedFile;
typedef ARRAY(SavedFile) Image;

Image image_take(const Site *site);
void image_put(const Site *site, const Image *image);
Buffer *image_file(const Image *image, const char *name);
void image_free(Image *image);

void write_file(const char *path, const void *bytes, size_t length);

Value random_value(Random *random, int depth);

/* Makes turn number `turn`, from 1, which depends only on the turns before it. */
void play_turn(World *world, int turn);
int turns_played(const World *world);

/* Asserts that the world is exactly as some whole turn left it, and returns which. */
int assert_whole(const World *world);
void assert_same_state(const World *a, const World *b);

/* Plays and commits this many more turns. */
void site_play(Site *site, int turns);

/* Closes the store, and leaves the files as they were just before. No fold may be running. */
void site_kill(Site *site);

/* Asserts that no file which holds state differs from the image. */
void assert_unchanged(const Site *site, const Image *image);

/* Asserts that opening fails for this reason, and changes nothing. */
void assert_refused(Site *site, const char *reason);
