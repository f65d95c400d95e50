/* encoding.c - a file's bytes as text, and whether that text looks like anybody's language. */
#include "scanner.h"

#include "base/text.h"

#include <iconv.h>

#define USUAL_ENCODING "CP1252" /* Latin-1, and the quotes that Windows adds */

enum { FEWEST_TO_JUDGE = 8 };

bool circle_knows_encoding(const char *encoding)
{
    iconv_t decoder = iconv_open("UTF-8", encoding);
    return *encoding && (intptr_t)decoder != -1 && !iconv_close(decoder);
}

/* Bytes that the encoding lacks become U+FFFD. Returns whether there were none. */
static bool decode(Buffer *out, const Buffer *bytes, const char *encoding)
{
    iconv_t decoder = iconv_open("UTF-8", encoding);
    char *from = bytes->data;
    size_t left = bytes->length, room = 3 * left;
    bool is_whole = true;
    buffer_truncate(out, 0);
    char *to = buffer_reserve(out, room);
    while (left && iconv(decoder, &from, &left, &to, &room) == (size_t)-1 && room >= 3) {
        to = mempcpy(to, "\uFFFD", 3);
        room -= 3, from++, left--;
        is_whole = false;
    }
    buffer_truncate(out, to - out->data);
    iconv_close(decoder);
    return is_whole;
}

/* Ends each line with \n alone, and drops what DOS editors pad a file with. */
static void settle_line_ends(Buffer *text)
{
    bool has_feeds = memchr(text->data, '\n', text->length);
    size_t kept = 0;
    for (size_t i = text_starts_with(text->data, "\uFEFF") ? 3 : 0; i < text->length; i++) {
        char byte = text->data[i];
        if (byte == '\r' && !has_feeds)
            text->data[kept++] = '\n';
        else if (byte && byte != '\r' && byte != '\x1a')
            text->data[kept++] = byte;
    }
    buffer_truncate(text, kept);
}

/* Another alphabet read as Latin is whole words of accents. One Russian encoding read as another
 * has capitals inside its words. */
static bool is_unlikely(int32_t before, int32_t character)
{
    bool is_latin = character < 0x250,
         is_cyrillic_capital = character >= 0x410 && character < 0x430;
    return character == 0xFFFD || (before >= 0x80 && (is_latin || is_cyrillic_capital));
}

static void weigh(Circle *circle, const char *file, const Buffer *text)
{
    int line = 1;
    int32_t before = 0, character;
    for (size_t i = 0; i < text->length; before = character) {
        i += text_decode(text->data + i, text->length - i, &character);
        line += character == '\n';
        circle->letters += character >= 0x80;
        if (character >= 0x80 && is_unlikely(before, character) && !circle->unlikely++)
            circle->first_unlikely = (Where){file, line};
    }
}

Buffer circle_decode(Circle *circle, const char *file, const Buffer *bytes)
{
    Buffer text = {0};
    const char *start = buffer_text(bytes);
    bool is_utf16 = text_starts_with(start, "\xff\xfe") || text_starts_with(start, "\xfe\xff");
    bool is_assumed = !decode(&text, bytes, is_utf16 ? "UTF-16" : "UTF-8") && !is_utf16;
    if (is_assumed)
        decode(&text, bytes, circle->encoding ? circle->encoding : USUAL_ENCODING);
    settle_line_ends(&text);
    if (is_assumed)
        weigh(circle, file, &text);
    return text;
}

bool circle_check_encoding(Circle *circle)
{
    if (circle->unlikely < FEWEST_TO_JUDGE || 2 * circle->unlikely <= circle->letters)
        return true;
    diag_free(circle->diags); /* the warnings would quote gibberish */
    diag_error(circle->diags, circle->first_unlikely,
               "the text is not in %s; name its encoding with --encoding, "
               "such as KOI8-R, CP1251, CP437 or GBK",
               circle->encoding ? circle->encoding : "UTF-8 or Latin-1");
    return false;
}
