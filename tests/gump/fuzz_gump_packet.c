/* Any packet: whatever decodes is printed, applied or checked, and encoded again. */
#include "orion.h"

static const char shown[] =
    "gump 1 1009 50 60\n{page 0}{resizepic 0 0 9200 300 200}{serial 1}{text 1 1 0 0}{serial 4}"
    "{page 1}{gumppic 2 2 102}{serial 2}{tooltip 5 @a@}{serial 1}{button 1 1 1 1 1 0 7}{serial 7}"
    "{group 1}{radio 1 1 1 1 0 1}{radio 1 1 1 1 0 2}{endgroup}{checkbox 1 1 1 1 0 3}{page 2}"
    "{scope 1 1}{serial 1}{textentrylimited 1 1 1 1 0 1 0 3}{slider 1 1 1 2 0 0 9}{page 1}"
    "{combobox 1 1 1 3 0 0}{kr_thing 1}{serial 1}\ntexts\n\"a\\nb\"";

static void check_update(Gump *gump, const GumpUpdate *update)
{
    Gump *before = gump_copy(gump);
    if (gump_apply(gump, update, &error)) {
        checked_diff(before, gump, GUMP_PROFILE_FULL, false);
        checked_diff(gump, before, GUMP_PROFILE_ORION, false);
    } else {
        assert_true(gump_equal(gump, before));
    }
    gump_free(before);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The right length gets the fuzzer past the first check. */
    uint8_t *bytes = memcpy(malloc(size + !size), data, size);
    if (size >= 3 && bytes[1] != 0xFF) {
        bytes[1] = (uint8_t)(size >> 8);
        bytes[2] = (uint8_t)size;
    }
    GumpPacket packet;
    bool decoded = gump_decode(bytes, size, &packet, &error);
    free(bytes);
    if (!decoded)
        return 0;

    GumpBuffer printed = {0}, encoded = {0};
    Gump *gump = parse(shown);
    packet.trailing = 0;
    OK(gump_print_packet(&packet, &printed, &error));
    if (packet.type == GUMP_PACKET_OPEN) {
        assert_same(packet.gump, parse((char *)printed.data));
        gump_encode(packet.gump, false, &encoded, NULL);
    } else if (packet.type == GUMP_PACKET_UPDATE) {
        check_update(gump, &packet.update);
        gump_encode_update(&packet.update, false, &encoded, NULL);
    } else if (packet.type == GUMP_PACKET_RESPONSE) {
        gump_check_response(gump, &packet.response, &error);
        OK(gump_encode_response(&packet.response, &encoded, &error));
    }
    if (encoded.size)
        assert_describes(&encoded, (char *)printed.data);
    gump_free(gump);
    gump_buffer_free(&printed);
    gump_buffer_free(&encoded);
    gump_packet_free(&packet);
    return 0;
}
