#include "editor.h"

#include "base/text.h"
#include "net/ascii.h"
#include "net/connection.h"

enum { LINE_LIMIT = 4096, LONGEST_CHARACTER = 4, ESCAPE = 27, DELETE = 127 };

static void add(Editor *editor, const char *bytes, size_t size)
{
    editor->too_long |= editor->line.length + size > LINE_LIMIT;
    if (!editor->too_long)
        buffer_add(&editor->line, bytes, size);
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
    Editor *editor = &connection->editor;
    Buffer *clean = &connection->link->net->line;
    if (!editor->too_long)
        text_clean(clean, buffer_text(&editor->line), editor->line.length);
    input_add(connection, editor->too_long ? INPUT_LINE_TOO_LONG : INPUT_LINE, clean->data,
              clean->length);
    buffer_truncate(clean, 0);
    buffer_free(&editor->line);
    editor->too_long = false;
}

/* Follows an escape sequence (ECMA-48). Returns false for a byte that is not part of one. */
static bool skip_escape(Editor *editor, unsigned char byte)
{
    bool printable = byte >= ' ' && byte < DELETE;
    if (byte == ESCAPE) {
        editor->state = EDIT_ESCAPE;
    } else if (editor->state == EDIT_STRING) {
        if (byte == '\a')
            editor->state = EDIT_TEXT;
    } else if (editor->state == EDIT_ESCAPE && printable) {
        if (byte == '[' || byte == 'O')
            editor->state = EDIT_SEQUENCE;
        else if (strchr("]PX^_", byte))
            editor->state = EDIT_STRING;
        else if (byte >= '0')
            editor->state = EDIT_TEXT;
    } else if (editor->state == EDIT_SEQUENCE && printable) {
        if (byte >= '@')
            editor->state = EDIT_TEXT;
    } else {
        editor->state = EDIT_TEXT;
        return false;
    }
    return true;
}

static void feed_byte(Connection *connection, char byte)
{
    Editor *editor = &connection->editor;
    if (byte == '\r' || byte == '\n') {
        if (byte == '\r' || editor->state != EDIT_AFTER_CR)
            end_line(connection);
        editor->state = byte == '\r' ? EDIT_AFTER_CR : EDIT_TEXT;
    } else if (skip_escape(editor, byte)) {
        return;
    } else if (byte == '\b' || byte == DELETE) {
        erase_character(&editor->line);
    } else if ((unsigned char)byte >= ' ' || byte == '\t') {
        add(editor, &byte, 1);
    }
}

void editor_feed(Connection *connection, const char *bytes, size_t size)
{
    Editor *editor = &connection->editor;
    for (const char *end = bytes + size; bytes < end;) {
        size_t run = editor->state <= EDIT_AFTER_CR ? ascii_run(bytes, end - bytes) : 0;
        if (!run) {
            feed_byte(connection, *bytes++);
            continue;
        }
        const char *after = bytes + run;
        bool whole_line = after < end && (*after == '\r' || *after == '\n') &&
                          !editor->line.length && !editor->too_long && run <= LINE_LIMIT;
        if (whole_line)
            input_add(connection, INPUT_LINE, bytes, run);
        else
            add(editor, bytes, run);
        editor->state = whole_line && *after == '\r' ? EDIT_AFTER_CR : EDIT_TEXT;
        bytes = after + whole_line;
    }
}
