#include "widget.h"

#include <inttypes.h>

void drawing_clear(Drawing *drawing)
{
    EACH (widget, drawing->widgets) {
        Value owned[] = {widget->text,  widget->tooltip, widget->art,   widget->name,
                         widget->value, widget->options, widget->about, widget->own_key};
        for (size_t i = 0; i < COUNT(owned); i++)
            value_release(owned[i]);
    }
    drawing->widgets.count = 0;
    map_free(&drawing->by_key);
}

void drawing_free(Drawing *drawing)
{
    drawing_clear(drawing);
    ARRAY_FREE(drawing->widgets);
}

Widget *drawing_find(const Drawing *drawing, uint64_t key)
{
    uintptr_t place = (uintptr_t)map_get(&drawing->by_key, key);
    return place ? &drawing->widgets.items[place - 1] : NULL;
}

size_t widget_text_length(const char *text)
{
    size_t units = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        units += ((*at & 0xC0) != 0x80) + (*at >= 0xF0);
    return units;
}

int widget_option_count(const Widget *widget)
{
    return (int)as_table(widget->options)->count;
}

const char *widget_option_text(const Widget *widget, int option)
{
    Value entry = table_at(widget->options, option + 1);
    return as_text(entry.type == VALUE_TABLE ? table_get(entry, "text") : entry);
}

Value widget_option_value(const Widget *widget, int option)
{
    Value entry = table_at(widget->options, option + 1);
    return entry.type == VALUE_TABLE ? table_get(entry, "value") : entry;
}

int widget_chosen_option(const Widget *widget)
{
    for (int option = 0; option < widget_option_count(widget); option++)
        if (value_equal(widget_option_value(widget, option), widget->value))
            return option;
    return 0;
}

double widget_fraction(const Widget *gauge)
{
    double fraction = gauge->max > 0 ? as_double(gauge->value) / gauge->max : 0;
    return fraction > 1 ? 1 : fraction > 0 ? fraction : 0;
}

static void add_number(Buffer *out, double number)
{
    if (number > -1e15 && number < 1e15 && number == (double)(int64_t)number)
        buffer_printf(out, "%" PRId64, (int64_t)number);
    else
        buffer_printf(out, "%.4g", number);
}

void widget_gauge_caption(Buffer *out, const Widget *gauge)
{
    buffer_add_text(out, widget_text(gauge));
    buffer_add_text(out, *widget_text(gauge) ? " " : "");
    add_number(out, as_double(gauge->value));
    buffer_add_byte(out, '/');
    add_number(out, gauge->max);
}
