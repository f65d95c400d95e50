/* graph.c - a dialog in Graphviz's dot language. */
#include "file.h"

#include "dialog/phrase.h"

enum { LABEL_COLUMNS = 28, EXCERPT_LINES = 3 };

/* Appends text for a quoted label, wrapped, and cut short after `lines` unless that is 0. */
static void add_wrapped(Buffer *out, const char *text, int lines)
{
    for (int column = 0; *text; text++) {
        bool is_space = *text == ' ' || *text == '\n';
        bool starts_character = (*text & 0xC0) != 0x80;
        if (is_space && !column)
            continue;
        if (is_space ? column + strcspn(text + 1, " \n") >= LABEL_COLUMNS
                     : column >= LABEL_COLUMNS && starts_character) {
            buffer_add_text(out, --lines ? "\\n" : " ...");
            if (!lines)
                return;
            column = 0;
            if (is_space)
                continue;
        }
        if (*text == '&')
            buffer_add_text(out, "&amp;");
        else if (*text == '"' || *text == '\\')
            buffer_printf(out, "\\%c", *text);
        else
            buffer_add_byte(out, is_space ? ' ' : *text);
        column += starts_character;
    }
}

static void add_excerpt(Buffer *out, const char *phrase)
{
    Buffer plain = {0};
    phrase_plain(&plain, phrase);
    add_wrapped(out, buffer_text(&plain), EXCERPT_LINES);
    buffer_free(&plain);
}

static void add_condition(Buffer *out, const Choice *choice)
{
    Buffer text = {0};
    if (choice->chosen.size)
        buffer_add_text(&text, choice->condition.members.count ? "once, " : "once");
    else if (choice->every)
        buffer_printf(&text, "every %gs%s", (double)choice->every / 1000,
                      choice->condition.members.count ? ", " : "");
    if (choice->condition.members.count) {
        buffer_add_text(&text, "if ");
        term_describe(&text, &choice->condition);
    }
    if (text.length) {
        buffer_add_text(out, "\\n[");
        add_wrapped(out, text.data, 0);
        buffer_add_byte(out, ']');
    }
    buffer_free(&text);
}

static void add_choice(Buffer *out, const DialogFile *file, const View *view, const Choice *choice)
{
    const View *views = file->views.items, *opening = dialog_choice_opening(file, choice);
    if (choice->exits)
        buffer_printf(out, "  v%td -> end%td", view - views, view - views);
    else
        buffer_printf(out, "  v%td -> v%td", view - views,
                      (choice->target ? choice->target : view) - views);
    buffer_add_text(out, " [label=\"");
    add_excerpt(out, choice->text);
    add_condition(out, choice);
    buffer_printf(out, "\"%s];\n",
                  !choice->can_hold                 ? ", color=red3, fontcolor=red3"
                  : choice->condition.members.count ? ", color=blue3, fontcolor=blue3"
                                                    : "");
    if (opening)
        buffer_printf(out,
                      "  v%td -> v%td [label=\"next talk\", style=dashed, color=gray45, "
                      "fontcolor=gray45];\n",
                      view - views, opening - views);
}

void dialog_file_graph(const DialogFile *file, Buffer *out)
{
    buffer_add_text(out, "digraph dialog {\n"
                         "  node [shape=box, style=rounded, fontname=Helvetica, fontsize=11];\n"
                         "  edge [fontname=Helvetica, fontsize=10];\n");
    EACH (view, file->views) {
        ptrdiff_t place = view - file->views.items;
        buffer_printf(out, "  v%td [label=\"", place);
        add_wrapped(out, as_text(view->key), 0);
        buffer_add_text(out, "\\n\\n");
        add_excerpt(out, view->lines.items[0]);
        buffer_printf(out, "\"%s%s];\n", view == file->first ? ", penwidth=2.5" : "",
                      view->choices.count ? "" : ", peripheries=2");
        bool has_exit = false;
        EACH (choice, view->choices) {
            add_choice(out, file, view, choice);
            has_exit |= choice->exits;
        }
        if (has_exit)
            buffer_printf(out, "  end%td [label=end, shape=plaintext];\n", place);
    }
    buffer_add_text(out, "}\n");
}
