#include "styled.h"

#include "base/text.h"

#include <ctype.h>

enum { FIRST_CODE = 'A', RGB_DIGITS = 6 };

#define HEX_DIGITS "0123456789abcdef"

/* A mention opens with its capital, form, quantity and id, in digits that are control bytes, which
 * a script's patterns and changes of case leave alone. */
#define MENTION_OPEN "\1<"
#define MENTION_CLOSE "\1>"
#define STAMP "\1?"
enum { MARK_BYTES = 2, MENTION_DIGITS = 1 + 1 + 8 + 16, DIGIT_ZERO = 0x10 };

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
    "reference",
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

void styled_open_reference(Buffer *out, uint64_t id)
{
    char span[2 + REFERENCE_DIGITS] = {SPAN_OPEN, FIRST_CODE + STYLE_REFERENCE};
    for (size_t i = sizeof span; i-- > 2; id >>= 4)
        span[i] = HEX_DIGITS[id & 15];
    buffer_add(out, span, sizeof span);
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

static void add_digits(Buffer *out, uint64_t number, int count)
{
    while (count--)
        buffer_add_byte(out, (char)(DIGIT_ZERO | (number >> 4 * count & 15)));
}

static uint64_t read_digits(const char **cursor, int count)
{
    uint64_t number = 0;
    while (count--)
        number = number << 4 | (*(*cursor)++ & 15);
    return number;
}

/* The length of the mention's or stamp's mark here, or 0. A script may have cut it short. */
static size_t mark_length(const char *at)
{
    if (*at != SPAN_OPEN ||
        (at[1] != MENTION_OPEN[1] && at[1] != MENTION_CLOSE[1] && at[1] != STAMP[1]))
        return 0;
    size_t length = MARK_BYTES;
    while ((at[length] & ~15) == DIGIT_ZERO)
        length++;
    return length;
}

void styled_add_stamp(Buffer *out, uint32_t stamp)
{
    buffer_add_text(out, STAMP);
    add_digits(out, stamp, STAMP_DIGITS);
}

uint32_t styled_stamp(const char *styled)
{
    if (mark_length(styled) != MARK_BYTES + STAMP_DIGITS || styled[1] != STAMP[1])
        return 0;
    styled += MARK_BYTES;
    return (uint32_t)read_digits(&styled, STAMP_DIGITS);
}

void styled_open_mention(Buffer *out, NameMark mention)
{
    buffer_add_text(out, MENTION_OPEN);
    add_digits(out, mention.is_capital, 1);
    add_digits(out, mention.form, 1);
    add_digits(out, mention.quantity, 8);
    add_digits(out, mention.id, 16);
}

void styled_close_mention(Buffer *out)
{
    buffer_add_text(out, MENTION_CLOSE);
}

bool styled_has_mention(const char *styled)
{
    return strstr(styled, MENTION_OPEN);
}

bool styled_next_mention(Buffer *out, const char **cursor, NameMark *mention)
{
    for (const char *open; (open = strstr(*cursor, MENTION_OPEN));) {
        buffer_add(out, *cursor, open - *cursor);
        const char *text = *cursor = open + mark_length(open), *digits = open + MARK_BYTES;
        if (text - digits != MENTION_DIGITS)
            continue;
        const char *close = strstr(text, MENTION_CLOSE);
        *mention =
            (NameMark){.text = text, .length = close ? (size_t)(close - text) : strlen(text)};
        mention->is_capital = read_digits(&digits, 1);
        mention->form = (unsigned)read_digits(&digits, 1);
        mention->quantity = (uint32_t)read_digits(&digits, 8);
        mention->id = read_digits(&digits, 16);
        *cursor = text + mention->length + (close ? MARK_BYTES : 0);
        return true;
    }
    buffer_add_text(out, *cursor);
    return false;
}

void styled_drop_mentions(Buffer *out, const char *styled)
{
    for (NameMark mention; styled_next_mention(out, &styled, &mention);)
        buffer_add(out, mention.text, mention.length);
}

bool styled_next(const char **cursor, Piece *piece)
{
    const char *at = *cursor;
    for (; *at == SPAN_OPEN; at++) { /* a marker that a script cut in half is skipped */
        if (mark_length(at)) {
            at += mark_length(at) - 1;
            continue;
        }
        *piece = (Piece){PIECE_OPEN, .style = (unsigned char)at[1] - FIRST_CODE};
        if (piece->style == STYLE_REFERENCE) {
            if (strspn(at + 2, HEX_DIGITS) < REFERENCE_DIGITS)
                continue;
            piece->reference = at + 2;
            *cursor = at + 2 + REFERENCE_DIGITS;
            return true;
        }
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
    static const char marks[] = {SPAN_OPEN, SPAN_CLOSE, '\0'};
    *piece = (Piece){PIECE_TEXT, at, strcspn(at, marks)};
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
    for (Piece piece; *cursor == SPAN_OPEN || *cursor == SPAN_CLOSE;) {
        size_t mark = mark_length(cursor);
        if (mark > MARK_BYTES)
            styled->data[cursor - start + MARK_BYTES] = DIGIT_ZERO | 1;
        if (mark)
            cursor += mark;
        else if (!styled_next(&cursor, &piece))
            break;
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
        if (tag->style != STYLE_REFERENCE && text_starts_with(text + 1, names[tag->style]) &&
            text[1 + length] == '}')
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
            buffer_printf(out, "{%s}",
                          names[piece.style == STYLE_REFERENCE ? STYLE_THING : piece.style]);
        for (size_t i = 0; i < piece.length; i++) {
            if (piece.text[i] == '{' && read_tag(piece.text + i, &tag))
                buffer_add_byte(out, '{');
            buffer_add_byte(out, piece.text[i]);
        }
    }
}
