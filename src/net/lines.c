/* lines.c - turns typed bytes into clean lines: erasing, escape sequences and line ends. */
#include "base/ascii.h"
#include "base/text.h"
#include "net/connection.h"

enum { LINE_LIMIT = 4096, LONGEST_CHARACTER = 4, ESCAPE = 27, DELETE = 127 };

static void add(LineReader *reader, const char *bytes, size_t size)
{
    reader->too_long |= reader->line.length + size > LINE_LIMIT;
    if (!reader->too_long)
        buffer_add(&reader->line, bytes, size);
}

/* A stray byte counts as one character, as it would have become one. */
static void erase_character(Buffer *line)
{
    size_t size = line->length < LONGEST_CHARACTER ? line->length : LONGEST_CHARACTER;
    int32_t character;
    while (size > 1 && text_decode(line->data + line->length - size, size, &character) != size)
        size--;
    buffer_truncate(line, line->length - size);
}

static void end_line(Connection *connection)
{
    LineReader *reader = &connection->reader;
    Buffer *clean = &connection->socket->net->line;
    if (!reader->too_long)
        text_clean(clean, buffer_text(&reader->line), reader->line.length);
    input_add(connection, reader->too_long ? INPUT_LINE_TOO_LONG : INPUT_LINE, clean->data,
              clean->length);
    buffer_truncate(clean, 0);
    buffer_free(&reader->line);
    reader->too_long = false;
}

/* Follows an escape sequence (ECMA-48). Returns false for a byte that is not part of one. */
static bool skip_escape(LineReader *reader, unsigned char byte)
{
    bool printable = byte >= ' ' && byte < DELETE;
    if (byte == ESCAPE) {
        reader->state = LINES_ESCAPE;
    } else if (reader->state == LINES_STRING) {
        if (byte == '\a')
            reader->state = LINES_TEXT;
    } else if (reader->state == LINES_ESCAPE && printable) {
        if (byte == '[' || byte == 'O')
            reader->state = LINES_SEQUENCE;
        else if (strchr("]PX^_", byte))
            reader->state = LINES_STRING;
        else if (byte >= '0')
            reader->state = LINES_TEXT;
    } else if (reader->state == LINES_SEQUENCE && printable) {
        if (byte >= '@')
            reader->state = LINES_TEXT;
    } else {
        reader->state = LINES_TEXT;
        return false;
    }
    return true;
}

static void feed_byte(Connection *connection, char byte)
{
    LineReader *reader = &connection->reader;
    if (byte == '\r' || byte == '\n') {
        if (byte == '\r' || reader->state != LINES_AFTER_CR)
            end_line(connection);
        reader->state = byte == '\r' ? LINES_AFTER_CR : LINES_TEXT;
    } else if (skip_escape(reader, byte)) {
        return;
    } else if (byte == '\b' || byte == DELETE) {
        erase_character(&reader->line);
    } else if ((unsigned char)byte >= ' ' || byte == '\t') {
        add(reader, &byte, 1);
    }
}

void lines_feed(Connection *connection, const char *bytes, size_t size)
{
    LineReader *reader = &connection->reader;
    for (const char *end = bytes + size; bytes < end;) {
        size_t run = reader->state <= LINES_AFTER_CR ? ascii_run(bytes, end - bytes) : 0;
        if (!run) {
            feed_byte(connection, *bytes++);
            continue;
        }
        const char *after = bytes + run;
        bool whole_line = after < end && (*after == '\r' || *after == '\n') &&
                          !reader->line.length && !reader->too_long && run <= LINE_LIMIT;
        if (whole_line)
            input_add(connection, INPUT_LINE, bytes, run);
        else
            add(reader, bytes, run);
        reader->state = whole_line && *after == '\r' ? LINES_AFTER_CR : LINES_TEXT;
        bytes = after + whole_line;
    }
}
