/* english.h - the plural of an English name, for things that were given none. */
#pragma once

#include "base/buffer.h"

/* Appends "pieces of eight" for "a piece of eight". False unless it is "a" or "an" and plain words.
 */
bool english_plural(Buffer *out, const char *name);
