/* Any bytes on the web port. The first says how many go in each write. */
#include "fuzz.h"

static void echo(void *context, const WebRequest *request, WebReply *reply)
{
    (void)context;
    const char *cookie = web_header(request, "Cookie");
    buffer_printf(&reply->body, "%s %s %s %s %s %s", request->method, request->path, request->query,
                  request->address, cookie ? cookie : "", request->body);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!rig.net) {
        rig_start((NetOptions){.proxy = "127.0.0.1"});
        web_route(rig.net, (WebRoute){NULL, "/echo", 64, .handle = echo, .is_prefix = true});
    }
    Peer *peer = fuzz_connect(true);
    fuzz_write(peer, data, size);
    fuzz_finish(peer);
    return 0;
}
