#include "log.h"

#include "base/text.h"

#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

static _Atomic LogLevel threshold = LOG_INFO;
static _Thread_local bool is_thread_muted;

void log_set_level(LogLevel level)
{
    threshold = level;
}

void log_mute_thread(bool is_muted)
{
    is_thread_muted = is_muted;
}

void log_write(LogLevel level, const char *format, ...)
{
    static const char *const labels[] = {"debug", "info", "warning", "error", "notice", "audit"};
    if (level < threshold || is_thread_muted)
        return;

    Buffer message = {0}, entry = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);

    char stamp[32];
    strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    buffer_printf(&entry, "%s %s: ", stamp, labels[level]);
    char *rest = message.data;
    for (const char *line, *indent = ""; (line = strtok_r(rest, "\n", &rest)); indent = "\n    ") {
        buffer_add_text(&entry, indent);
        text_clean(&entry, line, strlen(line));
    }
    buffer_add_byte(&entry, '\n');
    fputs(entry.data, stderr);
    buffer_free(&message);
    buffer_free(&entry);
}
