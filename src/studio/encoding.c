#include "encoding.h"

#include "base/text.h"

#include <iconv.h>

#define MARK "\xEF\xBB\xBF"

enum { MAX_LINES_SKIPPED = 200 };

static void convert(Buffer *out, const Buffer *bytes, const char *to, const char *from)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        abort();
    size_t in_left = bytes->length, out_left = 2 * in_left;
    char *in = bytes->data, *end = buffer_reserve(out, out_left);
    iconv(converter, &in, &in_left, &end, &out_left);
    buffer_truncate(out, end - out->data);
    iconv_close(converter);
}

/* `end` is where a line's text stops. */
static const char *ending_at(const char *end)
{
    return !*end ? "" : *end == '\n' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

/* Where the same line stops in `old`, or NULL. A blank one says too little to be looked for. */
static const char *find_line(const char *old, const char *line, size_t length)
{
    for (int left = length ? MAX_LINES_SKIPPED : 1; left && *old; left--) {
        const char *end = old + strcspn(old, "\r\n");
        if ((size_t)(end - old) == length && !memcmp(old, line, length))
            return end;
        old = end + strlen(ending_at(end));
    }
    return NULL;
}

static void end_lines_like(Buffer *out, const char *text, const char *old)
{
    const char *ending = "\n", *first_end = old + strcspn(old, "\r\n");
    if (*first_end)
        ending = ending_at(first_end);
    bool has_returns = strchr(old, '\r');
    while (*text) {
        size_t length = strcspn(text, "\n");
        const char *end = has_returns ? find_line(old, text, length) : NULL;
        if (end && *end) {
            ending = ending_at(end);
            old = end + strlen(ending);
        }
        buffer_add(out, text, length);
        text += length;
        if (*text) {
            /* A return and then a line feed would be read as one ending. */
            bool follows_return = out->length && out->data[out->length - 1] == '\r';
            buffer_add_text(out, follows_return && *ending == '\n' ? "\r" : ending);
            text++;
        }
    }
}

void encode_like(Buffer *out, const char *text, const Buffer *old)
{
    const char *rest = buffer_text(old);
    const char *wide = text_starts_with(rest, "\xFF\xFE")   ? "UTF-16LE"
                       : text_starts_with(rest, "\xFE\xFF") ? "UTF-16BE"
                                                            : NULL;
    Buffer narrowed = {0}, narrow = {0}, *target = wide ? &narrow : out;
    if (wide) {
        convert(&narrowed, old, "UTF-8", wide);
        rest = buffer_text(&narrowed);
    }
    for (; text_starts_with(rest, MARK); rest += strlen(MARK))
        buffer_add_text(target, MARK);
    end_lines_like(target, text, rest);
    if (wide)
        convert(out, &narrow, wide, "UTF-8");
    buffer_free(&narrowed);
    buffer_free(&narrow);
}
