/* prose.h - turns text that was wrapped by hand for 80 columns into our markup. */
#pragma once
#include "base/buffer.h"

/* Each replaces what `out` holds. `markers` is as for colours_convert. */

/* Joins the lines of each paragraph, and keeps those of a picture or table as they are. Returns
 * whether it is all picture. */
bool prose_paragraphs(Buffer *out, const char *text, const char *markers);

/* All on one line. */
void prose_line(Buffer *out, const char *text, const char *markers);

/* On one line, in lower case and without colours. */
void prose_words(Buffer *out, const char *text, const char *markers);
