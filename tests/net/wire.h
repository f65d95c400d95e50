/* wire.h - telnet's bytes as string literals, and what the tests of this layer all need. */
#pragma once
#include "rig.h"
#include "test.h"

#define WILL "\377\373"
#define WONT "\377\374"
#define DO "\377\375"
#define DONT "\377\376"
#define SB "\377\372"
#define SE "\377\360"
#define GA "\377\371"
#define MARK "\377\357"

#define ECHO_OPTION "\001"
#define TTYPE "\030"
#define EOR "\031"
#define NAWS "\037"
#define CHARSET "\052"
#define MSSP "\106"
#define MCCP2 "\126"
#define GMCP "\311"

static inline int start(void **state)
{
    rig_start((NetOptions){0});
    return 0;
}

static inline int stop(void **state)
{
    rig_stop();
    return 0;
}

/* A test that gets a server with no limits, and one that starts its own. */
#define SERVED(test) cmocka_unit_test_setup_teardown(test, start, stop)
#define STARTING(test) cmocka_unit_test_teardown(test, stop)

/* Returns what the handlers have been given since it was last called. */
static inline const char *heard(void)
{
    static Buffer taken;
    rig_settle();
    buffer_free(&taken);
    taken = rig.heard;
    rig.heard = (Buffer){0};
    return buffer_text(&taken);
}

/* A client that has read the greeting, and answered no offer. */
static inline Peer *netcat(void)
{
    Peer *peer = peer_connect(net_options(rig.net)->telnet_port);
    assert_true(peer_sees(peer, "> "));
    peer_take(peer);
    heard();
    return peer;
}

static inline Peer *visitor(void)
{
    return peer_connect(net_options(rig.net)->web_port);
}

static inline void send_repeated(Peer *peer, const char *text, size_t count)
{
    Buffer all = {0};
    while (count--)
        buffer_add_text(&all, text);
    peer_write(peer, all.data, all.length);
    buffer_free(&all);
}

static inline size_t occurrences(const char *text, const char *part)
{
    size_t count = 0, length = strlen(part);
    for (const char *end = text + strlen(text); text + length <= end; text++)
        count += *text == *part && !memcmp(text, part, length);
    return count;
}
