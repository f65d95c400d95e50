/* library.c - a world's dialog files, and the checks that need the rest of the world. */
#include "conversation.h"

#include "base/text.h"

#include <ctype.h>

#define DIALOG_FILES "dialogs/*.json"
#define QUESTS_FILE "data/quests.yaml"

typedef struct {
    const Draft *draft;
    const DialogFile *file;
    Diagnostics *diags;
    Map set;   /* the flags and counters that dialogs set */
    Map words; /* of the YAML and Lua files that speak of flags or counters */
    Value quests;
    int hints;
} Check;

/* "flag" or "kill counter" if the term is about one, and else NULL. */
static const char *progress_noun(const Term *term)
{
    if (term->path.is_npcs || !term->path.size || !dialog_path_key(&term->path, 1))
        return NULL;
    return !strcmp(term->path.keys, FLAGS_ATTRIBUTE)      ? "flag"
           : !strcmp(term->path.keys, COUNTERS_ATTRIBUTE) ? "kill counter"
                                                          : NULL;
}

static uint64_t progress_hash(const Term *term)
{
    return (text_hash(dialog_path_key(&term->path, 1)) + *term->path.keys * 2) | 1;
}

static void note_setting(void *context, const Term *term)
{
    Check *check = context;
    if ((term->operation == OP_SET || term->operation == OP_ADD) && progress_noun(term))
        map_put(&check->set, progress_hash(term), (void *)term);
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte & 0x80;
}

/* Moves past the next word and gives its hash, or 0 at the end. */
static uint64_t next_word(const char **text, Buffer *word)
{
    while (**text && !is_in_word(**text))
        ++*text;
    const char *start = *text;
    while (is_in_word(**text))
        ++*text;
    buffer_truncate(word, 0);
    buffer_add(word, start, *text - start);
    return word->length ? text_hash(word->data) : 0;
}

static void gather_words(Check *check)
{
    Buffer word = {0};
    EACH (file, *draft_sources(check->draft)) {
        const char *text = file->text;
        if (text_ends_with(file->path, ".json") ||
            (!strstr(text, FLAGS_ATTRIBUTE) && !strstr(text, COUNTERS_ATTRIBUTE)))
            continue;
        for (uint64_t hash; (hash = next_word(&text, &word));)
            map_put(&check->words, hash, check);
    }
    buffer_free(&word);
}

static bool is_spoken_of(const Check *check, const char *name)
{
    Buffer word = {0};
    uint64_t hash;
    while ((hash = next_word(&name, &word)) && map_get(&check->words, hash))
        continue;
    buffer_free(&word);
    return !hash;
}

static void check_is_set(Check *check, const Term *test)
{
    const char *noun = progress_noun(test), *name = dialog_path_key(&test->path, 1);
    if (!noun || map_get(&check->set, progress_hash(test)) || is_spoken_of(check, name))
        return;
    diag_warning(check->diags, (Where){check->file->path, test->line},
                 "%s \"%s\" is tested but never set", noun, name);
    Nearest nearest = {name};
    if (check->hints++ < MAX_HINTS)
        EACH (slot, check->set)
            if (slot->key && !strcmp(progress_noun(slot->value), noun))
                nearest_offer(&nearest, dialog_path_key(&((const Term *)slot->value)->path, 1));
    diag_suggest(check->diags, nearest.best);
}

static void check_template(Check *check, const Term *term, Kind kind, const char *key)
{
    if (draft_definition(check->draft, id_from_key(kind, key)).type != VALUE_NIL)
        return;
    diag_error(check->diags, (Where){check->file->path, term->line}, "unknown %s \"%s\"",
               kind == KIND_ITEM_TEMPLATE ? "item" : "character", key);
    if (check->hints++ < MAX_HINTS)
        diag_suggest(check->diags, draft_nearest_key(check->draft, kind, key));
}

/* The file's own faults are reported by the scripts that use it. */
static Value read_quests(const Draft *draft)
{
    Value quests = NIL;
    Diagnostics ignored = {0};
    EACH (file, *draft_sources(draft))
        if (!strcmp(file->path, QUESTS_FILE))
            quests = content_parse_value(file->path, file->text, &ignored);
    diag_free(&ignored);
    return quests;
}

/* Only a warning, because a world may have quest rules of its own. */
static void check_quest(Check *check, const Term *term)
{
    if (table_find(check->quests, term->name).type != VALUE_NIL)
        return;
    Nearest nearest = {as_text(term->name)};
    diag_warning(check->diags, (Where){check->file->path, term->line},
                 "quest \"%s\" is not in " QUESTS_FILE, nearest.wanted);
    if (check->hints++ < MAX_HINTS)
        EACH (quest, *as_table(check->quests))
            if (as_text(quest->key))
                nearest_offer(&nearest, as_text(quest->key));
    diag_suggest(check->diags, nearest.best);
}

/* The key of the template that the term names, or NULL. */
static const char *template_of(const Term *term, Kind *kind)
{
    bool is_item = term->key->topic == TOPIC_ITEM && !term->is_implied;
    *kind = is_item ? KIND_ITEM_TEMPLATE : KIND_CHARACTER_TEMPLATE;
    return is_item                             ? as_text(term->name)
           : term->key->shape == SHAPE_COUNTER ? as_text(table_get(term->value, "target"))
                                               : NULL;
}

typedef struct {
    EntityId template;
    bool is_found;
} Search;

static void seek_template(void *context, const Term *term)
{
    Search *search = context;
    Kind kind;
    const char *key = template_of(term, &kind);
    search->is_found |= key && id_from_key(kind, key) == search->template;
}

const char *dialogs_find_user(const Game *game, EntityId template)
{
    const Dialogs *dialogs = game_extension(game, DIALOGS_EXTENSION);
    Search search = {template};
    EACH (slot, dialogs->library) {
        if (slot->key)
            dialog_file_visit(slot->value, seek_template, &search);
        if (search.is_found)
            return ((const DialogFile *)slot->value)->path;
    }
    return NULL;
}

static void check_term(void *context, const Term *term)
{
    Kind kind;
    const char *template = template_of(term, &kind);
    if (template)
        check_template(context, term, kind, template);
    else if (term->key->topic == TOPIC_QUEST)
        check_quest(context, term);
    else if (term->operation < OP_FIRST_EFFECT)
        check_is_set(context, term);
}

static void check_mentions(const Draft *draft, const Map *names, Diagnostics *diags)
{
    const SourceFiles *sources = draft_files(draft, DIALOG_FILES);
    EACH (mention, *draft_mentions(draft)) {
        if (mention->field != FIELD_DIALOG || map_get(names, text_hash(mention->name)))
            continue;
        diag_error(diags, mention->where, "unknown dialog \"%s\": there is no dialogs/%s.json",
                   mention->name, mention->name);
        Nearest nearest = {mention->name};
        EACH (source, *sources)
            nearest_offer(&nearest, source->name);
        diag_suggest(diags, nearest.best);
    }
}

static void check_files(Draft *draft, const Map *library, Diagnostics *diags)
{
    Check check = {draft, .diags = diags};
    gather_words(&check);
    check.quests = read_quests(draft);
    EACH (slot, *library)
        if (slot->key)
            dialog_file_visit(slot->value, note_setting, &check);
    const SourceFiles *sources = draft_files(draft, DIALOG_FILES);
    EACH (source, *sources) {
        if (!(check.file = map_get(library, text_hash(source->name))))
            continue;
        dialog_file_visit(check.file, check_term, &check);
        dialog_file_check_gifts(check.file, diags);
    }
    map_free(&check.set);
    map_free(&check.words);
    value_release(check.quests);
}

static void *prepare(void *context, Draft *draft, Diagnostics *diags)
{
    (void)context;
    Map *library = NEW(Map);
    Map names = {0};
    const SourceFiles *sources = draft_files(draft, DIALOG_FILES);
    EACH (source, *sources) {
        DialogFile *file = dialog_file_read(source->path, source->text, source->length, diags);
        uint64_t name = text_hash(source->name);
        if (map_get(&names, name))
            diag_error(diags, (Where){source->path}, "another dialog has the same name");
        map_put(&names, name, source);
        if (file) {
            dialog_file_free(map_get(library, name));
            map_put(library, name, file);
        }
    }
    check_mentions(draft, &names, diags);
    if (library->used && !draft_was_checked(draft))
        check_files(draft, library, diags);
    map_free(&names);
    return library;
}

static void commit(void *context, void *prepared)
{
    library_free(context);
    *(Map *)context = *(Map *)prepared;
    free(prepared);
}

static void discard(void *context, void *prepared)
{
    (void)context;
    library_free(prepared);
    free(prepared);
}

FileKind library_file_kind(Map *library)
{
    static const char *const patterns[] = {DIALOG_FILES, NULL};
    return (FileKind){patterns, library, prepare, commit, discard};
}

void library_free(Map *library)
{
    EACH (slot, *library)
        if (slot->key)
            dialog_file_free(slot->value);
    map_free(library);
}
