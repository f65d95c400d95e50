#include "decode.h"

#include "base/charset.h"
#include "base/text.h"

/* Windows calls this "Unicode". What does not convert is left for the check of UTF-8 to refuse. */
static void convert_utf16(Buffer *bytes)
{
    const char *charset = charset_by_mark(bytes);
    Buffer converted = {0};
    if (charset && charset_decode(&converted, bytes, charset)) {
        buffer_truncate(bytes, 0);
        buffer_add(bytes, converted.data, converted.length);
    }
    buffer_free(&converted);
}

static void unify_line_ends(Buffer *text)
{
    char *to = memchr(text->data, '\r', text->length), *end = text->data + text->length;
    if (!to)
        return;
    for (const char *from = to; from < end; from++)
        if (*from != '\r' || from[1] != '\n')
            *to++ = *from == '\r' ? '\n' : *from;
    buffer_truncate(text, to - text->data);
}

/* Up to the first NUL or other byte. Every start reads every file, so this takes many at a time. */
static size_t count_ascii(const char *text, size_t length)
{
    enum { STRIDE = 128 };
    size_t at = 0;
    for (uint8_t others = 0; at + STRIDE <= length; at += STRIDE) {
        for (int i = 0; i < STRIDE; i++)
            others |= (signed char)text[at + i] <= 0;
        if (others)
            break;
    }
    while ((signed char)text[at] > 0)
        at++;
    return at;
}

int decode_first_bad_line(const char *text, size_t length)
{
    size_t at = 0;
    for (int32_t character;;) {
        at += count_ascii(text + at, length - at);
        if (at == length)
            return 0;
        size_t used = text_decode(text + at, length - at, &character);
        if (used == 1)
            break;
        at += used;
    }
    return text_line_number(text, text + at);
}

bool decode_text(Buffer *bytes, const char *file, Diagnostics *diags)
{
    buffer_add(bytes, "", 0);
    convert_utf16(bytes);
    size_t marks = 0;
    while (text_starts_with(bytes->data + marks, "\xEF\xBB\xBF"))
        marks += 3;
    if (marks)
        buffer_consume(bytes, marks);
    unify_line_ends(bytes);

    int line = decode_first_bad_line(bytes->data, bytes->length);
    if (line)
        diag_error(diags, (Where){file, line}, "this is not UTF-8 text; save the file as UTF-8");
    return !line;
}
