/* encoding.h - writes an edited text the way that its file was written. */
#pragma once
#include "base/buffer.h"

/* Appends `text`, which is UTF-8 with line feeds, with the encoding and byte-order mark of `old`.
 * A line that `old` has keeps its ending, and a new one ends as the line before it does. */
void encode_like(Buffer *out, const char *text, const Buffer *old);
