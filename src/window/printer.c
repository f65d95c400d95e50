/* printer.c - a window as lines and numbered choices.
 *
 * It is printed only when its player asks, never because it has changed. So a number always means
 * what they last saw.
 */
#include "view.h"

#include "base/text.h"
#include "game/choices.h"
#include "game/tell.h"

typedef struct {
    Game *game;
    const Drawing *drawing;
    Buffer out, part;
    Value list;
    const char *separator; /* before the next piece */
} Printer;

static void add_piece(Printer *printer, const char *styled)
{
    buffer_add_text(&printer->out, printer->out.length ? printer->separator : "");
    buffer_add_text(&printer->out, styled);
}

/* Lasts until the next. */
static const char *phrase(Printer *printer, const char *key, const Argument *arguments)
{
    buffer_truncate(&printer->part, 0);
    messages_format(printer->game->messages, &printer->part, key, arguments);
    return buffer_text(&printer->part);
}

static void add_choice(Printer *printer, const char *styled, Value meaning)
{
    Buffer line = {0};
    choices_add(printer->game, &line, &printer->list, styled, meaning);
    add_piece(printer, line.data + 1);
    buffer_free(&line);
}

static Value meaning_of(const Widget *control)
{
    return control->disabled ? NIL : value_integer((int64_t)control->meaning);
}

static void print_words(Printer *printer, const Widget *widget)
{
    static const char *const tones[] = {"window.tone.normal",  "window.tone.dim",
                                        "window.tone.heading", "window.tone.good",
                                        "window.tone.bad",     "window.tone.gold"};
    if (*widget_text(widget))
        add_piece(printer,
                  phrase(printer, tones[widget->tone], ARGUMENTS({"text", widget_text(widget)})));
}

static void print_input(Printer *printer, const Widget *input)
{
    char range[48] = "";
    const char *key = "window.entry", *value = "", *integer = DECIMAL(as_integer(input->value));
    const char *number = DECIMAL(as_table(printer->list)->count + 1);
    if (input->kind == WIDGET_CHECKBOX) {
        key = input->value.boolean ? "window.checked" : "window.unchecked";
    } else if (widget_is_typed(input)) {
        value = as_text(input->value);
    } else if (input->kind == WIDGET_SLIDER) {
        key = "window.slider";
        value = integer;
        snprintf(range, sizeof range, "%.0f-%.0f", input->min, input->max);
    } else {
        key = "window.options";
        value = widget_option_text(input, widget_chosen_option(input));
    }
    if (input->disabled && input->kind != WIDGET_CHECKBOX)
        key = "window.fixed";
    add_choice(printer,
               phrase(printer, key,
                      ARGUMENTS({"text", widget_text(input)}, {"value", value}, {"range", range},
                                {"number", number})),
               meaning_of(input));
}

static void print_widget(Printer *printer, Widget *widget);

/* Only leaves share a line. */
static void print_children(Printer *printer, Widget *parent)
{
    bool is_beside = false;
    EACH_CHILD (child, printer->drawing, parent) {
        bool can_share = parent->kind == WIDGET_ROW && child->kind >= FIRST_LEAF;
        size_t length = printer->out.length;
        printer->separator = can_share && is_beside ? "  " : "\n";
        print_widget(printer, child);
        if (printer->out.length > length)
            is_beside = can_share;
    }
    printer->separator = "\n";
}

static void print_widget(Printer *printer, Widget *widget)
{
    const Argument *text = ARGUMENTS({"text", widget_text(widget)});
    if (widget->kind < FIRST_LEAF) {
        print_children(printer, widget);
    } else if (widget->kind == WIDGET_GAUGE) {
        buffer_truncate(&printer->part, 0);
        widget_gauge_caption(&printer->part, widget);
        add_piece(printer, printer->part.data);
    } else if (widget->kind < FIRST_CONTROL) {
        print_words(printer, widget);
    } else if (widget_is_input(widget)) {
        print_input(printer, widget);
    } else {
        add_choice(printer,
                   widget->is_selected ? phrase(printer, "window.selected", text) : text->text,
                   meaning_of(widget));
    }
}

static bool has_words(const GumpElement *element)
{
    return *element->text && (element->kind == GUMP_TEXT || element->kind == GUMP_CROPPEDTEXT ||
                              element->kind == GUMP_HTMLGUMP);
}

/* All that can be made of a raw gump: its texts, and its buttons by the texts that follow them. */
static void print_raw(Printer *printer, const Gump *gump)
{
    GumpElement element, next;
    for (size_t i = 0; gump_get(gump, i, &element); i++) {
        bool is_button = element.kind == GUMP_BUTTON || element.kind == GUMP_BUTTONTILEART;
        if (has_words(&element))
            add_piece(printer, element.text);
        if (!element.id || !(is_button ? element.action : element.kind == GUMP_HITBOX))
            continue;
        bool has_caption = gump_get(gump, i + 1, &next) && has_words(&next);
        add_choice(printer, has_caption ? next.text : phrase(printer, "window.button", NULL),
                   value_integer((uint32_t)element.id));
        i += has_caption;
    }
}

static void print_window(Printer *printer, const WindowView *view)
{
    Widget *root = view->drawing.widgets.items;
    if (view_is_raw(view)) {
        print_raw(printer, view->shown);
    } else {
        add_piece(printer, phrase(printer, "window.title", ARGUMENTS({"text", widget_text(root)})));
        print_children(printer, root);
    }
    if (as_table(printer->list)->count && view_can_close(view))
        add_choice(printer, phrase(printer, "window.close", NULL), value_text(CLOSE_CHOICE));
}

/* False if they differ in their number of lines. */
static bool add_changed_lines(Buffer *out, const char *before, const char *after)
{
    for (;; before++, after++) {
        size_t old = strcspn(before, "\n"), new = strcspn(after, "\n");
        if (old != new || memcmp(before, after, new) != 0)
            buffer_printf(out, "%s%.*s", out->length ? "\n" : "", (int)new, after);
        before += old;
        after += new;
        if (!*before || !*after)
            return *before == *after;
    }
}

/* A browser shows its list as it changes, and numbers only the rows of one. */
static void offer_rows(WindowView *view, Occasion occasion)
{
    Game *game = view->windows->game;
    const Entity *who = view->session->character;
    Value list = NIL;
    EACH (widget, view->drawing.widgets)
        if (widget->kind == WIDGET_CHOICE && !widget->disabled)
            table_push(&list, meaning_of(widget));
    if (list.type == VALUE_NIL && view->offered)
        choices_withdraw(game, who, view->id);
    view->offered = list.type != VALUE_NIL;
    if (view->offered && (occasion != FOR_A_CHANGE || choices_are_from(game, who, view->id)))
        choices_offer(game, who, view->id, list);
    else
        value_release(list);
}

void printer_show(WindowView *view, Occasion occasion)
{
    Game *game = view->windows->game;
    const Entity *who = view->session->character;
    if (view->is_hidden)
        choices_withdraw(game, who, view->id);
    else if (session_has_screen(view->session))
        offer_rows(view, occasion);
    if (view->is_hidden || session_has_screen(view->session) || occasion == FOR_A_CHANGE ||
        (occasion == FOR_A_REPLY && !choices_are_from(game, who, view->id)))
        return;

    Printer printer = {game, &view->drawing, .separator = "\n"};
    print_window(&printer, view);
    uint64_t offered = digest_value(printer.list);
    if (printer.list.type == VALUE_NIL)
        choices_withdraw(game, who, view->id);
    else
        choices_offer(game, who, view->id, printer.list);
    Buffer changes = {0};
    if (occasion == FOR_SHOWING || offered != view->offered ||
        !add_changed_lines(&changes, buffer_text(&view->printed), buffer_text(&printer.out)))
        choices_tell(game, who, buffer_text(&printer.out));
    else if (changes.length)
        choices_tell(game, who, changes.data);
    view->offered = offered;
    buffer_free(&view->printed);
    view->printed = printer.out;
    buffer_free(&printer.part);
    buffer_free(&changes);
}
