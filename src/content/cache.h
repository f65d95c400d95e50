/* cache.h - keeps what was parsed from region and template files. For this folder alone. */
#pragma once
#include "content/reader.h"

/* Has the same effect as `parse`. */
void cache_read(Reader *reader, const SourceFile *file,
                void (*parse)(Reader *, const SourceFile *));

/* Deletes the entries that neither this draft nor the one in use has. */
void cache_prune(const Content *content, const Draft *draft);

/* Frees the texts that the cache has, once the draft is read. */
void cache_drop_texts(Draft *draft);

/* Of a file whose text was dropped: gets that back, and tells whether another text is the same. */
bool cache_find_text(const char *folder, const Draft *draft, const char *path, Buffer *text);
bool cache_had_text(const Draft *draft, const SourceFile *file);

/* digest.c */

/* How much has been read. What a file adds after this is its digest. */
typedef struct {
    uint32_t definitions, references, paths, mentions, claims;
} Progress;

Progress digest_begin(const Reader *reader);
void digest_write(const Reader *reader, Progress since, Buffer *out);

/* Adds what digest_write wrote. Adds nothing, and returns false, if an earlier file defines or
 * claims one of its keys. */
bool digest_read(Reader *reader, const char *path, const char *bytes);
