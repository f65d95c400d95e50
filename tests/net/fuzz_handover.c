/* Any bytes on the telnet port, with an upgrade after as many as the first byte says. The rest must
 * mean the same to the connection that is handed over as to the one that it was copied from. */
#include "fuzz.h"

#include "net/cargo.h"

#include <json.h>
#include <unistd.h>

static uint64_t number_of(void *player)
{
    (void)player;
    return 1;
}

static void *resumed(void *context, Connection *connection, const char *address, uint64_t number)
{
    (void)context, (void)address, (void)number;
    return ARRAY_PUSH(rig.players) = connection;
}

static const PlayerNumbers numbers = {number_of, resumed};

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size || data[0] >= size)
        return 0;
    const uint8_t *rest = data + 1 + data[0];
    Peer *peer = fuzz_connect(false);
    free(hear(peer, (const uint8_t *)"hello\r\n", 7));
    free(hear(peer, data + 1, data[0]));
    json_object *fields = is_plain_play() ? depart(rig_newest()->socket) : NULL;
    char *expected = hear(peer, rest, data + size - rest);
    fuzz_finish(peer);
    rig.at_password = NULL;

    int ends[2];
    if (fields && !socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends)) {
        telnet_arrive(rig.net, ends[0], &(Cargo){fields, true, numbers});
        Peer heir = {ends[1]};
        char *heard = hear(&heir, rest, data + size - rest);
        assert(!strcmp(heard, expected));
        free(heard);
        close(ends[1]);
        bool is_closed = rig_hears("closed\n");
        assert(is_closed);
        buffer_free(&heir.got);
        buffer_free(&rig.heard);
        rig.at_password = NULL;
    }
    json_object_put(fields);
    free(expected);
    return 0;
}
