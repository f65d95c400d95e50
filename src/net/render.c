/* render.c - wraps and colours in one pass, straight into the output.
 *
 * A Page notes the last gap on the line where it could break. When a word does not fit, the bytes
 * after that gap are moved along to make room for a line break and a margin.
 */
#include "render.h"

#include "base/ascii.h"
#include "base/text.h"
#include "net/format.h"

#include <ctype.h>
#include <utf8proc.h>

enum { HANGING_COLUMNS = 2, EMOJI_SELECTOR = 0xFE0F };

/* What a click sends: the verb and the text, or what the text stands for. {0} is no link. */
typedef struct {
    const char *verb;
    Run run;
    uint32_t stamp; /* of the question that it answers, or 0 */
} Hyperlink;

/* What is drawn under text, and must not be drawn under a margin. */
typedef struct {
    Format format;
    Hyperlink link;
} Attributes;

typedef struct {
    Buffer *out;
    Look look;
    uint32_t stamp;
    Attributes attributes; /* the terminal's */
    Format wanted;
    size_t width; /* SIZE_MAX where text is not wrapped */
    size_t column;
    size_t indent; /* the spaces that the line in the text starts with */
    size_t margin; /* the columns before this line's first word */
    bool flush;
    /* The last place on this line where it can be broken; `gap_column` is 0 if there is none. */
    size_t gap_offset, gap_column;
    Attributes gap_attributes;
    bool in_line;      /* something has been written since the last line feed in the text */
    bool just_wrapped; /* at a space, and the line break waits for something to follow it */
} Page;

static void use_format(Page *page, Format format)
{
    if (format.styles == page->attributes.format.styles &&
        format.rgb == page->attributes.format.rgb)
        return;
    format_select(page->out, format, page->look.colour);
    page->attributes.format = format;
}

/* The escape lets one MXP tag through. */
static const char LINK_END[] = "\033[4z</send>";

static void add_link_start(Buffer *out, Hyperlink link)
{
    /* The slash and space mark a click, which is never taken for speech. */
    buffer_printf(out, "\033[4z<send href=\"/ %s", link.verb);
    if (link.stamp)
        buffer_printf(out, "@%0*x %.*s\" hint=\"", STAMP_DIGITS, link.stamp, (int)link.run.length,
                      link.run.text);
    if (format_has(link.run.format, STYLE_REFERENCE)) {
        run_add_reference(out, link.run);
        buffer_add_text(out, "\" hint=\"look");
    } else {
        buffer_add(out, link.run.text, link.run.length);
    }
    buffer_add_text(out, "\">");
}

static void use_link(Page *page, Hyperlink link)
{
    if (page->attributes.link.verb)
        buffer_add_text(page->out, LINK_END);
    if (link.verb)
        add_link_start(page->out, link);
    page->attributes.link = link;
}

/* Turns the underline and the hyperlink off for the line break and margin that start at `at`. */
static void keep_margin_plain(Page *page, Attributes attributes, size_t at)
{
    Buffer *out = page->out, rest = {0};
    bool is_underlined = format_has(attributes.format, STYLE_UNDERLINE);
    size_t joint = 2 + page->margin;
    if (!page->margin || (!is_underlined && !attributes.link.verb))
        return;
    buffer_add(&rest, out->data + at, out->length - at);
    buffer_truncate(out, at);
    if (attributes.link.verb)
        buffer_add_text(out, LINK_END);
    if (is_underlined)
        format_select(out, (Format){0}, page->look.colour);
    buffer_add(out, rest.data, joint);
    if (is_underlined)
        format_select(out, attributes.format, page->look.colour);
    if (attributes.link.verb)
        add_link_start(out, attributes.link);
    buffer_add(out, rest.data + joint, rest.length - joint);
    buffer_free(&rest);
}

static size_t next_margin(const Page *page)
{
    size_t deepest = page->look.width / 4U,
           indent = page->indent < deepest ? page->indent : deepest;
    return page->flush ? 0 : indent + HANGING_COLUMNS + (page->look.speech ? strlen("| ") : 0);
}

/* Ends a line at `end`, and starts the next with its margin and all from `rest` on. */
static void wrap(Page *page, size_t end, size_t rest, size_t carried_columns)
{
    Buffer *out = page->out;
    size_t carried = out->length - rest;
    page->margin = next_margin(page);
    buffer_reserve(out, 2 + page->margin);
    char *line = out->data + end + 2;
    memmove(line + page->margin, out->data + rest, carried);
    line[-2] = '\r';
    line[-1] = '\n';
    memset(line, ' ', page->margin);
    if (page->margin && page->look.speech)
        line[page->margin - 2] = '|';
    buffer_truncate(out, end + 2 + page->margin + carried);
    page->column = page->margin + carried_columns;
    page->gap_column = 0;
    page->just_wrapped = false;
}

static void wrap_here(Page *page)
{
    size_t end = page->out->length;
    wrap(page, end, end, 0);
    keep_margin_plain(page, page->attributes, end);
}

static void end_line(Page *page)
{
    use_format(page, (Format){0});
    buffer_add(page->out, "\r\n", 2);
    page->column = page->gap_column = page->indent = page->margin = 0;
    page->just_wrapped = page->in_line = false;
}

static void put(Page *page, const char *bytes, size_t size, size_t columns)
{
    if (page->just_wrapped)
        wrap_here(page);
    for (size_t i = 0; page->indent == page->column + i && i < size && bytes[i] == ' '; i++)
        page->margin = ++page->indent;
    use_format(page, page->wanted);
    buffer_add(page->out, bytes, size);
    page->column += columns;
    page->in_line = true;
}

/* Moves what follows the gap to a new line, unless it is too long for that too. */
static void wrap_at_gap(Page *page)
{
    size_t end = page->gap_offset, carried = page->column - page->gap_column;
    if (page->gap_column <= page->margin || page->gap_column < next_margin(page))
        return;
    while (end && page->out->data[end - 1] == ' ')
        end--;
    wrap(page, end, page->gap_offset, carried);
    keep_margin_plain(page, page->gap_attributes, end);
}

static void make_room(Page *page, size_t columns)
{
    if (page->column + columns > page->width && page->gap_column && !page->just_wrapped)
        wrap_at_gap(page);
    if (page->column + columns > page->width || page->just_wrapped)
        wrap_here(page);
}

static void write_ascii(Page *page, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        if (page->column >= page->width && *text == ' ') {
            page->just_wrapped = true;
            text++;
            continue;
        }
        make_room(page, 1);
        size_t room = page->width - page->column, size = end - text;
        if (size > room)
            size = room;
        put(page, text, size, size);
        const char *space = page->width == SIZE_MAX ? NULL : memrchr(text, ' ', size);
        text += size;
        if (space) {
            page->gap_offset = page->out->length - (text - space - 1);
            page->gap_column = page->column - (text - space - 1);
            page->gap_attributes = page->attributes;
        }
    }
}

static const char *ascii_punctuation(int32_t character)
{
    if (character >= 0x2010 && character <= 0x2015)
        return "-";
    if (character >= 0x2018 && character <= 0x201B)
        return "'";
    if ((character >= 0x201C && character <= 0x201F) || character == 0xAB || character == 0xBB)
        return "\"";
    return character == 0xDF ? "ss" : "?";
}

/* For a client without UTF-8: the letters without their accents, or else a question mark. */
static void write_nearest_ascii(Page *page, int32_t character)
{
    int32_t parts[4];
    utf8proc_ssize_t count = utf8proc_decompose_char(
        character, parts, COUNT(parts),
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE, NULL);
    if (count < 0 || count > (utf8proc_ssize_t)COUNT(parts) || (count && parts[0] > '~')) {
        const char *text = ascii_punctuation(character);
        write_ascii(page, text, strlen(text));
        return;
    }
    for (utf8proc_ssize_t i = 0; i < count; i++)
        write_ascii(page, &(char){parts[i] > '~' ? '?' : parts[i]}, 1);
}

/* Chinese and Japanese have no spaces: a line can break before any letter of theirs. */
static void write_character(Page *page, int32_t character, const char *bytes, size_t size)
{
    size_t columns = utf8proc_charwidth(character);
    utf8proc_category_t category = utf8proc_category(character);
    if (!columns && (character == EMOJI_SELECTOR || category == UTF8PROC_CATEGORY_MC))
        columns = 1; /* as some terminals draw them, which would else wrap the line themselves */
    bool closes = category == UTF8PROC_CATEGORY_PO || category == UTF8PROC_CATEGORY_PE;
    if (columns == 2 && !closes && page->width != SIZE_MAX) {
        page->gap_offset = page->out->length;
        page->gap_column = page->column;
        page->gap_attributes = page->attributes;
    }
    if (columns)
        make_room(page, columns);
    put(page, bytes, size, columns);
}

static void write_unusual(Page *page, const char *text, size_t length)
{
    Buffer clean = {0};
    text_clean(&clean, text, length);
    for (size_t at = 0, size; at < clean.length; at += size) {
        int32_t character;
        size = text_decode(clean.data + at, clean.length - at, &character);
        if (character == ' ')
            write_ascii(page, " ", 1);
        else if (page->look.ascii)
            write_nearest_ascii(page, character);
        else
            write_character(page, character, clean.data + at, size);
    }
    buffer_free(&clean);
}

static void write_text(Page *page, const char *text, size_t length)
{
    for (size_t at = 0, run; at < length; at += run) {
        if ((run = ascii_run(text + at, length - at))) {
            bool ends_line = text[at + run] == '\n' || !text[at + run];
            if (ends_line && page->column + run <= page->width) /* so it needs no place to break */
                put(page, text + at, run, run);
            else
                write_ascii(page, text + at, run);
        } else if (text[at] == '\n') {
            end_line(page);
            run = 1;
        } else {
            while (at + run < length && text[at + run] != '\n' && !ascii_run(text + at + run, 1))
                run++;
            write_unusual(page, text + at, run);
        }
    }
}

/* Clients paste a link's command into scripts of their own, so it must hold no punctuation. */
static bool is_safe_command(Run run)
{
    for (size_t i = 0; i < run.length; i++)
        if (!isalnum((unsigned char)run.text[i]) && !strchr(" -'._", run.text[i]))
            return false;
    return true;
}

static Hyperlink link_of(Run run, uint32_t stamp)
{
    const char *verb = format_has(run.format, STYLE_EXIT)    ? "go "
                       : format_has(run.format, STYLE_THING) ? "look "
                       : format_has(run.format, STYLE_SEND)  ? ""
                                                             : NULL;
    if (format_has(run.format, STYLE_REFERENCE))
        return (Hyperlink){"look ", run};
    return verb && is_safe_command(run) ? (Hyperlink){verb, run, *verb ? 0 : stamp}
                                        : (Hyperlink){0};
}

/* The link of a choice's number, as in "1) Yes", goes on to the end of its line or column. */
static void write_linked(Page *page, Run run, const Runs *runs)
{
    Hyperlink link = link_of(run, page->stamp);
    if (page->look.colour >= COLOUR_256)
        page->wanted = format_lighten(page->wanted);
    if (link.verb) {
        use_link(page, link);
        write_text(page, run.text, run.length);
        bool is_choice = !*link.verb && strspn(run.text, "0123456789") == run.length &&
                         runs->cursor[0] == SPAN_CLOSE && runs->cursor[1] == ')';
        if (!is_choice)
            use_link(page, (Hyperlink){0});
        return;
    }
    size_t label = 0;
    while (page->attributes.link.verb && label < run.length && run.text[label] != '\n' &&
           !text_starts_with(run.text + label, "  "))
        label++;
    write_text(page, run.text, label);
    if (label < run.length)
        use_link(page, (Hyperlink){0});
    write_text(page, run.text + label, run.length - label);
}

/* Returns whether the last line is unfinished. */
static bool render(Buffer *out, const char *styled, Look look)
{
    size_t plain = strlen(styled);
    if ((!look.width || plain <= look.width) && ascii_run(styled, plain) == plain) {
        buffer_add(out, styled, plain); /* as most messages are: one short line with no style */
        return plain;
    }
    Page page = {out, look, styled_stamp(styled)};
    Runs runs = {styled};
    bool after_art = false;
    for (Run run; runs_next(&runs, &run);) {
        bool art = format_has(run.format, STYLE_ART);
        /* Art that is left out takes the line feed after it along. */
        size_t skipped = after_art && !page.in_line && *run.text == '\n';
        if ((after_art = art && look.screen_reader))
            continue;
        bool wraps = look.width && !art && !format_has(run.format, STYLE_NOWRAP);
        page.width = wraps ? look.width : SIZE_MAX;
        page.flush = format_has(run.format, STYLE_FLUSH);
        if (!wraps)
            page.gap_column = 0;
        if (look.colour != COLOUR_OFF)
            page.wanted = (Format){run.format.styles & FORMAT_VISIBLE, run.format.rgb};
        run.text += skipped;
        run.length -= skipped;
        if (look.links)
            write_linked(&page, run, &runs);
        else
            write_text(&page, run.text, run.length);
    }
    use_link(&page, (Hyperlink){0});
    use_format(&page, (Format){0});
    return page.in_line;
}

void render_lines(Buffer *out, const char *styled, Look look)
{
    if (render(out, styled, look) || !*styled)
        buffer_add(out, "\r\n", 2);
}

void render_prompt(Buffer *out, const char *styled, Look look)
{
    look.width = 0;
    render(out, styled, look);
}
