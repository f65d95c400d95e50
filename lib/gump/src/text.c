#include "text.h"

Span gump_trim(Span span)
{
    while (span.at < span.end && is_space(*span.at))
        span.at++;
    while (span.at < span.end && is_space(span.end[-1]))
        span.end--;
    return span;
}

Span gump_take_word(Span *rest)
{
    const char *at = rest->at;
    while (at < rest->end && is_space(*at))
        at++;
    const char *start = at;
    while (at < rest->end && !is_space(*at))
        at++;
    rest->at = at;
    return (Span){start, at};
}

bool gump_take_prefix(Span *span, const char *prefix)
{
    const char *at = span->at;
    for (; *prefix; prefix++, at++)
        if (at == span->end || to_lower(*at) != *prefix)
            return false;
    span->at = at;
    return true;
}

bool gump_word_is(Span word, const char *name)
{
    return gump_take_prefix(&word, name) && !span_size(word);
}

bool gump_is_name(Span word)
{
    for (const char *at = word.at; at < word.end; at++) {
        char c = to_lower(*at);
        if (!(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9') && c != '_')
            return false;
    }
    return span_size(word) > 0;
}

/* 16 if it is no digit. */
static int digit_value(char c)
{
    c = to_lower(c);
    if (c >= '0' && c <= '9')
        return c - '0';
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : 16;
}

bool gump_parse_number(Span word, int64_t *number, GumpError *error)
{
    Span digits = word;
    bool negative = gump_take_prefix(&digits, "-");
    int base = gump_take_prefix(&digits, "0x") ? 16 : 10;
    int64_t value = 0;
    if (!span_size(word))
        return gump_fail(error, "a number is missing");
    do {
        if (!span_size(digits) || digit_value(*digits.at) >= base)
            return gump_fail(error, "\"%.*s\" is not a number", QUOTE(word));
        value = value * base + digit_value(*digits.at);
        if (!number_fits(negative ? -value : value))
            return gump_fail(error, "%.*s does not fit in 32 bits", QUOTE(word));
    } while (++digits.at < digits.end);
    *number = negative ? -value : value;
    return true;
}

static bool is_surrogate(uint32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

/* Takes one character. Returns NONE, taking nothing, if it is malformed. */
static inline uint32_t take_utf8(Span *text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text->at;
    if (bytes[0] < 0x80) {
        text->at++;
        return bytes[0];
    }
    size_t size = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > span_size(*text))
        return NONE;
    uint32_t code = bytes[0] & (0x7F >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return NONE;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < least[size] || code > 0x10FFFF || is_surrogate(code))
        return NONE;
    text->at += size;
    return code;
}

static void put_utf8(GumpBuffer *out, uint32_t code)
{
    static const uint8_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    put_byte(out, (uint8_t)(lead[more] | code >> 6 * more));
    while (more--)
        put_byte(out, 0x80 | (code >> 6 * more & 0x3F));
}

const char *gump_bad_utf8(Span text)
{
    while (text.at < text.end)
        if (take_utf8(&text) == NONE)
            return text.at;
    return NULL;
}

bool gump_check_utf8(Span text, GumpError *error)
{
    const char *bad = gump_bad_utf8(text);
    return !bad || gump_fail(error, "byte 0x%02X is not UTF-8", (uint8_t)*bad);
}

size_t gump_utf16_units(Span utf8)
{
    size_t units = 0;
    for (const char *at = utf8.at; at < utf8.end; at++)
        units += ((*at & 0xC0) != 0x80) + ((uint8_t)*at >= 0xF0);
    return units;
}

void gump_put_utf16(GumpBuffer *out, Span utf8)
{
    if (!reserve(out, 2 * span_size(utf8)))
        return;
    uint8_t *at = out->data + out->size;
    for (uint32_t code; utf8.at < utf8.end && (code = take_utf8(&utf8)) != NONE;) {
        if (code >= 0x10000) {
            uint32_t high = 0xD800 + ((code - 0x10000) >> 10);
            *at++ = (uint8_t)(high >> 8);
            *at++ = (uint8_t)high;
            code = 0xDC00 + (code & 0x3FF);
        }
        *at++ = (uint8_t)(code >> 8);
        *at++ = (uint8_t)code;
    }
    out->size = at - out->data;
}

void gump_put_from_utf16(GumpBuffer *out, const uint8_t *bytes, size_t units)
{
    for (size_t i = 0; i < units; i++) {
        uint32_t code = bytes[2 * i] << 8 | bytes[2 * i + 1];
        if (!code)
            break;
        if ((code & 0xFC00) == 0xD800 && i + 1 < units && (bytes[2 * i + 2] & 0xFC) == 0xDC) {
            i++;
            code = 0x10000 + ((code & 0x3FF) << 10 | (bytes[2 * i] & 3) << 8 | bytes[2 * i + 1]);
        }
        put_utf8(out, is_surrogate(code) ? 0xFFFD : code);
    }
    put_byte(out, 0);
}

void gump_put_from_bytes(GumpBuffer *out, const uint8_t *utf8_or_latin1, size_t size)
{
    const char *start = (const char *)utf8_or_latin1;
    const char *nul = size ? memchr(start, 0, size) : start;
    Span text = {start, nul ? nul : start + size};
    if (gump_bad_utf8(text))
        for (; text.at < text.end; text.at++)
            put_utf8(out, (uint8_t)*text.at);
    else
        put(out, text.at, span_size(text));
    put_byte(out, 0);
}

/* The last is read but never written. */
static const char escaped[] = "\"\\\b\f\n\r\t/", escapes[] = "\"\\bfnrt/";

void gump_put_json(GumpBuffer *out, Span text)
{
    put_byte(out, '"');
    for (; text.at < text.end; text.at++) {
        uint8_t c = *text.at;
        const char *special = memchr(escaped, c, sizeof escaped - 2);
        if (special) {
            put_byte(out, '\\');
            put_byte(out, escapes[special - escaped]);
        } else if (c < ' ') {
            put_string(out, c < 16 ? "\\u000" : "\\u001");
            put_byte(out, "0123456789abcdef"[c & 15]);
        } else {
            put_byte(out, c);
        }
    }
    put_byte(out, '"');
}

/* Takes what follows a backslash, and writes it as UTF-16. */
static bool take_escape(Span *json, GumpBuffer *utf16)
{
    if (!span_size(*json))
        return false;
    char letter = *json->at++;
    const char *special = memchr(escapes, letter, sizeof escapes - 1);
    uint32_t unit = special ? (uint32_t)escaped[special - escapes] : 0;
    for (int i = 0; !special && i < 4; i++) {
        if (letter != 'u' || !span_size(*json) || digit_value(*json->at) > 15)
            return false;
        unit = unit * 16 + digit_value(*json->at++);
    }
    gump_put_integer(utf16, unit, 2);
    return true;
}

static bool json_to_utf16(Span json, GumpBuffer *utf16, GumpError *error)
{
    if (!gump_take_prefix(&json, "\""))
        return gump_fail(error, "a text must be a JSON string, in straight double quotes");
    for (;;) {
        Span plain = {json.at, json.at};
        while (json.at < json.end && *json.at != '"' && *json.at != '\\' &&
               (uint8_t)*json.at >= ' ')
            plain.end = ++json.at;
        gump_put_utf16(utf16, plain);
        if (!span_size(json))
            return gump_fail(error, "the text has no closing quote");
        if (gump_take_prefix(&json, "\""))
            return !span_size(json) ||
                   gump_fail(error, "\"%.*s\" follows the closing quote", QUOTE(json));
        if (!gump_take_prefix(&json, "\\"))
            return gump_fail(error, "write this control character as \\u%04x", *json.at);
        if (!take_escape(&json, utf16))
            return gump_fail(error, "bad escape in the text; a backslash is written \\\\");
    }
}

/* By way of UTF-16, so that surrogates and NULs read as they do in packets. */
bool gump_parse_json(Span json, GumpBuffer *out, GumpError *error)
{
    GumpBuffer utf16 = {0};
    bool ok = gump_finish(&utf16, 0, json_to_utf16(json, &utf16, error), error);
    if (ok)
        gump_put_from_utf16(out, utf16.data, utf16.size / 2);
    gump_buffer_free(&utf16);
    return ok;
}
