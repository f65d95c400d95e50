#include "prose.h"

#include "base/styled.h"
#include "base/text.h"

#include <ctype.h>

enum { NARROWEST_PROSE = 50, USUAL_WIDTH = 78 };

typedef struct {
    const char *styled;
    size_t indent, width, first_word; /* width is 0 for a blank line */
    size_t letters, strokes;
    bool has_gap, starts_in_lower_case, ends_clause;
} Line;

typedef ARRAY(Line) Lines;

static Line measure(const char *styled, Buffer *scratch)
{
    buffer_truncate(scratch, 0);
    styled_plain(scratch, styled);
    const char *text = buffer_text(scratch), *start = text_skip(text);
    Line line = {styled, start - text, .first_word = strcspn(start, " "),
                 .starts_in_lower_case = islower((unsigned char)*start)};
    size_t column = line.indent, spaces = 0;
    for (const char *at = start; *at; at++) {
        column += (*at & 0xC0) != 0x80;
        if (*at == ' ') {
            spaces++;
            continue;
        }
        line.has_gap |= spaces >= (line.ends_clause ? 5 : 4);
        line.letters += isalnum((unsigned char)*at) || *at & 0x80;
        line.strokes += !!strchr("|/\\_-=+*#<>^~[]", *at);
        line.ends_clause = strchr(".!?:,;\"')", *at);
        line.width = column;
        spaces = 0;
    }
    return line;
}

/* Cuts the text into lines, in place. */
static Lines split(Buffer *styled)
{
    Lines lines = {0};
    Buffer scratch = {0};
    buffer_add_text(styled, "");
    for (char *rest = styled->data; rest;)
        ARRAY_PUSH(lines) = measure(strsep(&rest, "\n"), &scratch);
    buffer_free(&scratch);
    return lines;
}

static bool is_drawn(const Line *line)
{
    return line->has_gap || line->strokes * 2 > line->letters;
}

/* Whether these lines, which stand beside a picture, are a paragraph rather than its labels. */
static bool is_paragraph(const Line *first, const Line *end)
{
    size_t full = 0;
    for (const Line *line = first; line < end; line++)
        full += line->width - line->indent >= NARROWEST_PROSE + 10;
    return full >= 2;
}

/* The lines that must keep their shape, which may be none. One odd line is not enough. */
static Lines find_picture(const Lines *lines)
{
    Line *start = lines->items, *end = start + lines->count, *first = NULL, *last = NULL;
    EACH (line, *lines) {
        first = !first && is_drawn(line) ? line : first;
        last = is_drawn(line) ? line : last;
    }
    if (first == last)
        return (Lines){end};
    start = is_paragraph(start, first) ? first : start;
    end = is_paragraph(last + 1, end) ? last + 1 : end;
    return (Lines){start, end - start};
}

/* Whether the break between them is there only because the first was full. */
static bool runs_on(const Line *line, const Line *next, size_t widest)
{
    if (next->indent > line->indent + 1 || widest < NARROWEST_PROSE)
        return false;
    if (!line->ends_clause && next->starts_in_lower_case)
        return true;
    if (next->indent > 1 && line->ends_clause)
        return false;
    size_t full = widest < USUAL_WIDTH ? widest : USUAL_WIDTH;
    return line->width + next->first_word >= full * (line->ends_clause ? 85 : 70) / 100;
}

static void trim_end(Buffer *out, const char *blanks)
{
    while (out->length && strchr(blanks, out->data[out->length - 1]))
        buffer_truncate(out, out->length - 1);
}

/* Drops leading and repeated blanks. */
static void add_squeezed(Buffer *out, const char *text)
{
    for (; *text; text++) {
        bool is_blank = *text == ' ' || *text == '\n';
        if (!is_blank || (out->length && !strchr(" \n", out->data[out->length - 1])))
            buffer_add_byte(out, is_blank ? ' ' : *text);
    }
    trim_end(out, " ");
}

static void join(Buffer *out, const Lines *lines)
{
    size_t widest = 0;
    EACH (line, *lines)
        widest = line->width > widest ? line->width : widest;
    const Line *last = NULL;
    EACH (line, *lines) {
        if (last && line->width)
            buffer_add_text(out, last + 1 < line               ? "\n\n"
                                 : runs_on(last, line, widest) ? " "
                                                               : "\n");
        add_squeezed(out, line->styled);
        last = line->width ? line : last;
    }
}

/* An indent lets a folded block of YAML hold the lines as they are. */
static void keep_shape(Buffer *out, const Lines *lines, const char *indent)
{
    size_t letters = 0, strokes = 0;
    EACH (line, *lines) {
        letters += line->letters;
        strokes += line->strokes;
    }
    /* Screen readers skip art, so it must have next to no words. */
    styled_open(out, strokes > 10 * letters ? STYLE_ART : STYLE_NOWRAP);
    size_t start = out->length;
    EACH (line, *lines) {
        if (out->length == start && !line->width)
            continue;
        buffer_printf(out, "\n%s%s", indent, line->styled);
        trim_end(out, " ");
    }
    trim_end(out, "\n");
}

/* Frees `styled`. Spans end with the text, so it needs no closing tags there. */
static void finish(Buffer *out, Buffer *styled)
{
    trim_end(styled, (const char[]){SPAN_CLOSE, ' ', '\n', 0});
    buffer_truncate(out, 0);
    buffer_add_text(out, "");
    styled_to_markup(out, buffer_text(styled));
    buffer_free(styled);
}

bool prose_paragraphs(Buffer *out, const char *text, const char *markers)
{
    Buffer styled = {0}, laid_out = {0};
    colours_convert(&styled, text, markers);
    Lines lines = split(&styled);
    Lines picture = find_picture(&lines);
    Lines before = {lines.items, picture.items - lines.items};
    Lines after = {picture.items + picture.count, lines.count - before.count - picture.count};
    join(&laid_out, &before);
    if (picture.count)
        keep_shape(&laid_out, &picture, before.count || after.count ? " " : "");
    if (after.count) {
        buffer_add_byte(&laid_out, '\n');
        styled_close(&laid_out);
        join(&laid_out, &after);
    }
    finish(out, &laid_out);
    ARRAY_FREE(lines);
    buffer_free(&styled);
    return picture.count && !before.count && !after.count;
}

void prose_line(Buffer *out, const char *text, const char *markers)
{
    Buffer styled = {0}, line = {0};
    colours_convert(&styled, text, markers);
    add_squeezed(&line, buffer_text(&styled));
    finish(out, &line);
    buffer_free(&styled);
}

void prose_words(Buffer *out, const char *text, const char *markers)
{
    Buffer styled = {0}, plain = {0};
    colours_convert(&styled, text, markers);
    styled_plain(&plain, buffer_text(&styled));
    buffer_truncate(&styled, 0);
    text_fold(&styled, buffer_text(&plain), plain.length);
    buffer_truncate(out, 0);
    buffer_add_text(out, "");
    add_squeezed(out, buffer_text(&styled));
    buffer_free(&styled);
    buffer_free(&plain);
}
