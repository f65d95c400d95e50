/* summary.c - the cache's entry for the world as a whole, which spares a start all checks of files
 * that have not changed.
 *
 * It is the draft's catalog, then a table of the rest as codec.c writes it, and then a Trailer. It
 * is used only if its key is that of the files as they are now, each read whole, and only by the
 * program that wrote it.
 */
#include "cache.h"

#include "base/text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

typedef struct {
    uint64_t catalog_length, key, checksum;
} Trailer;

/* The first three are flat lists. */
enum { PART_ENTRIES = 1, PART_CLAIMS, PART_DOUBTS, PART_WARNINGS, PART_WARNING_COUNT };
enum { ENTRY_VALUES = 3, CLAIM_VALUES = 5, DOUBT_VALUES = 2 };

uint64_t summary_key(const Draft *draft, const ContentSource *source)
{
    Buffer all = {0};
    EACH (file, draft->sources) {
        buffer_add(&all, file->path, strlen(file->path) + 1);
        codec_put_word(&all, file->hash);
    }
    for (const char *const *override = source->overrides; override && *override; override++)
        buffer_add(&all, *override, strlen(*override) + 1);
    uint64_t key = XXH3_64bits_withSeed(all.data, all.length, draft->sources.count);
    buffer_free(&all);
    return key;
}

static uint64_t checksum(Bytes catalog, Bytes rest, uint64_t key)
{
    uint64_t sum = XXH3_64bits_withSeed(rest.at, bytes_length(rest), key ^ cache_program_key());
    return XXH3_64bits_withSeed(catalog.at, bytes_length(catalog), sum);
}

static void push_all(Value *list, const Value *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        table_push(list, values[i]);
}

static Value describe_rest(const Draft *draft, const Summary *summary)
{
    Value entries = table_new(), claims = table_new(), doubts = table_new(), rest = NIL;
    EACH (slot, draft->cached) {
        const CacheEntry *entry = slot->value;
        if (slot->key)
            push_all(&entries,
                     (Value[]){value_integer((int64_t)slot->key),
                               value_integer((int64_t)entry->key),
                               value_integer((int64_t)entry->text_hash)},
                     ENTRY_VALUES);
    }
    EACH (slot, draft->claims) {
        const Claim *claim = slot->value;
        if (slot->key)
            push_all(&claims,
                     (Value[]){value_entity(claim->old), value_entity(claim->heir),
                               value_text(claim->old_key), value_text(claim->where.file),
                               value_integer(claim->where.line)},
                     CLAIM_VALUES);
    }
    EACH (doubt, summary->warnings.doubts)
        push_all(
            &doubts,
            (Value[]){value_integer((int64_t)doubt->subject), value_integer((int64_t)doubt->start)},
            DOUBT_VALUES);
    push_all(&rest,
             (Value[]){entries, claims, doubts, value_text(buffer_text(&summary->warnings.text)),
                       value_integer((int64_t)summary->warnings.warnings)},
             PART_WARNING_COUNT);
    return rest;
}

void summary_write(const char *folder, const Draft *draft, const Summary *summary)
{
    Buffer encoded = {0};
    Value described = describe_rest(draft, summary);
    codec_put_value(&encoded, described);
    value_release(described);
    Bytes catalog = catalog_bytes(draft->catalog), rest = bytes_at(encoded.data, encoded.length);
    Trailer trailer = {bytes_length(catalog), summary->key, checksum(catalog, rest, summary->key)};
    Bytes parts[] = {catalog, rest, bytes_at(&trailer, sizeof trailer)};
    cache_write(folder, SUMMARY_ENTRY, parts, COUNT(parts));
    buffer_free(&encoded);
}

static void take_rest(Value rest, Draft *draft, Summary *summary)
{
    const Table *entries = as_table(table_at(rest, PART_ENTRIES));
    for (uint32_t i = 0; i < entries->count; i += ENTRY_VALUES) {
        const Pair *at = &entries->items[i];
        CacheEntry entry = {at[1].value.integer, at[2].value.integer};
        map_put(&draft->cached, at[0].value.integer,
                arena_copy(&draft->names, &entry, sizeof entry));
    }
    const Table *claims = as_table(table_at(rest, PART_CLAIMS));
    for (uint32_t i = 0; i < claims->count; i += CLAIM_VALUES) {
        const Pair *at = &claims->items[i];
        Claim claim = {at[0].value.entity,
                       at[1].value.entity,
                       arena_text(&draft->names, as_text(at[2].value)),
                       {arena_text(&draft->names, as_text(at[3].value)), (int)at[4].value.integer}};
        map_put(&draft->claims, claim.old, arena_copy(&draft->names, &claim, sizeof claim));
    }
    const Table *doubts = as_table(table_at(rest, PART_DOUBTS));
    for (uint32_t i = 0; i < doubts->count; i += DOUBT_VALUES)
        ARRAY_PUSH(summary->warnings.doubts) =
            (Doubt){doubts->items[i].value.integer, doubts->items[i + 1].value.integer};
    buffer_add_text(&summary->warnings.text, as_text(table_at(rest, PART_WARNINGS)));
    summary->warnings.warnings = as_integer(table_at(rest, PART_WARNING_COUNT));
}

/* All but the trailer, which the caller frees; or NULL. */
static char *read_file(const char *folder, Trailer *trailer, size_t *length)
{
    char *path = cache_path(folder, SUMMARY_ENTRY, ""), *block = NULL;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    free(path);
    if (file < 0)
        return NULL;
    struct stat status;
    bool ok = !fstat(file, &status) && status.st_size > (off_t)sizeof *trailer;
    *length = ok ? status.st_size - sizeof *trailer : 0;
    ok = ok && pread(file, trailer, sizeof *trailer, (off_t)*length) == sizeof *trailer &&
         trailer->catalog_length && trailer->catalog_length < *length &&
         read(file, block = memory_resize(NULL, *length), *length) == (ssize_t)*length;
    close(file);
    if (!ok)
        free(block);
    return ok ? block : NULL;
}

bool summary_read(const char *folder, Draft *draft, Summary *summary)
{
    Trailer trailer;
    size_t length;
    char *block = cache_program_key() ? read_file(folder, &trailer, &length) : NULL;
    if (!block)
        return false;
    Bytes catalog = bytes_at(block, trailer.catalog_length), rest = {catalog.end, block + length};
    Value described;
    if (checksum(catalog, rest, trailer.key) != trailer.checksum ||
        !codec_decode(rest, &described)) {
        free(block);
        return false;
    }
    take_rest(described, draft, summary);
    value_release(described);
    summary->key = trailer.key;
    draft->catalog = catalog_adopt(block);
    draft->is_complete = true;
    return true;
}
