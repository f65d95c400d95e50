#include "hall.h"

#include "base/text.h"

Hall hall;

static void add_hex(Buffer *out, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        buffer_printf(out, "%02x", bytes[i]);
}

static size_t from_hex(uint8_t *bytes, const char *hex)
{
    size_t size = 0;
    for (; *hex; hex += *hex == ' ' ? 1 : 2)
        if (*hex != ' ')
            bytes[size++] = strtol((char[]){hex[0], hex[1], 0}, NULL, 16);
    return size;
}

static void record(void *target, const uint8_t *bytes, size_t size)
{
    Socket *socket = target;
    assert_false(socket->hung_up);
    if (socket->heard.length)
        buffer_add_byte(&socket->heard, ' ');
    add_hex(&socket->heard, bytes, size);
}

static void hang_up(void *socket)
{
    ((Socket *)socket)->hung_up = true;
}

static void roll(void *context, void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = random_bits(&((Hall *)context)->random);
}

static void load(void *context, int players, Highscores *table)
{
    *table = ((Hall *)context)->highscores[players];
}

static void save(void *context, int players, const Highscores *table)
{
    ((Hall *)context)->highscores[players] = *table;
}

static void finished(void *context, const PartyResult *result)
{
    ((Hall *)context)->result = *result;
    hall.results++;
}

int hall_open(void **state)
{
    (void)state;
    hall = (Hall){.settings = {15, 120}, .now = 1000000};
    PartyHost host = {&hall, record, hang_up, roll, load, save, finished};
    hall.party = party_create(host, &hall.settings, &hall.levels);
    hall.display = open_channel("home");
    HEARS(hall.display, "0101");
    return 0;
}

int hall_close(void **state)
{
    (void)state;
    party_destroy(hall.party);
    party_levels_free(&hall.levels);
    EACH (socket, hall.sockets) {
        buffer_free(&(*socket)->heard);
        free(*socket);
    }
    ARRAY_FREE(hall.sockets);
    buffer_free(&hall.scratch);
    return 0;
}

PartyAddress address_named(const char *name)
{
    char household[32];
    snprintf(household, sizeof household, "%.*s", (int)strcspn(name, ":"), name);
    return (PartyAddress){text_hash(name), text_hash(household)};
}

void use_level(const char *text)
{
    Diagnostics diags = {0};
    party_levels_free(&hall.levels);
    party_levels_read(&hall.levels, "default.lvl", text, strlen(text), &diags);
    diag_free(&diags);
}

void pass(int64_t milliseconds)
{
    int64_t until = hall.now + milliseconds;
    while (party_due(hall.party) <= until) {
        assert_true(party_due(hall.party) >= hall.now);
        hall.now = party_due(hall.party);
        party_advance(hall.party, hall.now);
    }
    hall.now = until;
}

void at(int64_t milliseconds)
{
    assert_true(hall.started_at + milliseconds >= hall.now);
    pass(hall.started_at + milliseconds - hall.now);
}

const char *heard(Socket *socket)
{
    buffer_free(&hall.scratch);
    hall.scratch = socket->heard;
    socket->heard = (Buffer){0};
    return buffer_text(&hall.scratch);
}

const char *heard_only(Socket *socket, WireType type)
{
    char *all = buffer_take(&socket->heard), *rest = all;
    buffer_truncate(&hall.scratch, 0);
    for (const char *hex; (hex = strsep(&rest, " "));)
        if (*hex && strtol((char[]){hex[0], hex[1], 0}, NULL, 16) == type)
            buffer_printf(&hall.scratch, "%s%s", hall.scratch.length ? " " : "", hex);
    free(all);
    return buffer_text(&hall.scratch);
}

static const char *post(const char *address, const uint8_t *bytes, size_t size)
{
    PartyMessage reply = party_request(hall.party, address_named(address), bytes, size, hall.now);
    buffer_truncate(&hall.scratch, 0);
    add_hex(&hall.scratch, reply.bytes, reply.size);
    return hall.scratch.data;
}

const char *post_from(const char *address, const char *hex)
{
    uint8_t bytes[128];
    return post(address, bytes, from_hex(bytes, hex));
}

const char *act(int player, int action)
{
    return post("home", (uint8_t[]){1, player, action}, 3);
}

static Socket *new_socket(void)
{
    Socket *socket = NEW(Socket);
    ARRAY_PUSH(hall.sockets) = socket;
    return socket;
}

Socket *open_channel(const char *address)
{
    Socket *socket = new_socket();
    bool promised = party_has_channel(hall.party, address_named(address), hall.now);
    socket->peer = party_open_channel(hall.party, socket, address_named(address), hall.now);
    assert_int_equal(promised, socket->peer != NULL);
    return socket;
}

Socket *open_page(const char *address)
{
    Socket *socket = new_socket();
    socket->peer = party_connect(hall.party, socket, address_named(address), hall.now);
    return socket;
}

void say(Socket *page, const char *hex)
{
    uint8_t bytes[128];
    party_receive(page->peer, bytes, from_hex(bytes, hex), hall.now);
}

void leave(Socket *socket)
{
    party_leave(socket->peer, hall.now);
    socket->peer = NULL;
    socket->hung_up = true;
}

void start_game(int players, const char *name)
{
    for (int i = 0; i < players; i++)
        assert_memory_equal(act(0, PARTY_JOIN), "01", 2);
    uint8_t request[64] = {1, 1, PARTY_NAME};
    snprintf((char *)request + 3, sizeof request - 3, "%s", name);
    assert_string_equal(post("home", request, 3 + strlen(name)), "0200");
    pass(hall.settings.countdown_seconds * 1000);
    hall.started_at = hall.now;
    heard(hall.display);
}

const char *finish_game(void)
{
    at(hall.settings.play_seconds * 1000);
    return heard_only(hall.display, WIRE_END);
}
