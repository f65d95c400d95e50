/* paint.c - widgets as gump elements, in the terms of the browser's theme
 * (docs/players/browser.md).
 *
 * A browser is sent only the difference between two gumps, so a widget that has not changed must
 * give the same elements as before. paint_number carries three numbers from one drawing to the
 * next:
 *
 * - `serial` names the widget's elements. The widget owns serial, serial + 1, and one more for each
 *   option. It gets a new one only if the browser must forget what was typed there.
 * - `reply` is what a click sends back. It changes once it has been used, and when the control
 *   comes to stand for something else, so a late or repeated click does nothing.
 * - `field` names an input's value in a response.
 *
 * Painting comes after layout_arrange and paint_number. Positions in a
 * gump are absolute, except inside a list, where they start again from 0.
 */
#include "widget.h"

#include "base/styled.h"
#include "base/text.h"

#include <assert.h>

enum {
    ART_FRAME = 60000,
    ART_PANEL,
    ART_RULE,
    ART_PICTURE,
    ART_BUTTON = 60010,
    ART_PRIMARY,
    ART_CHOICE,
    ART_TAB,
    ART_SELECTED_TAB,
    ART_SELECTED_CHOICE,
    ART_SWITCH = 60020,
    ART_TRACK = 60030,
    ART_FILL,

    HUE_THEME = 60000, /* plus a tone, plus HUE_ALIGN times an alignment */
    HUE_DIM,
    HUE_TEXTAREA = 60050,
    HUE_ALIGN = 100,

    MAX_SERIAL = INT32_MAX - 2 * MAX_WIDGET_OPTIONS,
};

typedef struct {
    const Drawing *drawing;
    Gump *gump;
    GumpError *error;
    bool has_failed;
    Buffer text, mended;
} Painter;

/* A client keeps what was typed until the value that it is sent changes, or the element does. */
static bool must_be_reset(const Widget *widget, const Widget *before)
{
    return before->is_edited && value_equal(widget->value, before->value);
}

void paint_number(Drawing *drawing, const Drawing *before, Numbering *last)
{
    EACH (widget, drawing->widgets) {
        const Widget *old = drawing_find(before, widget->key);
        if (old && !must_be_reset(widget, old)) {
            widget->serial = old->serial;
        } else {
            widget->serial = last->serial % MAX_SERIAL + 1;
            last->serial = widget->serial + 1 + widget_option_count(widget);
        }
        if (widget->kind < FIRST_CONTROL)
            continue;
        if (old && old->reply && old->meaning == widget->meaning)
            widget->reply = old->reply;
        else
            widget->reply = last->reply = last->reply % INT32_MAX + 1;
        if (widget_is_input(widget))
            widget->field = old ? old->field : (last->field = last->field % UINT16_MAX + 1);
    }
}

/* A script may have cut a text in the middle of a character. */
static const char *mend(Buffer *out, const char *text)
{
    size_t length = text ? strlen(text) : 0, at = 0;
    while (at < length && (unsigned char)text[at] < 0x80)
        at++;
    if (at == length)
        return text;
    buffer_truncate(out, 0);
    buffer_add(out, text, at);
    for (int32_t character; at < length; text_encode(out, character))
        at += text_decode(text + at, length - at, &character);
    return out->data;
}

static void add(Painter *painter, GumpElement *element, Box box)
{
    const char **words = element->tail ? &element->tail : &element->text;
    *words = mend(&painter->mended, *words);
    element->x = box.x;
    element->y = box.y;
    element->width = box.width;
    element->height = box.height;
    painter->has_failed = painter->has_failed || !gump_add(painter->gump, element, painter->error);
}

static void add_picture(Painter *painter, const Widget *widget, int graphic, Box box)
{
    add(painter, &(GumpElement){GUMP_RESIZEPIC, widget->serial, .graphic = graphic}, box);
}

static void add_words(Painter *painter, uint32_t serial, const char *text, int hue, Box box)
{
    add(painter, &(GumpElement){GUMP_CROPPEDTEXT, serial, text, .color = hue}, box);
}

static void add_caption(Painter *painter, const Widget *widget, const char *text, Box box)
{
    add_words(painter, widget->serial, text, widget->disabled ? HUE_DIM : 0, box);
}

static Buffer *scratch(Painter *painter)
{
    buffer_truncate(&painter->text, 0);
    return &painter->text;
}

static void paint_text(Painter *painter, const Widget *widget, Box box)
{
    static const Style tone_styles[] = {STYLE_COUNT, STYLE_DIM, STYLE_BOLD,
                                        STYLE_GREEN, STYLE_RED, STYLE_YELLOW};
    Buffer *html = scratch(painter);
    const char *styled = widget_text(widget);
    if (widget->tone)
        styled_open(html, tone_styles[widget->tone]);
    Piece piece;
    for (const char *from = styled; styled_next(&styled, &piece); from = styled) {
        for (; from < styled; from++) {
            if (piece.kind == PIECE_TEXT && (*from == '&' || *from == '<'))
                buffer_add_text(html, *from == '&' ? "&amp;" : "&lt;");
            else
                buffer_add_byte(html, *from);
        }
    }
    if (widget->tone)
        styled_close(html);
    add(painter, &(GumpElement){GUMP_HTMLGUMP, widget->serial, buffer_text(html)}, box);
}

static void paint_gauge(Painter *painter, const Widget *gauge, Box box)
{
    Box fill = box;
    fill.width = (int)(box.width * widget_fraction(gauge) + 0.5);
    add(painter, &(GumpElement){GUMP_GUMPPICTILED, gauge->serial, .graphic = ART_TRACK}, box);
    add(painter,
        &(GumpElement){GUMP_GUMPPICTILED, gauge->serial + 1, .graphic = ART_FILL + gauge->colour},
        fill);
    widget_gauge_caption(scratch(painter), gauge);
    add_caption(painter, gauge, painter->text.data, box);
}

static void paint_button(Painter *painter, const Widget *button, Box box)
{
    int art = button->primary || button->is_selected ? ART_PRIMARY : ART_BUTTON;
    if (button->is_tab)
        art = button->is_selected ? ART_SELECTED_TAB : ART_TAB;
    else if (button->kind == WIDGET_CHOICE)
        art = button->is_selected ? ART_SELECTED_CHOICE : ART_CHOICE;
    add(painter,
        &(GumpElement){GUMP_BUTTON, button->serial, .up = art, .down = art, .action = 1,
                       .id = button->reply},
        box);
    add_caption(painter, button, widget_text(button), box);
}

static void add_reply_on_change(Painter *painter, const Widget *input, uint32_t serial)
{
    if (input->has_handler)
        add(painter, &(GumpElement){GUMP_HITBOX, serial, .id = input->reply}, (Box){0});
}

static void paint_switch(Painter *painter, const Widget *input, uint32_t serial, const char *text,
                         bool is_on, Box box)
{
    GumpKind kind = input->kind == WIDGET_RADIOS ? GUMP_RADIO : GUMP_CHECKBOX;
    add(painter,
        &(GumpElement){kind, serial, .up = ART_SWITCH, .down = ART_SWITCH, .state = is_on,
                       .id = serial},
        box);
    add_words(painter, serial, text, input->disabled ? HUE_DIM : 0, box);
    add_reply_on_change(painter, input, serial);
}

static void paint_radios(Painter *painter, const Widget *radios, Box box)
{
    int chosen = widget_chosen_option(radios);
    add(painter, &(GumpElement){GUMP_GROUP, .index = radios->serial}, box);
    for (int i = 0; i < widget_option_count(radios); i++, box.y += CONTROL_HEIGHT)
        paint_switch(painter, radios, radios->serial + 2 + i, widget_option_text(radios, i),
                     i == chosen, box);
}

static const char *option_lines(Painter *painter, const Widget *dropdown)
{
    Buffer *lines = scratch(painter);
    for (int i = 0; i < widget_option_count(dropdown); i++) {
        buffer_add_text(lines, i ? "\n" : "");
        size_t start = lines->length;
        styled_plain(lines, widget_option_text(dropdown, i));
        for (char *feed; (feed = strchr(lines->data + start, '\n'));)
            *feed = ' ';
    }
    return lines->data;
}

static void paint_input(Painter *painter, const Widget *input, Box box)
{
    if (layout_label_height(input))
        add_words(painter, input->serial + 1, widget_text(input), 0,
                  (Box){box.x, box.y, box.width, LINE_HEIGHT});
    box.y += layout_label_height(input);
    box.height =
        input->kind == WIDGET_TEXTAREA ? box.height - layout_label_height(input) : CONTROL_HEIGHT;
    GumpElement element = {.serial = input->serial, .id = input->field};
    if (input->kind == WIDGET_RADIOS) {
        paint_radios(painter, input, box);
        return;
    }
    if (widget_is_typed(input)) {
        element.color = input->kind == WIDGET_TEXTAREA ? HUE_TEXTAREA : 0;
        element.kind = GUMP_TEXTENTRYLIMITED;
        element.text = as_text(input->value);
        element.limit = input->limit;
    } else if (input->kind == WIDGET_SLIDER) {
        element.kind = GUMP_SLIDER;
        element.value = input->value.integer;
        element.min = (int64_t)input->min;
        element.max = (int64_t)input->max;
    } else {
        element.kind = GUMP_COMBOBOX;
        element.value = widget_chosen_option(input);
        element.text = option_lines(painter, input);
    }
    add(painter, &element, box);
    add_caption(painter, input, widget_text(input), (Box){box.x, box.y});
    add_reply_on_change(painter, input, input->serial);
}

/* A tail cannot hold what would end it, or part its arguments. */
static void paint_tooltip(Painter *painter, const Widget *widget)
{
    Buffer *tail = scratch(painter);
    buffer_add_byte(tail, '@');
    styled_plain(tail, as_text(widget->tooltip));
    for (char *mark = tail->data + 1; (mark = strpbrk(mark, "{}@\t\r\n"));)
        *mark = (char)(*mark == '{' ? '(' : *mark == '}' ? ')' : ' ');
    buffer_add_byte(tail, '@');
    add(painter, &(GumpElement){GUMP_TOOLTIP, widget->serial, .tail = tail->data}, (Box){0});
}

static void paint_itself(Painter *painter, const Widget *widget, Box box)
{
    int hue = widget->tone + widget->align * HUE_ALIGN;
    switch (widget->kind) {
    case WIDGET_WINDOW:
        add_picture(painter, widget, ART_FRAME, box);
        add_caption(painter, widget, widget_text(widget), (Box){0});
        break;
    case WIDGET_PANEL:
    case WIDGET_RULE:
        add_picture(painter, widget, widget->kind == WIDGET_RULE ? ART_RULE : ART_PANEL, box);
        break;
    case WIDGET_LIST:
        add(painter, &(GumpElement){GUMP_DATABOX, widget->serial}, box);
        break;
    case WIDGET_LABEL:
        add_words(painter, widget->serial, widget_text(widget), hue ? HUE_THEME + hue : 0, box);
        break;
    case WIDGET_TEXT:
        paint_text(painter, widget, box);
        break;
    case WIDGET_GAUGE:
        paint_gauge(painter, widget, box);
        break;
    case WIDGET_PICTURE:
        add_picture(painter, widget, ART_PICTURE, box);
        buffer_printf(scratch(painter), "%s\t%s", as_text(widget->art), widget_text(widget));
        add_caption(painter, widget, painter->text.data, box);
        break;
    case WIDGET_BUTTON:
    case WIDGET_CHOICE:
        paint_button(painter, widget, box);
        break;
    case WIDGET_CHECKBOX:
        paint_switch(painter, widget, widget->serial, widget_text(widget), widget->value.boolean,
                     box);
        break;
    default:
        if (widget_is_input(widget))
            paint_input(painter, widget, box);
    }
    if (as_text(widget->tooltip))
        paint_tooltip(painter, widget);
}

static void paint(Painter *painter, Widget *widget, int x, int y)
{
    Box box = {x + widget->box.x, y + widget->box.y, widget->box.width, widget->box.height};
    assert(widget->serial);
    bool scrolls = widget->kind == WIDGET_LIST;
    paint_itself(painter, widget, box);
    EACH_CHILD (child, painter->drawing, widget)
        paint(painter, child, scrolls ? 0 : box.x, scrolls ? 0 : box.y);
    if (scrolls)
        add(painter, &(GumpElement){GUMP_SCOPE, widget->serial}, (Box){0});
}

bool paint_gump(const Drawing *drawing, Gump *gump, GumpError *error)
{
    Painter painter = {drawing, gump, error};
    paint(&painter, drawing->widgets.items, 0, 0);
    buffer_free(&painter.text);
    buffer_free(&painter.mended);
    return !painter.has_failed;
}
