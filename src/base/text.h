/* text.h - reading, comparing and cleaning UTF-8 text. */
#pragma once
#include "base/buffer.h"

/* The same on every machine and in every release, because stored ids are made from it. Never 0. */
uint64_t text_hash(const char *text);

/* Appends the NFKC, case-folded form, in which names and typed words are compared. */
void text_fold(Buffer *out, const char *text, size_t length);

/* Appends text fit for a terminal: invalid UTF-8 becomes U+FFFD, a tab or a line or
 * paragraph separator becomes a space, and controls other than the line feed are dropped. */
void text_clean(Buffer *out, const char *text, size_t length);

/* Cuts each run of blanks of any kind to two, in place, so that none can pad a line out. */
void text_squeeze(char *text);

/* Decodes one character and returns its length, at least 1. An invalid byte gives U+FFFD. */
size_t text_decode(const char *text, size_t length, int32_t *character);
void text_encode(Buffer *out, int32_t character);

/* Puts the character at this offset in title case. */
void text_capitalise(Buffer *text, size_t offset);

bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* Whether `word` is one of `words`, which are separated by spaces and may be NULL. */
bool text_lists(const char *words, const char *word);

/* The number, from 1, of the line that `at` is on. */
int text_line_number(const char *text, const char *at);

/* Skips spaces. */
const char *text_skip(const char *text);

/* Replaces `word` with the first word, and returns the rest without its leading spaces. */
const char *text_word(const char *text, Buffer *word);

/* The whole text as a decimal integer. False for anything else, and on overflow. */
bool text_integer(const char *text, int64_t *number);

/* An integer as text that lasts until the enclosing block ends. */
#define DECIMAL(number) text_decimal((char[DECIMAL_SIZE]){0}, (number))
enum { DECIMAL_SIZE = sizeof "-9223372036854775808" };
const char *text_decimal(char digits[static DECIMAL_SIZE], int64_t number);

/* Seconds since 1970 as "2027-01-02 18:04 UTC". */
enum { DATE_SIZE = 32 };
void text_date(char date[static DATE_SIZE], int64_t seconds);

/* "90", "1.5s", "250ms", "15m", "1h30m" or "7d", up to 100 years. A bare number is seconds. */
bool text_duration(const char *text, int64_t *milliseconds);

/* The other way: "15m", "90s" or "250ms", as text that lasts until the enclosing block ends. */
#define DURATION(milliseconds) text_from_duration((char[DURATION_SIZE]){0}, (milliseconds))
enum { DURATION_SIZE = DECIMAL_SIZE + sizeof "ms" };
const char *text_from_duration(char text[static DURATION_SIZE], int64_t milliseconds);

/* Finds what a misspelling meant: start with {.wanted = word}, offer each known name, and read
 * `best`, which stays NULL if none is close. */
typedef struct {
    const char *wanted, *best;
    size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *name);
