/* decode.h - turns a file's bytes, as editors save them, into clean text. */
#pragma once
#include "base/diagnostics.h"

/* Leaves UTF-8 with line feeds and no byte order mark, or reports the line that is not text. */
bool decode_text(Buffer *bytes, const char *file, Diagnostics *diags);

/* The line of the first NUL or invalid UTF-8, or 0. A NUL must follow the text. */
int decode_first_bad_line(const char *text, size_t length);
