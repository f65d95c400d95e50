#include "spans.h"

#include "base/json_writer.h"
#include "base/text.h"
#include "net/format.h"

static void add_span(Buffer *out, Run run, uint32_t stamp)
{
    if (!run.format.styles) {
        json_put_text(out, run.text, run.length);
        return;
    }
    buffer_add_text(out, "{\"text\":");
    json_put_text(out, run.text, run.length);
    buffer_add_text(out, ",\"style\":[");
    for (uint32_t styles = run.format.styles & ~(1U << STYLE_RGB); styles;) {
        buffer_add_byte(out, '"');
        buffer_add_text(out, style_name(__builtin_ctz(styles)));
        buffer_add_byte(out, '"');
        if (styles &= styles - 1)
            buffer_add_byte(out, ',');
    }
    buffer_add_byte(out, ']');
    if (format_has(run.format, STYLE_RGB))
        buffer_printf(out, ",\"rgb\":\"%06x\"", run.format.rgb);
    if (stamp && format_has(run.format, STYLE_SEND))
        buffer_printf(out, ",\"stamp\":\"%0*x\"", STAMP_DIGITS, stamp);
    if (format_has(run.format, STYLE_REFERENCE)) {
        buffer_add_text(out, ",\"reference\":\"");
        run_add_reference(out, run);
        buffer_add_byte(out, '"');
    }
    buffer_add_byte(out, '}');
}

/* Returns how many spans there were. */
static size_t add_spans(Buffer *out, const char *styled, Look look)
{
    size_t count = 0;
    uint32_t stamp = styled_stamp(styled);
    Runs runs = {styled};
    buffer_add_byte(out, '[');
    for (Run run; runs_next(&runs, &run);) {
        if (look.screen_reader && format_has(run.format, STYLE_ART))
            continue;
        if (look.colour == COLOUR_OFF)
            run.format.styles &= ~FORMAT_VISIBLE;
        if (count++)
            buffer_add_byte(out, ',');
        add_span(out, run, stamp);
    }
    buffer_add_byte(out, ']');
    return count;
}

void spans_text_message(Buffer *out, const char *styled, Look look)
{
    size_t start = out->length;
    buffer_add_text(out, "[\"Text\",");
    if (add_spans(out, styled, look) || !*styled)
        buffer_add_byte(out, ']');
    else
        buffer_truncate(out, start);
}

void spans_prompt_message(Buffer *out, const char *styled, bool secret, Look look)
{
    buffer_add_text(out, "[\"Prompt\",{\"spans\":");
    add_spans(out, styled, look);
    buffer_add_text(out, secret ? ",\"secret\":true}]" : ",\"secret\":false}]");
}

void spans_revised_prompt_message(Buffer *out, const char *styled, Look look)
{
    buffer_add_text(out, "[\"Prompt.Revised\",");
    add_spans(out, styled, look);
    buffer_add_byte(out, ']');
}

void spans_data_message(Buffer *out, const char *package, const char *json)
{
    if (!*json)
        json = "null";
    buffer_add_byte(out, '[');
    json_put_text(out, package, strlen(package));
    buffer_add_byte(out, ',');
    text_clean(out, json, strlen(json));
    buffer_add_byte(out, ']');
}
