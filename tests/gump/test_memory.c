/* Each allocation fails in turn. Every call must then say so, or else give the right result. */
#include "helpers.h"

static long countdown = -1;

static bool fails_now(void)
{
    return countdown-- == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return fails_now() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails_now() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return fails_now() ? NULL : __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)

#define LONG "Long enough that buffers must grow, and to be worth compressing. "
#define TEXTS "\ntexts\n\"" LONG LONG LONG LONG LONG "\""

typedef struct {
    Gump *before, *after;
    GumpBuffer bytes[4], printed;
    GumpPacket opened, updated, answered;
} Scene;

static bool play(Scene *scene, bool compress)
{
    GumpBuffer *bytes = scene->bytes;
    GumpResponse response = {1, 2, 0, (uint32_t[]){5}, 1, &(GumpEntry){6, "a"}, 1};
    return (scene->before = parse("gump 1 2 3 4\n{page 1}{line}{radio 0 0 0 0 0 5}"
                                  "{textentry 0 0 0 0 0 6 0}{tooltip 1 @a@}" TEXTS)) &&
           (scene->after = parse("gump 1 2 3 4\n{page 1}{radio 0 0 0 0 0 5}{text 0 0 0 0}"
                                 "{textentry 0 0 0 0 0 6}{line}" TEXTS)) &&
           gump_mark(scene->before, GUMP_PROFILE_FULL, &error) &&
           gump_mark(scene->after, GUMP_PROFILE_FULL, &error) &&
           gump_encode(scene->before, compress, &bytes[0], &error) &&
           gump_decode(bytes[0].data, bytes[0].size, &scene->opened, &error) &&
           gump_diff(scene->before, scene->after, GUMP_PROFILE_ORION, compress, &bytes[3],
                     &error) &&
           gump_diff(scene->before, scene->after, GUMP_PROFILE_FULL, compress, &bytes[1], &error) &&
           gump_decode(bytes[1].data, bytes[1].size, &scene->updated, &error) &&
           gump_apply(scene->opened.gump, &scene->updated.update, &error) &&
           gump_encode_response(&response, &bytes[2], &error) &&
           gump_decode(bytes[2].data, bytes[2].size, &scene->answered, &error) &&
           gump_check_response(scene->after, &scene->answered.response, &error) &&
           gump_print(scene->opened.gump, &scene->printed, &error);
}

TEST(running_out_of_memory_is_an_error_and_leaks_nothing)
{
    long runs = 0;
    for (bool struck = true; struck; runs++) {
        Scene scene = {0};
        countdown = runs / 2;
        error.message[0] = 0;
        bool ok = play(&scene, runs % 2);
        struck = countdown < 0 || runs % 2 == 0;
        countdown = -1;
        if (ok)
            assert_prints(scene.after, (char *)scene.printed.data);
        else
            assert_contains(error.message, "out of memory");
        gump_free(scene.before);
        gump_free(scene.after);
        for (size_t i = 0; i < COUNT(scene.bytes); i++)
            gump_buffer_free(&scene.bytes[i]);
        gump_buffer_free(&scene.printed);
        gump_packet_free(&scene.opened);
        gump_packet_free(&scene.updated);
        gump_packet_free(&scene.answered);
    }
    assert_true(runs > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_is_an_error_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
