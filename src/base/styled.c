#include "styled.h"

#include "base/text.h"

#include <ctype.h>

enum { FIRST_CODE = 'A', RGB_DIGITS = 6 };

static const char *const names[STYLE_COUNT] = {
    "black",
    "red",
    "green",
    "yellow",
    "blue",
    "magenta",
    "cyan",
    "white",
    "grey",
    "bright_red",
    "bright_green",
    "bright_yellow",
    "bright_blue",
    "bright_magenta",
    "bright_cyan",
    "bright_white",
    "#",
    "bold",
    "dim",
    "italic",
    "underline",
    "nowrap",
    "art",
    "exit",
    "thing",
    "send",
    "flush",
};

const char *style_name(Style style)
{
    return names[style];
}

void styled_open(Buffer *out, Style style)
{
    buffer_add(out, (char[]){SPAN_OPEN, FIRST_CODE + style}, 2);
}

void styled_close(Buffer *out)
{
    buffer_add_byte(out, SPAN_CLOSE);
}

static bool read_rgb(const char *text, uint32_t *rgb)
{
    *rgb = 0;
    for (int i = 0; i < RGB_DIGITS; i++) {
        int digit = tolower((unsigned char)text[i]);
        if (!isxdigit(digit))
            return false;
        *rgb = *rgb << 4 | (isdigit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return true;
}

bool styled_next(const char **cursor, Piece *piece)
{
    const char *at = *cursor;
    for (; *at == SPAN_OPEN; at++) { /* a marker that a script cut in half is skipped */
        *piece = (Piece){PIECE_OPEN, .style = (unsigned char)at[1] - FIRST_CODE};
        if (piece->style == STYLE_RGB ? read_rgb(at + 2, &piece->rgb)
                                      : (unsigned)piece->style < STYLE_COUNT) {
            *cursor = at + 2 + (piece->style == STYLE_RGB ? RGB_DIGITS : 0);
            return true;
        }
    }
    if (*at == SPAN_CLOSE) {
        *piece = (Piece){PIECE_CLOSE};
        *cursor = at + 1;
        return true;
    }
    *piece = (Piece){PIECE_TEXT, at, strcspn(at, (char[]){SPAN_OPEN, SPAN_CLOSE, '\0'})};
    *cursor = at + piece->length;
    return piece->length;
}

void styled_plain(Buffer *out, const char *styled)
{
    for (Piece piece; styled_next(&styled, &piece);)
        if (piece.kind == PIECE_TEXT)
            buffer_add(out, piece.text, piece.length);
}

void styled_capitalise(Buffer *styled, size_t offset)
{
    const char *start = buffer_text(styled), *cursor = start + offset;
    for (Piece piece;
         (*cursor == SPAN_OPEN || *cursor == SPAN_CLOSE) && styled_next(&cursor, &piece);) {
    }
    text_capitalise(styled, cursor - start);
}

/* Returns the length of the tag that starts here, or 0 if none does. */
static size_t read_tag(const char *text, Piece *tag)
{
    if (text_starts_with(text, "{/}")) {
        *tag = (Piece){PIECE_CLOSE};
        return 3;
    }
    *tag = (Piece){PIECE_OPEN, .style = STYLE_RGB};
    if (text_starts_with(text, "{#"))
        return read_rgb(text + 2, &tag->rgb) && text[2 + RGB_DIGITS] == '}' ? RGB_DIGITS + 3 : 0;
    for (tag->style = 0; *text == '{' && tag->style < STYLE_COUNT; tag->style++) {
        size_t length = strlen(names[tag->style]);
        if (text_starts_with(text + 1, names[tag->style]) && text[1 + length] == '}')
            return length + 2;
    }
    return 0;
}

void styled_from_markup(Buffer *out, const char *markup)
{
    size_t open = 0, length;
    for (;; markup += length) {
        const char *brace = strchrnul(markup, '{');
        buffer_add(out, markup, brace - markup);
        if (!*(markup = brace))
            break;
        Piece tag;
        if ((length = read_tag(markup + 1, &tag))) {
            buffer_add(out, ++markup, length);
        } else if (!(length = read_tag(markup, &tag))) {
            buffer_add(out, markup, length = 1);
        } else if (tag.kind == PIECE_OPEN) {
            open++;
            styled_open(out, tag.style);
            if (tag.style == STYLE_RGB)
                buffer_printf(out, "%06x", tag.rgb);
        } else if (open) {
            open--;
            styled_close(out);
        }
    }
    while (open--)
        styled_close(out);
}

void styled_to_markup(Buffer *out, const char *styled)
{
    for (Piece piece, tag; styled_next(&styled, &piece);) {
        if (piece.kind == PIECE_CLOSE)
            buffer_add_text(out, "{/}");
        else if (piece.kind == PIECE_OPEN && piece.style == STYLE_RGB)
            buffer_printf(out, "{#%06x}", piece.rgb);
        else if (piece.kind == PIECE_OPEN)
            buffer_printf(out, "{%s}", names[piece.style]);
        for (size_t i = 0; i < piece.length; i++) {
            if (piece.text[i] == '{' && read_tag(piece.text + i, &tag))
                buffer_add_byte(out, '{');
            buffer_add_byte(out, piece.text[i]);
        }
    }
}
