/* flow.c - finds the views that no player can reach, or can never take their leave from, and the
 * gifts that never run out. */
#include "file.h"

/* For each view, by its place in the file. */
typedef struct Spot {
    ARRAY(struct Spot *) edges;
    bool is_marked;
} Spot;

/* Marks all that marked spots lead to, and frees the edges. */
static void spread(Spot *spots, uint32_t count)
{
    ARRAY(Spot *) waiting = {0};
    for (uint32_t i = 0; i < count; i++)
        if (spots[i].is_marked)
            ARRAY_PUSH(waiting) = &spots[i];
    while (waiting.count) {
        Spot *spot = waiting.items[--waiting.count];
        EACH (edge, spot->edges) {
            if (!(*edge)->is_marked)
                ARRAY_PUSH(waiting) = *edge;
            (*edge)->is_marked = true;
        }
    }
    ARRAY_FREE(waiting);
    for (uint32_t i = 0; i < count; i++)
        ARRAY_FREE(spots[i].edges);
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
                ARRAY_PUSH(reached[i].edges) = &reached[opening - views];
            if (choice->exits) {
                left[i].is_marked = true;
            } else if (choice->target) {
                ARRAY_PUSH(reached[i].edges) = &reached[choice->target - views];
                ARRAY_PUSH(left[choice->target - views].edges) = &left[i];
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

/* Items can be put down and quests given up, so only other effects may stop a second taking. */
static void note_limit(void *is_limited, const Term *term)
{
    bool is_undoable = term->operation == OP_RECEIVE || term->operation == OP_NOTIFY ||
                       (term->operation == OP_QUEST && !strcmp(term->key->words, "StartQuest"));
    if (term->operation >= OP_FIRST_EFFECT ? !is_undoable
                                           : term->key && term->key->topic == TOPIC_VIEW)
        *(bool *)is_limited = true;
}

static bool is_endless(const Choice *choice)
{
    bool is_limited = !choice->can_hold || choice->chosen.size || choice->every;
    dialog_choice_visit(choice, note_limit, &is_limited);
    return !is_limited;
}

static const Term *gift_of(const Choice *choice)
{
    EACH (effect, choice->effects)
        if (effect->operation == OP_RECEIVE)
            return effect;
    return NULL;
}

void dialog_file_check_gifts(const DialogFile *file, Diagnostics *diags)
{
    const View *views = file->views.items;
    Spot *free_to_reach = memory_zeroed(file->views.count * sizeof *free_to_reach);
    free_to_reach[file->first - views].is_marked = true;
    EACH (view, file->views)
        EACH (choice, view->choices)
            if (choice->target && !choice->exits && is_endless(choice))
                ARRAY_PUSH(free_to_reach[view - views].edges) =
                    &free_to_reach[choice->target - views];
    spread(free_to_reach, file->views.count);
    EACH (view, file->views) {
        EACH (choice, view->choices) {
            const Term *gift = gift_of(choice);
            if (gift && free_to_reach[view - views].is_marked && is_endless(choice))
                diag_warning(diags, (Where){file->path, gift->line},
                             "a player can take \"%s\" again and again; give the choice \"once\", "
                             "\"every\" or a price",
                             as_text(gift->name));
        }
    }
    free(free_to_reach);
}
