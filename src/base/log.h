/* log.h - the server's log, on standard error. Any thread may write to it. */
#pragma once

typedef enum { LOG_DEBUG, LOG_INFO, LOG_WARNING, LOG_ERROR, LOG_NOTHING } LogLevel;

/* Lines below this level are dropped. It starts as LOG_INFO. */
void log_set_level(LogLevel level);

/* Controls are dropped and further lines indented, so that no user's text can forge an entry. */
__attribute__((format(printf, 2, 3))) void log_write(LogLevel level, const char *format, ...);
