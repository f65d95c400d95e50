#include "json_writer.h"

#include "base/ascii.h"
#include "base/styled.h"
#include "base/text.h"

#include <math.h>

/* Printable ASCII that needs no escape. */
static const bool is_literal[256] = {
    [' ' ... '!'] = true, ['#' ... '['] = true, [']' ... '~'] = true};

/* How many bytes at the start are literal. */
static size_t literal_run(const char *text, size_t length)
{
    size_t run = 0;
    for (uint64_t word; run + sizeof word <= length; run += sizeof word) {
        memcpy(&word, text + run, sizeof word);
        if (!ascii_is_printable(word) || ascii_has(word, '"') || ascii_has(word, '\\'))
            break;
    }
    while (run < length && is_literal[(unsigned char)text[run]])
        run++;
    return run;
}

/* With `must_clean`, stops at the first byte that may need it. Returns how many it has put. */
static size_t put_escaped(Buffer *out, const char *text, size_t length, bool must_clean)
{
    for (size_t at = 0;; at++) {
        size_t run = literal_run(text + at, length - at);
        buffer_add(out, text + at, run);
        if ((at += run) == length)
            return length;
        unsigned char byte = text[at];
        if (byte == '"' || byte == '\\' || byte == '\n')
            buffer_add(out, (char[]){'\\', byte == '\n' ? 'n' : text[at]}, 2);
        else if (must_clean)
            return at;
        else if (byte < ' ')
            buffer_printf(out, "\\u%04x", byte);
        else
            buffer_add_byte(out, text[at]);
    }
}

void json_put_element(Buffer *out)
{
    char last = out->data[out->length - 1];
    if (last != '[' && last != '{')
        buffer_add_byte(out, ',');
}

void json_put_name(Buffer *out, const char *name)
{
    json_put_element(out);
    json_put_text(out, name, strlen(name));
    buffer_add_byte(out, ':');
}

void json_put_text(Buffer *out, const char *text, size_t length)
{
    size_t done = literal_run(text, length);
    char *quoted = buffer_reserve(out, 1 + done);
    *quoted = '"';
    memcpy(quoted + 1, text, done);
    out->length += 1 + done;
    if (done < length)
        done += put_escaped(out, text + done, length - done, true);
    if (done < length) {
        Buffer clean = {0};
        text_clean(&clean, text + done, length - done);
        put_escaped(out, buffer_text(&clean), clean.length, false);
        buffer_free(&clean);
    }
    buffer_add_byte(out, '"');
}

void json_put_plain(Buffer *out, const char *styled)
{
    size_t length = strlen(styled);
    if (ascii_run(styled, length) == length) {
        json_put_text(out, styled, length);
        return;
    }
    Buffer plain = {0};
    styled_plain(&plain, styled);
    json_put_text(out, buffer_text(&plain), plain.length);
    buffer_free(&plain);
}

void json_put_styled(Buffer *out, const char *styled)
{
    buffer_add_byte(out, '"');
    put_escaped(out, styled, strlen(styled), false);
    buffer_add_byte(out, '"');
}

void json_put_plain_member(Buffer *out, const char *name, const char *styled)
{
    json_put_name(out, name);
    json_put_plain(out, styled);
}

void json_put_integer(Buffer *out, int64_t integer)
{
    buffer_add_text(out, DECIMAL(integer));
}

void json_put_number(Buffer *out, double number, int digits)
{
    if (isfinite(number))
        buffer_printf(out, "%.*g", digits, number);
    else
        buffer_add_text(out, "null");
}
