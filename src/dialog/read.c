/* read.c - turns a file's JSON into views and choices. */
#include "reading.h"

#include "base/text.h"

#include <inttypes.h>

/* Without an id, a choice is remembered by its view and its words. Players' attributes store this
 * name, so the way it is made must not change. */
static DialogPath remember_by(const char *pattern, const View *view, const Choice *choice,
                              const JsonNode *text)
{
    if (as_text(choice->id))
        return dialog_path_from_pattern(pattern, as_text(choice->id));
    const char *words = text && as_text(text->value) ? as_text(text->value) : choice->text;
    char *name = memory_printf("%s:%016" PRIx64, as_text(view->key), text_hash(words));
    DialogPath path = dialog_path_from_pattern(pattern, name);
    free(name);
    return path;
}

/* In milliseconds; 0 if there is none. */
static int64_t read_time(Reading *reading, const JsonNode *node, const char *what)
{
    Value text = reading_name(reading, node, what);
    int64_t time = 0;
    if (as_text(text) && !text_duration(as_text(text), &time))
        diag_error(reading->diags, reading_at(reading, node),
                   "\"%s\" takes a time, such as \"90s\" or \"10m\"", what);
    value_release(text);
    return time;
}

static Choice read_choice(Reading *reading, const View *view, const JsonNode *node)
{
    JsonMembers members;
    reading_members(reading, node, choice_keys, "a choice", &members);
    const JsonNode *const *at = members.at;
    Choice choice = {node->line, at[CHOICE_VIEW] ? at[CHOICE_VIEW]->line : 0};
    choice.identity = jsontree_hash(node, text_hash(as_text(view->key))) >> 1 | 1;
    choice.text = reading_phrase(reading, at[CHOICE_TEXT], "text");
    choice.id = reading_name(reading, at[CHOICE_ID], "id");
    choice.view = reading_name(reading, at[CHOICE_VIEW], "view");
    choice.exits = reading_boolean(reading, at[CHOICE_EXIT]);
    choice.shows_disabled = reading_boolean(reading, at[CHOICE_SHOW_DISABLED]);
    if (reading_boolean(reading, at[CHOICE_ONCE]))
        choice.chosen = remember_by(CHOSEN_PATTERN, view, &choice, at[CHOICE_TEXT]);
    if ((choice.every = read_time(reading, at[CHOICE_EVERY], "every")))
        choice.picked_at = remember_by(PICKED_AT_PATTERN, view, &choice, at[CHOICE_TEXT]);
    reading_terms(reading, &members, &choice);
    return choice;
}

/* Of the items and numbers that a `once` with no id gives; 0 if none. It is stored too. */
static uint64_t hash_rewards(const Choice *choice)
{
    if (!choice->chosen.size || as_text(choice->id))
        return 0;
    uint64_t sum = 0;
    EACH (effect, choice->effects) {
        if (effect->operation != OP_RECEIVE && effect->operation != OP_ADD)
            continue;
        char *reward = memory_printf("%s %s %.17g", effect->key->name,
                                     as_text(effect->name) ? as_text(effect->name) : "",
                                     as_double(effect->value));
        sum += text_hash(reward);
        free(reward);
    }
    return sum;
}

/* Two choices of a view with the same rewards have only their words to tell them apart. */
static void remember_by_rewards(View *view)
{
    Map givers = {0}; /* the one choice that has these rewards, or else the view */
    EACH (choice, view->choices) {
        uint64_t hash = hash_rewards(choice);
        if (hash)
            map_put(&givers, hash, map_get(&givers, hash) ? (void *)view : choice);
    }
    EACH (slot, givers) {
        if (!slot->key || slot->value == view)
            continue;
        char *name = memory_printf("%s:+%016" PRIx64, as_text(view->key), slot->key);
        ((Choice *)slot->value)->rewarded = dialog_path_from_pattern(CHOSEN_PATTERN, name);
        free(name);
    }
    map_free(&givers);
}

static void read_choices(Reading *reading, View *view, const JsonNode *list)
{
    Where where = reading_at(reading, list);
    if (list->kind != JSON_LIST)
        reading_misfit(reading, list, "choices", "a list");
    else if (list->children.count > MAX_CHOICES)
        diag_error(reading->diags, where, "a view has at most %d choices", MAX_CHOICES);
    else if (view->exits && list->children.count)
        diag_error(reading->diags, where,
                   "a view with \"exit\" ends the talk, so it has no choices");
    else
        EACH (node, list->children)
            ARRAY_PUSH(view->choices) = read_choice(reading, view, node);
    remember_by_rewards(view);
}

static View read_view(Reading *reading, const JsonNode *node)
{
    View view = {value_retain(node->key), node->line};
    if (!node->key.text->length)
        diag_error(reading->diags, reading_at(reading, node), "a view's key must not be empty");
    JsonMembers members;
    reading_members(reading, node, view_keys, "a view", &members);
    Entries lines = reading_entries(members.at[VIEW_TEXT]);
    EACH (line, lines)
        ARRAY_PUSH(view.lines) = reading_phrase(reading, line, "text");
    if (members.at[VIEW_TEXT] && !lines.count)
        diag_error(reading->diags, reading_at(reading, members.at[VIEW_TEXT]),
                   "\"text\" needs at least one line");
    view.vary = reading_word(reading, members.at[VIEW_VARY], &view_keys[VIEW_VARY]);
    view.exits = reading_boolean(reading, members.at[VIEW_EXIT]);
    if (members.at[VIEW_CHOICES])
        read_choices(reading, &view, members.at[VIEW_CHOICES]);
    return view;
}

DialogFile *dialog_file_read(const char *path, const char *text, size_t length, Diagnostics *diags)
{
    size_t errors = diags->errors;
    JsonNode root;
    if (!jsontree_parse(&root, path, text, length, diags))
        return NULL;

    DialogFile *file = NEW(DialogFile);
    file->path = memory_string(path);
    Reading reading = {path, diags};
    bool *counts = reading_latest(&reading, &root);
    EACH (node, root.children)
        if (counts[node - root.children.items] && strcmp(as_text(node->key), "$schema"))
            ARRAY_PUSH(file->views) = read_view(&reading, node);
    free(counts);
    jsontree_free(&root);

    dialog_file_resolve(file, diags);
    if (diags->errors > errors) {
        dialog_file_free(file);
        return NULL;
    }
    dialog_file_check_flow(file, diags);
    return file;
}
