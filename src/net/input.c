/* input.c - a queue of input for each connection.
 *
 * What is read is run at once if it may be. Otherwise the connection waits in Net.ready, for the
 * next turn, or in Net.throttled, for its rate. A full queue stops the socket being read, so input
 * is slowed and never dropped.
 */
#include "input.h"

#include "net/connection.h"

#include <json.h>

enum {
    BURST_SECONDS = 3,
    INPUTS_A_TURN = 8,
    SLICE_NS = 2000000, /* after which one connection's further inputs wait for the next turn */
    QUEUE_LIMIT = 16 * 1024,
    THROTTLE_CHECK_MS = 20,
};

/* In the queue, each is followed by its bytes and a NUL. */
typedef struct {
    uint32_t kind : 8, size : 24;
} Header;

void inputs_start(Net *net)
{
    int64_t rate = net->options.commands_per_second;
    if (rate > 0)
        net->command_rate = (Rate){1000000 / rate, BURST_SECONDS * rate};
    list_start(&net->ready);
    list_start(&net->throttled);
    uv_idle_init(net->loop, &net->ready_idle);
    uv_timer_init(net->loop, &net->throttle_timer);
}

void input_add(Connection *connection, InputKind kind, const void *bytes, size_t size)
{
    if (connection->socket->state != SOCKET_OPEN)
        return;
    Buffer *queue = &connection->input.queue;
    buffer_add(queue, &(Header){kind, size}, sizeof(Header));
    buffer_add(queue, bytes, size);
    buffer_add_byte(queue, '\0');
}

void input_add_data(Connection *connection, const char *package, const char *json)
{
    Buffer both = {0};
    buffer_add(&both, package, strlen(package) + 1);
    buffer_add_text(&both, json);
    input_add(connection, INPUT_DATA, both.data, both.length);
    buffer_free(&both);
}

static void on_ready(uv_idle_t *idle)
{
    Net *net = OWNER(idle, Net, ready_idle);
    uv_idle_stop(idle);
    ListNode end = {0}; /* those that come back for more wait behind it */
    list_append(&net->ready, &end);
    for (ListNode *node; (node = list_take(&net->ready)) != &end;)
        input_run(OWNER(node, Connection, input.waiting));
}

void input_wake(Connection *connection)
{
    Net *net = connection->socket->net;
    if (net->closing)
        return;
    list_append(&net->ready, &connection->input.waiting);
    uv_idle_start(&net->ready_idle, on_ready);
}

static void on_throttle_check(uv_timer_t *timer)
{
    Net *net = OWNER(timer, Net, throttle_timer);
    for (ListNode *node; (node = list_take(&net->throttled));)
        input_wake(OWNER(node, Connection, input.waiting));
}

/* Spends one input's share of the turn and of the rate, or arranges to try again. */
static bool take_share(Connection *connection)
{
    Net *net = connection->socket->net;
    Input *input = &connection->input;
    if (input->turn != net->turn) {
        input->turn = net->turn;
        input->run_this_turn = 0;
    }
    if (input->run_this_turn == INPUTS_A_TURN) {
        input_wake(connection);
        return false;
    }
    if (net->is_stalled || !rate_take(net->command_rate, &input->allowance, net_now(net))) {
        list_append(&net->throttled, &input->waiting);
        if (!uv_is_active((uv_handle_t *)&net->throttle_timer))
            uv_timer_start(&net->throttle_timer, on_throttle_check, THROTTLE_CHECK_MS, 0);
        return false;
    }
    input->run_this_turn++;
    return true;
}

static void run_next(Connection *connection)
{
    const NetHandlers *handlers = &connection->socket->net->handlers;
    Input *input = &connection->input;
    Header header;
    memcpy(&header, input->queue.data + input->head, sizeof header);
    const char *bytes = input->queue.data + input->head + sizeof header;
    input->head += sizeof header + header.size + 1;

    socket_hurry(connection->socket);
    if (header.kind <= INPUT_LINE_TOO_LONG && connection->client->typed)
        connection->client->typed(connection);
    switch ((InputKind)header.kind) {
    case INPUT_LINE:
        handlers->line(connection->player, bytes);
        break;
    case INPUT_LINE_TOO_LONG:
        handlers->line_too_long(connection->player);
        break;
    case INPUT_DATA:
        handlers->data(connection->player, bytes, bytes + strlen(bytes) + 1);
        break;
    case INPUT_PACKET:
        handlers->packet(connection->player, (const uint8_t *)bytes, header.size);
        break;
    }
}

/* Input also waits while the player is not reading the replies to earlier input. */
static bool can_run(const Connection *connection)
{
    const Socket *socket = connection->socket;
    return connection->playing && !connection->input.paused && socket->state == SOCKET_OPEN &&
           !socket->blocked && !socket->net->closing;
}

void input_run(Connection *connection)
{
    Socket *socket = connection->socket;
    Input *input = &connection->input;
    uint64_t deadline = uv_hrtime() + SLICE_NS;
    while (input->head < input->queue.length && can_run(connection) && take_share(connection)) {
        run_next(connection);
        if (input->head < input->queue.length && uv_hrtime() > deadline)
            input->run_this_turn = INPUTS_A_TURN;
    }

    size_t left = socket->state == SOCKET_OPEN ? input->queue.length - input->head : 0;
    if (!left) {
        buffer_free(&input->queue); /* the next connection gets it while it is in the cache */
        input->head = 0;
    } else if (input->head > left) {
        buffer_consume(&input->queue, input->head);
        input->head = 0;
    }
    socket_listen(socket, left <= QUEUE_LIMIT);
    if (socket->state == SOCKET_CLOSED)
        connection_closed(connection);
    else if (socket->ended && !left && !input->paused)
        socket_close(socket);
}

void net_pause(Connection *connection, bool paused)
{
    if (connection->input.paused && !paused)
        input_wake(connection);
    connection->input.paused = paused;
}

int64_t net_admit(Connection *connection)
{
    Net *net = connection->socket->net;
    Allowance *allowance = &connection->input.allowance;
    if (!rate_take(net->command_rate, allowance, net_now(net)))
        return rate_wait(net->command_rate, *allowance, net_now(net));
    socket_hurry(connection->socket);
    return 0;
}

bool net_hold(Connection *connection, int64_t milliseconds)
{
    Net *net = connection->socket->net;
    rate_hold(net->command_rate, &connection->input.allowance, net_now(net) + milliseconds);
    return net->command_rate.interval_us;
}

/* As a flat list: kind, bytes, kind, bytes... */
void input_carry(Cargo *cargo, Connection *connection)
{
    Input *input = &connection->input;
    CARRY_UP_TO(cargo, "paid_until", input->allowance.paid_until_us, CARGO_MOST);
    json_object *list = json_object_object_get(cargo->fields, "input");
    if (cargo->is_arriving) {
        for (size_t i = 0; i < cargo_length(list); i += 2) {
            unsigned kind = json_object_get_int(json_object_array_get_idx(list, i));
            json_object *string = json_object_array_get_idx(list, i + 1);
            const char *bytes = json_object_get_string(string);
            size_t size = json_object_get_string_len(string);
            if (bytes && kind <= INPUT_PACKET && (kind != INPUT_DATA || strlen(bytes) < size))
                input_add(connection, kind, bytes, size);
        }
        return;
    }
    Header header;
    for (size_t at = input->head; at < input->queue.length; at += sizeof header + header.size + 1) {
        if (!list)
            json_object_object_add(cargo->fields, "input", list = json_object_new_array());
        memcpy(&header, input->queue.data + at, sizeof header);
        json_object_array_add(list, json_object_new_int(header.kind));
        json_object_array_add(
            list, json_object_new_string_len(input->queue.data + at + sizeof header, header.size));
    }
}

void input_free(Input *input)
{
    list_remove(&input->waiting);
    buffer_free(&input->queue);
}
