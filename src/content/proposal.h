/* proposal.h - what the world would be if files said something else. */
#pragma once
#include "content/content.h"

/* As content_read, with these files, which are as a ContentSource has them. One whose text is NULL
 * is left out. All others are taken from the draft in use. */
Draft *proposal_read(const Content *content, const char *const *files, Diagnostics *diags);

/* Leaves `diags` empty, unless a start would find more errors with these files
 * than with the disk as it is. One read at a time, as for content_read. */
void proposal_find_new_errors(const Content *content, const char *const *files, Diagnostics *diags);

typedef struct {
    const char *key;
    EntityId id;
    Value before, after; /* its definitions, or nil */
    bool is_claimed;     /* `was` has come to name this key */
} Revision;

typedef ARRAY(Revision) Revisions;

/* Appends what the file defines or claims otherwise than it did. The drafts lend all of it. */
void proposal_compare(const Draft *before, const Draft *after, const char *path,
                      Revisions *revisions);
