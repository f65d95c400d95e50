#include "cache.h"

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
    definitions_read(reader);
    settings_read(reader, world, source);
    built_read(reader);
    messages_read(reader, only_file(reader, MESSAGES_FILE));
    links_check(reader);
    validate_draft(reader->draft, reader->diags);
}

Draft *content_read(const Content *content, const char *const *prefixes, Diagnostics *diags)
{
    size_t errors = diags->errors;
    Draft *draft = NEW(Draft);
    draft->schema = schema_new();
    Reader reader = {draft, diags, .cache = content->source.cache};
    reader.lacks_files = !sources_gather(draft, content, prefixes, diags);
    kits_choose(&reader, content->source.overrides);
    sources_sort(draft, diags);
    read_yaml(&reader, &content->source);
    reader_free(&reader);

    EACH (kind, content->kinds) {
        void *prepared = kind->prepare ? kind->prepare(kind->context, draft, diags) : NULL;
        ARRAY_PUSH(draft->prepared) = prepared;
    }
    survey_draft(draft, diags);
    cache_prune(content, draft);
    if (diags->errors == errors) {
        cache_drop_texts(draft);
        compare_drafts(draft, content->current);
    } else {
        content_discard(content, draft);
        draft = NULL;
    }
    /* Nearly all of it is freed by now, and each thread that reads would keep that much. */
    if (content->current && content->current->definitions.count > MANY_DEFINITIONS)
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
