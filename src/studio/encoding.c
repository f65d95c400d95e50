#include "encoding.h"

#include "base/charset.h"
#include "base/text.h"

#define MARK "\xEF\xBB\xBF"

enum { MAX_LINES_SKIPPED = 200 };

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
    const char *rest = buffer_text(old), *wide = charset_by_mark(old);
    Buffer narrowed = {0}, narrow = {0}, *target = wide ? &narrow : out;
    if (wide) {
        charset_decode(&narrowed, old, wide);
        rest = buffer_text(&narrowed);
    }
    for (; text_starts_with(rest, MARK); rest += strlen(MARK))
        buffer_add_text(target, MARK);
    end_lines_like(target, text, rest);
    if (wide)
        charset_encode(out, &narrow, wide);
    buffer_free(&narrowed);
    buffer_free(&narrow);
}
