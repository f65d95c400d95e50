/* styled.h - text with spans of style.
 *
 * Styled text is UTF-8 in which two control bytes open and close spans, which nest. Input from
 * players has no controls, so it cannot hold a span. Builders write markup, {red}like this{/},
 * which becomes spans when their file is read and is never looked for again.
 */
#pragma once
#include "base/buffer.h"

/* Attributes can hold styled text, so these numbers are stored: add only at the end. */
typedef enum {
    STYLE_BLACK,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_BLUE,
    STYLE_MAGENTA,
    STYLE_CYAN,
    STYLE_WHITE,
    STYLE_GREY,
    STYLE_BRIGHT_RED,
    STYLE_BRIGHT_GREEN,
    STYLE_BRIGHT_YELLOW,
    STYLE_BRIGHT_BLUE,
    STYLE_BRIGHT_MAGENTA,
    STYLE_BRIGHT_CYAN,
    STYLE_BRIGHT_WHITE,
    STYLE_RGB,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_ITALIC,
    STYLE_UNDERLINE,
    STYLE_NOWRAP, /* a terminal does not wrap it */
    STYLE_ART,    /* not wrapped, and left out for screen readers */
    STYLE_EXIT,   /* these three look plain in a terminal; a click in the browser sends: go TEXT */
    STYLE_THING,  /* look TEXT */
    STYLE_SEND,   /* TEXT */
    STYLE_FLUSH,  /* its wrapped lines are not indented */
    STYLE_REFERENCE, /* stands for one entity, whose verbs a click offers; markup cannot write it */
    STYLE_COUNT,
} Style;

enum { SPAN_OPEN = 1, SPAN_CLOSE = 2, REFERENCE_DIGITS = 16 };

/* The style's name in markup, such as "bright_red". */
const char *style_name(Style style);

void styled_open(Buffer *out, Style style);
void styled_open_reference(Buffer *out, uint64_t id);
void styled_close(Buffer *out);

typedef struct {
    enum { PIECE_TEXT, PIECE_OPEN, PIECE_CLOSE } kind;
    const char *text; /* PIECE_TEXT. A script may have put any other bytes in it. */
    size_t length;
    Style style; /* PIECE_OPEN */
    uint32_t rgb;
    const char *reference; /* an id, in REFERENCE_DIGITS of hexadecimal */
} Piece;

/* Reads the piece at *cursor and moves past it. False at the end. Spans may be unbalanced. */
bool styled_next(const char **cursor, Piece *piece);

/* Appends the text without its spans. */
void styled_plain(Buffer *out, const char *styled);

/* A name whose readers may each have their own for it. Its marks are invisible to styled_next, so
 * it reads as the text between them until something replaces it. They are never stored. */
typedef struct {
    uint64_t id;
    uint32_t quantity;
    unsigned form; /* below 16 */
    bool is_capital;
    const char *text; /* between the marks, once it has been found */
    size_t length;
} NameMark;

void styled_open_mention(Buffer *out, NameMark mention);
void styled_close_mention(Buffer *out);
bool styled_has_mention(const char *styled);

/* Appends what comes before the next mention, and moves past that. False if there was none. */
bool styled_next_mention(Buffer *out, const char **cursor, NameMark *mention);

/* Appends the text without the marks of its mentions. */
void styled_drop_mentions(Buffer *out, const char *styled);

/* A message that puts a question starts with a mark, which styled_next skips. Its links send the
 * question's stamp back, so that the server can tell an old link. A stamp is never 0. */
enum { STAMP_DIGITS = 6 };
void styled_add_stamp(Buffer *out, uint32_t stamp);
uint32_t styled_stamp(const char *styled); /* or 0 */

/* Puts the first letter from this offset on in title case. */
void styled_capitalise(Buffer *styled, size_t offset);

/* Turns {red}, {#ff8800} and {/} into spans, and closes those left open. Other braces stay as
 * they are, and {{red} gives the tag as text. */
void styled_from_markup(Buffer *out, const char *markup);
void styled_to_markup(Buffer *out, const char *styled);
