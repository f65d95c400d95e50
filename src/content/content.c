/* content.c - the steps by which files become a draft, in order.
 *
 * The sources are gathered, the kits chosen, and the YAML read and checked. Then each FileKind
 * reads its own files, and last the definitions are conformed to what the scripts have declared.
 */
#include "cache.h"

#include "content/declaration.h"

#include <malloc.h>

enum { MANY_DEFINITIONS = 1000 };

Content *content_new(ContentSource source)
{
    Content *content = NEW(Content);
    content->source = source;
    return content;
}

void content_free(Content *content)
{
    if (!content)
        return;
    draft_free(content->current);
    ARRAY_FREE(content->kinds);
    free(content);
}

void content_register(Content *content, FileKind kind)
{
    ARRAY_PUSH(content->kinds) = kind;
}

const char *content_folder(const Content *content)
{
    return content->source.folder;
}

const Draft *content_current(const Content *content)
{
    return content->current;
}

/* NULL if there is none. */
static const SourceFile *only_file(Reader *reader, const char *pattern)
{
    const SourceFiles *files = draft_files(reader->draft, pattern);
    if (files->count > 1)
        diag_error(reader->diags, (Where){files->items[1].path}, "%s is there too; keep one",
                   files->items[0].path);
    return files->items;
}

static void read_yaml(Reader *reader, const ContentSource *source)
{
    const SourceFile *world = only_file(reader, WORLD_FILE);
    if (!world && !reader->lacks_files)
        diag_error(reader->diags, (Where){WORLD_FILE},
                   "missing, so this folder is not a world; \"mudlark new DIR\" makes one");
    bool is_new = !draft_was_checked(reader->draft);
    if (is_new)
        definitions_read(reader);
    settings_read(reader, world, source);
    if (is_new)
        built_read(reader);
    messages_read(reader, only_file(reader, MESSAGES_FILE));
    if (is_new) {
        links_check(reader);
        validate_draft(reader->draft, reader->diags);
    }
}

/* All that follows the gathering of its sources. What it reports depends only on those, on the
 * overrides and on the program. */
static void read_sources(const Content *content, Draft *draft, bool lacks_files, Diagnostics *diags)
{
    Reader reader = {draft, diags, .cache = content->source.cache, .lacks_files = lacks_files};
    kits_choose(&reader, content->source.overrides);
    sources_sort(draft, diags);
    read_yaml(&reader, &content->source);
    reader_free(&reader);
    EACH (kind, content->kinds) {
        void *prepared = kind->prepare ? kind->prepare(kind->context, draft, diags) : NULL;
        ARRAY_PUSH(draft->prepared) = prepared;
    }
    survey_draft(draft, diags);
}

static Draft *draft_new(void)
{
    Draft *draft = NEW(Draft);
    draft->schema = schema_new();
    return draft;
}

/* NULL, with nothing reported, unless the cache has a summary of these very files. */
static Draft *read_unchanged(const Content *content, Diagnostics *diags)
{
    Draft *draft = draft_new();
    Summary summary = {0};
    Diagnostics gathering = {0}, known = {0};
    bool ok = summary_read(content->source.cache, draft, &summary) &&
              sources_gather(draft, content, NULL, &gathering) && !gathering.errors &&
              summary_key(draft, &content->source) == summary.key;
    if (ok)
        read_sources(content, draft, false, &known);
    if (ok && !known.errors) {
        diag_append(diags, &gathering);
        diag_append(diags, &summary.warnings);
    } else {
        content_discard(content, draft);
        draft = NULL;
    }
    diag_free(&summary.warnings);
    diag_free(&gathering);
    diag_free(&known);
    return draft;
}

static Draft *read_and_check(const Content *content, const char *const *prefixes,
                             Diagnostics *diags)
{
    size_t errors = diags->errors;
    Draft *draft = draft_new();
    bool is_whole = sources_gather(draft, content, prefixes, diags);
    Summary summary = {summary_key(draft, &content->source)};
    read_sources(content, draft, !is_whole, &summary.warnings);
    diag_append(diags, &summary.warnings);
    cache_prune(content, draft);
    if (diags->errors == errors) {
        cache_drop_texts(draft);
        draft_make_catalog(draft, content);
        if (draft->cached.used && !content->shares_cache)
            summary_write(content->source.cache, draft, &summary);
    } else {
        content_discard(content, draft);
        draft = NULL;
    }
    diag_free(&summary.warnings);
    return draft;
}

static bool declare_alike(const Schema *a, const Schema *b)
{
    for (uint32_t i = 0; i < a->all.count && i < b->all.count; i++)
        if (!value_equal(a->all.items[i]->record, b->all.items[i]->record))
            return false;
    return a->all.count == b->all.count;
}

Draft *content_read(const Content *content, const char *const *prefixes, Diagnostics *diags)
{
    const Draft *base = content->current;
    Draft *draft = !base && content->source.cache ? read_unchanged(content, diags) : NULL;
    if (!draft)
        draft = read_and_check(content, prefixes, diags);
    if (draft) {
        draft->base = base;
        draft->has_new_declarations = !base || !declare_alike(draft->schema, base->schema);
        if (base)
            catalog_compare(base->catalog, draft->catalog, &draft->changed);
    }
    /* Nearly all of it is freed by now, and each thread that reads would keep that much. */
    if (base && draft_count(base) > MANY_DEFINITIONS)
        malloc_trim(0);
    return draft;
}

void content_discard(const Content *content, Draft *draft)
{
    for (uint32_t i = draft ? draft->prepared.count : 0; i--;) {
        const FileKind *kind = &content->kinds.items[i];
        if (kind->discard)
            kind->discard(kind->context, draft->prepared.items[i]);
    }
    draft_free(draft);
}
