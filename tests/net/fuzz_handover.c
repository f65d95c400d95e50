/* Any bytes from a player, with an upgrade after as many as the first byte says. If its top bit is
 * set they come by WebSocket, and else by telnet. The rest must mean the same to the connection
 * that is handed over as to the one that it was copied from. */
#include "arrival.h"

/* Returns what the game heard of the bytes. */
static char *hear(Peer *peer, const uint8_t *bytes, size_t size)
{
    size_t start = rig.heard.length, before;
    peer_write(peer, bytes, size);
    do {
        before = rig.heard.length;
        rig_settle();
        peer_read(peer);
    } while (rig.heard.length != before);
    return memory_string(buffer_text(&rig.heard) + start);
}

static json_object *depart(Socket *socket)
{
    Cargo cargo = {json_object_new_object(), false, numbers};
    json_object_object_add(cargo.fields, "protocol",
                           json_object_new_string(socket->protocol->name));
    socket->protocol->depart(socket, &cargo);
    json_object *fields = json_tokener_parse(json_object_to_json_string(cargo.fields));
    json_object_put(cargo.fields);
    assert(fields);
    return fields;
}

/* The toy game's own state is not handed over. */
static bool is_plain_play(void)
{
    const char *heard = buffer_text(&rig.heard);
    return rig.players.count && !strstr(heard, "line wait\n") && !strstr(heard, "line login\n");
}

static Peer *connect_player(bool by_web)
{
    Peer *peer = fuzz_connect(by_web);
    if (by_web && peer_upgrade(peer, "/play", "") != 101)
        abort();
    if (!by_web)
        free(hear(peer, (const uint8_t *)"hello\r\n", 7));
    return peer;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t before = size ? data[0] & 0x7f : 0;
    if (before >= size)
        return 0;
    const uint8_t *rest = data + 1 + before;
    Peer *peer = connect_player(data[0] & 0x80);
    free(hear(peer, data + 1, before));
    json_object *fields =
        is_plain_play() && !net_is_busy(rig.net) ? depart(rig_newest()->socket) : NULL;
    char *expected = hear(peer, rest, data + size - rest);
    fuzz_finish(peer);
    rig.at_password = NULL;

    if (fields) {
        Peer heir = arrive(fields);
        char *heard = hear(&heir, rest, data + size - rest);
        assert(!strcmp(heard, expected));
        free(heard);
        leave(&heir);
    }
    free(expected);
    return 0;
}
