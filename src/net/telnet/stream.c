/* stream.c - telnet on a socket: the greeting, and compressed output (MCCP2). */
#include "telnet.h"

#include <zlib.h>

/* About 30 KB a connection, where zlib's defaults take 270. A stream outlives an upgrade, so
 * the window that its header promised must never grow. */
enum { LEVEL = 3, WINDOW_BITS = 12, MEMORY_LEVEL = 4, STEP = 16384 };

static void *allocate(void *context, unsigned count, unsigned size)
{
    (void)context;
    return memory_zeroed((size_t)count * size);
}

/* Appends the marker after which the client expects the stream. */
static z_stream *compress_start(Buffer *out)
{
    z_stream *stream = NEW(z_stream);
    stream->zalloc = allocate; /* which cannot fail, and so neither can zlib */
    deflateInit2(stream, LEVEL, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    buffer_add(out, (uint8_t[]){TELNET_IAC, TELNET_SB, OPTION_MCCP2, TELNET_IAC, TELNET_SE}, 5);
    return stream;
}

/* Appends all that the client needs to read `plain`. The `last` part also ends the stream. */
static void compress_add(z_stream *compressor, Buffer *out, const Buffer *plain, bool last)
{
    compressor->next_in = (Bytef *)plain->data;
    compressor->avail_in = plain->length;
    do {
        compressor->next_out = (Bytef *)buffer_reserve(out, STEP);
        compressor->avail_out = STEP;
        deflate(compressor, last ? Z_FINISH : Z_SYNC_FLUSH);
        buffer_truncate(out, out->length + STEP - compressor->avail_out);
    } while (!compressor->avail_out);
}

static void compress_free(z_stream *compressor)
{
    if (compressor)
        deflateEnd(compressor);
    free(compressor);
}

static const Buffer *encode(Socket *socket, const Buffer *plain)
{
    Telnet *telnet = socket->owner;
    Buffer *packed = &socket->net->encoded;
    bool wanted = telnet_has(telnet, FEATURE_MCCP2) && !socket->ends;
    if (!wanted && !telnet->compressor)
        return plain;
    if (!telnet->compressor)
        telnet->compressor = compress_start(packed);
    if (plain->length || !wanted)
        compress_add(telnet->compressor, packed, plain, !wanted);
    if (!wanted) {
        compress_free(telnet->compressor);
        telnet->compressor = NULL;
    }
    return packed;
}

static void end_batch(Socket *socket)
{
    if (!socket->net->closing && (socket->state == SOCKET_OPEN || socket->ended))
        terminal_show_prompt(socket->owner);
}

static void greet_once(Socket *socket)
{
    Telnet *telnet = socket->owner;
    if (telnet->greeted || !socket_is_ready(socket))
        return;
    telnet->greeted = true;
    socket_clear_deadline(socket);
    negotiation_offer(telnet);
    connection_opened(&telnet->connection);
}

static void receive(Socket *socket, const char *bytes, size_t size)
{
    greet_once(socket);
    telnet_receive(socket->owner, bytes, size);
    input_run(socket->connection);
}

static void free_telnet(Socket *socket)
{
    Telnet *telnet = socket->owner;
    connection_free(&telnet->connection);
    buffer_free(&telnet->prompt);
    buffer_free(&telnet->subnegotiation);
    gmcp_free(&telnet->subscriptions);
    compress_free(telnet->compressor);
    free(telnet);
}

/* Every write ends on a byte's boundary, so a new compressor can go on with the old one's stream.
 * It only has to hold back its header, and take up the checksum. */
static void carry_compressor(Cargo *cargo, Telnet *telnet)
{
    int64_t checksum = telnet->compressor ? (int64_t)telnet->compressor->adler : -1;
    CARRY(cargo, "compressed_checksum", checksum);
    if (!cargo->is_arriving || checksum < 0)
        return;
    Buffer *unwanted = &telnet->connection.socket->net->encoded;
    telnet->compressor = compress_start(unwanted);
    compress_add(telnet->compressor, unwanted, &(Buffer){0}, false);
    buffer_truncate(unwanted, 0);
    telnet->compressor->adler = checksum;
}

static void depart(Socket *socket, Cargo *cargo)
{
    telnet_carry(cargo, socket->owner, socket);
    carry_compressor(cargo, socket->owner);
}

/* For one whose TLS handshake an upgrade left to the relay. */
static void greet_late(Socket *socket)
{
    socket_want_room(socket, false);
    if (socket->state == SOCKET_OPEN)
        greet_once(socket);
}

static const Protocol protocol = {.read_size = 4096,
                                  .receive = receive,
                                  .free = free_telnet,
                                  .end_batch = end_batch,
                                  .encode = encode,
                                  .has_room = greet_late,
                                  .name = "telnet",
                                  .depart = depart};

/* At once, so that refused connections cannot use up descriptors. */
static void turn_away(Socket *socket)
{
    Buffer text = {0};
    render_lines(&text, socket->net->options.crowded, socket->connection->look);
    if (socket_is_ready(socket))
        socket_send(socket, &text);
    buffer_free(&text);
    socket_shut_down(socket);
    socket_drop(socket);
}

void telnet_accept(Net *net, int descriptor, const Address *address, bool encrypted)
{
    Socket *socket = socket_open(net, descriptor, &protocol, encrypted);
    if (!socket)
        return;
    Telnet *telnet = socket->owner = NEW(Telnet);
    if (connection_start(&telnet->connection, socket, &terminal_client, address))
        greet_once(socket);
    else
        turn_away(socket);
}

Socket *telnet_arrive(Net *net, int descriptor, Cargo *cargo)
{
    Socket *socket = socket_open(net, descriptor, &protocol, false);
    if (!socket)
        return NULL;
    Telnet *telnet = socket->owner = NEW(Telnet);
    telnet_carry(cargo, telnet, socket);
    carry_compressor(cargo, telnet);
    socket_want_room(socket, !telnet->greeted);
    return socket;
}
