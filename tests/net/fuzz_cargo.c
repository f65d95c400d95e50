/* A line of JSON is a socket as an upgrade hands it over, and the rest is what its client then
 * sends. Whatever the fields hold, the socket is served or closed. */
#include "arrival.h"

#include "net/web/backlog.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!rig.net)
        rig_start((NetOptions){0});
    char *line = memory_printf("%.*s", (int)size, size ? (const char *)data : "");
    size_t length = strcspn(line, "\n"), start = length + (length < size);
    line[length] = '\0';
    json_object *fields = json_tokener_parse(line);
    free(line);
    if (!json_object_is_type(fields, json_type_object)) {
        json_object_put(fields);
        return 0;
    }
    uint64_t login = json_object_get_int64(json_object_object_get(fields, "login"));
    Peer peer = arrive(fields);
    if (rig.players.count) {
        rig_tell("{red}Welcome back{/}, and a line long enough to be wrapped.");
        if (login && net_is_browser(rig_newest()))
            backlog_follow(rig_newest(), login, "1", 0);
    }
    peer_write(&peer, data + start, size - start);
    rig_settle();
    peer_read(&peer);
    leave(&peer);
    if (login)
        backlog_forget(rig.net, login);
    return 0;
}
