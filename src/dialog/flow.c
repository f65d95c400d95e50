/* flow.c - finds the views that no player can reach, or can never take their leave from. */
#include "file.h"

/* For each view, by its place in the file. */
typedef struct Spot {
    ARRAY(struct Spot *) links;
    bool is_marked;
} Spot;

/* Marks all that marked spots lead to, and frees the links. */
static void spread(Spot *spots, uint32_t count)
{
    ARRAY(Spot *) waiting = {0};
    for (uint32_t i = 0; i < count; i++)
        if (spots[i].is_marked)
            ARRAY_PUSH(waiting) = &spots[i];
    while (waiting.count) {
        Spot *spot = waiting.items[--waiting.count];
        EACH (link, spot->links) {
            if (!(*link)->is_marked)
                ARRAY_PUSH(waiting) = *link;
            (*link)->is_marked = true;
        }
    }
    ARRAY_FREE(waiting);
    for (uint32_t i = 0; i < count; i++)
        ARRAY_FREE(spots[i].links);
}

static void trace(const DialogFile *file, Spot *reached, Spot *left)
{
    const View *views = file->views.items;
    reached[file->first - views].is_marked = true;
    for (uint32_t i = 0; i < file->views.count; i++) {
        left[i].is_marked = !views[i].choices.count;
        EACH (choice, views[i].choices) {
            if (!choice->can_hold)
                continue;
            const View *opening = dialog_choice_opening(file, choice);
            if (opening)
                ARRAY_PUSH(reached[i].links) = &reached[opening - views];
            if (choice->exits) {
                left[i].is_marked = true;
            } else if (choice->target) {
                ARRAY_PUSH(reached[i].links) = &reached[choice->target - views];
                ARRAY_PUSH(left[choice->target - views].links) = &left[i];
            }
        }
    }
    spread(reached, file->views.count);
    spread(left, file->views.count);
}

void dialog_file_check_flow(const DialogFile *file, Diagnostics *diags)
{
    Spot *reached = memory_zeroed(file->views.count * sizeof *reached);
    Spot *left = memory_zeroed(file->views.count * sizeof *left);
    trace(file, reached, left);
    for (uint32_t i = 0; i < file->views.count; i++) {
        const View *view = &file->views.items[i];
        const char *key = as_text(view->key);
        Where where = {file->path, view->line};
        if (!reached[i].is_marked)
            diag_warning(diags, where, "view \"%s\" cannot be reached", key);
        if (!left[i].is_marked)
            diag_warning(diags, where,
                         "view \"%s\" cannot be left: no choices lead from it to an \"exit\"", key);
        if (!view->choices.count && !view->exits)
            diag_warning(diags, where,
                         "view \"%s\" cannot be left: it has no choices; give it \"exit\": true if "
                         "these are parting words",
                         key);
    }
    free(reached);
    free(left);
}
