/* Any bytes on the telnet port. The first says how many go in each write. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Peer *peer = fuzz_connect(false);
    rig_turn();
    fuzz_write(peer, data, size);
    if (rig.players.count && size) { /* and as a script's text, for whatever client that made */
        char *text = memory_printf("%.*s", (int)size, (const char *)data);
        net_tell(rig.net, rig.players.items, 1, text);
        net_prompt(rig_newest(), text, false);
        free(text);
    }
    fuzz_finish(peer);
    return 0;
}
