/* browser.c - what a browser and its windows tell each other beside gump packets, whose format has
 * no place for it: long texts, why a click did nothing, and how wide the screen is. */
#include "view.h"

#include "base/json_writer.h"
#include "base/text.h"
#include "game/sight.h"

#include <json.h>

enum { NARROWEST_WINDOW = 360 };

static int member(json_object *message, const char *name)
{
    return json_object_get_int(json_object_object_get(message, name));
}

/* It is kept for the reply that follows it. */
static void take_text(Windows *windows, const Session *session, json_object *message)
{
    int number = member(message, "window"), field = member(message, "field");
    WindowView *view = number > 0 ? map_get(&windows->views, number) : NULL;
    const char *text = json_object_get_string(json_object_object_get(message, "text"));
    if (!view || view->session != session || !text)
        return;
    EACH (input, view->drawing.widgets) {
        if (input->kind != WIDGET_TEXTAREA || input->field != field ||
            widget_text_length(text) > (size_t)input->limit)
            continue;
        Buffer clean = {0};
        text_clean(&clean, text, strlen(text));
        table_put(&view->texts, value_integer(field), value_text(buffer_text(&clean)));
        buffer_free(&clean);
    }
}

int browser_width(const Windows *windows, const Session *session)
{
    return (int)(intptr_t)map_get(&windows->widths, session->number);
}

void browser_set_width(Windows *windows, const Session *session, int width)
{
    intptr_t room = width < NARROWEST_WINDOW ? NARROWEST_WINDOW : width;
    map_put(&windows->widths, session->number, (void *)room); // NOLINT(performance-no-int-to-ptr)
}

static void take_width(Windows *windows, const Session *session, int width)
{
    browser_set_width(windows, session, width);
    /* Drawing one may close others. */
    for (uint32_t i = 0; i < views_of(windows, session)->count; i++) {
        WindowView *view = views_of(windows, session)->items[i];
        if (view->drawing.widgets.count && view->drawing.widgets.items->width > NARROWEST_WINDOW)
            view_refresh(view, FOR_A_CHANGE);
    }
}

void browser_take(void *windows, Session *session, const char *package, const char *json)
{
    if (!text_starts_with(package, "Window.") || !session_has_screen(session))
        return;
    json_object *message = json_tokener_parse(json);
    if (!strcmp(package, "Window.Text"))
        take_text(windows, session, message);
    else if (!strcmp(package, "Window.Width"))
        take_width(windows, session, json_object_get_int(message));
    json_object_put(message);
}

void browser_forget(void *windows, Session *session)
{
    map_remove(&((Windows *)windows)->widths, session->number);
}

void browser_refuse(const WindowView *view, const char *styled)
{
    Session *session = view->session;
    Game *game = session->game;
    if (!session_has_screen(session) || !*styled)
        return;
    Buffer source = {0}, reason = {0}, json = {0};
    buffer_add_text(&source, styled);
    if (sight_has_mentions(game, source.data)) {
        Mark before = task_mark(game);
        sight_resolve(game, &reason, &(Viewer){session->character}, source.data);
        task_rewind(game, before);
    }
    buffer_printf(&json, "{\"window\":%u,\"reason\":", view->number);
    json_put_plain(&json, reason.length ? reason.data : source.data);
    buffer_add_byte(&json, '}');
    session_send_data(session, "Window.Refusal", json.data);
    buffer_free(&source);
    buffer_free(&reason);
    buffer_free(&json);
}

void browser_taken(const WindowView *view, const Widget *textarea)
{
    char *json = memory_printf("{\"window\":%u,\"field\":%u}", view->number, textarea->field);
    if (session_has_screen(view->session))
        session_send_data(view->session, "Window.Taken", json);
    free(json);
}
