/* Packets' bytes, damaged packets, and the limits. */
#include "orion.h"

#include <zlib.h>

#define BYTES(literal) ((GumpBuffer){(uint8_t *)(literal), sizeof(literal) - 1})
#define ADDRESS "\0\0\0\1\0\0\0\2"
#define OPEN ADDRESS "\0\0\0\3\xFF\xFF\xFF\xFC"
#define UPDATE "\xFA\xCE\0\x41"

static bool decodes(GumpBuffer bytes)
{
    GumpPacket packet;
    bool ok = gump_decode(bytes.data, bytes.size, &packet, &error);
    gump_packet_free(&packet);
    return ok;
}

static void assert_wrote(GumpBuffer *out, GumpBuffer expected, const char *description)
{
    assert_int_equal(out->size, expected.size);
    assert_memory_equal(out->data, expected.data, expected.size);
    assert_describes(out, description);
    gump_buffer_free(out);
}

TEST(small_packets_have_the_documented_bytes)
{
    GumpBuffer out = {0};
    OK(gump_encode_close(2, 7, &out, &error));
    assert_wrote(&out, BYTES("\xBF\0\x0D\0\4\0\0\0\2\0\0\0\7"), "close 2 7\n");
    OK(gump_encode_probe(&out, &error));
    assert_wrote(&out, BYTES("\xBF\0\7\xFA\xCE\0\x34"), "probe\n");
    OK(gump_encode_version(258, &out, &error));
    assert_wrote(&out, BYTES("\xBF\0\x0B\xFA\xCE\0\x34\0\0\1\2"), "version 258\n");
    GumpResponse response = {1, 2, 3, (uint32_t[]){4}, 1, &(GumpEntry){5, "é"}, 1};
    OK(gump_encode_response(&response, &out, &error));
    assert_wrote(&out, BYTES("\xB1\0\x21" ADDRESS "\0\0\0\3\0\0\0\1\0\0\0\4\0\0\0\1\0\5\0\1\0\xE9"),
                 "response 1 2\nbutton 3\nswitch 4\nentry 5 \"é\"\n");
}

TEST(old_encodings_and_stray_bytes_are_read)
{
    assert_describes(&BYTES("\xB0\0\x2F" OPEN "\0\x10{text 0 0 0 0 \xE9}"
                            "\0\1\0\3\xDC\0\0\0\0z"),
                     "gump 1 2 3 -4\ntext 0 0 0 0 é\ntexts\n\"\xEF\xBF\xBD\"\n");
    assert_describes(&BYTES("\xB0\0\x1D" OPEN "\0\6{a}\0}}\0\0"), "gump 1 2 3 -4\na\ntexts\n");
    assert_describes(&BYTES("\xBF\0\x0F\0\4" ADDRESS "ab"), "close 1 2\ntrailing 2\n");
}

TEST(damage_is_reported_with_its_offset)
{
    REFUSED(decodes(BYTES("\x11\0\3")), "offset 0: 0x11");
    REFUSED(decodes(BYTES("\xBF\0\6\xFA\xCE\0\x34")), "offset 1: the length says 6");
    REFUSED(decodes(BYTES("\xBF\0\x08\xFA\xCE\0\x34")), "offset 1: the length says 8");
    REFUSED(decodes(BYTES("\xBF\0\5\0\5")), "offset 3: subcommand 0x0005");
    REFUSED(decodes(BYTES("\xBF\0\7\xFA\xCE\0\x35")), "offset 5: Orion command 0x0035");
    REFUSED(decodes(BYTES("\xB0\0\x18" OPEN "\0\1{\0\0")), "offset 19: line 1:");
    REFUSED(decodes(BYTES("\xB1\0\x13" ADDRESS "\0\0\0\0\xFF\xFF\xFF\xFF")),
            "offset 19: the data ends within the switches");
    REFUSED(decodes(BYTES("\xBF\0\x22" UPDATE "\0" ADDRESS ADDRESS "\0\0\0\1odd 1\0")),
            "offset 28: \"odd 1\"");
    uint8_t long_entry[507] = "\xB1\x01\xFB" ADDRESS "\0\0\0\0\0\0\0\0\0\0\0\1\0\5\0\xF0";
    REFUSED(decodes((GumpBuffer){long_entry, sizeof long_entry}), "offset 23: entry 5 has 240");
}

/* A compressed update whose body is `actual` zeros, and which says that it is `stated`. */
static bool inflates(uint32_t actual, uint32_t stated)
{
    uint8_t packet[20000] = "\xBF\0\0" UPDATE "\1", *zeros = calloc(1, actual);
    uLongf size = sizeof packet - 16;
    assert_int_equal(compress(packet + 16, &size, zeros, actual), Z_OK);
    free(zeros);
    for (int i = 0; i < 4; i++) {
        packet[11 - i] = (uint8_t)(size >> 8 * i);
        packet[15 - i] = (uint8_t)(stated >> 8 * i);
    }
    size += 16;
    packet[1] = (uint8_t)(size >> 8);
    packet[2] = (uint8_t)size;
    return decodes((GumpBuffer){packet, size});
}

TEST(a_block_must_inflate_to_its_stated_size_within_the_limit)
{
    OK(inflates(GUMP_MAX_INFLATED, GUMP_MAX_INFLATED));
    REFUSED(inflates(GUMP_MAX_INFLATED + 1, GUMP_MAX_INFLATED + 1),
            "offset 12: a block of 1048577");
    REFUSED(inflates(8 << 20, 100), "offset 16: the block is damaged");
    REFUSED(inflates(101, 100), "stated 100 bytes");
    REFUSED(inflates(99, 100), "stated 100 bytes");
}

static Gump *gump_with_text(size_t size)
{
    Gump *gump = gump_new((GumpHeader){1, 2});
    char *text = memset(calloc(1, size + 1), 'a', size);
    OK(gump_add(gump, &(GumpElement){GUMP_TEXT, 1, .text = text}, &error));
    free(text);
    return gump;
}

TEST(what_a_packet_cannot_hold_is_refused)
{
    Gump *empty = gump_with_text(0), *fits = gump_with_text(32740), *over = gump_with_text(32741);
    Gump *large = gump_with_text(65535), *huge = gump_with_text(65536);
    GumpBuffer out = {0};
    OK(gump_encode(fits, false, &out, &error));
    assert_int_equal(out.size, 65534);
    REFUSED(gump_encode(over, false, &out, &error), "needs 65536 bytes");
    REFUSED(gump_encode(huge, true, &out, &error), "text 0 is longer than 65535");
    assert_int_equal(out.size, 65534);
    assert_int_equal(checked_diff(empty, large, GUMP_PROFILE_FULL, false), -1);
    assert_in_range(checked_diff(empty, large, GUMP_PROFILE_FULL, true), 1, 1000);
    gump_buffer_free(&out);
    Gump *all[] = {empty, fits, over, large, huge};
    for (size_t i = 0; i < COUNT(all); i++)
        gump_free(all[i]);
}

TEST(a_gump_and_an_update_have_limits)
{
    Gump *gump = gump_with_text(GUMP_MAX_STRINGS);
    REFUSED(gump_add(gump, &(GumpElement){GUMP_TEXT, .text = "a"}, &error), "more than 16777216");
    gump_reset(gump, (GumpHeader){1, 2});
    OK(gump_add(gump, &(GumpElement){GUMP_PAGE}, &error));
    while (gump_add(gump, &(GumpElement){GUMP_LINE}, &error))
        ;
    assert_contains(error.message, "at most 65535 elements");
    assert_int_equal(gump_count(gump), GUMP_MAX_ELEMENTS);

    GumpBuffer out = {0};
    REFUSED(gump_encode(gump, true, &out, &error), "over the limit of 1048576");
    GumpUpdate update = gump_update(1, 2);
    for (int i = 0; i <= UINT16_MAX; i++)
        OK(gump_update_select(&update, GUMP_PAGE, 0, false, &error));
    REFUSED(gump_apply(gump, &update, &error), "pass over more than 16777216");
    REFUSED(gump_encode_update(&update, true, &out, &error), "at most 65535");
    gump_update_free(&update);
    gump_buffer_free(&out);
    gump_free(gump);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_packets_have_the_documented_bytes),
        cmocka_unit_test(old_encodings_and_stray_bytes_are_read),
        cmocka_unit_test(damage_is_reported_with_its_offset),
        cmocka_unit_test(a_block_must_inflate_to_its_stated_size_within_the_limit),
        cmocka_unit_test(what_a_packet_cannot_hold_is_refused),
        cmocka_unit_test(a_gump_and_an_update_have_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
