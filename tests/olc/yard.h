/* yard.h - a small world in a real folder, with an admin and a builder in it. */
#pragma once
#include "folder.h"
#include "play.h"

#include <sys/stat.h>
#include <unistd.h>

#define TOWN(square_name)                                                                          \
    "name: Town\nrooms:\n"                                                                         \
    "  square: {name: " square_name ", description: Gulls., attributes: {noise: 3},\n"             \
    "           exits: {north: inn, east: docks/quay}, spawns: [{item: coin}, {item: coin}]}\n"    \
    "  inn: {name: Inn, exits: {south: square}, spawns: [{character: cook}]}\n"

static char folder[64];
static Stage *stage;
static Player *ada, *bob;

static inline const char *path_of(const char *name)
{
    static char path[256];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static inline void write_file(const char *name, const char *text)
{
    FILE *file = fopen(path_of(name), "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

/* "" if there is none. Lasts until the next call. */
static inline const char *read_file(const char *name)
{
    static Buffer text;
    buffer_truncate(&text, 0);
    buffer_read_file(&text, path_of(name), 1 << 24);
    return buffer_text(&text);
}

static inline void arrive(void)
{
    ada = join_as(stage, "Ada", LEVEL_ADMIN);
    bob = join_as(stage, "Bob", LEVEL_BUILDER);
}

static inline void crash(void)
{
    restart(stage);
    arrive();
}

static inline void start_from_files(void)
{
    if (stage)
        stage_close(stage);
    stage = open_source((ContentSource){folder});
    arrive();
}

static inline int open_yard(void **state)
{
    strcpy(folder, "/tmp/mudlark-build-XXXXXX");
    assert_non_null(mkdtemp(folder));
    mkdir(path_of("regions"), 0700);
    mkdir(path_of("templates"), 0700);
    write_file("world.yaml", "start: town/square\nplayers: [walker]\n");
    write_file("regions/town.yaml", TOWN("Square"));
    write_file("regions/docks.yaml", "rooms:\n  quay: {name: Quay, exits: {west: town/square},\n"
                                     "         spawns: [{item: crate}, {character: gull}]}\n");
    write_file("templates/things.yaml",
               "items:\n  prize: {}\n  coin: {name: a coin}\n  box: {name: a box, attributes: "
               "{weight: 2}}\n"
               "  crate: {extends: box, name: a crate, items: {coin: 1}}\n"
               "characters:\n  walker: {name: a walker}\n  cook: {name: the cook}\n"
               "  gull: {name: a gull}\n");
    start_from_files();
    return 0;
}

static inline int close_yard(void **state)
{
    stage_close(stage);
    stage = NULL;
    return remove_folder(folder);
}

#define YARD_TEST(name) cmocka_unit_test_setup_teardown(name, open_yard, close_yard)
