/* layout.c - sizes and places widgets, in the pixels of the browser's theme
 * (docs/players/browser.md).
 *
 * A drawing is a tree in one array. A widget comes before its descendants, which fill the positions
 * up to its `end`. So its first child is the next widget, and a child's `end` is the next child.
 *
 * Widths go down the tree and heights come back up: a parent gives a child its width, the child
 * answers with its height, and then the parent sets the child's x and y, relative to itself.
 * Measuring a widget again must overwrite all that the first time left, because a list that
 * overflows is measured twice, the second time with room for a scroll bar. tree.c refuses a list
 * within a list, or that cost would double at each level.
 *
 * The server has no fonts. It counts text in columns, and must wrap it as the browser does.
 */
#include "widget.h"

#include "base/styled.h"
#include "base/text.h"

#include <assert.h>
#include <sys/param.h>
#include <utf8proc.h>

enum {
    WINDOW_WIDTH = 360, /* fills a phone */
    LIST_HEIGHT = 288,
    TEXTAREA_HEIGHT = 160,
    PICTURE_SIZE = 96,
    COLUMN_WIDTH = 7, /* of one narrow character */
    WINDOW_PADDING = 12,
    PANEL_PADDING = 8,
    SCROLL_BAR = 10,
    GAP = 8,
    CLOSE_GAP = 4,
    LABEL_SLACK = 8,
    BUTTON_SLACK = 28,
    CHECKBOX_SLACK = 36,
    CHOICE_SLACK = 24,
    CHOICE_PADDING = 12,
    NARROWEST = 60, /* that a widget which shares a row is squeezed to */
};

/* The browser indents the lines that wrapping makes. */
enum { HANGING_COLUMNS = 2 };

typedef struct {
    int columns, lines, used, word;
} Wrap;

/* A line breaks after a space or round a wide character, and within a word that fills it. */
static void wrap_character(Wrap *wrap, int32_t character)
{
    int width = character < 0x80 ? 1 : utf8proc_charwidth(character);
    if (character == '\n') {
        *wrap = (Wrap){wrap->columns, wrap->lines + 1};
        return;
    }
    if (character == ' ' || width > 1)
        wrap->word = 0;
    if (character != ' ' && wrap->used + width > wrap->columns) {
        wrap->lines++;
        wrap->word = wrap->word + HANGING_COLUMNS < wrap->used ? wrap->word : 0;
        wrap->used = HANGING_COLUMNS + wrap->word;
    }
    wrap->used += width;
    wrap->word += character == ' ' || width > 1 ? 0 : width;
}

static Wrap wrap_text(const char *styled, int columns)
{
    Wrap wrap = {MAX(columns, 2), 1};
    int32_t character;
    for (Piece piece; styled_next(&styled, &piece);) {
        for (size_t at = 0; piece.kind == PIECE_TEXT && at < piece.length;) {
            at += text_decode(piece.text + at, piece.length - at, &character);
            wrap_character(&wrap, character);
        }
    }
    return wrap;
}

static int text_width(const Widget *widget)
{
    return wrap_text(widget_text(widget), INT32_MAX / 2).used * COLUMN_WIDTH;
}

static int text_height(const Widget *widget, int width)
{
    return wrap_text(widget_text(widget), width / COLUMN_WIDTH).lines * LINE_HEIGHT;
}

/* 0 for one that takes the room that there is. */
static int own_width(const Widget *widget)
{
    if (widget->width || widget->grow)
        return widget->width;
    switch (widget->kind) {
    case WIDGET_LABEL:
        return text_width(widget) + LABEL_SLACK;
    case WIDGET_BUTTON:
        return text_width(widget) + BUTTON_SLACK;
    case WIDGET_CHECKBOX:
        return text_width(widget) + CHECKBOX_SLACK;
    case WIDGET_PICTURE:
        return widget->height ? widget->height : PICTURE_SIZE;
    default:
        return 0;
    }
}

static void measure(Drawing *drawing, Widget *widget, int width);

static int gap_between(const Widget *above, const Widget *below)
{
    bool are_close = above->kind == below->kind &&
                     (below->kind == WIDGET_CHOICE || below->kind == WIDGET_LABEL ||
                      below->kind == WIDGET_CHECKBOX || below->kind == WIDGET_ROW);
    return are_close ? CLOSE_GAP : GAP;
}

/* Returns the height, padding included. */
static int stack(Drawing *drawing, Widget *column, int width, int padding)
{
    int y = padding, inner = MAX(width - 2 * padding, 1);
    const Widget *above = NULL;
    EACH_CHILD (child, drawing, column) {
        int wanted = child->kind == WIDGET_LABEL ? child->width : own_width(child);
        measure(drawing, child, wanted ? MIN(wanted, inner) : inner);
        if (!child->box.height)
            continue;
        y += above ? gap_between(above, child) : 0;
        child->box.x = padding;
        child->box.y = y;
        y += child->box.height;
        above = child;
    }
    return y + padding;
}

/* Places the children from `first` up to `end` on one line, and returns its height. */
static int line_up(Drawing *drawing, const Widget *row, Widget *first, const Widget *end, int y)
{
    Widget *all = drawing->widgets.items;
    int spare = row->box.width + GAP, sharers = 0, height = 0;
    for (Widget *child = first; child < end; child = all + child->end) {
        spare -= child->box.width + GAP;
        sharers += !child->box.width;
    }
    int share = sharers ? MAX(spare / sharers, 1) : 0;
    int x = sharers ? 0 : spare * row->align / 2;
    for (Widget *child = first; child < end; child = all + child->end) {
        measure(drawing, child, child->box.width ? child->box.width : share);
        child->box.x = x;
        x += child->box.width + GAP;
        height = MAX(height, child->box.height);
    }
    for (Widget *child = first; child < end; child = all + child->end) {
        /* Buttons stand level with the inputs beside them, which have their labels above. */
        int top = 0;
        for (Widget *other = first; child->kind == WIDGET_BUTTON && other < end && !top;
             other = all + other->end)
            top = other->kind >= WIDGET_ENTRY ? layout_label_height(other) : 0;
        child->box.y = y + (child->kind < FIRST_LEAF ? 0 : (height + top - child->box.height) / 2);
    }
    return height;
}

/* A row that is too full goes on below. */
static int flow(Drawing *drawing, Widget *row)
{
    Widget *first = row + 1;
    int y = 0, used = 0;
    EACH_CHILD (child, drawing, row) {
        int wanted = own_width(child);
        child->box.width = MIN(wanted, row->box.width);
        int least = child->box.width ? child->box.width : NARROWEST;
        if (used && used + least > row->box.width) {
            y += line_up(drawing, row, first, child, y) + CLOSE_GAP;
            first = child;
            used = 0;
        }
        used += least + GAP;
    }
    return y + line_up(drawing, row, first, drawing->widgets.items + row->end, y);
}

static int list_height(Drawing *drawing, Widget *list, int width)
{
    int most = list->height ? list->height : LIST_HEIGHT;
    int height = stack(drawing, list, width, 0);
    if (height <= most)
        return height;
    stack(drawing, list, width - SCROLL_BAR, 0);
    return most;
}

static int height_of(Drawing *drawing, Widget *widget, int width)
{
    switch (widget->kind) {
    case WIDGET_WINDOW:
        return stack(drawing, widget, width, WINDOW_PADDING);
    case WIDGET_PANEL:
        return stack(drawing, widget, width, PANEL_PADDING);
    case WIDGET_ROW:
        return flow(drawing, widget);
    case WIDGET_LIST:
        return list_height(drawing, widget, width);
    case WIDGET_LABEL:
    case WIDGET_GAUGE:
        return LINE_HEIGHT;
    case WIDGET_TEXT:
        return text_height(widget, width);
    case WIDGET_RULE:
        return 1;
    case WIDGET_PICTURE:
        return widget->height ? widget->height : width;
    case WIDGET_BUTTON:
    case WIDGET_CHECKBOX:
        return CONTROL_HEIGHT;
    case WIDGET_CHOICE:
        return CHOICE_PADDING + text_height(widget, width - CHOICE_SLACK);
    case WIDGET_RADIOS:
        return layout_label_height(widget) + CONTROL_HEIGHT * widget_option_count(widget);
    case WIDGET_TEXTAREA:
        return layout_label_height(widget) + (widget->height ? widget->height : TEXTAREA_HEIGHT);
    case WIDGET_ENTRY:
    case WIDGET_SLIDER:
    case WIDGET_DROPDOWN:
        return layout_label_height(widget) + CONTROL_HEIGHT;
    default:
        return stack(drawing, widget, width, 0);
    }
}

static void measure(Drawing *drawing, Widget *widget, int width)
{
    assert(widget->end > widget - drawing->widgets.items && widget->end <= drawing->widgets.count);
    widget->box.width = width;
    widget->box.height = height_of(drawing, widget, width);
}

void layout_arrange(Drawing *drawing, int screen_width)
{
    Widget *root = drawing->widgets.items;
    int width = root->width ? root->width : WINDOW_WIDTH;
    measure(drawing, root, screen_width ? MIN(width, screen_width) : width);
}
