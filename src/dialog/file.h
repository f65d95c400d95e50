/* file.h - one dialog file, read and checked. It needs no world, and does not change afterwards. */
#pragma once
#include "base/diagnostics.h"
#include "base/map.h"
#include "dialog/term.h"

enum { MAX_CHOICES = 1000 }; /* of one view */

/* A hint looks at every name, so files full of faults get only so many. */
enum { MAX_HINTS = 20 };

typedef struct View View;

typedef struct {
    int line, view_line;
    int64_t identity; /* changes with any edit to the choice, and with no edit around it */
    char *text;       /* a phrase */
    Value id, view;   /* text, or nil */
    const View *target;
    bool exits, shows_disabled, can_hold;
    DialogPath chosen;    /* where it is remembered, if it is offered once */
    DialogPath rewarded;  /* and where by its rewards, so that new words do not pay them again */
    int64_t every;        /* milliseconds before a player can pick it again, or 0 */
    DialogPath picked_at; /* where the time is kept for that */
    Term condition;       /* always a group */
    Terms effects;
} Choice;

struct View {
    Value key;
    int line;
    ARRAY(char *) lines; /* phrases; at least one */
    enum { VARY_SEQUENCE, VARY_CYCLE, VARY_RANDOM } vary;
    bool exits;
    DialogPath visits; /* where they are counted, if anything in the file asks for them */
    ARRAY(Choice) choices;
};

typedef struct {
    char *path;
    ARRAY(View) views;
    Map views_by_key;
    const View *first;
} DialogFile;

/* Reports every fault, and returns NULL if any is an error. `text` is ended by a NUL. */
DialogFile *dialog_file_read(const char *path, const char *text, size_t length, Diagnostics *diags);
void dialog_file_free(DialogFile *file);

/* NULL if there is no such view, or `key` is NULL. */
View *dialog_file_view(const DialogFile *file, const char *key);

/* Calls `visit` for each test and effect of a choice, or of the whole file. */
typedef void TermVisitor(void *context, const Term *term);
void dialog_choice_visit(const Choice *choice, TermVisitor *visit, void *context);
void dialog_file_visit(const DialogFile *file, TermVisitor *visit, void *context);

/* The view that a choice makes the next talk open with, or NULL. */
const View *dialog_choice_opening(const DialogFile *file, const Choice *choice);

/* The last steps of reading: joins the views by their names, then warns of dead ends. */
void dialog_file_resolve(DialogFile *file, Diagnostics *diags);
void dialog_file_check_flow(const DialogFile *file, Diagnostics *diags);

/* Warns of gifts that a player can take again and again. */
void dialog_file_check_gifts(const DialogFile *file, Diagnostics *diags);

/* Appends the file as a Graphviz graph. */
void dialog_file_graph(const DialogFile *file, Buffer *out);
