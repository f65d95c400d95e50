/* content.h - a world's files: reading them into a draft, and switching a world over to it.
 *
 * Loading and reloading are the same code. A draft keeps the bytes that it was read from, so a
 * reload of some files takes the rest from the draft in use, whatever has happened to them on disk.
 * Reading touches no world, and takes or drops no hold on another draft's values, so it can run off
 * the loop. It also finds what differs from the draft in use, so that the switch costs only that.
 */
#pragma once
#include "base/diagnostics.h"
#include "content/messages.h"
#include "content/settings.h"
#include "world/world.h"

typedef struct Content Content;
typedef struct Draft Draft;

#define DATA_FILES "data/*.yaml"

/* The record of what play has changed in the world's own attributes. */
#define WORLD_RECORD "script"

typedef struct {
    const char *path; /* in the world's folder, such as "logics/door.lua"; else "stock/..." */
    const char *name; /* without the kind's folder and suffix: "door" */
    const char *text; /* valid UTF-8 with no byte-order mark, ended by its only NUL */
    size_t length;
    uint64_t hash; /* of the text, for a world's own file */
} SourceFile;

typedef ARRAY(SourceFile) SourceFiles;

/* How another layer has its own files read. */
typedef struct {
    const char *const *patterns; /* ended by NULL; each a folder, a star and a suffix */
    void *context;
    /* May run off the loop, so it must leave the context's state alone. Kinds are prepared in the
     * order of their registering, after the YAML, even if that had faults. */
    void *(*prepare)(void *context, Draft *draft, Diagnostics *diags);
    /* Takes over what was prepared. Cannot fail. */
    void (*commit)(void *context, void *prepared);
    void (*discard)(void *context, void *prepared);
} FileKind;

typedef struct {
    const char *folder;       /* NULL where `files` is the whole world */
    const char *const *files; /* or NULL: path, text, path, text..., NULL; they hide the disk's */
    const char *const *overrides; /* or NULL: "KEY=VALUE" for each --set, then NULL */
    const char *cache; /* or NULL: a folder that may be made, and filled with parsed files */
} ContentSource;

/* The source is lent for the content's life, so that a test can edit `files` and reload. */
Content *content_new(ContentSource source);
void content_free(Content *content);
void content_register(Content *content, FileKind kind);

/* Reads afresh the files whose path starts with one of `prefixes` (ended by NULL), or all if that
 * is NULL, and reports every fault. Returns NULL if any is an error. One read at a time. */
Draft *content_read(const Content *content, const char *const *prefixes, Diagnostics *diags);
void content_discard(const Content *content, Draft *draft);

/* Switches to the draft and takes it over. Call it between tasks, always with the same world, and
 * with no other commit since the draft was read. State under a key that `was`
 * claims moves to the new key, through the change log. What lies dormant is listed in `diags`, as
 * warnings. Moving players out of dormant rooms and firing spawns are left to the game. */
void content_commit(Content *content, Draft *draft, World *world, Diagnostics *diags);

/* In the turn of a commit, lists in order of id all that it may have changed anything for. False,
 * with nothing listed, if that is most of the world. The first commit cannot know what the files
 * were before, so it answers as if they had not changed. */
bool content_affected(const Content *content, World *world, EntityList *affected);

/* Warns as a commit would, of a state that has been read into a world with no draft. */
void content_foresee(const Draft *draft, World *world, Diagnostics *diags);

/* NULL for a world that has no folder. */
const char *content_folder(const Content *content);

/* The draft in use; NULL before the first commit. What it lends lasts until the next. */
const Draft *content_current(const Content *content);

/* Of all its definitions. */
uint64_t draft_hash(const Draft *draft);

/* Whether the very same files were checked at an earlier start, and what was found is known. A
 * kind's `prepare` may then skip what only reports. */
bool draft_was_checked(const Draft *draft);

const Settings *draft_settings(const Draft *draft);
const Messages *draft_messages(const Draft *draft);

/* The files that match a registered pattern, in order of name: the world's, and those of its
 * kits that it does not replace. */
const SourceFiles *draft_files(const Draft *draft, const char *pattern);

/* Whether the path starts with the prefix, or would without its subfolders. */
bool content_path_starts_with(const char *path, const char *prefix);

/* All of the world's own files, in order of path. They have no `name`. Once the draft is read,
 * or if it was checked before, the `text` of a person's region or template file is NULL if the
 * cache has it. */
const SourceFiles *draft_sources(const Draft *draft);

/* A copy of the text of one of the sources of the draft in use, even if that was left to the cache.
 * If the cache has lost it, this is what the disk has now. The caller frees it. */
char *content_source_text(const Content *content, const SourceFile *source);

/* The table that the files give an entity, or nil. */
Value draft_definition(const Draft *draft, EntityId id);

/* The known key of this kind that is nearest to a misspelt one, or NULL. Once a large world is
 * checked, this looks only at some: those of the key's own region, if it has one. */
const char *draft_nearest_key(const Draft *draft, Kind kind, const char *key);

/* A name that the YAML uses and another kind of file must supply. */
typedef struct {
    Field field; /* FIELD_LOGICS, FIELD_COMMANDS or FIELD_DIALOG */
    const char *name;
    Where where;
} Mention;

typedef ARRAY(Mention) Mentions;

/* For a kind's `prepare` to check. */
const Mentions *draft_mentions(const Draft *draft);

/* Reads one YAML value, such as `5`, `no`, `[a, b]` or `{hp: 3}`, as an attribute in a file is
 * read. The caller owns it. Faults go to `diags`. */
Value content_parse_value(const char *file, const char *text, Diagnostics *diags);

/* Replaces `text` with one file from anywhere, decoded as a world's files are. */
bool content_read_text(const char *path, Buffer *text, Diagnostics *diags);
