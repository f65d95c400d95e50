#include "backlog.h"

#include "net/connection.h"
#include "net/web/site.h"

#include <inttypes.h>
#include <openssl/rand.h>

enum { HALF_BYTES = 32 * 1024, MOST_LEFT = 256 };

/* When `newer` is full it takes the place of `older`. A NUL follows each message. */
struct Backlog {
    uint64_t login, id;
    int64_t count; /* of all messages, those that were dropped too */
    Buffer older, newer;
    Connection *connection;
    ListNode left; /* its place among those with no connection, the oldest first */
};

typedef struct {
    Connection connection;
    Site *site;
    uint64_t login;
} StandIn;

#define STARTS(message, length, start)                                                             \
    ((length) >= sizeof(start) && !memcmp((message), (start), sizeof(start) - 1))

void backlog_add(Backlog *backlog, const char *message, size_t length)
{
    if (!STARTS(message, length, "[\"Text\",") &&
        !STARTS(message, length, "[\"Comm.Channel.Text\","))
        return;
    backlog->count++;
    if (backlog->newer.length + length + 2 > HALF_BYTES) {
        Buffer spare = backlog->older;
        backlog->older = backlog->newer;
        backlog->newer = spare;
        buffer_truncate(&backlog->newer, 0);
    }
    if (length + 2 > HALF_BYTES) { /* what is kept must have no gap in it */
        buffer_truncate(&backlog->older, 0);
        return;
    }
    if (!backlog->newer.data) /* whole, since growing would copy it many times */
        backlog->newer = (Buffer){memory_resize(NULL, HALF_BYTES), .capacity = HALF_BYTES};
    buffer_add(&backlog->newer, message, length);
    buffer_add_byte(&backlog->newer, '\0');
}

static void detach(Site *site, Backlog *backlog)
{
    if (backlog->connection)
        backlog->connection->backlog = NULL;
    backlog->connection = NULL;
    site->left_count -= list_holds(&backlog->left);
    list_remove(&backlog->left);
}

static void free_backlog(Site *site, Backlog *backlog)
{
    detach(site, backlog);
    buffer_free(&backlog->older);
    buffer_free(&backlog->newer);
    free(backlog);
}

void backlog_forget(Net *net, uint64_t login)
{
    Backlog *backlog = net->site ? map_remove(&net->site->backlogs, login) : NULL;
    if (backlog)
        free_backlog(net->site, backlog);
}

void backlog_leave(Connection *connection)
{
    Net *net = connection->socket->net;
    Site *site = net->site;
    Backlog *backlog = connection->backlog;
    if (!backlog)
        return;
    detach(site, backlog);
    list_append(&site->left_backlogs, &backlog->left);
    if (++site->left_count > MOST_LEFT)
        backlog_forget(net, OWNER(list_first(&site->left_backlogs), Backlog, left)->login);
}

void backlogs_free(Site *site)
{
    EACH (slot, site->backlogs)
        if (slot->key)
            free_backlog(site, slot->value);
    map_free(&site->backlogs);
}

static Backlog *attach(Connection *connection, uint64_t login)
{
    Site *site = connection->socket->net->site;
    backlog_leave(connection);
    Backlog *backlog = map_get(&site->backlogs, login);
    if (!backlog) {
        map_put(&site->backlogs, login, backlog = NEW(Backlog));
        backlog->login = login;
        if (RAND_bytes((unsigned char *)&backlog->id, sizeof backlog->id) != 1)
            abort();
    }
    detach(site, backlog);
    backlog->connection = connection;
    return connection->backlog = backlog;
}

void backlog_carry(Cargo *cargo, Connection *connection)
{
    uint64_t login = connection->backlog ? connection->backlog->login : 0;
    CARRY(cargo, "login", login);
    Backlog *backlog =
        cargo->is_arriving && login ? attach(connection, login) : connection->backlog;
    if (!backlog)
        return;
    CARRY(cargo, "backlog", backlog->id);
    CARRY_UP_TO(cargo, "backlog_count", backlog->count, CARGO_MOST);
    cargo_bytes(cargo, "backlog_older", &backlog->older);
    cargo_bytes(cargo, "backlog_newer", &backlog->newer);
}

#define EACH_MESSAGE(at, half)                                                                     \
    for (const char *(at) = buffer_text(half); (at) < buffer_text(half) + (half)->length;          \
         (at) += strlen(at) + 1)

void backlog_follow(Connection *connection, uint64_t login, const char *id, int64_t heard)
{
    if (!id)
        backlog_forget(connection->socket->net, login);
    const Backlog *backlog = attach(connection, login);
    const Buffer *halves[] = {&backlog->older, &backlog->newer};
    int64_t number = backlog->count;
    for (size_t i = 0; i < COUNT(halves); i++)
        EACH_MESSAGE (at, halves[i])
            number--;
    int64_t from = id && strtoull(id, NULL, 16) == backlog->id ? heard : 0;
    from = from < number ? number : from > backlog->count ? backlog->count : from;

    Buffer *output = socket_output(connection->socket);
    char *start = memory_printf("[\"Login.Backlog\",{\"id\":\"%" PRIx64 "\",\"from\":%" PRId64 "}]",
                                backlog->id, from);
    frames_queue(output, MESSAGE_ELEMENT, start, strlen(start));
    free(start);
    for (size_t i = 0; i < COUNT(halves); i++)
        EACH_MESSAGE (at, halves[i])
            if (number++ >= from)
                frames_queue(output, MESSAGE_ELEMENT, at, strlen(at));
}

static void tell_stand_in(Connection *connection, const char *rendered, size_t length)
{
    const StandIn *self = OWNER(connection, StandIn, connection);
    Backlog *backlog = map_get(&self->site->backlogs, self->login);
    if (backlog)
        backlog_add(backlog, rendered, length);
}

static bool wants_all(const Connection *connection, const char *package)
{
    (void)connection, (void)package;
    return true;
}

Connection *backlog_stand_in(const Connection *connection, uint64_t login)
{
    static const Client client = {tell_stand_in, .wants = wants_all};
    static Socket none;
    StandIn *self = NEW(StandIn);
    *self = (StandIn){{&none, &client, connection->look}, connection->socket->net->site, login};
    return &self->connection;
}
