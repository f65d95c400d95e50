/* cache.h - keeps what was parsed from region and template files. For this folder alone. */
#pragma once
#include "content/reader.h"

/* Has the same effect as `parse`. */
void cache_read(Reader *reader, const SourceFile *file,
                void (*parse)(Reader *, const SourceFile *));

/* Deletes the entries that neither this draft nor the one in use has. */
void cache_prune(const Content *content, const Draft *draft);

/* Whether the cache has the file's text. */
bool cache_has(const Draft *draft, const char *path);

/* Frees the texts that the cache has, once the draft is read. */
void cache_drop_texts(Draft *draft);

/* Of a file whose text was dropped: gets that back, and tells whether another text is the same. */
bool cache_find_text(const char *folder, const Draft *draft, const char *path, Buffer *text);
bool cache_had_text(const Draft *draft, const SourceFile *file);

/* In a draft's `cached`, by the hash of the path. */
typedef struct {
    uint64_t key, text_hash;
} CacheEntry;

/* Names this very program. 0 if it cannot be told from another. */
uint64_t cache_program_key(void);

/* The caller frees it. */
char *cache_path(const char *folder, uint64_t key, const char *suffix);

/* Replaces an entry with these parts, none of which is empty. */
bool cache_write(const char *folder, uint64_t key, const Bytes *parts, size_t count);

/* summary.c */

/* What is known of one set of files, besides what goes into the draft. */
typedef struct {
    uint64_t key;
    Diagnostics warnings;
} Summary;

enum { SUMMARY_ENTRY = 2 }; /* the keys of the others are odd */

/* Of the draft's sources, and all else that the outcome of reading them depends on. */
uint64_t summary_key(const Draft *draft, const ContentSource *source);
void summary_write(const char *folder, const Draft *draft, const Summary *summary);

/* Gives an empty draft the catalog, claims and `cached` of the last one that was written. */
bool summary_read(const char *folder, Draft *draft, Summary *summary);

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
