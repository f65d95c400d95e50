/* encoding.c - a file's bytes as text, and whether that text looks like anybody's language. */
#include "scanner.h"

#include "base/charset.h"
#include "base/text.h"

#define USUAL_ENCODING "CP1252" /* Latin-1, and the quotes that Windows adds */

enum { FEWEST_TO_JUDGE = 8 };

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
    const char *wide = charset_by_mark(bytes);
    bool is_assumed = !charset_decode(&text, bytes, wide ? wide : "UTF-8") && !wide;
    if (is_assumed) {
        buffer_truncate(&text, 0);
        charset_decode(&text, bytes, circle->encoding ? circle->encoding : USUAL_ENCODING);
    }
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
