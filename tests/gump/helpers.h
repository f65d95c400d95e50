/* helpers.h - gumps from strings and files, for tests. */
#pragma once
#include "../test.h"

#include <gump.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static GumpError error;

#ifdef FUZZING
__attribute__((constructor)) static void abort_at_a_failure(void)
{
    setenv("CMOCKA_TEST_ABORT", "1", 1);
}
#endif

#define OK(call)                                                                                   \
    do {                                                                                           \
        if (!(call))                                                                               \
            fail_msg("%s", error.message);                                                         \
    } while (0)

#define REFUSED(call, words)                                                                       \
    do {                                                                                           \
        assert_false(call);                                                                        \
        assert_contains(error.message, words);                                                     \
    } while (0)

static inline Gump *parse(const char *file)
{
    return gump_parse(file, strlen(file), &error);
}

/* Gump 1 2 at 3 4, with this layout and any texts after it. */
static inline Gump *gump_of(const char *layout)
{
    char file[4096];
    snprintf(file, sizeof file, "gump 1 2 3 4\n%s", layout);
    Gump *gump = parse(file);
    OK(gump);
    return gump;
}

static inline void assert_prints(const Gump *gump, const char *expected)
{
    GumpBuffer out = {0};
    OK(gump_print(gump, &out, &error));
    assert_string_equal((char *)out.data, expected);
    gump_buffer_free(&out);
}

/* Frees `expected`. */
static inline void assert_same(const Gump *gump, Gump *expected)
{
    GumpBuffer out = {0};
    OK(expected && gump_print(expected, &out, &error));
    assert_prints(gump, (char *)out.data);
    assert_true(gump_equal(gump, expected));
    gump_buffer_free(&out);
    gump_free(expected);
}

static inline void assert_describes(const GumpBuffer *bytes, const char *expected)
{
    GumpPacket packet;
    GumpBuffer out = {0};
    OK(gump_decode(bytes->data, bytes->size, &packet, &error));
    OK(gump_print_packet(&packet, &out, &error));
    assert_string_equal((char *)out.data, expected);
    gump_buffer_free(&out);
    gump_packet_free(&packet);
}

static inline void assert_survives_encoding(const Gump *gump)
{
    GumpBuffer out = {0};
    for (int compress = 0; compress < 2; compress++) {
        GumpPacket packet;
        out.size = 0;
        OK(gump_encode(gump, compress, &out, &error));
        OK(gump_decode(out.data, out.size, &packet, &error));
        assert_int_equal(packet.trailing, 0);
        assert_true(gump_equal(packet.gump, gump));
        gump_packet_free(&packet);
    }
    out.size = 0;
    OK(gump_print(gump, &out, &error));
    assert_same(gump, parse((char *)out.data));
    gump_buffer_free(&out);
}
