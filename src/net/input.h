/* input.h - a player's input, in order, at the pace that the limits allow. */
#pragma once
#include "net/cargo.h"
#include "net/state.h"

/* An upgrade carries these numbers, and those of a LineReader: add only at the end. */
typedef enum {
    INPUT_LINE,
    INPUT_LINE_TOO_LONG,
    INPUT_DATA, /* the package, a NUL and the JSON */
    INPUT_PACKET,
} InputKind;

/* {0} is empty. */
typedef struct {
    Buffer queue;
    size_t head;
    ListNode waiting; /* in Net.ready or Net.throttled */
    Allowance allowance;
    uint32_t turn, run_this_turn;
    bool paused;
} Input;

/* {0} is at the start of a line. */
typedef struct {
    Buffer line;
    enum { LINES_TEXT, LINES_AFTER_CR, LINES_ESCAPE, LINES_SEQUENCE, LINES_STRING } state;
    bool too_long;
} LineReader;

/* lines.c: takes typed bytes, split anywhere, and adds each finished line to the input. */
void lines_feed(Connection *connection, const char *bytes, size_t size);

void inputs_start(Net *net);

/* Queues a copy. Nothing runs before input_run. */
void input_add(Connection *connection, InputKind kind, const void *bytes, size_t size);
void input_add_data(Connection *connection, const char *package, const char *json);

/* Calls the handlers for as much as may run now, and arranges for the rest. */
void input_run(Connection *connection);

/* Has the loop call input_run soon. */
void input_wake(Connection *connection);

/* Takes what is waiting through an upgrade. */
void input_carry(Cargo *cargo, Connection *connection);

void input_free(Input *input);
