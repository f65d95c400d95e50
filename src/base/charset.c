#include "charset.h"

#include "base/text.h"

#include <iconv.h>

bool charset_is_known(const char *name)
{
    iconv_t converter = iconv_open("UTF-8", name);
    return (intptr_t)converter != -1 && !iconv_close(converter) && *name;
}

const char *charset_by_mark(const Buffer *bytes)
{
    const char *start = buffer_text(bytes);
    return text_starts_with(start, "\xFF\xFE")   ? "UTF-16LE"
           : text_starts_with(start, "\xFE\xFF") ? "UTF-16BE"
                                                 : NULL;
}

static bool convert(Buffer *out, const Buffer *bytes, const char *to, const char *from)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        abort();
    size_t left = bytes->length, room = 3 * left;
    char *in = bytes->data, *end = buffer_reserve(out, room);
    bool is_whole = true;
    while (left && iconv(converter, &in, &left, &end, &room) == (size_t)-1 && room >= 3) {
        end = mempcpy(end, "\uFFFD", 3);
        room -= 3, in++, left--;
        is_whole = false;
    }
    buffer_truncate(out, end - out->data);
    iconv_close(converter);
    return is_whole && !left;
}

bool charset_decode(Buffer *out, const Buffer *bytes, const char *charset)
{
    return convert(out, bytes, "UTF-8", charset);
}

void charset_encode(Buffer *out, const Buffer *text, const char *charset)
{
    convert(out, text, charset, "UTF-8");
}
