/* typed.c - using a window by typing: a number, and for an input the value after it. */
#include "view.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/choices.h"
#include "game/tell.h"

/* The line follows. */
typedef struct {
    Windows *windows;
    uint32_t view;
    bool closes;
    uint64_t meaning;
} Pick;

static Widget *find_control(const WindowView *view, uint64_t meaning)
{
    EACH (widget, view->drawing.widgets)
        if (widget_is_usable(widget) && widget->meaning == meaning)
            return widget;
    return NULL;
}

static const char *after_number(const char *line)
{
    const char *rest = line + strspn(line, "0123456789");
    return rest + (rest > line && (*rest == ')' || *rest == '.'));
}

static void fold(Buffer *out, const char *styled)
{
    Buffer plain = {0};
    styled_plain(&plain, styled);
    buffer_truncate(out, 0);
    text_fold(out, buffer_text(&plain), plain.length);
    buffer_free(&plain);
}

/* By its whole text, its number, or words that no other has. -1 if there is none. */
static int find_option(const Widget *input, const char *words)
{
    Buffer wanted = {0}, text = {0};
    int count = widget_option_count(input), exact = -1, partial = -1, partials = 0;
    fold(&wanted, words);
    for (int i = 0; wanted.length && exact < 0 && i < count; i++) {
        fold(&text, widget_option_text(input, i));
        if (!strcmp(buffer_text(&text), wanted.data))
            exact = i;
        else if (strstr(buffer_text(&text), wanted.data) && !partials++)
            partial = i;
    }
    buffer_free(&wanted);
    buffer_free(&text);
    int64_t number;
    if (exact < 0 && text_integer(words, &number))
        return number >= 1 && number <= count ? (int)number - 1 : -1;
    return exact >= 0 ? exact : partials == 1 ? partial : -1;
}

/* Nil if the words are no value for it. */
static Value read_value(const Widget *input, const char *words)
{
    int64_t number;
    switch (input->kind) {
    case WIDGET_CHECKBOX:
        return value_boolean(!input->value.boolean);
    case WIDGET_ENTRY:
    case WIDGET_TEXTAREA:
        if (!*words || widget_text_length(words) > (size_t)input->limit)
            return NIL;
        return reply_clean_text(strcmp(words, "\"\"") ? words : "");
    case WIDGET_SLIDER:
        return text_integer(words, &number) && number >= (int64_t)input->min &&
                       number <= (int64_t)input->max
                   ? value_integer(number)
                   : NIL;
    default:
        return value_retain(widget_option_value(input, find_option(input, words)));
    }
}

static void explain(Session *session, const Widget *input, const char *line)
{
    const Messages *messages = session->game->messages;
    bool is_entry = widget_is_typed(input);
    const char *number = DECIMAL(strtoll(line, NULL, 10));
    char min[24], max[24];
    snprintf(min, sizeof min, "%.0f", input->min);
    snprintf(max, sizeof max, "%.0f", is_entry ? input->limit : input->max);
    Buffer text = {0};
    messages_format(messages, &text,
                    is_entry                       ? "window.how.entry"
                    : input->kind == WIDGET_SLIDER ? "window.how.slider"
                                                   : "window.how.options",
                    ARGUMENTS({"number", number}, {"min", min}, {"max", max}));
    for (int i = 0; i < widget_option_count(input); i++) {
        buffer_add_byte(&text, '\n');
        messages_format(messages, &text, "window.how.option",
                        ARGUMENTS({"number", number}, {"option", DECIMAL(i + 1)},
                                  {"text", widget_option_text(input, i)}));
    }
    choices_tell(session->game, session->character, buffer_text(&text));
    buffer_free(&text);
}

static void use(WindowView *view, Widget *control, const char *line)
{
    Value value =
        widget_is_input(control) ? read_value(control, text_skip(after_number(line))) : NIL;
    if (widget_is_input(control) && value.type == VALUE_NIL)
        explain(view->session, control, line);
    else
        reply_use(view, control, value, NULL);
}

static void pick_now(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game, (void)size;
    Pick pick;
    memcpy(&pick, bytes, sizeof pick);
    WindowView *view = map_get(&pick.windows->views, pick.view);
    if (!view || !reply_catch_up(view) || view->is_hidden)
        return;
    GumpResponse response = {view->number, view->number, (uint32_t)pick.meaning};
    Widget *control = pick.closes ? NULL : find_control(view, pick.meaning);
    if (control) {
        use(view, control, bytes + sizeof pick);
    } else if (pick.closes && view_can_close(view)) {
        window_close_now(pick.windows, session->character, view->name);
    } else if (!pick.closes && view_is_raw(view) && pick.meaning == response.button &&
               gump_check_response(view->shown, &response, NULL)) {
        reply_use_raw(view, &response);
    } else {
        tell_session(session, "window.changed", NULL);
        view_refresh(view, FOR_SHOWING);
    }
}

bool typed_input(void *windows, Session *session, const char *line)
{
    const char *rest = after_number(line);
    if (rest == line || (*rest && *rest != ' '))
        return false;
    EACH (each, *views_of(windows, session)) {
        const WindowView *view = *each;
        const char *number = DECIMAL(strtoll(line, NULL, 10));
        Value meaning;
        if (!choices_take(session->game, session->character, view->id, number, &meaning))
            continue;
        if (meaning.type == VALUE_NIL)
            return true;
        /* Words after a button's number are more likely speech than a wish to press it. */
        const Widget *control = find_control(view, as_integer(meaning));
        if (*rest && (as_text(meaning) || view_is_raw(view) ||
                      (control && control->kind <= WIDGET_CHECKBOX)))
            return false;
        Buffer letter = {0};
        buffer_add(&letter, &(Pick){windows, view->number, as_text(meaning), as_integer(meaning)},
                   sizeof(Pick));
        buffer_add_text(&letter, line);
        task_defer(session->game, pick_now, session, letter.data, letter.length);
        buffer_free(&letter);
        return true;
    }
    return false;
}
