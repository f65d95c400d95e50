#include "proposal.h"

#include "content/draft.h"

static Draft *read_with(const Content *content, const char *const *files,
                        const char *const *prefixes, Diagnostics *diags)
{
    Content proposed = *content;
    proposed.shares_cache = true; /* the draft in use may well stay */
    proposed.source.files = files;
    return content_read(&proposed, prefixes, diags);
}

Draft *proposal_read(const Content *content, const char *const *files, Diagnostics *diags)
{
    ARRAY(const char *) paths = {0};
    for (const char *const *file = files; *file; file += 2)
        ARRAY_PUSH(paths) = *file;
    ARRAY_PUSH(paths) = NULL;
    Draft *draft = read_with(content, files, paths.items, diags);
    ARRAY_FREE(paths);
    return draft;
}

void proposal_find_new_errors(const Content *content, const char *const *files, Diagnostics *diags)
{
    Diagnostics without = {0};
    content_discard(content, read_with(content, files, NULL, diags));
    if (diags->errors)
        content_discard(content, read_with(content, NULL, NULL, &without));
    if (diags->errors <= without.errors)
        diag_free(diags);
    diag_free(&without);
}

static bool is_in(Where where, const char *path)
{
    return where.file && !strcmp(where.file, path);
}

static const Definition *find_in_file(const Draft *draft, uint32_t number, const char *path)
{
    return strcmp(catalog_file(draft->catalog, number), path) ? NULL : draft_at(draft, number);
}

void proposal_compare(const Draft *before, const Draft *after, const char *path,
                      Revisions *revisions)
{
    for (uint32_t number = 0; number < draft_count(before); number++) {
        const Definition *old = find_in_file(before, number, path);
        if (old && !draft_find(after, old->id))
            ARRAY_PUSH(*revisions) = (Revision){definition_key(old), old->id, old->table, NIL};
    }
    for (uint32_t number = 0; number < draft_count(after); number++) {
        const Definition *new = find_in_file(after, number, path);
        if (!new)
            continue;
        Value old = draft_definition(before, new->id);
        if (!value_equal(old, new->table))
            ARRAY_PUSH(*revisions) = (Revision){definition_key(new), new->id, old, new->table};
    }
    EACH (slot, after->claims) {
        const Claim *claim = slot->value;
        if (!slot->key || !is_in(claim->where, path))
            continue;
        const Claim *old = map_get(&before->claims, slot->key);
        if (!old || old->heir != claim->heir)
            ARRAY_PUSH(*revisions) = (Revision){claim->old_key, claim->old, .is_claimed = true};
    }
}
