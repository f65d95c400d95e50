/* The worked vectors, and layouts that real servers sent. */
#include "orion.h"

#include <glob.h>

#define REAL "../shared/data/gump/real/"

/* Reads the file named like `path`, but for what follows the first dot of its name. */
static GumpBuffer read_sibling(const char *path, const char *ending)
{
    char name[300];
    snprintf(name, sizeof name, "%.*s.%s", (int)(strchr(strrchr(path, '/'), '.') - path), path,
             ending);
    FILE *file = fopen(name, "rb");
    assert_non_null(file);
    GumpBuffer buffer = {calloc(1, 1 << 17)};
    buffer.size = fread(buffer.data, 1, (1 << 17) - 1, file);
    fclose(file);
    return buffer;
}

static Gump *read_gump(const char *path, const char *ending)
{
    GumpBuffer file = read_sibling(path, ending);
    Gump *gump = gump_parse((char *)file.data, file.size, &error);
    if (!gump)
        fail_msg("%s: %s", path, error.message);
    gump_buffer_free(&file);
    return gump;
}

static GumpBuffer read_packet(const char *path)
{
    GumpBuffer hex = read_sibling(path, "packet.hex");
    size_t size = 0;
    for (uint8_t *at = hex.data; *at; at += *at == '\n' ? 1 : 2)
        if (*at != '\n')
            hex.data[size++] = (uint8_t)strtol((char[]){(char)at[0], (char)at[1], 0}, NULL, 16);
    hex.size = size;
    return hex;
}

/* Each shorter packet, with its length made to agree, must fail at an offset or lose only bytes
 * that are optional. */
static void cut_short(GumpBuffer *bytes, size_t optional)
{
    for (size_t size = 0; size + optional < bytes->size; size += 1 + size / 200) {
        GumpPacket packet;
        uint8_t *cut = memcpy(malloc(size + 1), bytes->data, size);
        if (size >= 3) {
            cut[1] = (uint8_t)(size >> 8);
            cut[2] = (uint8_t)size;
        }
        REFUSED(gump_decode(cut, size, &packet, &error), "offset");
        free(cut);
    }
}

static void each_file(const char *pattern, size_t least, void (*check)(const char *path))
{
    glob_t found;
    if (glob(pattern, 0, NULL, &found) && !strncmp(pattern, REAL, strlen(REAL)))
        skip();
    assert_true(found.gl_pathc >= least);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check(found.gl_pathv[i]);
    globfree(&found);
}

static bool readme_allows_orion(const char *path)
{
    GumpBuffer readme = read_sibling("tests/gump/vectors/README.md", "md");
    const char *name = strrchr(path, '/') + 1;
    char cell[100];
    snprintf(cell, sizeof cell, "| %.*s |", (int)strcspn(name, "."), name);
    const char *row = strstr((char *)readme.data, cell);
    assert_non_null(row);
    bool allowed = !strncmp(strchr(row, '\n') - 5, "yes |", 5);
    gump_buffer_free(&readme);
    return allowed;
}

static void check_vector(const char *path)
{
    Gump *before = read_gump(path, "before.gump"), *after = read_gump(path, "after.gump");
    GumpBuffer bytes = read_packet(path), expected = read_sibling(path, "after.gump"), out = {0};
    GumpPacket packet;
    OK(gump_decode(bytes.data, bytes.size, &packet, &error));
    cut_short(&bytes, packet.trailing);
    if (packet.type == GUMP_PACKET_OPEN) {
        assert_prints(packet.gump, (char *)expected.data);
        OK(gump_encode(before, false, &out, &error));
        assert_int_equal(out.size, bytes.size);
        assert_memory_equal(out.data, bytes.data, bytes.size);
    } else {
        OK(gump_encode_update(&packet.update, false, &out, &error));
        assert_in_range(checked_diff(before, after, GUMP_PROFILE_FULL, false), 1, out.size);
        if (readme_allows_orion(path)) {
            assert_null(orion_fault(before, &packet.update));
            assert_in_range(checked_diff(before, after, GUMP_PROFILE_ORION, false), 1, out.size);
        } else if (!packet.trailing) {
            assert_non_null(orion_fault(before, &packet.update));
        }
        OK(gump_apply(before, &packet.update, &error));
        assert_prints(before, (char *)expected.data);
    }
    gump_packet_free(&packet);
    gump_buffer_free(&bytes);
    gump_buffer_free(&expected);
    gump_buffer_free(&out);
    gump_free(before);
    gump_free(after);
}

TEST(vectors_apply_and_our_diffs_are_no_larger)
{
    each_file("tests/gump/vectors/*.packet.hex", 16, check_vector);
}

static void check_layout(const char *path)
{
    Gump *gump = read_gump(path, "gump");
    assert_survives_encoding(gump);
    gump_free(gump);
}

TEST(real_layouts_survive_printing_and_encoding)
{
    each_file(REAL "*.gump", 23, check_layout);
}

static void check_capture(const char *path)
{
    GumpBuffer bytes = read_packet(path);
    GumpPacket packet;
    OK(gump_decode(bytes.data, bytes.size, &packet, &error));
    assert_same(packet.gump, read_gump(path, "gump"));
    cut_short(&bytes, packet.trailing + 4);
    gump_packet_free(&packet);
    gump_buffer_free(&bytes);
}

TEST(captured_packets_decode_to_their_layouts)
{
    each_file(REAL "*.packet.hex", 5, check_capture);
}

static void check_marked_pair(const char *path)
{
    Gump *idle = read_gump(path, "gump"), *hunting = read_gump(REAL "tracking-hunting.", "gump");
    assert_int_equal(checked_diff(idle, hunting, GUMP_PROFILE_ORION, false), -1);
    OK(gump_mark(idle, GUMP_PROFILE_ORION, &error));
    OK(gump_mark(hunting, GUMP_PROFILE_ORION, &error));
    assert_in_range(checked_diff(idle, hunting, GUMP_PROFILE_ORION, false), 1, 200);
    gump_free(idle);
    gump_free(hunting);
}

TEST(marking_lets_a_real_pair_update)
{
    each_file(REAL "tracking-idle.gump", 1, check_marked_pair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_apply_and_our_diffs_are_no_larger),
        cmocka_unit_test(real_layouts_survive_printing_and_encoding),
        cmocka_unit_test(captured_packets_decode_to_their_layouts),
        cmocka_unit_test(marking_lets_a_real_pair_update),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
