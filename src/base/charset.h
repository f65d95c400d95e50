/* charset.h - text in other encodings than UTF-8. They go by iconv's names. */
#pragma once
#include "base/buffer.h"

bool charset_is_known(const char *name);

/* "UTF-16LE" or "UTF-16BE" if the bytes start with that one's mark, or else NULL. */
const char *charset_by_mark(const Buffer *bytes);

/* Appends UTF-8, with U+FFFD for each byte that is not text. Returns whether there was none. */
bool charset_decode(Buffer *out, const Buffer *bytes, const char *charset);

/* Appends valid UTF-8 in a charset that has every character. */
void charset_encode(Buffer *out, const Buffer *text, const char *charset);
