/* english.h - English nouns and their plurals. One set of rules both writes a plural and reads one,
 * so whatever the game prints can be typed back. */
#pragma once

#include "base/buffer.h"

/* Where the noun of a name ends: after "mug" in "a tin mug of ale". */
const char *english_noun_end(const char *name, const char *end);

/* Appends "pieces of eight" for "a piece of eight". False unless it is "a" or "an" and plain words.
 */
bool english_plural(Buffer *out, const char *name);

/* The length of the longest singular of `word` that `text` begins with, or 0. */
size_t english_singular_length(const char *word, size_t length, const char *text);

/* How many of its first bytes a word shares with each of its singulars, at the least. */
size_t english_stem_length(const char *word, size_t length);
