#include "diagnostics.h"

#include "base/text.h"

/* Frees `line`. */
static void add_line(Diagnostics *diags, Buffer *line)
{
    for (char *at = line->data; (at = strchr(at, '\n'));)
        *at = ' ';
    text_clean(&diags->text, line->data, line->length);
    buffer_add_byte(&diags->text, '\n');
    buffer_free(line);
}

static void report(Diagnostics *diags, Where where, const char *label, const char *format,
                   va_list arguments)
{
    Buffer line = {0};
    buffer_add_text(&line, where.file);
    if (where.line)
        buffer_printf(&line, ":%d", where.line);
    buffer_printf(&line, ": %s", label);
    buffer_vprintf(&line, format, arguments);
    add_line(diags, &line);
}

void diag_error(Diagnostics *diags, Where where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diags, where, "", format, arguments);
    va_end(arguments);
    diags->errors++;
}

void diag_warning(Diagnostics *diags, Where where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diags, where, "warning: ", format, arguments);
    va_end(arguments);
    diags->warnings++;
}

void diag_suggest(Diagnostics *diags, const char *guess)
{
    if (!guess)
        return;
    Buffer hint = {0};
    buffer_printf(&hint, "; did you mean \"%s\"?", guess);
    buffer_truncate(&diags->text, diags->text.length - 1);
    add_line(diags, &hint);
}

void diag_doubt(Diagnostics *diags, uint64_t subject)
{
    ARRAY_PUSH(diags->doubts) = (Doubt){subject, diags->text.length};
}

void diag_settle(Diagnostics *diags, bool (*is_unfounded)(void *context, uint64_t subject),
                 void *context)
{
    if (!diags->doubts.count)
        return;
    const char *text = buffer_text(&diags->text);
    Buffer kept = {0};
    size_t done = 0;
    EACH (doubt, diags->doubts) {
        if (!is_unfounded(context, doubt->subject))
            continue;
        buffer_add(&kept, text + done, doubt->start - done);
        done = doubt->start + strcspn(text + doubt->start, "\n") + 1;
        diags->warnings--;
    }
    buffer_add_text(&kept, text + done);
    buffer_free(&diags->text);
    diags->text = kept;
    ARRAY_FREE(diags->doubts);
}

void diag_append(Diagnostics *diags, const Diagnostics *more)
{
    EACH (doubt, more->doubts)
        ARRAY_PUSH(diags->doubts) = (Doubt){doubt->subject, diags->text.length + doubt->start};
    if (more->text.length)
        buffer_add(&diags->text, more->text.data, more->text.length);
    diags->errors += more->errors;
    diags->warnings += more->warnings;
}

void diag_free(Diagnostics *diags)
{
    ARRAY_FREE(diags->doubts);
    buffer_free(&diags->text);
    *diags = (Diagnostics){0};
}
