/* text.h - words, numbers and encodings. Nothing here depends on the locale. */
#pragma once
#include "support.h"

/* A stretch of someone else's bytes. Readers consume it from the front. */
typedef struct {
    const char *at, *end;
} Span;

/* The arguments for a "%.*s" that quotes a span in a message. */
#define QUOTE(span) (int)(span_size(span) < 40 ? span_size(span) : 40), (span).at

static inline Span span_of(const char *string)
{
    string = string ? string : "";
    return (Span){string, string + strlen(string)};
}

static inline size_t span_size(Span span)
{
    return span.end - span.at;
}

static inline bool span_equal(Span a, Span b)
{
    return span_size(a) == span_size(b) && !memcmp(a.at, b.at, span_size(a));
}

static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char to_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c + 'a' - 'A') : c;
}

static inline bool number_fits(int64_t number)
{
    return number >= INT32_MIN && number <= UINT32_MAX;
}

Span gump_trim(Span span);
/* Empty when no words are left. */
Span gump_take_word(Span *rest);
/* These two ignore the span's case; give the other string in lower case. */
bool gump_take_prefix(Span *span, const char *prefix);
bool gump_word_is(Span word, const char *name);
bool gump_is_name(Span word);
bool gump_parse_number(Span word, int64_t *number, GumpError *error);

/* The first byte that is not part of valid UTF-8, or NULL. */
const char *gump_bad_utf8(Span text);
bool gump_check_utf8(Span text, GumpError *error);
size_t gump_utf16_units(Span utf8);
void gump_put_utf16(GumpBuffer *out, Span utf8);
/* These two write UTF-8, up to any NUL in the input, and then a NUL. */
void gump_put_from_utf16(GumpBuffer *out, const uint8_t *bytes, size_t units);
void gump_put_from_bytes(GumpBuffer *out, const uint8_t *utf8_or_latin1, size_t size);

void gump_put_json(GumpBuffer *out, Span text);
/* Writes the value of one JSON string, and then a NUL. */
bool gump_parse_json(Span json, GumpBuffer *out, GumpError *error);
