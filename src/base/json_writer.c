#include "json_writer.h"

#include "base/ascii.h"
#include "base/styled.h"
#include "base/text.h"

#include <math.h>

static void put_escaped(Buffer *out, const char *text, size_t length)
{
    size_t done = 0;
    buffer_add_byte(out, '"');
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = text[i];
        if (byte >= ' ' && byte != '"' && byte != '\\')
            continue;
        buffer_add(out, text + done, i - done);
        done = i + 1;
        if (byte >= ' ' || byte == '\n')
            buffer_add(out, (char[]){'\\', byte == '\n' ? 'n' : text[i]}, 2);
        else
            buffer_printf(out, "\\u%04x", byte);
    }
    buffer_add(out, text + done, length - done);
    buffer_add_byte(out, '"');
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
    if (ascii_run(text, length) == length) {
        put_escaped(out, text, length);
        return;
    }
    Buffer clean = {0};
    text_clean(&clean, text, length);
    put_escaped(out, buffer_text(&clean), clean.length);
    buffer_free(&clean);
}

void json_put_plain(Buffer *out, const char *styled)
{
    Buffer plain = {0};
    styled_plain(&plain, styled);
    json_put_text(out, buffer_text(&plain), plain.length);
    buffer_free(&plain);
}

void json_put_styled(Buffer *out, const char *styled)
{
    put_escaped(out, styled, strlen(styled));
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
