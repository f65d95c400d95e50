#include "file.h"

#include "base/text.h"
#include "dialog/phrase.h"

static void free_choice(Choice *choice)
{
    free(choice->text);
    value_release(choice->id);
    value_release(choice->view);
    dialog_path_free(&choice->chosen);
    dialog_path_free(&choice->rewarded);
    dialog_path_free(&choice->picked_at);
    term_free(&choice->condition);
    EACH (effect, choice->effects)
        term_free(effect);
    ARRAY_FREE(choice->effects);
}

void dialog_file_free(DialogFile *file)
{
    if (!file)
        return;
    EACH (view, file->views) {
        value_release(view->key);
        EACH (line, view->lines)
            free(*line);
        ARRAY_FREE(view->lines);
        dialog_path_free(&view->visits);
        EACH (choice, view->choices)
            free_choice(choice);
        ARRAY_FREE(view->choices);
    }
    ARRAY_FREE(file->views);
    map_free(&file->views_by_key);
    free(file->path);
    free(file);
}

View *dialog_file_view(const DialogFile *file, const char *key)
{
    return key ? map_get(&file->views_by_key, text_hash(key)) : NULL;
}

static void visit_term(const Term *term, TermVisitor *visit, void *context)
{
    if (term->key)
        visit(context, term);
    EACH (member, term->members)
        visit_term(member, visit, context);
}

void dialog_choice_visit(const Choice *choice, TermVisitor *visit, void *context)
{
    visit_term(&choice->condition, visit, context);
    EACH (effect, choice->effects)
        visit(context, effect);
}

void dialog_file_visit(const DialogFile *file, TermVisitor *visit, void *context)
{
    EACH (view, file->views)
        EACH (choice, view->choices)
            dialog_choice_visit(choice, visit, context);
}

const View *dialog_choice_opening(const DialogFile *file, const Choice *choice)
{
    const View *opening = NULL;
    EACH (effect, choice->effects)
        if (effect->key->topic == TOPIC_VIEW)
            opening = dialog_file_view(file, as_text(effect->name));
    return opening;
}

typedef struct {
    DialogFile *file;
    Diagnostics *diags;
    int hints;
} Resolver;

static View *resolve_view(Resolver *resolver, const char *key, int line)
{
    View *view = dialog_file_view(resolver->file, key);
    if (view)
        return view;
    diag_error(resolver->diags, (Where){resolver->file->path, line}, "there is no view \"%s\"",
               key);
    Nearest nearest = {key};
    if (resolver->hints++ < MAX_HINTS)
        EACH (other, resolver->file->views)
            nearest_offer(&nearest, as_text(other->key));
    diag_suggest(resolver->diags, nearest.best);
    return NULL;
}

static void count_visits(View *view)
{
    if (!view->visits.size)
        view->visits = dialog_path_from_pattern(VISITS_PATTERN, as_text(view->key));
}

static void resolve_term(void *context, const Term *term)
{
    if (term->key->topic != TOPIC_VIEW)
        return;
    View *view = resolve_view(context, as_text(term->name), term->line);
    if (view && term->operation != OP_SET)
        count_visits(view);
}

static void resolve_choice(Resolver *resolver, View *view, Choice *choice)
{
    if (as_text(choice->view))
        choice->target = resolve_view(resolver, as_text(choice->view), choice->view_line);
    dialog_choice_visit(choice, resolve_term, resolver);
    if (phrase_shows_visits(choice->text))
        count_visits(view);
    EACH (effect, choice->effects)
        if (effect->operation == OP_NOTIFY && phrase_shows_visits(as_text(effect->value)))
            count_visits(view);
}

void dialog_file_resolve(DialogFile *file, Diagnostics *diags)
{
    EACH (view, file->views)
        map_put(&file->views_by_key, text_hash(as_text(view->key)), view);
    if (!(file->first = dialog_file_view(file, "1")) &&
        !(file->first = dialog_file_view(file, "start")))
        diag_error(diags, (Where){file->path, 1},
                   "there is no view \"1\" or \"start\" to open with");

    Resolver resolver = {file, diags};
    EACH (view, file->views) {
        EACH (line, view->lines)
            if (phrase_shows_visits(*line) || (view->lines.count > 1 && view->vary != VARY_RANDOM))
                count_visits(view);
        EACH (choice, view->choices)
            resolve_choice(&resolver, view, choice);
    }
}
