/* editor.h - turns typed bytes, split anywhere, into clean lines of input. */
#pragma once
#include "net/net.h"

/* {0} is at the start of a line. */
typedef struct {
    Buffer line;
    enum { EDIT_TEXT, EDIT_AFTER_CR, EDIT_ESCAPE, EDIT_SEQUENCE, EDIT_STRING } state;
    bool too_long;
} Editor;

/* Adds each finished line to the connection's input. */
void editor_feed(Connection *connection, const char *bytes, size_t size);
