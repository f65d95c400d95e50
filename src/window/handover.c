/* handover.c - what views take through an upgrade.
 *
 * Each is drawn again straight afterwards, as at any reload. What is carried is enough for that
 * drawing to keep its numbers, so a browser keeps what was typed, and a click on its way still
 * works.
 */
#include "view.h"

#include "game/handover.h"

static Value number(uint64_t bits)
{
    return value_integer((int64_t)bits);
}

static uint64_t number_in(Value record, const char *name)
{
    return as_integer(table_get(record, name));
}

/* The places in a widget's list. */
enum { KEY = 1, MEANING, SERIAL, REPLY, FIELD, IS_EDITED, VALUE };

static Value write_widgets(const Drawing *drawing)
{
    Value list = NIL;
    EACH (widget, drawing->widgets) {
        const Pair pairs[] = {
            {number(KEY), number(widget->key)},
            {number(MEANING), number(widget->meaning)},
            {number(SERIAL), number(widget->serial)},
            {number(REPLY), number(widget->reply)},
            {number(FIELD), number(widget->field)},
            {number(IS_EDITED), value_boolean(widget->is_edited)},
            {number(VALUE), value_retain(widget->value)},
        };
        table_push(&list,
                   table_from_pairs(pairs, COUNT(pairs) - (widget->value.type == VALUE_NIL)));
    }
    return list;
}

static void read_widgets(Drawing *drawing, Value list)
{
    EACH (pair, *as_table(list)) {
        Value entry = pair->value;
        Widget widget = {.key = as_integer(table_at(entry, KEY)),
                         .meaning = as_integer(table_at(entry, MEANING)),
                         .serial = as_integer(table_at(entry, SERIAL)),
                         .reply = as_integer(table_at(entry, REPLY)),
                         .field = as_integer(table_at(entry, FIELD)),
                         .is_edited = is_true(table_at(entry, IS_EDITED))};
        if (!widget.key || !widget.serial)
            continue;
        widget.value = value_retain(table_at(entry, VALUE));
        ARRAY_PUSH(drawing->widgets) = widget;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        map_put(&drawing->by_key, widget.key, (void *)(uintptr_t)drawing->widgets.count);
    }
}

static Value write_gump(const WindowView *view)
{
    GumpBuffer *packet = &view->windows->packet;
    packet->size = 0;
    if (!view->shown)
        return NIL;
    if (!gump_encode(view->shown, false, packet, NULL)) {
        packet->size = 0;
        gump_encode(view->shown, true, packet, NULL);
    }
    return handover_pack_bytes(packet->data, packet->size);
}

/* Without one, the window is sent again whole. */
static Gump *read_gump(Value packed)
{
    Buffer bytes = {0};
    handover_unpack_bytes(packed, &bytes);
    GumpPacket packet;
    Gump *gump = NULL;
    if (bytes.length && gump_decode(bytes.data, bytes.length, &packet, NULL)) {
        gump = packet.gump;
        packet.gump = NULL;
        gump_packet_free(&packet);
    }
    buffer_free(&bytes);
    return gump;
}

static Value write_view(const WindowView *view)
{
    Value record = NIL;
    table_set(&record, "name", value_text(view->name));
    table_set(&record, "number", number(view->number));
    table_set(&record, "widgets", write_widgets(&view->drawing));
    table_set(&record, "last_serial", number(view->numbering.serial));
    table_set(&record, "last_reply", number(view->numbering.reply));
    table_set(&record, "last_field", number(view->numbering.field));
    table_set(&record, "gump", write_gump(view));
    table_set(&record, "raw", number(view->raw));
    table_set(&record, "printed", value_text(buffer_text(&view->printed)));
    table_set(&record, "offered", number(view->offered));
    table_set(&record, "is_hidden", value_boolean(view->is_hidden));
    return record;
}

static void read_view(Windows *windows, Session *session, Value record)
{
    const char *name = as_text(table_get(record, "name"));
    const char *printed = as_text(table_get(record, "printed"));
    uint32_t own_number = number_in(record, "number");
    if (!name || !own_number || map_get(&windows->views, own_number))
        return;
    WindowView *view = view_new(windows, session, name, own_number);
    read_widgets(&view->drawing, table_get(record, "widgets"));
    view->numbering = (Numbering){number_in(record, "last_serial"), number_in(record, "last_reply"),
                                  number_in(record, "last_field")};
    view->shown = read_gump(table_get(record, "gump"));
    view->raw = view->shown ? number_in(record, "raw") : 0;
    buffer_add_text(&view->printed, printed ? printed : "");
    view->offered = number_in(record, "offered");
    view->is_hidden = is_true(table_get(record, "is_hidden"));
}

static Value write_views(void *context, Session *session)
{
    const Windows *windows = context;
    if (!session)
        return number(windows->last_number);
    Value list = NIL;
    EACH (view, *views_of(windows, session))
        table_push(&list, write_view(*view));
    return list;
}

static void read_views(void *context, Session *session, Value value)
{
    Windows *windows = context;
    if (!session)
        windows->last_number = as_integer(value);
    else if (session->character)
        EACH (pair, *as_table(value))
            read_view(windows, session, pair->value);
}

static Value write_width(void *windows, Session *session)
{
    return session ? number(browser_width(windows, session)) : NIL;
}

static void read_width(void *windows, Session *session, Value width)
{
    if (session && as_integer(width))
        browser_set_width(windows, session, (int)as_integer(width));
}

void views_register_handover(Windows *windows)
{
    handover_register(windows->game, (HandoverPart){"widths", windows, write_width, read_width});
    handover_register(windows->game, (HandoverPart){"windows", windows, write_views, read_views});
}
