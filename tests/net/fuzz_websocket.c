/* Any bytes after the handshake on /play. The first says how many go in each write. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Peer *peer = fuzz_connect(true);
    int status = peer_upgrade(peer, "/play", "");
    assert(status == 101);
    fuzz_write(peer, data, size);
    rig_settle();
    peer_read(peer);
    Buffer payload = {0};
    while (peer->ended && peer->got.length)
        if (peer_frame(peer, &payload) == FRAME_CLOSE)
            assert(!peer->got.length);
    buffer_free(&payload);
    fuzz_finish(peer);
    return 0;
}
