/* screen.c - keeps a view's gump, and a browser's copy of it, in line with its drawing. */
#include "view.h"

/* Below this many elements, compressing costs more than it saves. */
enum { COMPRESSED_FROM = 200 };

static GumpBuffer *new_packet(const WindowView *view)
{
    view->windows->packet.size = 0;
    return &view->windows->packet;
}

static void send_packet(const WindowView *view)
{
    const GumpBuffer *packet = &view->windows->packet;
    if (session_has_screen(view->session))
        session_send_packet(view->session, packet->data, packet->size);
}

/* What a script has set wins over what is drawn. */
static int64_t setting(const Entity *window, const char *name, int64_t drawn)
{
    Value value = entity_get(window, name);
    return value.type == VALUE_INTEGER ? value.integer : drawn;
}

static GumpHeader header_of(const WindowView *view, const Entity *window)
{
    const Widget *root = view->drawing.widgets.items;
    return (GumpHeader){view->number,
                        view->number,
                        (int32_t)setting(window, "x", root->x),
                        (int32_t)setting(window, "y", root->y),
                        .noclose = setting(window, "noclose", root->noclose),
                        .nomove = setting(window, "nomove", root->nomove)};
}

bool view_can_close(const WindowView *view)
{
    const Entity *window = world_find(view->windows->game->world, view->id);
    return !(view->shown ? gump_header(view->shown) : header_of(view, window)).noclose;
}

static bool paint_raw(const Widget *raw, Gump *gump, GumpError *error)
{
    ARRAY(const char *) texts = {0};
    for (int i = 0; i < widget_option_count(raw); i++)
        ARRAY_PUSH(texts) = widget_option_text(raw, i) ? widget_option_text(raw, i) : "";
    bool went_well = gump_add_layout(gump, widget_text(raw), texts.items, texts.count, error) &&
                     gump_mark(gump, GUMP_PROFILE_FULL, error);
    ARRAY_FREE(texts);
    return went_well;
}

static bool send_difference(WindowView *view, const Gump *next, GumpError *error)
{
    bool compress = gump_count(next) >= COMPRESSED_FROM;
    GumpDiff diff = GUMP_DIFF_RESEND;
    if (view->shown)
        diff = gump_diff(view->shown, next, GUMP_PROFILE_FULL, compress, new_packet(view), error);
    if (diff == GUMP_DIFF_RESEND) {
        if (!gump_encode(next, compress, new_packet(view), error) &&
            !gump_encode(next, true, new_packet(view), error))
            return false;
        view->is_hidden = false;
    }
    if (diff == GUMP_DIFF_RESEND || diff == GUMP_DIFF_UPDATE)
        send_packet(view);
    return diff != GUMP_DIFF_FAILED;
}

static bool show_gump(WindowView *view, const Entity *window, GumpError *error)
{
    Windows *windows = view->windows;
    const Widget *root = view->drawing.widgets.items;
    /* Until a raw layout changes, what a script has done to it by hand stays. */
    uint64_t raw =
        view_is_raw(view) ? digest_mix(digest_value(root->text), digest_value(root->options)) : 0;
    if (raw && raw == view->raw)
        return true;
    view->raw = raw;

    if (!windows->spare_gump && !(windows->spare_gump = gump_new((GumpHeader){0})))
        abort();
    Gump *next = windows->spare_gump;
    gump_reset(next, header_of(view, window));
    if (!raw)
        layout_arrange(&view->drawing, browser_width(windows, view->session));
    if (!(raw ? paint_raw(root, next, error) : paint_gump(&view->drawing, next, error)) ||
        !send_difference(view, next, error))
        return false;
    windows->spare_gump = view->shown;
    view->shown = next;
    return true;
}

bool screen_show(WindowView *view, const Entity *window, GumpError *error)
{
    if ((session_has_screen(view->session) || view_is_raw(view)) && !show_gump(view, window, error))
        return false;
    if (view->is_hidden == is_true(entity_get(window, "hidden")))
        return true;
    view->is_hidden = !view->is_hidden;
    GumpUpdate update = gump_update(0, 0);
    update.visible = !view->is_hidden;
    return screen_update(view, &update, error);
}

bool screen_update(WindowView *view, GumpUpdate *update, GumpError *error)
{
    update->serial = update->id = view->number;
    if (!view->shown)
        return true;
    if (!gump_encode_update(update, false, new_packet(view), error) ||
        !gump_apply(view->shown, update, error))
        return false;
    send_packet(view);
    return true;
}

void screen_close(WindowView *view)
{
    if (view->shown && gump_encode_close(view->number, 0, new_packet(view), NULL))
        send_packet(view);
}
