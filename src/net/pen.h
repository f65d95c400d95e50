/* pen.h - how text looks at one point in a message, given the spans that are open there. */
#pragma once
#include "base/styled.h"

/* {0} is plain. */
typedef struct {
    uint32_t styles; /* a bit for each Style, with one colour at most */
    uint32_t rgb;    /* with STYLE_RGB */
} Pen;

enum {
    PEN_COLOURS = (2 << STYLE_RGB) - 1,
    PEN_VISIBLE = (2 << STYLE_UNDERLINE) - 1,
    PEN_DEPTH = 16, /* spans nested deeper than this change nothing */
};

static inline bool pen_has(Pen pen, Style style)
{
    return pen.styles >> style & 1;
}

/* Start with {.cursor = styled}. */
typedef struct {
    const char *cursor;
    size_t depth;
    Pen pens[PEN_DEPTH + 1];
} Runs;

typedef struct {
    const char *text;
    size_t length;
    Pen pen;
} Run;

/* Reads the next stretch of text that has one pen. False at the end. */
bool runs_next(Runs *runs, Run *run);

/* Appends the escape sequence that selects the pen on a terminal with these colours. */
void pen_select(Buffer *out, Pen pen, int colours);
