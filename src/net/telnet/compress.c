#include "compress.h"

#include "net/telnet/telnet.h"

#include <zlib.h>

/* About 30 KB a connection, where zlib's defaults take 270. */
enum { LEVEL = 3, WINDOW_BITS = 12, MEMORY_LEVEL = 4, STEP = 16384 };

static void *allocate(void *context, unsigned count, unsigned size)
{
    (void)context;
    return memory_zeroed((size_t)count * size);
}

Compressor *compress_start(Buffer *out)
{
    Compressor *stream = NEW(Compressor);
    stream->zalloc = allocate; /* which cannot fail, and so neither can zlib */
    deflateInit2(stream, LEVEL, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    buffer_add(out, (uint8_t[]){TELNET_IAC, TELNET_SB, OPTION_MCCP2, TELNET_IAC, TELNET_SE}, 5);
    return stream;
}

void compress_add(Compressor *compressor, Buffer *out, const Buffer *plain, bool last)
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

void compress_free(Compressor *compressor)
{
    if (compressor)
        deflateEnd(compressor);
    free(compressor);
}
