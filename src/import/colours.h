/* colours.h - the colour codes of old games, as spans of style. */
#pragma once
#include "base/buffer.h"

/* Whether the text ends a colour with this marker, as in "@n". Stock CircleMUD has no codes, so
 * an @ or & is taken for one only in a world that does. */
bool colours_use_marker(const char *text, char marker);

/* Appends styled text. Codes start with one of `markers`, or are ANSI sequences; an unknown one
 * stays as text. Tabs become spaces, and other controls but the line feed are dropped. */
void colours_convert(Buffer *out, const char *text, const char *markers);
