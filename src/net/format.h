/* format.h - how text looks at one point in a message, given the spans that are open there. */
#pragma once
#include "base/styled.h"

/* {0} is plain. */
typedef struct {
    uint32_t styles; /* a bit for each Style, with one colour at most */
    uint32_t rgb;    /* with STYLE_RGB */
} Format;

enum {
    FORMAT_COLOURS = (2 << STYLE_RGB) - 1,
    FORMAT_VISIBLE = (2 << STYLE_UNDERLINE) - 1,
    FORMAT_DEPTH = 16, /* spans nested deeper than this change nothing */
};

static inline bool format_has(Format format, Style style)
{
    return format.styles >> style & 1;
}

/* Start with {.cursor = styled}. */
typedef struct {
    const char *cursor;
    size_t depth;
    const char *reference; /* of the last span that had one */
    Format formats[FORMAT_DEPTH + 1];
} Runs;

typedef struct {
    const char *text;
    size_t length;
    Format format;
    const char *reference; /* with STYLE_REFERENCE; as in a Piece */
} Run;

/* Reads the next stretch of text that has one format. False at the end. */
bool runs_next(Runs *runs, Run *run);

/* Appends what a command calls the thing that a run with STYLE_REFERENCE stands for: "#x1f". */
void run_add_reference(Buffer *out, Run run);

/* Mudlet and its like draw some of the 16 colours too dark to read on black. This gives a lighter
 * shade in place of those. */
Format format_lighten(Format format);

/* Appends the escape sequence that selects the format on a terminal with these colours. */
void format_select(Buffer *out, Format format, int colours);
