#include "fixture.h"

#include "base/log.h"
#include "world/timer.h"

#include <glob.h>
#include <stdio.h>
#include <unistd.h>

int site_setup(void **state)
{
    Site *site = *state = NEW(Site);
    /* Thousands of syncs are quick only in memory. */
    site->folder =
        memory_printf("%s/mudlark-XXXXXX", access("/dev/shm", W_OK) ? "/tmp" : "/dev/shm");
    assert_non_null(mkdtemp(site->folder));
    site->path = memory_printf("%s/world.db", site->folder);
    for (int i = 0; i < 2; i++)
        site->journals[i] = memory_printf("%s.journal%d", site->path, i);
    log_set_level(LOG_NOTHING);
    return 0;
}

const char *site_file(const Site *site, const char *name)
{
    static char paths[4][256];
    static unsigned next;
    char *path = paths[next++ % COUNT(paths)];
    snprintf(path, sizeof *paths, "%s/%s", site->folder, name);
    return path;
}

static glob_t list(const Site *site, const char *pattern)
{
    glob_t found = {0};
    glob(site_file(site, pattern), 0, NULL, &found);
    return found;
}

size_t site_count(const Site *site, const char *pattern)
{
    glob_t found = list(site, pattern);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void empty_folder(const Site *site)
{
    glob_t found = list(site, "*");
    for (size_t i = 0; i < found.gl_pathc; i++)
        assert_int_equal(unlink(found.gl_pathv[i]), 0);
    globfree(&found);
}

int site_teardown(void **state)
{
    Site *site = *state;
    if (site->store)
        store_close(site->store, &site->problem);
    if (site->world)
        world_free(site->world);
    empty_folder(site);
    rmdir(site->folder);
    free(site->folder);
    free(site->path);
    free(site->journals[0]);
    free(site->journals[1]);
    buffer_free(&site->problem);
    free(site);
    return 0;
}

bool site_try(Site *site)
{
    if (site->world)
        world_free(site->world);
    site->world = world_new();
    buffer_truncate(&site->problem, 0);
    site->store = store_open(site->path, site->world, &site->problem);
    return site->store;
}

static void assert_worked(const Site *site, bool ok)
{
    if (!ok)
        fail_msg("%s", buffer_text(&site->problem));
}

void site_open(Site *site)
{
    assert_worked(site, site_try(site));
}

void site_close(Site *site)
{
    bool ok = store_close(site->store, &site->problem);
    site->store = NULL;
    assert_worked(site, ok);
}

void site_commit(Site *site)
{
    assert_worked(site, store_append(site->store, &site->problem));
    world_settle(site->world);
}

void site_fold(Site *site)
{
    do {
        assert_worked(site, store_tick(site->store, &site->problem));
        usleep(500);
    } while (store_figures(site->store).unfolded);
}

void write_file(const char *path, const void *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(!length || fwrite(bytes, length, 1, file) == 1);
    assert_int_equal(fclose(file), 0);
}

Image image_take(const Site *site)
{
    Image image = {0};
    glob_t found = list(site, "*");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        SavedFile file = {memory_string(strrchr(found.gl_pathv[i], '/') + 1)};
        assert_true(buffer_read_file(&file.bytes, found.gl_pathv[i], SIZE_MAX));
        ARRAY_PUSH(image) = file;
    }
    globfree(&found);
    return image;
}

void image_put(const Site *site, const Image *image)
{
    empty_folder(site);
    EACH (file, *image)
        write_file(site_file(site, file->name), file->bytes.data, file->bytes.length);
}

Buffer *image_file(const Image *image, const char *name)
{
    EACH (file, *image)
        if (!strcmp(file->name, name))
            return &file->bytes;
    abort();
}

void image_free(Image *image)
{
    EACH (file, *image) {
        free(file->name);
        buffer_free(&file->bytes);
    }
    ARRAY_FREE(*image);
}

Value random_value(Random *random, int depth)
{
    static const char *const texts[] = {"", "7", "Zoë's lantern", "\1\2\xff\n"};
    uint64_t bits = random_bits(random);
    switch (random_below(random, depth < 3 ? 7 : 6)) {
    case 0:
        return NIL;
    case 1:
        return value_boolean(random_below(random, 2));
    case 2:
        return value_integer((int64_t)bits >> random_below(random, 64));
    case 3:
        return (Value){.type = VALUE_NUMBER, .entity = bits};
    case 4:
        return value_text(texts[random_below(random, COUNT(texts))]);
    case 5:
        return value_entity(id_make(KIND_ITEM, bits));
    default:
        break;
    }
    Value table = table_new();
    for (uint64_t count = random_below(random, 4); count; count--) {
        Value key = count % 2 ? value_text(texts[count]) : value_integer(-(int64_t)count);
        table_put(&table, key, random_value(random, depth + 1));
        value_release(key);
    }
    return table;
}

static void act(World *world, Random *random)
{
    static const char *const names[] = {"", "3", "hp", "név"};
    const char *name = names[random_below(random, COUNT(names))];
    Entity *item =
        world_find(world, id_make(KIND_ITEM, world->last_serial - random_below(random, 8)));
    switch (item ? random_below(random, 8) : 0) {
    case 0:
        entity_set(world, world_create(world, KIND_ITEM), "new", value_boolean(true));
        break;
    case 1:
        entity_destroy(world, item);
        break;
    case 2:
        entity_set_field(world, item, FIELD_PLACE, value_entity(id_from_key(KIND_ROOM, name)));
        break;
    case 3:
        timer_start(world, (Schedule){random_below(random, 999), .name = name}, table_new());
        break;
    default:
        entity_set(world, item, name, random_value(random, 0));
    }
}

void play_turn(World *world, int turn)
{
    Random random = {turn};
    world->clock = turn;
    for (int i = 0; i < 4; i++) {
        Savepoint before = world_savepoint(world);
        act(world, &random);
        if (!random_below(&random, 5))
            world_rollback(world, before);
    }
    entity_set(world, entity_keyed(world, KIND_RECORD, "play"), "turn", value_integer(turn));
}

int turns_played(const World *world)
{
    return as_integer(entity_get(world_find_key(world, KIND_RECORD, "play"), "turn"));
}

static void assert_within(const World *a, const World *b)
{
    EACH (slot, a->entities) {
        const Entity *ours = slot->value;
        if (!entity_exists(ours))
            continue;
        const Entity *theirs = world_find(b, slot->key);
        assert_true(theirs && value_equal(ours->own, theirs->own) &&
                    value_equal(entity_value(ours->place), entity_value(theirs->place)));
    }
}

void assert_same_state(const World *a, const World *b)
{
    assert_within(a, b);
    assert_within(b, a);
    assert_int_equal(a->clock, b->clock);
    assert_int_equal(a->last_serial, b->last_serial);
    assert_int_equal(a->timers.count, b->timers.count);
    assert_true(value_equal(entity_value(timer_next(a)), entity_value(timer_next(b))));
}

int assert_whole(const World *world)
{
    int turns = turns_played(world);
    World *model = world_new();
    for (int turn = 1; turn <= turns; turn++) {
        play_turn(model, turn);
        world_settle(model);
    }
    assert_same_state(world, model);
    world_free(model);
    return turns;
}

void site_play(Site *site, int turns)
{
    while (turns--) {
        play_turn(site->world, turns_played(site->world) + 1);
        site_commit(site);
    }
}

void site_kill(Site *site)
{
    Image image = image_take(site);
    site_close(site);
    image_put(site, &image);
    image_free(&image);
}

void assert_unchanged(const Site *site, const Image *image)
{
    Image now = image_take(site);
    EACH (file, *image) {
        if (strstr(file->name, ".lock") || strstr(file->name, "-shm"))
            continue;
        const Buffer *bytes = image_file(&now, file->name);
        assert_int_equal(bytes->length, file->bytes.length);
        assert_memory_equal(buffer_text(bytes), buffer_text(&file->bytes), bytes->length);
    }
    image_free(&now);
}

void assert_refused(Site *site, const char *reason)
{
    Image before = image_take(site);
    assert_false(site_try(site));
    assert_contains(site->problem.data, reason);
    assert_unchanged(site, &before);
    image_free(&before);
}
