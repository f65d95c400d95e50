/* compress.h - MCCP2: telnet output as one zlib stream. */
#pragma once
#include "base/buffer.h"

typedef struct z_stream_s Compressor;

/* Appends the marker after which the client expects the stream. */
Compressor *compress_start(Buffer *out);

/* Appends all that the client needs to read `plain`. The `last` part also ends the stream. */
void compress_add(Compressor *compressor, Buffer *out, const Buffer *plain, bool last);

/* Takes NULL too. */
void compress_free(Compressor *compressor);
