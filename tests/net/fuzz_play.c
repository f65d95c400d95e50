/* Any frames on /play. Each line of the input is a frame: a letter for its kind, then its bytes.
 * Every text frame that comes back must be JSON in UTF-8. */
#include "fuzz.h"
#include "strict_json.h"

static int first_byte(char kind)
{
    return kind == 'T' ? FRAME_TEXT : kind == 'B' ? FRAME_BINARY : (uint8_t)kind;
}

static void check_replies(Peer *peer)
{
    Buffer payload = {0};
    rig_settle();
    peer_read(peer);
    while (peer->got.length && !peer->ended) {
        if (peer_frame(peer, &payload) != FRAME_TEXT)
            continue;
        for (size_t i = 0; i < payload.length; i++)
            assert((uint8_t)payload.data[i] >= ' ');
        assert(is_strict_json(payload.data));
        json_tokener *tokener = json_tokener_new();
        json_tokener_set_flags(tokener, JSON_TOKENER_VALIDATE_UTF8);
        json_object *messages = json_tokener_parse_ex(tokener, payload.data, (int)payload.length);
        assert(json_object_is_type(messages, json_type_array));
        json_object_put(messages);
        json_tokener_free(tokener);
    }
    buffer_free(&payload);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Peer *peer = fuzz_connect(true);
    int status = peer_upgrade(peer, "/play", "");
    assert(status == 101);
    char *text = memory_printf("%.*s", (int)size, size ? (const char *)data : "");
    net_tell(rig.net, rig.players.items, 1, text);
    net_prompt(rig_newest(), text, false);
    free(text);
    for (const uint8_t *at = data, *end = data + size, *next; at < end; at = next + 1) {
        if (!(next = memchr(at + 1, '\n', end - at - 1)))
            next = end;
        peer_send_frame(peer, first_byte((char)*at), at + 1, next - at - 1);
    }
    check_replies(peer);
    fuzz_finish(peer);
    return 0;
}
