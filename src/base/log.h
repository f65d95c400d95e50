/* log.h - the server's log, on standard error. Any thread may write to it. */
#pragma once
#include <stdbool.h>

/* The setting goes no higher than errors, so notices to the operator and the audit trail stay. */
typedef enum {
    LOG_DEBUG,
    LOG_INFO,
    LOG_WARNING,
    LOG_ERROR,
    LOG_NOTICE,
    LOG_AUDIT,
    LOG_NOTHING
} LogLevel;

/* Lines below this level are dropped. It starts as LOG_INFO. */
void log_set_level(LogLevel level);

/* While it is muted, all that this thread writes is dropped. */
void log_mute_thread(bool is_muted);

/* Controls are dropped and further lines indented, so that no user's text can forge an entry. */
__attribute__((format(printf, 2, 3))) void log_write(LogLevel level, const char *format, ...);
