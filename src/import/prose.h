/* prose.h - turns text that was wrapped by hand for 80 columns into our markup. */
#pragma once
#include "base/buffer.h"

/* Whether the text ends a colour with this marker, as in "@n". Stock CircleMUD has no codes, so
 * an @ or & is taken for one only in a world that does. */
bool colours_use_marker(const char *text, char marker);

/* Appends styled text. Codes start with one of `markers`, or are ANSI sequences; an unknown one
 * stays as text. Tabs become spaces, and other controls but the line feed are dropped. */
void colours_convert(Buffer *out, const char *text, const char *markers);

/* Each of the rest replaces what `out` holds. `markers` is as for colours_convert. */

/* Joins the lines of each paragraph, and keeps those of a picture or table as they are. Returns
 * whether it is all picture. */
bool prose_paragraphs(Buffer *out, const char *text, const char *markers);

/* All on one line. */
void prose_line(Buffer *out, const char *text, const char *markers);

/* On one line, in lower case and without colours. */
void prose_words(Buffer *out, const char *text, const char *markers);
